import random

import pyte
import pytest
from rich.console import Console
from rich.segment import Segment
from rich.style import Style
from textual import geometry
from textual.strip import Strip

from dnieper_tui.engine.cards import BY_CODE
from dnieper_tui.ui.cards.current_faces import faces_for
from dnieper_tui.ui.cards.faces import CardSize, PileSign
from dnieper_tui.ui.cards.pictures.sixel.encoding import definition, encoded, image
from dnieper_tui.ui.compat.painting import Writing
from dnieper_tui.ui.drawing.cells import Ink, Sprite, flattened, runs, text_row
from dnieper_tui.ui.drawing.themes import THEMES
from dnieper_tui.ui.terminal.detection import PictureRoute
from tests.ui.cards.pictures.receiver import Receiver
from tests.ui.cards.pictures.sixel.likeness import Likeness

from tests.support.sixel import BACKGROUND, KonsoleScreen, SixelScreen, decoded  # isort: skip

SIZE, WINDOW, CELL = CardSize(9, 5), geometry.Size(24, 10), (5, 10)
ACE, KING = BY_CODE["AS"], BY_CODE["KH"]
THINGS = [
    lambda faces: faces.face(ACE, SIZE),
    lambda faces: faces.face(KING, SIZE, "held"),
    lambda faces: faces.strip(KING, SIZE, 1, 1),
    lambda faces: faces.back(SIZE, 12),
    lambda faces: faces.halo(SIZE, "#f0c040"),
    lambda faces: faces.empty_pile(SIZE, PileSign(1)),
    lambda faces: [text_row("a b", Ink("#ffffff", faces.look.felt))],
]


class Terminal:
    """Frames go through the faces' painter to a screen."""

    def __init__(self, cache, protocol="sixel", theme="felt"):
        route = PictureRoute(protocol, CELL, "#" + bytes(BACKGROUND).hex())
        self.faces, self.screen = faces_for(THEMES[theme], route, print, cache), pyte.Screen(*WINDOW)
        kind = SixelScreen if protocol == "sixel" else KonsoleScreen
        self.sixel = kind(self.screen, pyte.Stream(self.screen).feed, CELL)

    def write(self, frame):
        output = self.faces.painter(frame, WINDOW, Console(color_system="truecolor"))
        self.sixel.feed(output)
        return output

    def show(self, things):
        strips = [
            Strip(Segment(text, Style(color=ink.colour, bgcolor=ink.paper)) for text, ink in runs(row))
            for row in thrown(self.faces, things)
        ]
        return self.write(Writing(0, y, strip) for y, strip in enumerate(strips))


def thrown(faces, things):
    return flattened(*WINDOW, faces.look.felt, [Sprite(x, y, draw(faces)) for draw, x, y in things])


