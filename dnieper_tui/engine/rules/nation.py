"""The Nation: two decks in twelve open columns, built up or down in suit."""

from ..cards import ACE, DECK, KING, Card, card
from ..moves import FOUNDATIONS, KING_FOUNDATIONS, Move
from ..position import Cards, Position
from ..shuffle import shuffled_places, unshuffled
from .base import Rules


class Nation(Rules):
    column_count = 12
    decks = 2
    foundation_groups = (FOUNDATIONS, KING_FOUNDATIONS)

    def pack(self, number: int) -> Cards:
        """Shuffle two decks. The first deck's Aces and Kings come out, and go last."""
        cards = unshuffled(number, self.decks)
        places = shuffled_places(number, len(cards))
        places.sort(key=lambda place: place < len(DECK) and cards[place].rank in (ACE, KING))
        return tuple(cards[place] for place in places)

    def lay_out(self, pack: Cards) -> Position:
        return Position(tuple(pack[slot:96:12] for slot in range(12)), (0,) * 12, foundations=(1,) * 8)

    def builds_on(self, moved: Card, top: Card | None) -> bool:
        return top is None or (moved.suit == top.suit and (moved.rank - top.rank) % KING in (1, KING - 1))

    def _building_rule(self, top: Card | None) -> str:
        assert top is not None
        below, above = card(top.rank - 1 or KING, top.suit), card(top.rank % KING + 1, top.suit)
        return f"Only {below} or {above} can go on {top}"

    def _lift_refusal(self, position: Position, move: Move) -> str | None:
        return "One card moves at a time" if move.cards > 1 else None

    def is_safe(self, position: Position, move: Move) -> bool:
        """Call a move safe only if the card can come straight back, since any may be needed to build on."""
        *rest, moved = position.cards(move.source)
        return self.builds_on(moved, rest[-1] if rest else None)

    def fault(self, position: Position) -> str | None:
        if any(position.down):
            return "The Nation has no face-down cards"
        return "The Nation has no passes" if position.pass_number > 1 else None

    def explain(self) -> list[str]:
        return [
            "Win by filling all eight foundations in suit: four build up from the Ace, and four down from "
            "the King.",
            "One card moves at a time. Columns build in suit, up or down, and may change direction. "
            "King and Ace are neighbours.",
            "An empty column takes any card.",
            "A foundation's top card may go to a column, or to its suit's other foundation where it fits.",
            "The score is the number of cards on the foundations.",
        ]
