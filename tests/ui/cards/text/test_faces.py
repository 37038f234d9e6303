from itertools import combinations, pairwise, product

import pytest
from textual.geometry import Region

from dnieper_tui.engine.cards import BY_CODE, CLUBS, DECK, SPADES
from dnieper_tui.play.settings import Settings
from dnieper_tui.ui.board.geometry import card_size
from dnieper_tui.ui.cards.faces import CardSize
from dnieper_tui.ui.cards.text import dot_layouts, dots
from dnieper_tui.ui.cards.text.dots import PORTRAIT_COLOURS
from dnieper_tui.ui.cards.text.faces import TextFaces
from dnieper_tui.ui.drawing.themes import BACKS, Look, look_for
from tests.ui.board.drawn import lines

WHOLE = {card_size(*each) for each in product((7, 9, 12), range(59, 260, 7), range(18, 76, 2))}
# A long column cuts its last card to any height.
SIZES = sorted({CardSize(width, cut) for width, height in WHOLE for cut in range(1, height + 1)})


@pytest.mark.parametrize("size", [(9, 5), (7, 5), (9, 6), (9, 7), (11, 8), (15, 10)])
def test_a_card_of_symbols_has_as_many_pips_as_its_rank(size):
    faces = TextFaces(Look(block_art=False, ascii_only=True))
    for card in DECK[4:40]:
        assert (
            "".join(lines(faces.face(card, CardSize(*size))[1:])).replace(str(card), "").count(str(card)[-1])
            == card.rank
        )


def dots_of(rows):
    """Give the inked dots of some rows of half blocks, as a line of text for each half row."""
    return [
        "".join("S" if each in blocks else "." for each in line)
        for line in lines(rows)
        for blocks in ("▀█", "▄█")
    ]


def shows(field, drawing, x, y):
    return [line[x : x + len(drawing[0])] for line in field[y : y + len(drawing)]] == drawing


def whole_card(card, width, height):
    index = dot_layouts.index(card, width, height - 1)
    return index and index + dot_layouts.picture(card, width, height, len(index[0].dots) + 2, True)


DRAWINGS = [whole_card, dot_layouts.index, dot_layouts.low_print, dot_layouts.large_print, dot_layouts.fanned]


@pytest.mark.parametrize("drawing", DRAWINGS)
def test_at_every_size_dots_stay_on_the_card_never_touch_and_are_one_size_for_all_ranks(drawing):
    for width, rows in SIZES:
        layouts = [drawing(BY_CODE[code], width, 2 * rows) for code in ("AC", "TH", "QS")]
        assert len({tuple(len(each.dots) for each in layout[:1]) for layout in layouts}) == 1
        for layout in layouts:
            boxes = [Region(x, y, len(dots[0]), len(dots)) for x, y, dots in layout]
            assert all(Region(1, 0, width - 2, 2 * rows).contains_region(box) for box in boxes)
            assert not any(one.grow((1, 1, 1, 1)).overlaps(other) for one, other in combinations(boxes, 2))


@pytest.mark.parametrize("colours", [0, 2**24])
@pytest.mark.parametrize(
    ("window", "whole", "covered", "x"),
    [((100, 32), 5, 5, 1), ((120, 40), 7, 5, 1), ((200, 55), 9, 7, 2)],
)
def test_every_rank_is_at_the_top_left_and_grows_with_the_card(window, whole, covered, x, colours):
    faces, size = TextFaces(look_for(Settings(), colours)), card_size(7, window[0], window[1] - 2)
    for card in DECK[::3]:
        face = faces.face(card, size)
        assert shows(dots_of(face), dots.rank(card, whole), x, y=1)
        assert lines(face)[-1].rstrip()[:-1].endswith(card.index)
        assert shows(
            dots_of(faces.strip(card, size, faces.strip_rows(size), 1)), dots.rank(card, covered), x, y=1
        )


@pytest.mark.parametrize(
    "size", [CardSize(9, 5), CardSize(9, 7), CardSize(11, 7), CardSize(15, 10), CardSize(21, 14)]
)
def test_covered_and_fanned_cards_tell_all_52_apart_without_colour(size):
    faces = TextFaces(Look())
    for rows in range(1, faces.strip_rows(size) + 1):
        assert len({"".join(lines(faces.strip(card, size, rows, 1))) for card in DECK}) == 52
    assert len({"".join(lines(faces.fanned(card, size))) for card in DECK}) == 52


