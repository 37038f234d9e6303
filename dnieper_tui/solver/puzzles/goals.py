"""Searches for a line to either goal, and so tells whether the moves made have kept it within reach."""

from collections import deque
from functools import reduce
from itertools import accumulate

from ...engine.position import Position
from ..lines.obstacles import obstacle
from ..lines.reach import line_to_turn_up, normalized
from ..lines.steps import Line
from ..results.puzzle import Goal, Progress, Puzzle
from ..results.verdict import Moves, Stop, Verdict, never
from .hasty import HastyPlayer

# How many positions a search for a turn-up may look at. One for a win tries so many moves for each.
AT_A_GLANCE, AT_LENGTH = 400, 6_000
_NODES_A_POSITION = 25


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


def likely_turn_up(player: HastyPlayer, known: Position, most_positions: int) -> Line:
    """Find a short line to a turn-up by the steps worth a thought. It is quick, but proves nothing."""
    tactics, options = player.family.tactics, player.rules.options
    seen, waiting = {known}, deque([(known, Line())])
    while waiting and len(seen) < most_positions:
        position, line = waiting.popleft()
        for step in (tactics.taken(position, each) for each in tactics.candidates(position)):
            if step.turns_up:
                return *line, step
            if (key := normalized(options, step.result) if options else step.result) not in seen:
                seen.add(key)
                waiting.append((step.result, (*line, step)))
    return ()


def progress(puzzle: Puzzle, moves: Moves, last: Progress, stop: Stop = never) -> Progress:
    """Judge the moves made in a puzzle with a goal. `last` is the progress after the first few."""
    player = HastyPlayer(puzzle.rules)
    positions = list(accumulate(moves, puzzle.rules.after, initial=puzzle.position))
    if puzzle.goal == "win" and (rest := player.routine(positions[-1])):
        return Progress("winnable", len(moves), rest, finishes=True)
    sound, line = last.sound_moves, last.line
    while sound < len(moves) and line[:1] == (moves[sound],):
        sound, line = sound + 1, line[1:]
    # Keys may be typed ahead, so the move to blame need not be the last.
    is_lost = False
    for count in range(len(moves), sound, -1):
        verdict = line_to(player, puzzle.goal, positions[count], AT_LENGTH, stop)
        if verdict.outcome == "unknown":
            return Progress("unwinnable" if is_lost else "unknown", sound, line)
        if verdict.outcome == "winnable":
            sound, line = count, verdict.moves
            break
        is_lost = True
    if not is_lost:
        return Progress("winnable", sound, line)
    spoiled = obstacle(puzzle.rules, positions[sound], line, (moves[sound],))
    return Progress("unwinnable", sound, line, blamed=True, obstacle=spoiled)
