"""Dnipro: build in suit, move any face-up group, clear King-to-Ace runs."""

from collections.abc import Iterator

from ..cards import ACE, KING, Card, card
from ..moves import FOUNDATIONS, STOCK, Move, Pile
from ..position import Cards, Position
from .base import Rules

_FULL_RUNS = {tuple(card(rank, suit) for rank in range(KING, 0, -1)) for suit in range(4)}


class Dnipro(Rules):
    stock_piles = (STOCK,)

    def lay_out(self, pack: Cards) -> Position:
        return Position(tuple(pack[slot:28:7] for slot in range(7)), (3,) * 7, pack[28:])

    def builds_on(self, moved: Card, top: Card | None) -> bool:
        return top is None or (top.rank >= ACE and moved == _follower(top))

    def _building_rule(self, top: Card | None) -> str:
        return f"Only {_follower(top)} can go on {top}" if top and top.rank >= ACE else "Nothing goes there"

    def _lift_refusal(self, position: Position, move: Move) -> str | None:
        return "A finished run stays on its foundation" if move.source.is_foundation else None

    def _foundation_refusal(self, position: Position, moved: Cards, target: Pile) -> str | None:
        return None if moved in _FULL_RUNS else "Only a whole run, King down to Ace in one suit, goes up"

    def _foundation_candidates(self, position: Position) -> Iterator[Move]:
        for pile, cards in zip(self.columns, position.columns, strict=True):
            if len(cards) >= KING and cards[-1].rank == ACE:
                yield Move(pile, FOUNDATIONS, KING)

    def _draw_refusal(self, position: Position) -> str | None:
        return None if position.stock else "The stock is empty"

    def _draw(self, position: Position) -> Position:
        columns = tuple(
            cards + position.stock[slot : slot + 1] for slot, cards in enumerate(position.columns)
        )
        return position._replace(columns=columns, stock=position.stock[7:])

    def is_safe(self, position: Position, move: Move) -> bool:
        return True  # No card of the suit is left to build on the run.

    def fault(self, position: Position) -> str | None:
        if any(count not in (0, KING) for count in position.foundations):
            return "a Dnipro foundation holds 0 or 13 cards"
        return "Dnipro has only one pass" if position.pass_number > 1 else None

    def explain(self) -> list[str]:
        return [
            "Win by building four runs, King down to Ace in one suit. A finished run goes to a foundation "
            "in one move, and stays there.",
            "Any face-up card moves together with everything on it, in order or not.",
            "It goes on the card of its suit that is one rank higher. A King goes on the Ace of its suit, "
            "but a run that wraps does not go up.",
            "An empty column takes any card or group.",
            "A deal puts one card on every column, at any time. There is no redeal.",
            "The score is the number of cards on the foundations.",
        ]


def _follower(top: Card) -> Card:
    return card(top.rank - 1 or KING, top.suit)
