"""Marks answers to puzzles, and makes fresh puzzles."""

import random

from ...engine.game import Game
from ...engine.rules.base import Rules
from ...engine.shuffle import LAST_RANDOM_DEAL
from ...engine.view import View, view_of
from ..budget import INSTALLED, Budget
from ..families import family_of
from ..results.review import Marking, Puzzle, Review
from ..results.verdict import Moves, Stop, never
from .careless import careless_game
from .mistakes import cause_of, harm
from .stages import blamed
from .turning_point import turning_point

_CLEAR_COST = 0.08  # of a mistake that is worth showing to someone who did not make it


def mark(puzzle: Puzzle, answer: Moves, stop: Stop = never, budget: Budget = INSTALLED) -> Marking:
    """Mark an answer right unless it is clearly worse than the best. If stopped, discard the marking."""
    family, view = family_of(puzzle.rules, budget), View(puzzle.position)
    as_planned = answer == puzzle.better[: len(answer)]
    wrong = answer == puzzle.played or (not as_planned and harm(family, view, answer, stop) == "clear")
    return Marking(not wrong, cause_of(family, view, answer if wrong else puzzle.played, puzzle.better))


def fresh_puzzle(
    rules: Rules, rng: random.Random, stop: Stop = never, budget: Budget = INSTALLED
) -> Puzzle | None:
    """Make a puzzle from a clear mistake in a careless game on a random deal. Return None if stopped."""
    while not stop():
        game = careless_game(Game.replayed(rules, rules.deal(rng.randint(1, LAST_RANDOM_DEAL))), rng)
        turn = turning_point(game, stop, patient=False, budget=budget)
        if (step := turn.losing_step) is None:
            continue
        mistake = blamed(family_of(rules, budget), game, Review(turning_point=turn), stop).mistake_at(step)
        if not mistake or stop():
            continue
        if mistake.cost is None or (mistake.cost >= _CLEAR_COST and mistake.cause):
            known = view_of(game.positions[step]).known
            return Puzzle(rules, known, (game.moves[step],), mistake.better)
    return None
