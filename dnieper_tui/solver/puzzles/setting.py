"""Makes a position and a line that reaches a goal into a puzzle, with its level and its idea."""

from collections.abc import Collection
from dataclasses import replace
from functools import reduce

from ..families import Family
from ..lines.steps import steps_of
from ..results.puzzle import LEVELS, Puzzle
from ..results.verdict import Stop
from .goals import before_the_finish, finishing
from .hasty import HastyPlayer
from .ideas import idea_of
from .levels import level_of, levels_open, steps

# The hasty player stumbles on the others, but a person must know them. So they are not for the first level.
_PLAIN_IDEAS = ("bridge", "climb", "dig", "make space", "park", "wrap")


def graded(
    family: Family, player: HastyPlayer, draft: Puzzle, wanted: Collection[int], stop: Stop
) -> Puzzle | None:
    """Finish a puzzle that has a goal and a solution, unless it is too short, too long or not wanted."""
    rules, start, goal, solution = draft.rules, draft.position, draft.goal, draft.solution
    assert goal
    levels = levels_open(player, goal, start)
    if not any(each in wanted for each in levels):
        return None
    to_find = solution
    if goal == "win":
        wins = (solution, family.prover.short(start, solution, stop))
        ways = (before_the_finish(family, start, each) for each in wins)
        to_find = min(ways, key=lambda way: steps(goal, steps_of(rules, start, way)))
        solution = to_find + finishing(family, reduce(rules.after, to_find, start))
    plays = steps_of(rules, start, to_find)
    level = level_of(family.puzzle_scale, levels, steps(goal, plays))
    if not plays or level is None or level not in {*wanted, LEVELS[0]}:
        return None
    idea = idea_of(family, player, goal, start, plays, stop)
    if not (idea or draft.played):  # The player's own mistake is worth asking without one.
        return None
    if level == LEVELS[0] and idea and idea.kind not in _PLAIN_IDEAS:
        level = LEVELS[1]
    return replace(draft, solution=solution, level=level, idea=idea) if level in wanted else None
