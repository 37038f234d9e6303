import pytest

from dnieper_tui.engine.catalogue import GAMES
from dnieper_tui.engine.view import view_of
from dnieper_tui.solver.coach.purposes import with_purpose
from dnieper_tui.solver.families import family_of
from dnieper_tui.solver.results.hint import Hint
from tests.support.known_games import played
from tests.support.tables import table

DNIEPER, NATIONALE = GAMES["dnieper"], GAMES["nationale"]


def reason(rules, position, plan, onward):
    moves, line = (tuple(played(rules, position, each).moves) for each in (plan, f"{plan} {onward}"))
    return with_purpose(family_of(rules).tactics, view_of(position).known, Hint(moves, "plain"), line).reason


def test_the_reason_is_the_next_card_that_needs_the_plan_and_where_that_leads():
    position = table("<2C> 5H", "8S", stock="7H 6S", pass_number=2)
    assert (
        reason(NATIONALE, position, "d w-2", "d w-2 1-2") == "makes a place for the 6♠, to get under the 5♥"
    )


def test_a_card_that_the_line_does_not_play_is_not_named():
    position = table("<2C> 9H", "8S", "TS", stock="7H 6S", pass_number=2)
    assert reason(NATIONALE, position, "d w-2", "1-3") == "plain"


@pytest.mark.parametrize(
    ("onward", "expected"),
    [("1-2", "lets the 6♠ move off a hidden card"), ("3-4", "gives the 6♠ a place for later")],
)
def test_a_turn_up_is_promised_only_if_the_line_makes_it(onward, expected):
    position = table("<2C> 6S", "8S", "<3C> 9H", "TS", waste="7H", pass_number=2)
    assert reason(NATIONALE, position, "w-2", onward) == expected


def test_a_card_that_draws_could_not_bring_up_is_brought_within_reach():
    position = table("<2C> 9H", "8S", "JD", waste="KC TS 7H", pass_number=2)
    assert reason(DNIEPER, position, "w-2", "w-3 1-3") == "brings the 10♠ within reach, to get under the 9♥"


def test_a_space_is_made_for_the_king_that_takes_it():
    position = table("7H", "8S", "<2C> KD", "<3C> 5C", "<4C> 5S", "<6C> JC", "<7C> JS", pass_number=2)
    assert reason(DNIEPER, position, "1-2", "3-1") == "makes room for the K♦"


def test_a_safe_card_is_said_to_lie_on_the_way_to_the_card_that_is_wanted():
    position = table("<2C> 6S", "8S", stock="AC 7H", pass_number=2)
    assert (
        reason(NATIONALE, position, "d w-f", "d w-2 1-2")
        == "it lies on the way to the 7♥, to get under the 6♠"
    )


@pytest.mark.parametrize(
    ("onward", "expected"), [("1-2", "plain"), ("1-2 4-3", "makes a second place for the 6♣")]
)
def test_no_place_is_said_to_be_made_for_a_card_that_has_one(onward, expected):
    position = table("<2C> 6S", "8S", "7D", "<3C> 6C" if "4" in onward else "KS", waste="7H", pass_number=2)
    assert reason(NATIONALE, position, "w-2", onward) == expected


def test_a_safe_card_lies_on_the_way_to_another_that_a_turn_up_needs():
    position = table("<9C> 2H", "8S", stock="AC AS AH", pass_number=2)
    said = reason(NATIONALE, position, "d w-f", "d w-f d w-f 1-f")
    assert said == "it lies on the way to the A♥, to get under the 2♥"


@pytest.mark.parametrize(
    ("top", "expected"),
    [
        ("8S", "brings the 7♥ within reach"),
        ("2C", "lets the 2♣ go up, and regroups the stock"),
        ("9S", "brings other stock cards within reach"),
    ],
)
def test_drawing_to_a_safe_card_is_given_what_else_comes_of_it(top, expected):
    position = table("<3C> 9H", "JD", top, "TS", stock="KC QD AC 7H 4S 4D", pass_number=2)
    assert reason(DNIEPER, position, "d w-f", "1-4") == expected


def test_a_card_that_needs_more_than_the_plan_is_not_said_to_be_brought_within_reach():
    position = table(
        "<2C> 9H", "8S", "JD", "5D", waste="KC KD 7H", stock="KH QH 4S KS TS QD QS", pass_number=2
    )
    said = reason(DNIEPER, position, "w-2", "d w-4 d d d d d w-3 1-3")
    assert said == "helps to bring the 10♠ within reach, to get under the 9♥"
