"""Finds deals that can be won, and grades them by how often a casual player wins them."""

import random
from datetime import date
from itertools import count

from ..engine.rules.base import Rules
from ..engine.shuffle import LAST_RANDOM_DEAL
from .budget import FULL, INSTALLED, Budget
from .dailies.listed import STRIDE, first_candidate
from .families import family_of
from .results.verdict import Grade, Stop, never

_EASY_SHARE, _MEDIUM_SHARE = 1 / 3, 1 / 25
_NODES_A_DAILY = 30_000_000
_HARDER: dict[Grade | None, Grade] = {"easy": "medium", "medium": "hard"}


def find_winnable(
    rules: Rules,
    rng: random.Random,
    grade: Grade | None = None,
    stop: Stop = never,
    budget: Budget = INSTALLED,
) -> tuple[int, Grade] | None:
    """Return the number and grade of a random deal that has been won, or None if stopped.

    >>> from dnieper_tui.engine.catalogue import GAMES
    >>> find_winnable(GAMES["dnieper"], random.Random(1), grade="easy")
    (861425549, 'easy')
    """
    family = family_of(rules, budget)
    for tries in count(1):
        number = rng.randint(1, LAST_RANDOM_DEAL)
        position = rules.deal(number)
        share = family.grader(position, stop)
        if stop():
            break
        wanted = grade in (None, _graded(share))
        if wanted and (share or family.prover.decide(position, family.nodes_a_deal, stop).moves):
            return number, _graded(share)
        # With a single pass hardly any deal is easy.
        if tries % budget.deals_a_grade == 0:
            grade = _HARDER.get(grade, grade)
    return None


def grade(rules: Rules, number: int) -> Grade:
    """Return a deal's grade, which is always the same. A deal that cannot be won is hard."""
    return _graded(family_of(rules).grader(rules.deal(number), never))


def _graded(share: float) -> Grade:
    return "easy" if share >= _EASY_SHARE else "medium" if share >= _MEDIUM_SHARE else "hard"


def find_daily(rules: Rules, day: date, stop: Stop = never) -> int | None:
    """Search for a day's deal, whether or not the day is listed. Return None if stopped.

    Every install searches on the full budget, however long that takes it, so that all find the same deal.
    """
    prover = family_of(rules, FULL).prover
    for number in count(first_candidate(day), STRIDE):
        if prover.decide(rules.deal(number), _NODES_A_DAILY, stop).outcome == "winnable":
            return number
        if stop():
            break
    return None
