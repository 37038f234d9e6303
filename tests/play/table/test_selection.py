import pytest
from hypothesis import given
from hypothesis import strategies as st

from dnieper_tui.engine.catalogue import GAMES
from dnieper_tui.engine.errors import IllegalMove
from dnieper_tui.engine.moves import DRAW, FOUNDATIONS, KING_FOUNDATIONS, STOCK, WASTE, column
from dnieper_tui.play.table.cursor import Spot
from dnieper_tui.play.table.selection import Selection
from tests.support.tables import any_rules, deal_numbers, random_game, table

ONE, TWO, THREE = map(column, range(3))


def named(selection, *piles):
    return str([selection.point(Spot(pile)) for pile in piles][-1])


@given(any_rules, deal_numbers, st.integers(0, 150))
def test_two_keys_reach_every_legal_move_and_no_other(rules, deal, moves):
    position, reached = random_game(rules, deal, moves).position, set()
    keys = {pile.group for pile in rules.piles} - {STOCK}
    for source, target in ((source, target) for source in keys for target in keys):
        selection = Selection(rules, position)
        try:
            selection.point(Spot(source))
            move = selection.point(Spot(target))
            reached |= {move} if move else set(selection.choices)
        except IllegalMove as refusal:
            assert selection.held is None
            assert str(refusal) != "None"
    assert reached == set(rules.legal_moves(position)) - {DRAW}


def test_the_number_of_cards_is_worked_out():
    assert named(Selection(GAMES["dnieper"], table("9S 8H 7S", "9C")), ONE, TWO) == "1-2x2"


def test_the_same_key_twice_goes_to_a_foundation_or_else_the_best_column():
    position = table("AH", "2S", "<4C> 9S 8H", "9C", "TD")
    assert named(Selection(GAMES["dnieper"], position), ONE, ONE) == "1-f"
    assert named(Selection(GAMES["dnieper"], position), THREE, THREE) == "3-5x2"


def test_a_group_for_an_empty_dnipro_column_is_offered_with_the_whole_of_it_ready():
    selection = Selection(GAMES["dnipro"], table("<2C> 7H 2S JD"))
    assert (named(selection, ONE, TWO), str(selection.choices[0])) == ("None", "1-2x3")
    selection.arrow(1, 0)
    assert str(selection.enter()) == "1-2x2"


def test_a_column_with_nothing_under_it_is_offered_from_a_break_in_its_runs():
    selection = Selection(GAMES["dnipro"], table("8H 7H 3S 2S"))
    named(selection, ONE, TWO)
    assert list(map(str, selection.choices)) == ["1-2x2", "1-2x3", "1-2", "1-2x4"]


def test_up_and_down_follow_the_column_through_a_choice():
    selection = Selection(GAMES["dnipro"], table("8H 7H 3S 2S"))
    named(selection, ONE, TWO)
    ready = []
    for down in (-1, -1, -1, 1, 1, 1, 1):
        selection.arrow(0, down)
        ready.append(selection.choices[0].cards)
    assert ready == [3, 4, 1, 4, 3, 2, 1]


def test_two_foundations_that_both_fit_are_offered():
    selection = Selection(GAMES["nation"], table("7H", foundations=(0, 0, 6, 0, 0, 0, 6, 0), width=12))
    assert (named(selection, ONE, ONE), named(selection, KING_FOUNDATIONS)) == ("None", "1-k")
    selection = Selection(GAMES["nationale"], table("3S", foundations=(0, 2, 2, 0)))
    assert (named(selection, FOUNDATIONS, ONE), list(map(str, selection.choices))) == (
        "None",
        ["fD-1", "fH-1"],
    )


def test_the_cursor_skips_what_cannot_move_wraps_and_climbs_a_column_to_the_top_row():
    selection, seen = Selection(GAMES["dnieper"], table("9C", "<2C> 9S 8H", "TD", waste="7C")), []
    for step in [(0, 0), (-1, 0), (0, -1), (0, -1), (0, 1), (1, 0)]:
        selection.arrow(*step)
        seen.append(selection.cursor)
    assert seen == [(ONE, 1), (TWO, 1), (TWO, 2), (WASTE, 1), (TWO, 1), (ONE, 1)]


def test_a_drop_goes_to_any_touched_pile_that_takes_the_cards():
    selection = Selection(GAMES["dnieper"], table("8H", "4C", "9S"))
    selection.pick_up(Spot(ONE, 1))
    assert str(selection.drop((TWO, THREE))) == "1-3"
    selection.pick_up(Spot(ONE, 1))
    with pytest.raises(IllegalMove, match="red 3"):
        selection.drop((TWO,))
