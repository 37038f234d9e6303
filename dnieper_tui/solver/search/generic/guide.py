"""What the generic search is told about a game."""

from collections.abc import Hashable

from ....engine.dead_ends import position_key
from ....engine.moves import Move
from ....engine.position import Position
from ....engine.rules.base import Rules

_PER_FACE_DOWN_CARD = 2  # against 1 for a card that is in the stock, or not yet on a foundation


class Guide:
    """Tells the search which moves to try. It is sound for any rules, and a subclass sharpens it for one.

    Proofs rest on `moves` and `key`. `distance` and `stage` only order the search.
    """

    def __init__(self, rules: Rules) -> None:
        self.rules = rules

    def moves(self, position: Position) -> list[Move]:
        """Return enough of the legal moves to win whenever any can."""
        return self.rules.legal_moves(position)

    def key(self, position: Position) -> Hashable:
        """Return a value that is equal only for positions that offer the same play."""
        return position_key(self.rules, position)

    def distance(self, position: Position) -> int:
        """Guess how far off a win is."""
        unplayed = len(position.stock) + len(position.waste)
        return _PER_FACE_DOWN_CARD * sum(position.down) + unplayed - position.home

    def stage(self, position: Position) -> tuple[int, ...]:
        """Return what only a move that cannot be taken back changes. The search shares its time by stage."""
        return (*position.down, len(position.stock) + len(position.waste))
