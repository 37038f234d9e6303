"""Turns the search's steps into moves, with the draws and hops that the steps take for granted."""

from ...engine.cards import KING, Card
from ...engine.moves import DRAW, FOUNDATIONS, WASTE, Move, Pile, column
from ...engine.position import Position
from ...engine.rules.klondike import Klondike
from .cards import BY_NUMBER, CARD, CROSSED, HOME, number


class Replayer:
    """The engine plays each move, so a line that does not win raises an error."""

    def __init__(self, rules: Klondike, position: Position) -> None:
        self.rules = rules
        self.whole = rules.options.runs == "whole"
        self.position = position
        self.moves: list[Move] = []

    def replay(self, steps: list[int]) -> tuple[Move, ...]:
        for place, step in enumerate(steps):
            self.make(step, steps[place + 1 :])
        return self.winning_moves()

    def make(self, step: int, later: list[int]) -> None:
        card = BY_NUMBER[step & CARD]
        while card in self.position.stock or card in self.position.waste[:-1]:
            self._play(DRAW)
        source, count = self._find(card)
        if step & ~CARD != HOME:
            self._play(Move(source, self._place_for(step, later), count))
            return
        if count > 1:
            twin, _ = self._find(BY_NUMBER[number(card) ^ 1])
            self._play(Move(source, twin, count - 1))
        self._play(Move(source, FOUNDATIONS))

    def winning_moves(self) -> tuple[Move, ...]:
        if not self.position.won:
            raise AssertionError("The solver's line does not win")
        return tuple(self.moves)

    def in_stock(self, step: int) -> bool:
        card = BY_NUMBER[step & CARD]
        return card in self.position.stock or card in self.position.waste

    def needs_hop(self, step: int) -> bool:
        return step & ~CARD == HOME and self._find(BY_NUMBER[step & CARD])[1] > 1

    def _play(self, move: Move) -> None:
        self.position = self.rules.play(self.position, move)
        self.moves.append(move)

    def _find(self, card: Card) -> tuple[Pile, int]:
        """A card's pile, and its place counted from the top."""
        for slot, cards in enumerate(self.position.columns):
            if card in cards:
                return column(slot), len(cards) - cards.index(card)
        return WASTE if card in self.position.waste else Pile("f", card.suit), 1

    def _place_for(self, step: int, later: list[int]) -> Pile:
        card, columns = step & CARD, self.position.columns
        if BY_NUMBER[card].rank == KING:
            return column(columns.index(()))
        tops = {number(cards[-1]): column(slot) for slot, cards in enumerate(columns) if cards}
        if self.whole:
            return tops[card + 4 ^ bool(step & CROSSED)]
        # The parent that stays longer in its column is the less likely to need a hop.
        parents = [parent for parent in (card + 4, card + 4 ^ 1) if parent in tops]
        return tops[max(parents, key=lambda parent: later.index(HOME | parent))]
