"""Searches for a line to either goal."""

from collections import deque
from functools import reduce

from ...engine.position import Position
from ..lines.reach import line_to_turn_up, normalized
from ..lines.steps import Line
from ..results.puzzle import Goal
from ..results.verdict import Stop, Verdict
from .hasty import HastyPlayer

# How many positions a search for a turn-up may look at. One for a win tries so many moves for each.
AT_A_GLANCE, AT_LENGTH = 400, 6_000
_NODES_A_POSITION, _POSITIONS_FOR_A_GUESS = 25, 150


def line_to(player: HastyPlayer, goal: Goal | None, known: Position, effort: int, stop: Stop) -> Verdict:
    """Look for a line that reaches a goal. "unwinnable" is a proof that there is none."""
    if any(known.down):
        verdict = line_to_turn_up(player.family.tactics.guide, known, effort, stop)
        if goal == "turn up" or verdict.outcome == "unwinnable":
            return verdict
        # The last turn-up is often all that a win needs, and then this line is the plainest.
        if rest := player.routine(reduce(player.rules.after, verdict.moves, known)):
            return Verdict("winnable", verdict.moves + rest)
    return player.family.prover.solve(known, effort * _NODES_A_POSITION, stop)


def likely_turn_up(player: HastyPlayer, known: Position) -> Line:
    """Find a short line to a turn-up by the steps worth a thought. It is quick, but proves nothing."""
    tactics, options = player.family.tactics, player.rules.options
    seen, waiting = {known}, deque([(known, Line())])
    while waiting and len(seen) < _POSITIONS_FOR_A_GUESS:
        position, line = waiting.popleft()
        for step in (tactics.taken(position, each) for each in tactics.candidates(position)):
            if step.turns_up:
                return *line, step
            if (key := normalized(options, step.result) if options else step.result) not in seen:
                seen.add(key)
                waiting.append((step.result, (*line, step)))
    return ()
