"""The generic search's guide to Dnipro."""

from collections.abc import Hashable
from functools import cache, lru_cache

from ....engine.cards import DECK, KING, UNSEEN, Card, card
from ....engine.moves import DRAW, Move
from ....engine.position import Cards, Position
from .guide import Guide

# The work that each of these stands for.
STOCK_CARD = 4
FACE_DOWN_CARD = 2
COLUMN_IN_USE = 4
UNJOINED_CARD = 4
NEXT_IN_SAME_COLUMN = 2  # the column has to be taken apart to join the two

PARENT = {each: card(each.rank % KING + 1, each.suit) for each in DECK}
_NEXT_IN_SUIT = {each: parent for each, parent in PARENT.items() if each.rank < KING}
_move = cache(Move)


def is_joined(under: Card, over: Card) -> bool:
    """Return whether a card lies on the next higher of its suit."""
    return _NEXT_IN_SUIT.get(over) == under


class DniproGuide(Guide):
    def moves(self, position: Position) -> list[Move]:
        """Return all the legal moves, except that once the stock is out one empty column stands for all."""
        if moves := self.rules.moves_home(position):
            return moves[:1]  # No other card can use a finished run, so it is only in the way.
        piles = self.rules.columns
        tops = {cards[-1]: pile for pile, cards in zip(piles, position.columns, strict=True) if cards}
        spaces = [pile for pile, cards in zip(piles, position.columns, strict=True) if not cards]
        if position.stock:
            moves.append(DRAW)
        else:
            del spaces[1:]
        for pile, cards, down in zip(piles, position.columns, position.down, strict=True):
            for index in range(down, len(cards)):
                count = len(cards) - index
                if (target := tops.get(PARENT.get(cards[index], cards[-1]), pile)) != pile:
                    moves.append(_move(pile, target, count))
                if index or position.stock:
                    moves.extend(_move(pile, space, count) for space in spaces)
        return moves

    def key(self, position: Position) -> Hashable:
        columns = list(map(_packed, position.columns, position.down))
        # Until the last deal, it matters which column is which.
        return b"\xff".join(columns if position.stock else sorted(columns)) + bytes([len(position.stock)])

    def distance(self, position: Position) -> int:
        return sum(map(_burden, position.columns, position.down)) + STOCK_CARD * len(position.stock)


@lru_cache(maxsize=8192)
def _packed(cards: Cards, down: int) -> bytes:
    return bytes([down, *(0 if each == UNSEEN else each for each in cards)])


@lru_cache(maxsize=8192)
def _burden(cards: Cards, down: int) -> int:
    """Rate how much work a column stands for."""
    if not cards:
        return 0
    burden = COLUMN_IN_USE + FACE_DOWN_CARD * down
    for index, each in enumerate(cards):
        following = _NEXT_IN_SUIT.get(each)
        if index <= down or cards[index - 1] != following:
            burden += UNJOINED_CARD
            if following and following in cards:
                burden += NEXT_IN_SAME_COLUMN
    return burden