@pytest.mark.parametrize("height", dots.SUIT_HEIGHTS)
def test_a_club_has_a_blunt_top_and_parted_leaves_and_a_spade_a_point_and_one_body(height):
    club, spade = (dots.suit(suit, height) for suit in (CLUBS, SPADES))
    assert club[0].count("S") >= 3 and spade[0].count("S") == 1
    assert any(len(line.replace(".", " ").split()) == 3 for line in club[: height * 2 // 3])
    assert all(len(line.replace(".", " ").split()) == 1 for line in spade[: height * 2 // 3])


def test_without_colour_red_suits_are_hollow():
    for code, is_hollow in (("7H", True), ("7D", True), ("7S", False)):
        field = dots_of(TextFaces(look_for(Settings(), 0)).face(BY_CODE[code], CardSize(15, 10)))
        assert (field[13][7] == ".") == is_hollow


def test_from_80x24_up_every_court_card_has_a_portrait():
    for size, card in product((each for each in WHOLE if each >= (9, 5)), DECK[40::4]):
        inks = {ink.colour for row in TextFaces(Look()).face(card, size) for _, ink in row}
        assert PORTRAIT_COLOURS["G"] in inks or PORTRAIT_COLOURS["F"] in inks, size


def test_ascii_has_no_dots_for_large_print():
    assert not look_for(Settings(ascii_cards=True, large_print=True), 2**24).large_print


@pytest.mark.parametrize("ascii_only", [False, True])
@pytest.mark.parametrize("size", [CardSize(9, 5), CardSize(15, 10)])
def test_the_backs_differ_in_design_and_not_only_in_colour(size, ascii_only):
    backs = [TextFaces(Look(back=back, ascii_only=ascii_only)).back(size, 24) for back in BACKS.values()]
    assert len({"".join(lines(each)) for each in backs}) == len(BACKS)


@pytest.mark.parametrize("back", BACKS.values(), ids=BACKS)
def test_a_back_fills_its_box_and_shows_its_count_at_every_size(back):
    for size, ascii_only in product([*WHOLE, CardSize(4, 1), CardSize(9, 2), CardSize(21, 3)], (False, True)):
        drawn = TextFaces(Look(back=back, ascii_only=ascii_only)).back(size, 24)
        assert [len(row) for row in drawn] == [size.width] * size.height
        count = [(digit, ink) for row in drawn for digit, ink in row if digit.isdigit()]
        assert [digit for digit, ink in count if ink.colour != ink.paper] == ["2", "4"]


def test_a_card_cut_to_any_height_fills_its_box_and_names_itself():
    faces = TextFaces(Look())
    for width, height, code in product((4, 9, 15), range(1, 11), ("TH", "KC", "AS")):
        face = lines(faces.face(BY_CODE[code], CardSize(width, height)))
        assert [len(line) for line in face] == [width] * height
        assert str(BY_CODE[code]) in face[0] + face[-1]


@pytest.mark.parametrize("size", [CardSize(9, 5), CardSize(11, 7), CardSize(15, 10), CardSize(21, 14)])
def test_large_print_tells_the_thirteen_ranks_apart_without_the_corner(size):
    faces = TextFaces(Look(large_print=True))
    drawn = {"".join(lines(faces.face(card, size)[1:])) for card in DECK[::4]}
    assert len(drawn) == 13
    assert all("▄" in each or "▀" in each for each in drawn)


@pytest.mark.parametrize("four_colours", [False, True])
def test_clubs_are_black_unless_there_are_four_colours(four_colours):
    look = Look(four_colours=four_colours)
    for size in (CardSize(9, 5), CardSize(15, 10)):
        inks = {ink.colour for row in TextFaces(look).face(BY_CODE["7C"], size) for _, ink in row}
        assert inks - {look.face} == {look.blue if four_colours else look.black}


def test_strips_of_one_row_are_parted_all_the_way_across():
    def strips(look):
        return [TextFaces(look).strip(DECK[n], CardSize(9, 5), 1, n)[0] for n in range(1, 5)]

    for upper, lower in pairwise(strips(Look())):
        assert all(a.paper != b.paper for (_, a), (_, b) in zip(upper, lower, strict=True))
    assert all(ink.underline for row in strips(look_for(Settings(), 16)) for _, ink in row)
