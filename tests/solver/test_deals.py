import random
from dataclasses import replace
from datetime import date

import pytest

from dnieper_tui.engine.catalogue import GAMES, rules_for
from dnieper_tui.solver.budget import FULL, SMALL
from dnieper_tui.solver.dailies.listed import listed_deal
from dnieper_tui.solver.deals import find_daily, find_winnable, grade
from dnieper_tui.solver.solve import solve


@pytest.mark.parametrize("game", GAMES)
def test_a_found_deal_can_be_won_and_keeps_its_grade(game):
    rules = GAMES[game]
    number, found = find_winnable(rules, random.Random(1))
    assert solve(rules, rules.deal(number)).outcome == "winnable"
    assert grade(rules, number) == found


@pytest.mark.parametrize("wanted", ["easy", "medium", "hard"])
@pytest.mark.parametrize("game", ["dnieper", "nationale"])
def test_a_deal_of_any_grade_can_be_asked_for(game, wanted):
    rules = GAMES[game]
    number, found = find_winnable(rules, random.Random(2), wanted)
    assert found == wanted == grade(rules, number)
    assert solve(rules, rules.deal(number)).outcome == "winnable"


def test_a_deal_that_cannot_be_won_is_hard():
    assert grade(GAMES["dnieper"], 263) == grade(GAMES["nationale"], 263) == "hard"


def test_where_easy_deals_are_too_rare_a_harder_one_is_offered_as_what_it_is():
    rules = rules_for("dnieper", passes=3)
    number, found = find_winnable(rules, random.Random(1), "easy", budget=replace(SMALL, deals_a_grade=1))
    assert found == grade(rules, number) != "easy"


@pytest.mark.parametrize("game", GAMES)
def test_a_stopped_search_finds_nothing(game):
    assert find_winnable(GAMES[game], random.Random(1), stop=lambda: True) is None


def test_a_search_takes_the_same_steps_on_any_build_that_has_the_same_budget():
    rules = GAMES["dnieper"]
    assert [solve(rules, rules.deal(8), budget=budget).nodes for budget in (FULL, SMALL)] == [1238, 1852]


def test_a_day_that_is_not_listed_has_the_same_deal_on_any_build(monkeypatch):
    # Within this limit, the day's first deal is won on the full budget but not on the small one.
    monkeypatch.setattr("dnieper_tui.solver.deals._NODES_A_DAILY", 1500)
    rules = GAMES["dnieper"]
    assert solve(rules, rules.deal(20400109), nodes=1500, budget=SMALL).outcome == "unknown"
    assert find_daily(rules, date(2040, 1, 9)) == 20400109


@pytest.mark.parametrize("game", GAMES)
def test_the_search_finds_the_deals_that_are_listed(game):
    for day in date(2026, 1, 1), date(2026, 1, 5):
        assert find_daily(GAMES[game], day) == listed_deal(game, day)
