"""Gives a puzzle its level, from the length of its solution and how a simulated player fares at it."""

import random
from collections.abc import Callable, Sequence
from itertools import accumulate

from ...engine.position import Position
from ..hints.tactics.base import Plan
from ..results.puzzle import Goal, Scale
from .hasty import HastyPlayer

FIRST_HARD_LEVEL = 3
# From that level, a player may solve a puzzle one time in five. Less is asked here, to leave room for luck.
_HASTY_TRIES, _TWICE = 36, 2
_STEPS_A_CARD_UP = 0.25  # on the way to a win, where it takes little thought


def steps(goal: Goal, plays: Sequence[Plan]) -> float:
    """Measure the work in the plays that a player must find. For a turn-up, each is one step."""
    return sum(_STEPS_A_CARD_UP if goal == "win" and each.goes_up else 1 for each in plays)


def levels_open(player: HastyPlayer, goal: Goal, known: Position) -> range:
    """Give the levels that a puzzle can have, by how often the hasty player solves it."""
    rng = random.Random(0)
    hasty = _tries_to_solve_twice(lambda: player.reaches(goal, known, rng), _HASTY_TRIES)
    if hasty:
        return range(1, 3) if hasty == _TWICE else range(2, 3)
    return range(2, 6)


def _tries_to_solve_twice(solves: Callable[[], bool], most: int) -> int | None:
    solved = accumulate(int(solves()) for _ in range(most))
    return next((tries for tries, count in enumerate(solved, 1) if count == _TWICE), None)


def level_of(scale: Scale, levels: range, work: float) -> int | None:
    """Choose among the levels that are open to a puzzle by its work. None suits too little or too much."""
    is_hard = FIRST_HARD_LEVEL in levels
    if not scale.fewest <= work <= (scale.most if is_hard else scale.most_if_easy):
        return None
    if is_hard:
        return levels[sum(work >= least for least in scale.hard_levels_from)]
    return levels[-1] if work >= scale.easy_level_2_from else levels[0]
