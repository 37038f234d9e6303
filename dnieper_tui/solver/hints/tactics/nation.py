"""Tactics for The Nation. The gains are the moves that cannot be taken back: those off no neighbour."""

from collections.abc import Iterator

from ....engine.moves import Move
from ....engine.position import Position
from ...search.generic.nation import NEIGHBOURS, foundation_cards
from .base import Candidate, Plan, Tactics

_CARD_HOME = 30  # against 1 for a card that covers the next one needed


class NationTactics(Tactics):
    near, far = 12, 100

    def candidates(self, position: Position) -> Iterator[Candidate]:
        for move in self.guide.moves(position):
            # The shifts before it matter as much as the move, so each plan counts as a gain of its own.
            yield Candidate(move, (position, move) if self.gains(position, move) else None)

    def gains(self, position: Position, move: Move) -> bool:
        cards = position.columns[move.source.slot] if move.source.is_column else ()
        return len(cards) > 1 and cards[-1] not in NEIGHBOURS[cards[-2]]

    def is_safe(self, plan: Plan) -> bool:
        return False  # A gain can never be taken back.

    def nearness_home(self, position: Position) -> int:
        """Rate a position by the cards on the foundations, and then by how shallow the next one lies."""
        needed = {following for _, _, following in foundation_cards(position.foundations)}
        depths = (
            depth for cards in position.columns for depth, each in enumerate(cards[::-1]) if each in needed
        )
        return _CARD_HOME * position.home - min(depths, default=0)
