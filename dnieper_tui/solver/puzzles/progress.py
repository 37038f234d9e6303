"""Judges whether a puzzle's goal is still within reach after some moves, and if not, which move lost it."""

from itertools import accumulate

from ..lines.obstacles import obstacle
from ..results.puzzle import Progress, Puzzle
from ..results.verdict import Moves, Outcome, Stop, never
from .goals import AT_LENGTH, line_to
from .hasty import HastyPlayer


def progress(puzzle: Puzzle, moves: Moves, last: Progress, stop: Stop = never) -> Progress:
    """Judge the moves made in a puzzle with a goal. `last` is the progress after some of the first of them.

    >>> from random import Random
    >>> from dnieper_tui.engine.catalogue import GAMES
    >>> from dnieper_tui.solver.puzzles.fresh import fresh_puzzle
    >>> puzzle = fresh_puzzle(GAMES["dnieper"], level=1, rng=Random(1))
    >>> progress(puzzle, puzzle.solution[:1], Progress("winnable", 0, puzzle.solution)).outcome
    'winnable'
    """
    assert puzzle.goal
    player = HastyPlayer(puzzle.rules)
    positions = list(accumulate(moves, puzzle.rules.after, initial=puzzle.position))
    if puzzle.goal == "win" and (rest := player.routine(positions[-1])):
        return Progress("winnable", len(moves), rest, finishes=True)
    sound, line = last.sound_moves, last.line
    while sound < len(moves) and line[:1] == (moves[sound],):
        sound, line = sound + 1, line[1:]
    # Keys may be typed ahead, so the move to blame need not be the last.
    outcome: Outcome = "winnable"
    for count in range(len(moves), sound, -1):
        verdict = line_to(player, puzzle.goal, positions[count], AT_LENGTH, stop)
        if verdict.outcome == "unknown":
            return Progress("unwinnable" if outcome == "unwinnable" else "unknown", sound, line)
        if verdict.outcome == "winnable":
            sound, line = count, verdict.moves
            break
        outcome = "unwinnable"
    if outcome == "winnable":
        return Progress(outcome, sound, line)
    spoiled = obstacle(puzzle.rules, positions[sound], line, (moves[sound],))
    return Progress(outcome, sound, line, blamed=True, obstacle=spoiled)
