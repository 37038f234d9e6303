"""What the generic search is told about a game."""

from collections.abc import Hashable

from ....engine.dead_ends import position_key
from ....engine.moves import Move
from ....engine.position import Position
from ....engine.rules.base import Rules

_PER_FACE_DOWN_CARD = 2  # against 1 for a card that is in the stock, or not yet on a foundation


class Guide:
    """This one assumes nothing, so it is sound for any rules. A subclass sharpens it for one game.

    Proofs rest on `moves` and `key`. `distance` and `stage` only order the search.
    """

    def __init__(self, rules: Rules) -> None:
        self.rules = rules

    def moves(self, position: Position) -> list[Move]:
        """Enough of the legal moves to win whenever any can."""
        return self.rules.legal_moves(position)

    def key(self, position: Position) -> Hashable:
        """Equal only for positions that offer the same play."""
        return position_key(self.rules, position)

    def distance(self, position: Position) -> int:
        """A guess at how far off a win is."""
        unplayed = len(position.stock) + len(position.waste)
        return _PER_FACE_DOWN_CARD * sum(position.down) + unplayed - position.home

    def stage(self, position: Position) -> tuple[int, ...]:
        """What only a move that cannot be taken back will change. The search shares its time among stages."""
        return (*position.down, len(position.stock) + len(position.waste))
