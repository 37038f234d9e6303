import random
from datetime import date
from itertools import islice

import pytest

from dnieper_tui.engine.catalogue import GAMES, rules_for, title
from dnieper_tui.engine.game import Game
from dnieper_tui.solver.budget import FULL, SMALL
from dnieper_tui.solver.coach.opinion import wins_with_confidence
from dnieper_tui.solver.dailies import listed_deal
from dnieper_tui.solver.deals import find_daily, find_winnable, grade
from dnieper_tui.solver.families import family_of
from dnieper_tui.solver.grading import Grading
from dnieper_tui.solver.results.verdict import never
from dnieper_tui.solver.solve import solve
from tests.support.builds import sample_size
from tests.support.players import careless_game

GRADES = "easy", "medium", "hard"
SHAKY, SURE = 264836573, 121157273  # easy deals of Dnieper


@pytest.mark.parametrize("game", GAMES)
def test_a_found_deal_can_be_won_and_keeps_its_grade(game):
    rules = GAMES[game]
    number, found = find_winnable(rules, random.Random(1))
    assert solve(rules, rules.deal(number)).outcome == "winnable"
    assert grade(rules, number) == found


@pytest.mark.parametrize("wanted", GRADES)
@pytest.mark.parametrize("game", ["dnieper", "nationale"])
def test_a_deal_of_any_grade_can_be_asked_for(game, wanted):
    rules = GAMES[game]
    number, found = find_winnable(rules, random.Random(2), wanted)
    assert found == wanted == grade(rules, number)
    assert solve(rules, rules.deal(number)).outcome == "winnable"


def test_on_the_full_budget_an_easy_deal_is_passed_over_unless_the_network_is_sure_of_it(monkeypatch):
    rules, asked = GAMES["dnieper"], []
    monkeypatch.setattr(
        "dnieper_tui.solver.deals.wins_with_confidence", lambda _, deal: asked.append(deal) or len(asked) > 1
    )
    small, full = (find_winnable(rules, random.Random(2), "easy", budget=each)[0] for each in (SMALL, FULL))
    assert asked == [rules.deal(small), rules.deal(full)]


def test_the_network_is_not_sure_of_a_deal_that_it_loses_or_only_just_wins():
    rules = GAMES["dnieper"]
    coach = family_of(rules, FULL).coach
    assert [wins_with_confidence(coach, rules.deal(each)) for each in (263, SHAKY, SURE)] == [
        False,
        False,
        True,
    ]


def test_a_deal_that_cannot_be_won_is_hard():
    assert grade(GAMES["dnieper"], 263) == grade(GAMES["nationale"], 263) == "hard"


@pytest.mark.parametrize(
    "rules", [GAMES["dnieper"], GAMES["nationale"], rules_for("dnieper", passes=4)], ids=title
)
def test_ending_the_games_early_changes_no_grade(rules):
    players, grades = family_of(rules).players, set()
    for deal in map(rules.deal, range(40_014, 40_014 + sample_size(11, 30))):
        wins = [sum(map(bool, islice(each.play(deal, never), each.games))) for each in players]
        easy = all(won >= each.wins_if_easy for won, each in zip(wins, players, strict=True))
        grades.add(expected := "easy" if easy else "medium" if wins[0] >= 2 else "hard")
        assert [each for each in GRADES if Grading(players, deal, never).has_grade(each)] == [expected]
        grading = Grading(players, deal, never)
        grading.starts_with_a_win()
        assert grading.grade() == expected
    assert grades == set(GRADES)


def test_a_deal_that_is_won_only_by_taking_cards_as_they_come_is_not_easy():
    rules = GAMES["dnieper"]
    casual, _ = family_of(rules).players
    assert Grading([casual], rules.deal(3), never).grade() == "easy"
    assert grade(rules, 3) == "medium"


@pytest.mark.parametrize("rules", [GAMES["nationale"], GAMES["dnieper"]][: sample_size(1, 2)], ids=title)
def test_careless_play_wins_more_easy_deals_than_medium_and_more_medium_than_hard(rules):
    rng = random.Random(1)
    easy, medium, hard = (
        sum(
            careless_game(
                Game(rules, (rules.deal(find_winnable(rules, rng, each, budget=SMALL)[0]),)), rng
            ).won
            for _ in range(15)
        )
        for each in GRADES
    )
    assert easy > medium > hard


def test_where_easy_deals_are_too_rare_one_that_the_casual_player_won_is_offered_as_what_it_is(monkeypatch):
    monkeypatch.setattr("dnieper_tui.solver.deals._GAMES_BEFORE_A_NEAR_MISS", 0)
    rules = rules_for("dnieper", passes=2)
    found = dict(find_winnable(rules, random.Random(seed), "easy") for seed in range(4))
    assert found == {number: grade(rules, number) for number in found}
    assert "medium" in found.values() and "hard" not in found.values()


def test_where_the_casual_player_never_wins_any_winnable_deal_will_do(monkeypatch):
    monkeypatch.setattr("dnieper_tui.solver.deals._GAMES_BEFORE_ANY_DEAL", 5)
    rules = rules_for("dnieper", passes=2)
    number, found = find_winnable(rules, random.Random(2), "easy", budget=SMALL)
    assert found == grade(rules, number) == "hard"
    assert solve(rules, rules.deal(number), budget=SMALL).outcome == "winnable"


@pytest.mark.parametrize("game", GAMES)
def test_a_stopped_search_finds_nothing(game):
    assert find_winnable(GAMES[game], random.Random(1), stop=lambda: True) is None
    assert find_daily(GAMES[game], date(2040, 1, 9), stop=lambda: True) is None


def test_a_search_takes_the_same_steps_on_any_build_that_has_the_same_budget():
    rules = GAMES["dnieper"]
    assert [solve(rules, rules.deal(8), budget=budget).nodes for budget in (FULL, SMALL)] == [1238, 1852]


def test_a_day_that_is_not_listed_has_the_same_deal_on_any_build(monkeypatch):
    # Within this limit, the day's first deal is won on the full budget but not on the small one.
    monkeypatch.setattr("dnieper_tui.solver.deals._NODES_A_DAILY", 1500)
    rules = GAMES["dnieper"]
    assert solve(rules, rules.deal(20200108), nodes=1500, budget=SMALL).outcome == "unknown"
    assert find_daily(rules, date(2020, 1, 8)) == 20200108


@pytest.mark.parametrize("game", GAMES)
def test_the_search_finds_the_deals_that_are_listed(game):
    for day in date(2026, 1, 1), date(2026, 1, 5):
        assert find_daily(GAMES[game], day) == listed_deal(game, day)
