"""Tactics for Dnipro.

A card that lies on the next higher of its suit is *joined* to it. No hint parts them again.
"""

from collections.abc import Hashable, Iterator
from functools import cache, lru_cache

from ...engine.cards import DECK, KING, UNSEEN, card
from ...engine.moves import DRAW, Move
from ...engine.position import Cards, Position, moved_card
from .base import Plan, Step, Tactics, uncovers

_PARENT = {each: card(each.rank % KING + 1, each.suit) for each in DECK}
_move = cache(Move)


class DniproTactics(Tactics):
    near, far = 8, 150

    def moves(self, position: Position) -> list[Move]:
        """All the legal moves; but once the stock is out, one empty column stands for all."""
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
                if (target := tops.get(_PARENT.get(cards[index], cards[-1]), pile)) != pile:
                    moves.append(_move(pile, target, count))
                if index or position.stock:
                    moves.extend(_move(pile, space, count) for space in spaces)
        return moves

    def key(self, position: Position) -> Hashable:
        columns = list(map(_packed, position.columns, position.down))
        # Until the last deal, it matters which column is which.
        return b"\xff".join(columns if position.stock else sorted(columns)) + bytes([len(position.stock)])

    def distance(self, position: Position) -> int:
        return sum(map(_burden, position.columns, position.down)) + 4 * len(position.stock)

    def steps(self, position: Position) -> Iterator[Step]:
        space = next((pile for pile in self.rules.columns if not position.columns[pile.slot]), None)
        for move in self.moves(position):
            if move == DRAW:
                continue
            cards, moved = position.columns[move.source.slot], moved_card(position, move)
            if move.target.is_foundation:
                yield Step(move, move)
            elif position.columns[move.target.slot]:
                gains = moved.rank < KING or uncovers(position, move)
                yield Step(move, (position, move) if gains else None)
            elif move.target == space and move.cards < len(cards):
                if uncovers(position, move):
                    yield Step(move, (position, move))
                elif cards[-move.cards - 1] != moved + 4:
                    yield Step(move)

    def worth(self, plan: Plan) -> float:
        position = plan.result
        return 10_000 - self.distance(position)

    def reason(self, plan: Plan) -> str:
        move = plan.moves[-1]
        if plan.result.won or plan.turns_up:
            return super().reason(plan)
        if move.target.is_foundation:
            return "clears a finished run"
        if not plan.result.columns[move.source.slot]:
            return "joins two cards in suit and empties a column"
        return f"joins two cards in suit and frees the {plan.result.columns[move.source.slot][-1]}"


@lru_cache(maxsize=8192)
def _packed(cards: Cards, down: int) -> bytes:
    return bytes([down, *(max(each, 0) for each in cards)])


@lru_cache(maxsize=8192)
def _burden(cards: Cards, down: int) -> int:
    """How much work a column stands for."""
    burden = 2 * down + 4 * bool(cards)
    for index, each in enumerate(cards):
        if index <= down or cards[index - 1] != each + 4:
            burden += 4
            # A card whose parent is in its own column needs the column taken apart.
            if each != UNSEEN and each + 4 in cards:
                burden += 2
    return burden
