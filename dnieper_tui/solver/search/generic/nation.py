"""The generic search's guide to The Nation.

A card that lies on no neighbour marks a *break*. Moving it is the only move that cannot be taken back.
"""

from collections.abc import Hashable
from functools import cache, lru_cache
from itertools import pairwise

from ....engine.cards import DECK, KING, Card, card
from ....engine.moves import FOUNDATIONS, KING_FOUNDATIONS, Move, Pile
from ....engine.position import Cards, Position
from .guide import Guide

# The work that each of these stands for.
CARD_IN_COLUMN = 10
COLUMN_IN_USE = 5
# In quarters, for covering the card that a foundation takes next, and the two after it.
URGENCY = (6, 3, 1)
_MOST_COLUMNS_KEPT = 500

NEIGHBOURS = {
    each: (card(each.rank - 1 or KING, each.suit), card(each.rank % KING + 1, each.suit)) for each in DECK
}
_move = cache(Move)


class NationGuide(Guide):
    def moves(self, position: Position) -> list[Move]:
        """Return the legal moves, but one empty column stands for all, and no lone card moves to it."""
        wanted: dict[Card, list[Pile]] = {}
        tops, space = [], None
        for pile, cards in zip(self.rules.columns, position.columns, strict=True):
            if cards:
                tops.append((pile, cards[-1], len(cards) > 1))
                for each in NEIGHBOURS[cards[-1]]:
                    wanted.setdefault(each, []).append(pile)
            else:
                space = space or pile
        for pile, top, following in foundation_cards(position.foundations):
            if top:
                tops.append((pile, top, True))
            if following:
                wanted.setdefault(following, []).insert(
                    0, FOUNDATIONS if pile.kind == "f" else KING_FOUNDATIONS
                )
        moves = []
        for source, top, covers in tops:
            for target in wanted.get(top, ()):
                moves.append(_move(source, target))
            if space and covers:
                moves.append(_move(source, space))
        return moves

    def key(self, position: Position) -> Hashable:
        return b"\0".join(sorted(map(bytes, position.columns))) + bytes(position.foundations)

    def distance(self, position: Position) -> int:
        return sum(map(_burdens(position.foundations).__getitem__, position.columns))

    def stage(self, position: Position) -> tuple[int, ...]:
        return tuple(map(_breaks, position.columns))


@lru_cache(maxsize=8192)
def _breaks(cards: Cards) -> int:
    return sum(over not in NEIGHBOURS[under] for under, over in pairwise(cards))


@lru_cache(maxsize=1024)
def foundation_cards(foundations: tuple[int, ...]) -> list[tuple[Pile, Card | None, Card | None]]:
    """Return each foundation with its top card and the card that it takes next."""
    found = []
    for index, count in enumerate(foundations):
        pile = Pile("f" if index < 4 else "k", index % 4)
        ranks = (count, count + 1) if index < 4 else (KING + 1 - count, KING - count)
        top, following = (card(rank, pile.slot) if 1 <= rank <= KING else None for rank in ranks)
        found.append((pile, top, following))
    return found


class _Burdens(dict[Cards, int]):
    """How much work each column stands for, given the foundations."""

    def __init__(self, foundations: tuple[int, ...]) -> None:
        self.urgency = [0] * (DECK[-1] + 1)
        for pile, _, following in foundation_cards(foundations):
            if following:
                stride = 4 if pile.kind == "f" else -4
                for ahead, weight in enumerate(URGENCY):
                    if DECK[0] <= (each := following + stride * ahead) <= DECK[-1]:
                        self.urgency[each] += weight

    def __missing__(self, cards: Cards) -> int:
        if len(self) > _MOST_COLUMNS_KEPT:
            self.clear()
        buried = sum(depth * self.urgency[each] for depth, each in enumerate(reversed(cards)))
        burden = COLUMN_IN_USE + CARD_IN_COLUMN * len(cards) + buried // 4 if cards else 0
        self[cards] = burden
        return burden


_burdens = lru_cache(maxsize=128)(_Burdens)
