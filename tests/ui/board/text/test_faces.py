from itertools import pairwise, product

import pytest

from dnieper_tui.engine.cards import BY_CODE, DECK
from dnieper_tui.play.settings import Settings
from dnieper_tui.ui.board.faces import Size
from dnieper_tui.ui.board.geometry import card_size
from dnieper_tui.ui.board.text.faces import TextFaces, corner
from dnieper_tui.ui.board.text.middles import middle
from dnieper_tui.ui.themes import Look, look_for
from tests.ui.board.drawn import lines

SIZES = sorted({card_size(*each) for each in product((7, 12), range(59, 260, 7), range(18, 76, 2))})


@pytest.mark.parametrize("size", [(9, 5), (7, 5), (9, 6), (11, 7), (15, 10)])
def test_a_card_of_symbols_has_as_many_pips_as_its_rank(size):
    faces = TextFaces(Look(block_art=False))
    for card in DECK[4:40]:
        assert "".join(lines(faces.face(card, Size(*size))[1:-1])).count(str(card)[-1]) == card.rank


def test_a_large_card_has_as_many_pips_of_dots_as_its_rank():
    assert [len(middle(card, 21, 26, False)) for card in DECK[:40]] == [card.rank for card in DECK[:40]]


@pytest.mark.parametrize("large_print", [False, True])
def test_at_every_size_dots_stay_on_the_card_and_off_each_other(large_print):
    for (width, rows), card in product(SIZES, DECK[::3]):
        cells = [
            (x + across, y + down)
            for x, y, dots in middle(card, width, 2 * rows - 2, large_print)
            for down, line in enumerate(dots)
            for across in range(len(line))
        ]
        assert len(set(cells)) == len(cells)
        assert all(0 < x < width - 1 and 0 <= y < 2 * rows - 2 for x, y in cells)


def test_a_card_cut_to_any_height_fills_its_box_and_names_itself():
    faces = TextFaces(Look())
    for width, height, code in product((4, 9, 15), range(1, 11), ("TH", "KC", "AS")):
        face = lines(faces.face(BY_CODE[code], Size(width, height)))
        assert [len(line) for line in face] == [width] * height
        assert str(BY_CODE[code]) in face[0]


@pytest.mark.parametrize("size", [Size(9, 5), Size(11, 7), Size(15, 10), Size(21, 14)])
def test_large_print_tells_the_thirteen_ranks_apart_without_the_corner(size):
    faces = TextFaces(Look(large_print=True))
    middles = {"".join(lines(faces.face(card, size)[1:])) for card in DECK[::4]}
    assert len(middles) == 13
    assert all("▄" in each or "▀" in each for each in middles)


def test_clubs_and_spades_differ_in_ink():
    club, spade = (corner(BY_CODE[code], Look(), "#ffffff")[-1][1] for code in ("7C", "7S"))
    assert club.colour != spade.colour


def test_strips_of_one_row_are_parted_all_the_way_across():
    def strips(look):
        return [TextFaces(look).strip(DECK[n], Size(9, 5), 1, n)[0] for n in range(1, 5)]

    for upper, lower in pairwise(strips(Look())):
        assert all(a.paper != b.paper for (_, a), (_, b) in zip(upper, lower, strict=True))
    assert all(ink.underline for row in strips(look_for(Settings(), 16)) for _, ink in row)
