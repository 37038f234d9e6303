"""Tactics for The Nation.

A card that lies on no neighbour marks a *break*. Moving it is the only move that cannot be taken back.
"""

from collections.abc import Hashable, Iterator
from functools import cache, lru_cache
from itertools import pairwise

from ...engine.cards import DECK, KING, Card, card
from ...engine.moves import FOUNDATIONS, KING_FOUNDATIONS, Move, Pile
from ...engine.position import Cards, Position
from .base import Plan, Step, Tactics

_NEIGHBOURS = {
    each: (card(each.rank - 1 or KING, each.suit), card(each.rank % KING + 1, each.suit)) for each in DECK
}
# How much it costs to cover the card that a foundation takes next, and the two after it.
_URGENCY = (6, 3, 1)
_move = cache(Move)


class NationTactics(Tactics):
    near, far = 12, 100

    def moves(self, position: Position) -> list[Move]:
        """All the legal moves, except that one empty column stands for all, and a lone card stays put."""
        wanted: dict[Card, list[Pile]] = {}
        tops, space = [], None
        for pile, cards in zip(self.rules.columns, position.columns, strict=True):
            if cards:
                tops.append((pile, cards[-1], len(cards) > 1))
                for each in _NEIGHBOURS[cards[-1]]:
                    wanted.setdefault(each, []).append(pile)
            else:
                space = space or pile
        for pile, top, following in _foundation_cards(position.foundations):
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

    def steps(self, position: Position) -> Iterator[Step]:
        for move in self.moves(position):
            cards = position.columns[move.source.slot] if move.source.is_column else ()
            mends = len(cards) > 1 and cards[-1] not in _NEIGHBOURS[cards[-2]]
            # The shifts before it matter as much as the move, so each way counts as a gain of its own.
            yield Step(move, (position, move) if mends else None)

    def is_safe(self, plan: Plan) -> bool:
        return False  # A gain can never be taken back.

    def worth(self, plan: Plan) -> float:
        return 100_000 - self.distance(plan.result)

    def tidiness(self, position: Position) -> int:
        """Cards on the foundations, and then how shallow the next one lies."""
        needed = {following for _, _, following in _foundation_cards(position.foundations)}
        depths = (
            depth for cards in position.columns for depth, each in enumerate(cards[::-1]) if each in needed
        )
        return 30 * position.home - min(depths, default=0)


@lru_cache(maxsize=8192)
def _breaks(cards: Cards) -> int:
    return sum(over not in _NEIGHBOURS[under] for under, over in pairwise(cards))


@lru_cache(maxsize=1024)
def _foundation_cards(foundations: tuple[int, ...]) -> list[tuple[Pile, Card | None, Card | None]]:
    """Each foundation with its top card and the card that it takes next."""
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
        for pile, _, following in _foundation_cards(foundations):
            if following:
                stride = 4 if pile.kind == "f" else -4
                for ahead, weight in enumerate(_URGENCY):
                    if DECK[0] <= (each := following + stride * ahead) <= DECK[-1]:
                        self.urgency[each] += weight

    def __missing__(self, cards: Cards) -> int:
        if len(self) > 500:
            self.clear()
        buried = sum(depth * self.urgency[each] for depth, each in enumerate(reversed(cards)))
        self[cards] = burden = 10 * len(cards) + 5 * bool(cards) + buried // 4
        return burden


_burdens = lru_cache(maxsize=128)(_Burdens)
