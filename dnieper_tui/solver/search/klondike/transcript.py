"""Turns steps into the engine's moves, with the draws and hops that steps take for granted, and back."""

from ....engine.moves import DRAW, FOUNDATIONS, WASTE, Move, column
from ....engine.options import Options
from ....engine.position import Position
from ...results.verdict import Moves
from .cards import CARD, CROSSED, HOME, HOMES, STRAIGHT
from .positions import Layout

# Where a card is: a column's slot, or one of these.
_IN_STOCK, _AT_HOME = 7, 8
_FIRST_KING = 48
_NO_CARD = -1
_COLUMNS = list(map(column, range(7)))


def moves_for(options: Options, position: Position, steps: list[int], exact: bool = False) -> Moves:
    transcript = Transcript(options, Layout(position), exact or options.runs == "whole")
    for place, step in enumerate(steps):
        transcript.make(step, steps, place)
    return tuple(transcript.moves)


class Transcript:
    """Follows the cards from pile to pile. It checks no rule: the engine plays the moves afterwards.

    With `exact` steps, each says which parent its card goes on, and hops are steps too.
    """

    def __init__(self, options: Options, layout: Layout, exact: bool) -> None:
        self.draw = options.draw
        self.exact = exact
        self.moves: list[Move] = []
        self.where = [0] * 52
        self.columns: list[list[int]] = []
        self.down = [0] * 7
        cards, first = layout.cards, 0
        for card in range(52):
            self.where[card] = _AT_HOME
        for slot in range(7):
            self.columns.append(cards[first : first + layout.heights[slot]])
            self.down[slot] = layout.down[slot]
            first += layout.heights[slot]
            for card in self.columns[slot]:
                self.where[card] = slot
        self.stock: list[int] = cards[first : layout.count]  # with the waste first
        self.waste = layout.waste
        for card in self.stock:
            self.where[card] = _IN_STOCK

    def in_stock(self, step: int) -> bool:
        return self.where[step & CARD] == _IN_STOCK

    def needs_hop(self, step: int) -> bool:
        return step & ~CARD == HOME and self._depth(step & CARD) > 1

    def make(self, step: int, steps: list[int], place: int) -> None:
        """Add the moves of one step. The `steps` from `place` on are those to come."""
        card = step & CARD
        if self.where[card] == _IN_STOCK:
            top = self.stock.index(card) + 1
            while self.waste != top:
                self._draw()
        if step & ~CARD != HOME:
            self._move(card, self._slot_for(step, steps, place))
            return
        if self._depth(card) > 1:
            cards = self.columns[self.where[card]]
            self._move(cards[cards.index(card) + 1], self.where[card ^ 1])
        self._move(card, _AT_HOME)

    def follow(self, moves: Moves) -> list[int]:
        """Make the moves, and give their steps."""
        steps = []
        for move in moves:
            if move == DRAW:
                self._draw()
                continue
            card, is_hop = self._card_of(move), False
            if move.target == FOUNDATIONS:
                target, step = _AT_HOME, HOME | card
            else:
                target = move.target.slot
                crossed = self.exact and self._top(target) == card + 4 ^ 1
                step = (CROSSED if crossed else STRAIGHT) | card
                slot = self.where[card]
                is_hop = slot < _IN_STOCK and self.columns[slot].index(card) > self.down[slot]
            if self.exact or not is_hop:
                steps.append(step)
            self._move(card, target)
        return steps

    def _card_of(self, move: Move) -> int:
        if move.source == WASTE:
            return self.stock[self.waste - 1]
        if move.source.is_column:
            cards = self.columns[move.source.slot]
            return cards[len(cards) - move.cards]
        return max(
            [card for card in range(52) if self.where[card] == _AT_HOME and HOMES[card] == move.source]
        )

    def _draw(self) -> None:
        size = len(self.stock)
        self.waste = 0 if self.waste == size else min(size, self.waste + self.draw)
        self.moves.append(DRAW)

    def _move(self, card: int, target: int) -> None:
        slot, moved = self.where[card], [card]
        if slot == _AT_HOME:
            source = HOMES[card]
        elif slot == _IN_STOCK:
            source = WASTE
            self.waste -= 1
            del self.stock[self.waste]
        else:
            source, cards = _COLUMNS[slot], self.columns[slot]
            left = cards.index(card)
            moved = cards[left:]
            del cards[left:]
            self.down[slot] = max(0, min(self.down[slot], left - 1))
        for card in moved:
            self.where[card] = target
        if target != _AT_HOME:
            self.columns[target] += moved
        self.moves.append(Move(source, FOUNDATIONS if target == _AT_HOME else _COLUMNS[target], len(moved)))

    def _depth(self, card: int) -> int:
        """Return a card's place, counted from the top of its pile."""
        if self.where[card] >= _IN_STOCK:
            return 1
        cards = self.columns[self.where[card]]
        return len(cards) - cards.index(card)

    def _top(self, slot: int) -> int:
        cards = self.columns[slot]
        return cards[len(cards) - 1] if cards else _NO_CARD

    def _is_free(self, card: int) -> bool:
        return self.where[card] < _IN_STOCK and self._top(self.where[card]) == card

    def _slot_for(self, step: int, steps: list[int], place: int) -> int:
        card = step & CARD
        if card >= _FIRST_KING:
            return self.columns.index([])
        straight, crossed = card + 4, card + 4 ^ 1
        if self.exact:
            return self.where[crossed if step & CROSSED else straight]
        if self._is_free(straight) and self._is_free(crossed):
            # The parent that stays longer in its column is the less likely to need a hop.
            for later in range(place, len(steps)):
                if steps[later] == HOME | straight:
                    return self.where[crossed]
                if steps[later] == HOME | crossed:
                    break
        return self.where[straight if self._is_free(straight) else crossed]
