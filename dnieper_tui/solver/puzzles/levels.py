"""Gives a puzzle its level, by how hard its solution is to see."""

import random
from bisect import bisect_right
from collections.abc import Collection
from itertools import accumulate

from ...engine.moves import WASTE
from ...engine.stock import within_reach
from ..hints.tactics.base import Plan
from ..lines.steps import Line, lands_on
from ..results.puzzle import Puzzle
from .hasty import HastyPlayer

_POINTS_FROM = (0, 3, 4, 5, 7)  # for each level
_TRIES, _MISLED_FROM = 12, 10  # of the hasty player, and the failures that show it to be misled
_FAILURES_FROM = (0, 3, 6, 9, 12)  # for each level of a win


def level_of(player: HastyPlayer, puzzle: Puzzle, steps: Line, wanted: Collection[int]) -> int | None:
    """Give the level of the steps that a player must find, if it is one that is wanted.

    Each leap is a point, and so is each trick. It is one more if taking every move in sight fails.
    """
    leaps = [each for count, each in enumerate(steps, 1) if not _is_a_link(each, steps[count:])]
    tricks = [each for each in steps if _is_a_trick(player, puzzle, each)]
    hard = bisect_right(_POINTS_FROM, len(leaps) + 1 + max(len(tricks), 1))  # or else a trap
    if hard < min(wanted):
        return None
    if not steps[-1].turns_up:  # Its line has steps to spare, which must not raise the level.
        level = min(hard, level_of_a_win(player, puzzle))
    elif (failures := _failures(player, puzzle, enough=_TRIES - _MISLED_FROM + 1)) >= _MISLED_FROM:
        level = hard
    else:  # The stock list lights the cards that can be played, and here it is enough to take them.
        on_the_table = sum(each.moves[-1].source != WASTE for each in leaps + tricks)
        level = max(bisect_right(_POINTS_FROM, on_the_table), 2 if failures or tricks else 1)
    return level if level in wanted else None


def level_of_a_win(player: HastyPlayer, puzzle: Puzzle) -> int:
    """Give the highest level that a win can have, by how easily it is spoiled."""
    return bisect_right(_FAILURES_FROM, _failures(player, puzzle, enough=_TRIES))


def _failures(player: HastyPlayer, puzzle: Puzzle, enough: int) -> int:
    """Count the tries in which the hasty player fails, until it has solved the puzzle `enough` times."""
    rng = random.Random(0)
    solved = accumulate(int(player.solves(puzzle.goal, puzzle.position, rng)) for _ in range(_TRIES))
    return next(tries - count for tries, count in enumerate(solved, 1) if count == enough or tries == _TRIES)


def _is_a_link(step: Plan, later: Line) -> bool:
    """Tell whether a step is seen by asking what a later one needs: a card to lie on, or the one below it."""
    if step.goes_up and later:  # On the way to a win, any card that goes up is as plain.
        climbs = any(each.goes_up and each.card.suit == step.card.suit for each in later)
        return climbs or not later[-1].turns_up
    return step.moves[-1].source == WASTE and any(lands_on(each) == step.card for each in later)


def _is_a_trick(player: HastyPlayer, puzzle: Puzzle, step: Plan) -> bool:
    """Tell whether a step gains nothing by itself, or takes a card that no draws could reach at first."""
    if step.moves[-1].source == WASTE:
        return step.card not in within_reach(puzzle.rules, puzzle.position)
    return not (step.goes_up or player.family.tactics.gains(step.before, step.moves[-1]))
