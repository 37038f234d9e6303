"""A simulated player who makes whatever move it notices, and never plans."""

import random

from ...engine.dead_ends import position_key
from ...engine.game import Game
from ...engine.moves import DRAW, Move
from ...engine.position import Position
from ...engine.view import view_of
from ..families import family_of
from ..hints.tactics.base import Tactics

_NOTICES = 0.9  # the share of useful moves, at each look
_MOST_IDLE_MOVES = 60  # enough to go twice round any stock


def careless_game(game: Game, rng: random.Random) -> Game:
    """Return the game played on carelessly to a win, or until the player gives up."""
    rules, tactics = game.rules, family_of(game.rules).tactics
    idle, met = 0, set()
    while not game.won and idle < _MOST_IDLE_MOVES:
        met.add(position_key(rules, game.position))
        gains, shifts = _in_plain_sight(tactics, view_of(game.position).known)
        fresh = [move for move in shifts if position_key(rules, rules.after(game.position, move)) not in met]
        can_draw = rules.refusal(game.position, DRAW) is None
        if noticed := [move for move in gains if not can_draw or rng.random() < _NOTICES]:
            game, idle = game.play(rng.choice(noticed)), 0
        elif fresh and not game.position.stock:
            game, idle = game.play(rng.choice(fresh)), idle + 1
        elif can_draw:
            game, idle = game.play(DRAW), idle + 1
        else:
            break
    return game


def _in_plain_sight(tactics: Tactics, known: Position) -> tuple[list[Move], list[Move]]:
    """Return the gains and the shifts that need no draw."""
    candidates = [each for each in tactics.candidates(known) if not each.draws]
    gains = [each.move for each in candidates if each.gain is not None]
    return gains, [each.move for each in candidates if each.gain is None]
