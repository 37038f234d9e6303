"""Finds deals that can be won, and grades them by how often simulated players win them."""

import random
from datetime import date
from itertools import count

from ..engine.catalogue import GAMES
from ..engine.position import Position
from ..engine.rules.base import Rules
from ..engine.shuffle import LAST_RANDOM_DEAL
from .advice import hints_win
from .budget import FULL, INSTALLED, SMALL, Budget
from .coach.opinion import wins_with_confidence
from .dailies import STRIDE, first_candidate, level_of_day, listed_deal
from .families import Family, family_of
from .grading import Grading
from .results.verdict import Grade, Stop, never
from .search.prover import replayed

_NODES_A_DAILY = 30_000_000
_GAMES_BEFORE_A_NEAR_MISS, _GAMES_BEFORE_ANY_DEAL = 3_000, 15_000


def find_winnable(
    rules: Rules,
    rng: random.Random,
    grade: Grade | None = None,
    stop: Stop = never,
    budget: Budget = INSTALLED,
) -> tuple[int, Grade] | None:
    """Return the number and grade of a random deal that has been won, or None if stopped.

    Where the rules make the wanted grade very rare, the deal may have another.

    >>> from dnieper_tui.engine.catalogue import GAMES
    >>> find_winnable(GAMES["dnieper"], random.Random(1), grade="easy")
    (774747712, 'easy')
    """
    family, games = family_of(rules, budget), 0
    while not stop():
        number = rng.randint(1, LAST_RANDOM_DEAL)
        deal = rules.deal(number)
        grading = Grading(family.players, deal, stop)
        if _will_do(grading, grade, games) and (grade != "easy" or _suits_the_hints(family, deal)):
            found = grading.grade()
            win = grading.win or family.prover.decide(deal, family.nodes_a_deal, stop).moves
            if win and not stop():
                replayed(rules, deal, win)
                return number, found
        games += grading.games_played
    return None


def _will_do(grading: Grading, wanted: Grade | None, games: int) -> bool:
    """Return whether to take a deal, once so many games have been simulated in search of a grade."""
    if wanted is None or games > _GAMES_BEFORE_ANY_DEAL:
        return True
    # With one pass in draw three, only one deal in a thousand is not hard.
    if wanted != "hard" and games > _GAMES_BEFORE_A_NEAR_MISS:
        return grading.starts_with_a_win()
    # Easy deals can be rare, and one game rules out most of the others.
    return (wanted != "easy" or grading.starts_with_a_win()) and grading.has_grade(wanted)


def _suits_the_hints(family: Family, deal: Position) -> bool:
    """Return whether to deal an easy deal. In draw three the coach loses some that simpler players win.

    The check is for the full budget alone: uncompiled, it would take longer than finding the deal.
    """
    coach = family.coach
    if not coach or not coach.budget.races or coach.rules.options.draw == 1 or coach.rules.options.passes:
        return True
    return wins_with_confidence(coach, deal)


def grade(rules: Rules, number: int) -> Grade:
    """Return a deal's grade, which is the same on any build. A deal that cannot be won is hard."""
    return Grading(family_of(rules).players, rules.deal(number), never).grade()


def find_daily(rules: Rules, day: date, stop: Stop = never) -> int | None:
    """Search for a day's deal, whether or not the day is listed. Return None if stopped.

    Every install searches on the same budgets, however long that takes it, so that all find the same deal.

    >>> find_daily(GAMES["dnipro"], date(2040, 1, 9))
    20400109
    """
    level, taken = level_of_day(rules.id, day), None
    if level and rules.id == "dnieper":
        # The two games deal alike, and one's deal would give away the other's hidden cards.
        taken = listed_deal("nationale", day) or find_daily(GAMES["nationale"], day, stop)
    for number in count(first_candidate(day), STRIDE):
        suits = number != taken and _suits(rules, rules.deal(number), level, stop)
        if stop():
            break
        if suits:
            return number
    return None


def _suits(rules: Rules, deal: Position, level: Grade | None, stop: Stop) -> bool:
    """Return whether a deal could be a daily: of the day's level and won by the coach, or just winnable."""
    family = family_of(rules, FULL)
    if level is None:
        return family.prover.decide(deal, _NODES_A_DAILY, stop).outcome == "winnable"
    return (
        Grading(family.players, deal, stop).has_grade(level)
        # A short search spares the coach's game, which takes longer, of most deals that cannot be won.
        and family.prover.decide(deal, SMALL.nodes_a_klondike_deal, stop).outcome != "unwinnable"
        and hints_win(rules, deal, stop, SMALL)
    )
