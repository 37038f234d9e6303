"""The list of the stock cards that have been seen."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ...engine.cards import Card
from ...engine.errors import IllegalMove
from ...engine.game import Game
from ...engine.moves import DRAW, WASTE, Move
from ...engine.position import Position
from ...engine.rules.base import Rules
from ...engine.stock import SeenCard, seen_cards, with_blanks
from ...engine.words import counted


class SeenStock(NamedTuple):
    """What the player knows of the stock and the waste."""

    cards: Sequence[SeenCard] = ()  # in the order of drawing
    unseen: int = 0
    chosen: Card | None = None  # by the arrows
    in_waste: int = 0  # how many of the first cards are in the waste
    fan: int = 1

    @classmethod
    def of(cls, rules: Rules, position: Position) -> "SeenStock":
        if WASTE not in rules.piles:
            return cls()
        unseen = len(position.stock) if position.pass_number == 1 else 0
        cards = seen_cards(rules, with_blanks(position))
        return cls(cards, unseen, in_waste=len(position.waste), fan=rules.fan)

    @property
    def ends_of_draws(self) -> list[int]:
        """How many cards come before each break between two draws. The stock's are counted from the waste."""
        if self.fan == 1:
            return []
        in_stock = range(self.in_waste + self.fan, len(self.cards), self.fan)
        return [*range(self.fan, self.in_waste, self.fan), *in_stock]


class StockList:
    """Whether a table's stock list is open, and which card the arrows point at.

    `game` gives the table's game as it now stands, and `opening` is called whenever the list is asked for.
    """

    def __init__(self, game: Callable[[], Game], opening: Callable[[], None]) -> None:
        self._game, self._opening = game, opening
        self.is_open = False
        self._pointed_at: Card | None = None

    def open(self) -> None:
        if WASTE not in (rules := self._game().rules).piles:
            raise IllegalMove(f"{rules.name} has no waste to go through")
        self._opening()
        self.is_open, self._pointed_at = True, None

    def close(self) -> None:
        self.is_open = False

    @property
    def _stock(self) -> SeenStock:
        return SeenStock.of(self._game().rules, self._game().position)

    @property
    def _within_reach(self) -> list[SeenCard]:
        return [each for each in self._stock.cards if each.draws is not None]

    @property
    def chosen(self) -> SeenCard | None:
        """The card that the arrows point at. Until they move, it is the nearest, preferring one that fits."""
        return min(
            self._within_reach,
            key=lambda each: (each.card != self._pointed_at, not each.fits, each.draws),
            default=None,
        )

    def step(self, by: int) -> None:
        if chosen := self.chosen:
            within = self._within_reach
            self._pointed_at = within[(within.index(chosen) + by) % len(within)].card

    def choose(self, card: Card) -> list[Move]:
        """Open the list if need be, point at a card, and return the draws that bring it to the top."""
        if not self.is_open:
            self.open()
        if not (seen := next((each for each in self._stock.cards if each.card == card), None)):
            raise IllegalMove(f"{card} has not been seen in the stock")
        if seen.draws is None:
            raise IllegalMove(f"No number of draws brings {card} to the top")
        self._pointed_at = card
        return [DRAW] * seen.draws


def distance_in_words(seen: SeenCard) -> str:
    if not seen.draws:
        return "on the waste" if seen.draws == 0 else "out of reach"
    draws = counted(seen.draws - seen.redeal, "draw")
    return f"{draws} and a redeal away" if seen.redeal else f"{draws} away"
