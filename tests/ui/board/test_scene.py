import pytest

from dnieper_tui.engine.cards import HEARTS
from dnieper_tui.engine.catalogue import GAMES, rules_for
from dnieper_tui.engine.moves import FOUNDATIONS, Move, Pile, column
from dnieper_tui.ui.board import notices
from dnieper_tui.ui.board.geometry import arrange
from dnieper_tui.ui.board.notices import Notice
from dnieper_tui.ui.board.scene import Marks, face_down_piles
from dnieper_tui.ui.cards.faces import CardSize
from dnieper_tui.ui.cards.text.faces import TextFaces
from dnieper_tui.ui.drawing.cells import flattened
from dnieper_tui.ui.drawing.themes import Look
from dnieper_tui.ui.widgets.bars import Button
from tests.support.tables import LONGEST, table
from tests.ui.board.drawn import board, lines

LOOK, RULES = Look(), GAMES["dnieper"]
FACES = TextFaces(LOOK)
SIZES = [(59, 18), (80, 22), (120, 38), (200, 53)]


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize(("card", "hearts"), [("AH", 0), ("2H", 1)])
def test_a_hint_rings_the_very_foundation_and_brings_its_key_there(size, card, hearts):
    position = table(card, foundations=(1, 1, hearts, 1))
    rows = board(RULES, position, FACES, size, Marks(hint=Move(column(0), FOUNDATIONS, 1)))
    home = arrange(RULES, position, *size, {}).homes[Pile("f", HEARTS)]
    lit = [
        x for row in rows[: home.y + home.height] for x, (_, ink) in enumerate(row) if ink.colour == LOOK.hint
    ]
    assert len(lit) >= 2 * home.height
    assert all(home.x - 1 <= x <= home.x + home.width for x in lit)
    assert lines(rows)[0].index("f") == home.x + home.width // 2


@pytest.mark.parametrize("size", SIZES)
def test_passes_show_only_when_they_are_limited(size):
    def words(rules):
        return {word for line in lines(board(rules, rules.deal(1), FACES, size)) for word in line.split()}

    assert not words(RULES) & {"unlimited", "limit", "endless", "more", "redeals"}
    assert words(rules_for("dnieper", passes=3)) & {"more", "redeals"}


@pytest.mark.parametrize("size", SIZES)
def test_the_nations_foundations_say_which_way_they_build(size):
    rules = GAMES["nation"]
    labels = lines(board(rules, rules.deal(1), FACES, size))[0]
    assert labels.replace("builds", "").split() == ["f", "↑", "up", "k", "↓", "down"]
    assert "↑" not in lines(board(RULES, RULES.deal(1), FACES, size))[0]


@pytest.mark.parametrize(("size", "row"), [((80, 22), 21), ((120, 38), 12), ((200, 53), 16)])
def test_on_a_tall_board_a_message_goes_between_the_two_rows_of_piles(size, row):
    sprites = notices.message_and_banner(
        Notice("No room"), None, arrange(RULES, RULES.deal(1), *size, {}), size[0], LOOK
    )
    assert lines(flattened(*size, LOOK.felt, sprites))[row].strip() == "No room"


def test_a_message_too_long_for_that_place_goes_whole_to_the_foot():
    text = "A long story. " * 10
    sprites = notices.message_and_banner(
        Notice(text), None, arrange(RULES, RULES.deal(1), 60, 50, {}), 60, LOOK
    )
    assert " ".join(lines(flattened(60, 50, LOOK.felt, sprites))[-3:]).split() == text.split()


@pytest.mark.parametrize("size", [(60, 18), (80, 22), (120, 38), (200, 53)])
def test_a_hints_button_stays_put_and_its_short_sentences_stay_whole(size):
    layout, places = arrange(RULES, table(LONGEST), *size, {}), set()
    for words in range(18):
        text = f"Draw: {'word ' * words}end. Why not 6♦ onto 7♣? It can wait. Est. win: 95%"
        hint = Notice(text, buttons=(Button("Enter", "Play it", "pick"),))
        sprites = notices.message_and_banner(hint, None, layout, size[0], LOOK)
        shown = "\n".join(lines(flattened(*size, LOOK.felt, sprites)))
        assert shown.split() == [*text.split(), "Enter", "Play", "it"]
        assert "Why not 6♦ onto 7♣?" in shown and "Est. win: 95%" in shown
        places.add((sprites[-1].x, sprites[-1].y))
    assert len(places) == 1


@pytest.mark.parametrize("size", [(60, 18), (80, 22), (120, 38), (200, 53)])
def test_a_banners_buttons_stay_put_whatever_the_cards_and_the_message(size):
    banner = Notice("No useful moves left", buttons=tuple(Button(key, "A button", key) for key in "abcdef"))
    places = {
        tuple(
            (each.action, each.x, each.y)
            for each in notices.message_and_banner(
                message, banner, arrange(RULES, cards, *size, {}), size[0], LOOK
            )
            if each.action
        )
        for cards in (RULES.deal(1), table(LONGEST), table("KS"))
        for message in (None, Notice("Looking"), Notice("A long story. " * 10))
    }
    assert [len(each) for each in places] == [6]


@pytest.mark.parametrize("length", range(9, 14))
def test_the_last_tight_strip_stands_apart_from_the_roomy_one_on_it(length):
    position = table(" ".join(LONGEST.split()[6 : 6 + length]))
    rows, slots = (
        board(RULES, position, FACES, (120, 38)),
        arrange(RULES, position, 120, 38, {}).slots[column(0)],
    )
    x, y, *_ = [slot.box for slot in slots if slot.box.height == 1][-1]
    assert rows[y][x][1].paper != rows[y + 1][x][1].paper


def test_a_pause_shows_the_same_backs_whatever_the_deal():
    rules, faces = GAMES["dnieper"], TextFaces(Look())
    first, second = (face_down_piles(arrange(rules, rules.deal(deal), 80, 22, {}), faces) for deal in (1, 2))
    assert first == second
    assert [sprite.rows for sprite in first].count(faces.back(CardSize(9, 5))) == 8
