"""Puzzles with no goal, in which the player chooses one move, and the coach or the solver marks it."""

from collections import Counter
from itertools import accumulate

from ...engine.cards import UNSEEN
from ...engine.moves import DRAW
from ...engine.view import view_of
from ..budget import INSTALLED, Budget
from ..families import Family, family_of
from ..judgement import judge
from ..lines.decisions import decides, opening
from ..results.judgement import Judgement
from ..results.puzzle import Marking, Puzzle
from ..results.verdict import Moves, Stop, never


def is_a_choice(family: Family, puzzle: Puzzle, stop: Stop) -> bool:
    """Tell whether the answer moves a card, and more than half of the plausible steps are clearly wrong.

    Those are the mistake, and each step that gains something. The answer is one of them only if it needs no
    draw, since one that passes over the mistake is just what the player did not think of.
    """
    rules, view = puzzle.rules, view_of(puzzle.position)
    if puzzle.solution[-1] == DRAW or (DRAW in puzzle.solution and UNSEEN in view.known.stock):
        return False
    gains = (each for each in family.tactics.candidates(view.known) if each.gain is not None)
    plans = (family.tactics.taken(view.known, each) for each in gains)
    plausible = {each.moves for each in plans if decides(rules, each.before, each.moves[-1])}
    answer = opening(rules, view.known, puzzle.solution)
    plausible = {each for each in (*plausible, answer, puzzle.played) if each[-1] != DRAW}
    if answer[0] == DRAW and puzzle.played[0] != DRAW:
        plausible.discard(answer)
    counts = Counter[bool]()  # of those that are wrong, and of those that are not
    for step in sorted(plausible, key=lambda each: (each != answer, each != puzzle.played, each)):
        counts[bool(_mistake_among(family, puzzle, step, stop))] += 1
        if 2 * counts[True] > len(plausible) or 2 * counts[False] >= len(plausible):
            break
    return 2 * counts[True] > len(plausible)


def mark(puzzle: Puzzle, answer: Moves, stop: Stop = never, budget: Budget = INSTALLED) -> Marking:
    """Mark a choice right unless one of its moves is a mistake. If stopped, discard the marking."""
    family = family_of(puzzle.rules, budget)
    wrong = _mistake_among(family, puzzle, answer, stop)
    return Marking(not wrong, wrong or _mistake_among(family, puzzle, puzzle.played, stop))


def _mistake_among(family: Family, puzzle: Puzzle, moves: Moves, stop: Stop) -> Judgement | None:
    if moves == puzzle.solution[: len(moves)]:
        return None
    positions = accumulate(moves, puzzle.rules.after, initial=puzzle.position)
    judged = (judge(family, view_of(at), move, stop) for at, move in zip(positions, moves, strict=False))
    return next((each for each in judged if each.is_mistake), None)
