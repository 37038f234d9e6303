import random
import sys
from itertools import chain

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.segment import Segment

from dnieper_tui.engine.cards import BY_CODE, DECK
from dnieper_tui.engine.catalogue import GAMES
from dnieper_tui.ui.cards.faces import CardSize
from dnieper_tui.ui.cards.pictures import file_cache
from dnieper_tui.ui.cards.pictures.kitty import KittyImages
from dnieper_tui.ui.cards.text.faces import TextFaces
from dnieper_tui.ui.drawing.cells import Ink, Sprite, changed_spans, flattened, runs, text_row
from dnieper_tui.ui.drawing.themes import Look
from tests.support.following import rearranged
from tests.ui.board.drawn import board, lines
from tests.ui.cards.pictures.receiver import PLACEHOLDER, Graphics, Receiver, written_cells

from tests.support.kitty import out_of_tmux  # isort: skip

SIZE, FELT = CardSize(9, 5), Look().felt
ACE, KING = BY_CODE["AS"], BY_CODE["KH"]
scattered = st.lists(
    st.tuples(st.sampled_from([ACE, KING, None]), st.integers(-9, 20), st.integers(-3, 3)), max_size=6
)


def thrown(faces, things):
    words = [text_row("a b", Ink("#000000", FELT))]
    return flattened(
        20, 5, FELT, [Sprite(x, y, faces.face(card, SIZE) if card else words) for card, x, y in things]
    )


def test_only_the_first_cell_of_a_cards_row_carries_marks(tmp_path):
    for row in flattened(9, 5, FELT, [Sprite(0, 0, Receiver(tmp_path).faces.face(ACE, SIZE))]):
        assert [len(text) for text, _ in written_cells(row)] == [4] + [1] * 8


@given(scattered)
def test_however_cards_overlap_or_overhang_the_short_form_shows_what_the_full_one_does(
    tmp_path_factory, things
):
    terminal = Receiver(tmp_path_factory.getbasetemp() / "cards")
    rows = thrown(terminal.faces, things)
    assert terminal.shown(rows) == terminal.shown(rows, whole=False)


@given(scattered, scattered)
def test_writing_only_the_changed_part_of_a_row_leaves_the_rest_right(tmp_path_factory, lying, added):
    terminal = Receiver(tmp_path_factory.getbasetemp() / "cards")
    for old, new in zip(thrown(terminal.faces, lying), thrown(terminal.faces, lying + added), strict=True):
        cells = written_cells(old)
        for x in chain.from_iterable(changed_spans(old, new)):
            cells[x] = written_cells(new)[x]
        assert terminal.pieces(cells) == terminal.shown([new])[0]


@given(scattered, st.integers(1, 19))
def test_a_row_that_is_not_whole_can_be_cut_anywhere(tmp_path_factory, things, cut):
    for row in thrown(Receiver(tmp_path_factory.getbasetemp() / "cards").faces, things):
        _, right = Segment.divide([Segment(text) for text, _ in runs(row, whole=False)], [cut, 20])
        assert "".join(segment.text for segment in right) == lines([row[cut:]])[0]


def test_a_round_corner_shows_what_lies_beneath(tmp_path):
    faces = Receiver(tmp_path).faces
    rows = flattened(
        20, 9, FELT, [Sprite(0, 0, faces.face(ACE, SIZE, "held")), Sprite(4, 2, faces.face(KING, SIZE))]
    )
    assert rows[2][4][1].paper == Look().held_face
    assert rows[2][12][1].paper == FELT


@pytest.mark.parametrize("game", ["dnieper", "dnipro"])
def test_what_is_sent_is_the_same_wherever_the_hidden_cards_lie(tmp_path_factory, game):
    def sent(position):
        terminal = Receiver(tmp_path_factory.getbasetemp() / "cards", cell=(5, 10))
        shown = terminal.shown(board(GAMES[game], position, terminal.faces))
        while terminal.faces.prepare(SIZE):
            pass
        first = next(iter(terminal.images))
        return shown, [((number - first) % 2**24, image) for number, image in terminal.images.items()]

    dealt = GAMES[game].deal(1)
    assert rearranged(dealt, 1) != dealt
    assert sent(rearranged(dealt, 1)) == sent(dealt)


def test_once_prepared_no_card_needs_sending(tmp_path_factory):
    terminal = Receiver(tmp_path_factory.getbasetemp() / "cards", cell=(5, 10))
    while terminal.faces.prepare(SIZE):
        pass
    before = len(terminal.received)
    for card in DECK:
        terminal.faces.face(card, SIZE, "held")
        terminal.faces.strip(card, SIZE, 1, 3)
    assert len(terminal.received) == before


def test_discarding_deletes_our_images_alone_and_they_come_again_when_asked_for(tmp_path):
    terminal = Receiver(tmp_path)
    terminal.images[7] = "another program's"
    before = terminal.shown(terminal.faces.face(ACE, SIZE))
    terminal.faces.discard()
    assert list(terminal.images) == [7]
    assert terminal.shown(terminal.faces.face(ACE, SIZE)) == before


def test_image_numbers_are_beyond_those_that_a_colour_alone_can_name():
    terminal = Graphics()
    for _ in range(50):
        KittyImages(terminal.take, through_tmux=False).add(b"png", SIZE)
    assert min(terminal.images) >= 2**24


@pytest.mark.parametrize("length", [1, 3072, 3073, 10_000])
def test_a_picture_of_any_length_arrives_whole_through_tmux(length):
    png, written_out, terminal = random.Random(length).randbytes(length), [], Graphics()
    KittyImages(written_out.append, through_tmux=True).add(png, SIZE)
    assert written_out[0].startswith("\x1bPtmux;")
    assert terminal.take(out_of_tmux(written_out[0])) == ""
    assert terminal.received == [(png, 9, 5)]


def test_a_picture_that_cannot_be_drawn_gives_way_to_text(tmp_path):
    terminal = Receiver(tmp_path, cell=(0, 0))
    assert terminal.faces.strip(ACE, SIZE, 1, 1) == TextFaces(Look()).strip(ACE, SIZE, 1, 1)
    assert terminal.received == []


def test_without_the_drawing_library_cards_are_text(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "resvg_py", None)
    assert Receiver(tmp_path).faces.strip(ACE, SIZE, 1, 1) == TextFaces(Look()).strip(ACE, SIZE, 1, 1)


def test_a_damaged_or_unusable_cache_does_no_harm(tmp_path):
    def ace(cache):
        terminal = Receiver(cache)
        assert terminal.faces.face(ACE, SIZE)[0][0][0].startswith(PLACEHOLDER)
        return terminal.received

    right = ace(tmp_path / "cache")
    (file,) = (tmp_path / "cache").iterdir()
    file.write_bytes(file.read_bytes()[:100])
    assert ace(tmp_path / "cache") == right
    file.write_bytes(bytes(len(file.read_bytes())))
    assert ace(tmp_path / "cache") == right
    assert ace(file) == right


def test_the_cache_is_emptied_when_it_grows_large(tmp_path, monkeypatch):
    monkeypatch.setattr(file_cache, "_MOST_KEPT", 1)
    faces = Receiver(tmp_path / "cache").faces
    faces.face(ACE, SIZE)
    faces.discard()
    assert len(list(tmp_path.glob("cache/*"))) == 1
    faces.face(KING, SIZE)
    faces.discard()
    assert list(tmp_path.glob("cache/*")) == []
