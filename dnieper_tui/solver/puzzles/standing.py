"""Judges whether a puzzle's goal is still within reach after some moves, and if not, which move lost it."""

from itertools import accumulate

from ..families import family_of
from ..lines.obstacles import obstacle
from ..results.puzzle import Puzzle, Standing
from ..results.verdict import Moves, Outcome, Stop, never
from .goals import AT_LENGTH, finishing, way_to


def standing(puzzle: Puzzle, moves: Moves, last: Standing, stop: Stop = never) -> Standing:
    """Judge the moves made in a puzzle with a goal. `last` is the standing after some of the first of them.

    >>> from random import Random
    >>> from dnieper_tui.engine.catalogue import GAMES
    >>> from dnieper_tui.solver.puzzles.fresh import fresh_puzzle
    >>> puzzle = fresh_puzzle(GAMES["dnieper"], level=1, rng=Random(1))
    >>> standing(puzzle, puzzle.solution[:1], Standing("winnable", 0, puzzle.solution)).outcome
    'winnable'
    """
    assert puzzle.goal
    family = family_of(puzzle.rules)
    positions = list(accumulate(moves, puzzle.rules.after, initial=puzzle.position))
    if puzzle.goal == "win" and (rest := finishing(family, positions[-1])):
        return Standing("winnable", len(moves), rest, finishes=True)
    sound, way = last.sound_moves, last.way
    while sound < len(moves) and way[:1] == (moves[sound],):
        sound, way = sound + 1, way[1:]
    # Keys may be typed ahead, so the move to blame need not be the last.
    outcome: Outcome = "winnable"
    for count in range(len(moves), sound, -1):
        verdict = way_to(family, puzzle.goal, positions[count], AT_LENGTH, stop)
        if verdict.outcome == "unknown":
            return Standing("unwinnable" if outcome == "unwinnable" else "unknown", sound, way)
        if verdict.outcome == "winnable":
            sound, way = count, verdict.moves
            break
        outcome = "unwinnable"
    if outcome == "winnable":
        return Standing(outcome, sound, way)
    spoiled = obstacle(family.rules, positions[sound], way, (moves[sound],))
    return Standing(outcome, sound, way, blamed=True, obstacle=spoiled)
