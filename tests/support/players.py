"""Simulated players who see one move ahead: a careless one, and one with the usual habits."""

import random
from collections.abc import Callable

from dnieper_tui.engine.cards import KING
from dnieper_tui.engine.dead_ends import position_key
from dnieper_tui.engine.game import Game
from dnieper_tui.engine.moves import DRAW, WASTE, Move
from dnieper_tui.engine.position import Position, moved_card
from dnieper_tui.engine.view import view_of
from dnieper_tui.solver.families import family_of
from dnieper_tui.solver.hints.tactics.base import Tactics, uncovers

_NOTICES = 0.9  # the share of useful moves that the careless player sees, at each look
_MOST_IDLE_MOVES = 60  # enough to go twice round any stock
_ALWAYS_SENT_UP = 2  # the highest rank that goes up before anything else is tried

# Picks one of the gains in plain sight, or none.
Choice = Callable[[Game, list[Move]], Move | None]


def careless_game(game: Game, rng: random.Random) -> Game:
    """Return the game played on to a win or a standstill by someone who makes any move that they notice."""

    def any_noticed(game: Game, gains: list[Move]) -> Move | None:
        can_draw = game.rules.refusal(game.position, DRAW) is None
        noticed = [move for move in gains if not can_draw or rng.random() < _NOTICES]
        return rng.choice(noticed) if noticed else None

    return _played_on(game, any_noticed, rng)


def habitual_game(game: Game, rng: random.Random) -> Game:
    """Return the game played on to a win or a standstill by someone who follows the usual tips.

    Low cards go up first, then the deepest column is dug, then the waste's card is played if it fits. A
    column is emptied only for a King in sight. Any other card goes up last.
    """
    return _played_on(game, _by_habit, rng)


def _by_habit(game: Game, gains: list[Move]) -> Move | None:
    position = game.position
    king_waits = any(each.rank == KING for each in (*position.waste[-1:], *position.depths))

    def urge(move: Move) -> tuple[bool, int, bool, bool]:
        sent_up = move.target.is_foundation
        low = sent_up and moved_card(position, move).rank <= _ALWAYS_SENT_UP
        depth = position.down[move.source.slot] if uncovers(position, move) else 0
        return low, depth, move.source == WASTE, sent_up

    return max((move for move in gains if king_waits or any(urge(move))), key=urge, default=None)


def _played_on(game: Game, choose: Choice, rng: random.Random) -> Game:
    rules, tactics = game.rules, family_of(game.rules).tactics
    idle, met = 0, set()
    while not game.won and idle < _MOST_IDLE_MOVES:
        met.add(position_key(rules, game.position))
        gains, shifts = _in_plain_sight(tactics, view_of(game.position).known)
        fresh = [move for move in shifts if position_key(rules, rules.after(game.position, move)) not in met]
        if chosen := choose(game, gains):
            game, idle = game.play(chosen), 0
        elif fresh and not game.position.stock:
            game, idle = game.play(rng.choice(fresh)), idle + 1
        elif rules.refusal(game.position, DRAW) is None:
            game, idle = game.play(DRAW), idle + 1
        else:
            break
    return game


def _in_plain_sight(tactics: Tactics, known: Position) -> tuple[list[Move], list[Move]]:
    """Return the gains and the shifts that need no draw."""
    candidates = [each for each in tactics.candidates(known) if not each.draws]
    gains = [each.move for each in candidates if each.gain is not None]
    return gains, [each.move for each in candidates if each.gain is None]


def beginners_move(game: Game) -> Move | None:
    """Give the move of someone who plays every card in sight: up if it can go, else across, else a draw."""
    position = game.position

    def is_in_sight(move: Move) -> bool:
        source = move.source
        if move == DRAW or source == WASTE or (source.is_column and move.target.is_foundation):
            return True
        whole = source.is_column and move.cards == len(position.face_up(source))
        return whole and bool(position.down[source.slot] or position.cards(move.target))

    moves = filter(is_in_sight, game.rules.legal_moves(position))
    return min(
        moves,
        key=lambda move: (move == DRAW, not move.target.is_foundation, move.source == WASTE),
        default=None,
    )
