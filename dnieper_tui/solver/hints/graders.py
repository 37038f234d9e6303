"""Casual players, each of which returns the share of its games of a deal that it wins.

A share above 0 means that the engine has played a win. Seeds are fixed, so a deal always has the same share.
"""

import random

from ...engine.position import Position
from ...engine.rules.base import Rules
from ...engine.rules.klondike import Klondike
from ...engine.view import view_of
from ..results.verdict import Search, Stop
from ..search.klondike.layout import Layout
from ..search.klondike.playouts import Playouts
from ..search.klondike.transcript import moves_for
from ..search.prover import replayed
from . import rule_of_thumb
from .tactics.base import Tactics

_PLAYOUTS, _GAMES = 50, 8
_TAKES_BEST_HINT, _HINTS_CONSIDERED = 0.75, 3
_RANDOM_OPENING, _NODES_OF_THOUGHT = 3, 4_000


def by_playouts(rules: Klondike, deal: Position) -> float:
    wins = Playouts(rules.options).wins(Layout(deal), _PLAYOUTS)
    if wins:
        replayed(rules, deal, moves_for(rules.options, deal, wins[0]))
    return len(wins) / _PLAYOUTS


def by_hints(tactics: Tactics, deal: Position, stop: Stop) -> float:
    """Play by the rule of thumb, taking its best hint or now and then any of the best few."""
    rng, wins = random.Random(0), 0
    for _ in range(_GAMES):
        position = deal
        while not stop() and (hints := rule_of_thumb.hints(tactics, view_of(position))):
            hint = hints[0] if rng.random() < _TAKES_BEST_HINT else rng.choice(hints[:_HINTS_CONSIDERED])
            for move in hint.moves:
                position = tactics.rules.after(position, move)
        wins += position.won
    return wins / _GAMES


def by_short_searches(rules: Rules, search: Search, deal: Position, stop: Stop) -> float:
    """Open at random and then search a little, which is fair only where nothing is hidden."""
    rng, wins = random.Random(0), 0
    for _ in range(_GAMES):
        position = deal
        for _ in range(_RANDOM_OPENING):
            if moves := rules.legal_moves(position):
                position = rules.after(position, rng.choice(moves))
        wins += search(position, _NODES_OF_THOUGHT, stop).outcome == "winnable"
    return wins / _GAMES
