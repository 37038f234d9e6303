import hashlib
import json
import random
from datetime import date, timedelta
from functools import reduce

import pytest

from dnieper_tui.engine.catalogue import GAMES
from dnieper_tui.solver.advice import by_hints
from dnieper_tui.solver.budget import SMALL
from dnieper_tui.solver.dailies import (
    FIRST_GRADED_DAY,
    GRADED_GAMES,
    STRIDE,
    day_of,
    first_candidate,
    level_of_day,
    listed_deal,
)
from dnieper_tui.solver.deals import find_daily, grade
from dnieper_tui.solver.solve import solve
from tests.support.builds import sample_size

TEN_YEARS = [date(2027, 1, 1) + timedelta(n) for n in range(3653)]
PINNED = {
    "dnieper": "d95284dfc8c1ec40",
    "nationale": "b4fcd2fcb1f7a656",
    "dnipro": "b5e42bbd2ae15157",
    "nation": "bdd927f5b33dc19b",
}
UNGRADED_DAYS = [date(2026, 1, 1) + timedelta(n) for n in range(375)]
PINNED_UNGRADED = {"dnieper": "62ddb2ffc14e8c91", "nationale": "54f0051669d3c0d4"}
GRADED_DAYS = [day for day in TEN_YEARS if day >= FIRST_GRADED_DAY]
SPREAD_DAYS = [date(2027, 1, 11), date(2031, 6, 6), date(2036, 12, 28)]


def fingerprint(game, days):
    deals = [listed_deal(game, day) for day in days]
    assert list(map(day_of, deals)) == days
    return hashlib.sha256(json.dumps(deals).encode()).hexdigest()[:16]


@pytest.mark.parametrize("game", GAMES)
def test_ten_years_of_dailies_never_change(game):
    assert fingerprint(game, TEN_YEARS) == PINNED[game]


@pytest.mark.parametrize("game", GRADED_GAMES)
def test_the_days_before_the_levels_began_keep_their_cards(game):
    assert UNGRADED_DAYS[-1] + timedelta(1) == FIRST_GRADED_DAY
    assert fingerprint(game, UNGRADED_DAYS) == PINNED_UNGRADED[game]


def test_dnieper_and_nationale_never_have_the_same_cards():
    assert not [day for day in GRADED_DAYS if listed_deal("dnieper", day) == listed_deal("nationale", day)]


@pytest.mark.parametrize("game", GAMES)
def test_the_deal_of_a_day_with_no_level_is_the_first_that_can_be_won(game):
    """As far as a short search tells."""
    rules, won, days = GAMES[game], 0, sample_size(6, 12)
    for day in random.Random(1).sample(UNGRADED_DAYS if game in GRADED_GAMES else TEN_YEARS, days):
        numbers = range(first_candidate(day), listed_deal(game, day) + 1, STRIDE)
        *passed_over, chosen = (solve(rules, rules.deal(each), nodes=5000).outcome for each in numbers)
        assert "winnable" not in passed_over
        assert chosen != "unwinnable"
        won += chosen == "winnable"
    assert won >= days // 4


@pytest.mark.parametrize("game", GRADED_GAMES)
def test_a_daily_has_the_level_of_its_day(game):
    for day in GRADED_DAYS[:: sample_size(240, 60)]:
        assert grade(GAMES[game], listed_deal(game, day)) == level_of_day(game, day)


@pytest.mark.parametrize("day", SPREAD_DAYS[: sample_size(1, 3)], ids=str)
@pytest.mark.parametrize("game", GRADED_GAMES)
def test_following_the_hints_on_the_small_budget_wins_a_daily(game, day):
    """A new network may lose some. A day that has been released keeps its deal all the same."""
    rules = GAMES[game]
    deal = rules.deal(listed_deal(game, day))
    assert reduce(rules.play, (hint.moves[0] for hint in by_hints(rules, deal, budget=SMALL)), deal).won


def test_without_the_lists_the_search_finds_the_same_two_deals(monkeypatch):
    # On this day, the first deal that suits Dnieper is Nationale's.
    monkeypatch.setattr("dnieper_tui.solver.deals.listed_deal", lambda game, day: None)
    assert find_daily(GAMES["dnieper"], FIRST_GRADED_DAY) == listed_deal("dnieper", FIRST_GRADED_DAY)
    assert grade(GAMES["dnieper"], listed_deal("nationale", FIRST_GRADED_DAY)) == "easy"
