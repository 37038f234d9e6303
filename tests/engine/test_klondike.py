import pytest

from dnieper_tui.engine.catalogue import GAMES, rules_for
from dnieper_tui.engine.errors import IllegalMove
from tests.support.known_games import played
from tests.support.tables import cards, table

DNIEPER, NATIONALE = GAMES["dnieper"], GAMES["nationale"]


def refusal(rules, position, text):
    with pytest.raises(IllegalMove) as error:
        rules.read_move(position, text)
    return str(error.value)


def test_the_deal_has_columns_of_one_to_seven_with_only_the_top_card_up():
    position = DNIEPER.deal(1)
    assert [len(each) for each in position.columns] == [1, 2, 3, 4, 5, 6, 7]
    assert position.down == (0, 1, 2, 3, 4, 5, 6)
    assert (len(position.stock), position.waste, position.home) == (24, (), 0)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("2-1", "Only a red 7 can go on 8♠"),
        ("1-4", "Only a King can fill an empty column"),
        ("1-5", "Nothing goes on A♥"),
        ("3-1x2", "Only face-up cards move"),
        ("4-1", "There is no card to take from column 4"),
        ("w-1", "There is no card to take from the waste"),
        ("1-1", "The cards are already there"),
        ("1-f", "That foundation starts with the Ace, not 8♠"),
        ("3-f", "The foundation needs 7♦ next, not 9♦"),
        ("fD-2", "Take-back is off: cards on a foundation stay there"),
        ("1-8", "Dnieper has no column 8"),
        ("1-k", "Dnieper has no King foundation"),
        ("d", "The stock and the waste are empty"),
    ],
)
def test_a_refusal_names_its_rule(text, reason):
    position = table("8S", "7C", "<7H> 9D", "", "AH", foundations=(0, 6, 0, 0))
    assert refusal(DNIEPER, position, text) == reason


def test_an_uncovered_card_turns_up_in_the_same_move():
    game = played(DNIEPER, table("<2C> <3C> 7H 6S", "8S"), "1-2")
    assert game.position.columns[:2] == (cards("2C 3C"), cards("8S 7H 6S"))
    assert game.position.down[0] == 1


def test_any_part_of_a_run_moves_in_dnieper_but_only_the_top_or_all_in_nationale():
    position = table("9S 8H 7S", "9C", "8D", "TH")
    assert sorted(map(str, DNIEPER.legal_moves(position))) == ["1-2x2", "1-3", "1-4x3", "2-4", "3-2"]
    assert sorted(map(str, NATIONALE.legal_moves(position))) == ["1-3", "1-4x3", "2-4", "3-2"]
    assert "Whole runs only" in refusal(NATIONALE, position, "1-2")


def test_a_card_comes_back_only_with_take_back():
    position = table("3S", foundations=(0, 0, 2, 0))
    assert played(NATIONALE, position, "fH-1").position.columns[0] == cards("3S 2H")
    assert DNIEPER.legal_moves(position) == []


def test_the_last_card_turned_is_on_top_and_the_last_draw_may_be_short():
    start = table(stock="2C 3C 4C 5C")
    assert played(DNIEPER, start, "d").position.waste == cards("2C 3C 4C")
    assert played(DNIEPER, start, "d d").position.waste == cards("2C 3C 4C 5C")


def test_a_redeal_turns_the_waste_over_and_draws_nothing():
    position = played(DNIEPER, table(waste="2C 3C 4C"), "d").position
    assert (position.stock, position.waste, position.pass_number) == (cards("2C 3C 4C"), (), 2)


def test_three_passes_means_two_redeals():
    rules = rules_for("dnieper", passes=3)
    spent = played(rules, table(stock="5C"), "d d d d d").position
    assert refusal(rules, spent, "d") == "No passes are left: the limit is 3"


@pytest.mark.parametrize(("text", "change"), [("w-1", 5), ("2-f", 15), ("fH-3", -15), ("4-3", 0)])
def test_standard_scoring(text, change):
    position = table("8S", "<9C> AC", "3S", "2D", waste="7H", foundations=(0, 0, 2, 0), points=100)
    assert played(NATIONALE, position, text).score == 100 + change


@pytest.mark.parametrize(("draw", "pass_number", "score"), [(1, 1, 50), (3, 3, 150), (3, 4, 130)])
def test_a_redeal_costs_by_draw_and_pass(draw, pass_number, score):
    position = table(waste="5C", pass_number=pass_number, points=150)
    assert played(rules_for("dnieper", draw=draw), position, "d").score == score


def test_the_score_never_drops_below_zero():
    assert played(NATIONALE, table(waste="5C", points=40), "d").score == 0


def test_vegas_pays_five_a_card_after_a_stake_of_52_and_none_keeps_no_score():
    assert played(rules_for("dnieper", scoring="vegas"), 1, "6-f 7-f").score == -42
    assert played(rules_for("dnieper", scoring="none"), 1, "6-f 7-f").score == 0