@pytest.mark.parametrize("seed", range(12))
def test_any_pixels_are_decoded_as_they_were(seed):
    chance = random.Random(seed)
    numbers = [0, *chance.sample(range(256), chance.choice((0, 2, 40)))]
    colours = {number: (51 * (number % 6), 51 * (number // 6 % 6), 51 * (number // 51)) for number in numbers}
    width, weights = chance.randint(1, 30), [chance.random() ** 8 for _ in numbers]
    rows = [bytearray(chance.choices(numbers, weights, k=width)) for _ in range(chance.randint(1, 20))]
    bands, used = encoded(rows)
    definitions = "".join(definition(number, colours[number]) for number in used)
    body = image(width, len(rows), definitions, bands).partition("q")[2].removesuffix("\x1b\\")
    assert decoded(body)[0] == [b"".join(bytes(colours[number]) for number in row) for row in rows]


@pytest.mark.parametrize("theme", ["felt", "terminal"])
@pytest.mark.parametrize("protocol", ["sixel", "konsole's sixel"])
def test_however_cards_move_overlap_or_overhang_each_cell_is_right_and_nothing_scrolls(
    tmp_path, protocol, theme
):
    terminal, receiver = Terminal(tmp_path, protocol, theme), Receiver(tmp_path, THEMES[theme], CELL)
    chance, things = random.Random(1), []
    for _ in range(40):
        things.append((chance.choice(THINGS), chance.randint(-6, 22), chance.randint(-3, 9)))
        if len(things) > 5:
            del things[chance.randrange(5)]
        terminal.show(things)
        *above, last = terminal.sixel.shown
        rows = thrown(receiver.faces, things)[:-1]
        assert Likeness(rows, receiver, CELL).first_fault(above) is None
        assert not any(last)
        for y, row in enumerate(rows):
            for x, (text, _) in enumerate(row):
                assert above[y][x] or terminal.screen.buffer[y][x].data == text


def test_the_likeness_tells_one_card_from_another(tmp_path):
    terminal, receiver = Terminal(tmp_path), Receiver(tmp_path, cell=CELL)
    terminal.show([(lambda faces: faces.strip(BY_CODE["8H"], SIZE, 1, 1), 0, 0)])
    for code in ("8H", "8D", "9H", "6H", "3H"):
        rows = thrown(
            receiver.faces, [(lambda faces, code=code: faces.strip(BY_CODE[code], SIZE, 1, 1), 0, 0)]
        )
        assert bool(Likeness(rows, receiver, CELL).first_fault(terminal.sixel.shown)) == (code != "8H")


def test_a_card_is_one_image_and_is_not_sent_to_where_it_is(tmp_path):
    terminal, ace = Terminal(tmp_path), (THINGS[0], 2, 2)
    terminal.show([ace])
    assert terminal.sixel.count == 1
    assert terminal.show([ace]) == ""
    assert "\x1bP" not in terminal.show([ace, (THINGS[-1], 4, 4)])


def test_a_card_goes_straight_over_another_with_nothing_blank_between(tmp_path):
    terminal = Terminal(tmp_path)
    terminal.show([(THINGS[0], 2, 2)])
    assert terminal.show([(THINGS[1], 2, 2)]).startswith("\x1b[3;3H\x1bP")


@pytest.mark.parametrize("protocol", ["sixel", "konsole's sixel"])
def test_text_is_erased_before_an_image_covers_it(tmp_path, protocol):
    terminal = Terminal(tmp_path, protocol)
    terminal.show([(THINGS[-1], 4, 4)])
    assert "a b" in terminal.screen.display[4]
    terminal.sixel.feed = lambda output: pyte.Stream(terminal.screen).feed(output.partition("\x1bP")[0])
    assert "\x1bP" in terminal.show([(THINGS[0], 2, 2)])
    assert terminal.screen.display[4].isspace()


def test_once_prepared_a_card_needs_no_encoding_wherever_it_lies(tmp_path, monkeypatch):
    terminal = Terminal(tmp_path)
    monkeypatch.setattr("dnieper_tui.ui.cards.pictures.faces.DECK", [ACE, KING])
    while terminal.faces.prepare(SIZE):
        pass
    monkeypatch.setattr("dnieper_tui.ui.cards.pictures.sixel.encoding.encoded", None)
    terminal.show([(THINGS[2], 1, 1), (THINGS[0], 1, 2), (THINGS[1], 12, 3)])
    assert terminal.sixel.count == 3


def test_every_card_has_the_very_same_paper(tmp_path):
    terminal, papers = Terminal(tmp_path), set()
    for code in ("AS", "KH", "QC", "TD"):
        terminal.show([(lambda faces, code=code: faces.face(BY_CODE[code], SIZE), 0, 0)])
        papers.add(terminal.sixel.shown[0][4][-3:])
    assert len(papers) == 1


def test_wide_characters_keep_their_cells(tmp_path):
    terminal = Terminal(tmp_path)
    for text in ("a河b", "a海b", "河ab", "x\u0301🔎b"):
        terminal.write([Writing(0, 0, Strip([Segment(text)]))])
        assert terminal.screen.buffer[0][3].data == "b"
        assert terminal.screen.display[0].startswith(text)


def test_a_tile_of_discarded_faces_is_written_as_a_space(tmp_path):
    terminal = Terminal(tmp_path)
    old = terminal.faces.face(ACE, SIZE)
    terminal.faces.discard()
    assert terminal.show([(lambda _: old, 0, 0)]).isascii()
    assert terminal.sixel.count == 0
