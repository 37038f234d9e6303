"""Builds a puzzle, with its level and its idea, from a line to a goal or from what is stored."""

from collections.abc import Collection
from dataclasses import replace
from functools import reduce

from ..budget import INSTALLED, Budget
from ..families import family_of
from ..lines.decisions import shows_a_card
from ..lines.steps import Line, moves_of, steps_of
from ..results.puzzle import LEVELS, Puzzle, goal_in
from ..results.verdict import Moves, Stop, never
from .choices import is_a_choice
from .goals import AT_LENGTH, line_to
from .hasty import HastyPlayer, is_ending
from .ideas import idea_of
from .levels import level_of, level_of_a_win

_MOST_STEPS = 16  # that a player must find


def built(player: HastyPlayer, draft: Puzzle, wanted: Collection[int], stop: Stop) -> Puzzle | None:
    """Finish a puzzle that has a goal and a solution, unless it is too long or its level is not wanted."""
    start, solution = draft.position, draft.solution
    steps = steps_of(draft.rules, start, solution)
    if draft.goal == "win":
        steps = _before_the_routine(player, draft, solution) if any(start.down) else ()
        if not (steps and steps[-1].turns_up):
            if level_of_a_win(player, draft) not in wanted:  # This is quicker than shortening the line.
                return None
            steps = _before_the_routine(player, draft, player.family.prover.short(start, solution, stop))
        solution = moves_of(steps) + (player.routine(steps[-1].result) if steps else ())
    if not 0 < len(steps) <= _MOST_STEPS or not (level := level_of(player, draft, steps, wanted)):
        return None
    return replace(draft, solution=solution, level=level, idea=idea_of(player, draft, steps, stop))


def _before_the_routine(player: HastyPlayer, draft: Puzzle, win: Moves) -> Line:
    """Give the steps of a win that the player must find, or none if it is routine already or too late."""
    steps = () if player.routine(draft.position) else steps_of(draft.rules, draft.position, win)[:_MOST_STEPS]
    return next((steps[:count] for count, each in enumerate(steps, 1) if player.routine(each.result)), ())


def from_stored(stored: Puzzle, stop: Stop = never) -> Puzzle:
    """Give a stored puzzle its goal, level and idea. One that can have no goal is given back as a choice.

    A mistake can have a goal that was within reach before it, and is proved to be out of reach after it.

    >>> from dnieper_tui.engine.catalogue import GAMES
    >>> from dnieper_tui.solver.puzzles.fresh import puzzles_of_deal
    >>> (fresh,) = puzzles_of_deal(GAMES["dnieper"], deal=3, levels={1})
    >>> from_stored(Puzzle(fresh.rules, fresh.position, fresh.solution)).level
    1
    """
    rules, start, player = stored.rules, stored.position, HastyPlayer(stored.rules)
    draft = replace(stored, goal=(goal := goal_in(start)))
    if not stored.played:
        return built(player, draft, LEVELS, stop) or draft
    if goal == "turn up" and shows_a_card(rules, start, stored.played[0]):
        return stored  # What came of it hangs on a card that had not been seen.
    if goal == "win" and not is_ending(rules, start):
        return stored
    line = line_to(player, goal, start, AT_LENGTH, stop).moves
    after = reduce(rules.after, stored.played, start)
    if line and line_to(player, goal, after, AT_LENGTH, stop).outcome == "unwinnable":
        return built(player, replace(draft, solution=line), LEVELS, stop) or stored
    return stored


def makes_a_puzzle(mistake: Puzzle, stop: Stop = never, budget: Budget = INSTALLED) -> bool:
    """Tell whether a mistake makes a puzzle: one with a goal, or a choice in which most moves are wrong."""
    family = family_of(mistake.rules, budget)
    return bool(from_stored(mistake, stop).goal) or is_a_choice(family, mistake, stop)
