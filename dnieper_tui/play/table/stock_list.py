"""The list of the stock cards that have been seen."""

from ...engine.cards import Card
from ...engine.errors import IllegalMove
from ...engine.moves import DRAW, WASTE, Move
from ...engine.stock import SeenCard, seen_cards
from ...engine.words import counted
from ..session import Session


class StockList:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._wanted = False
        self._pointed_at: Card | None = None

    @property
    def shown(self) -> bool:
        return self._wanted and not self._session.over

    def show(self, wanted: bool = True) -> None:
        if wanted:
            if WASTE not in self._session.rules.piles:
                raise IllegalMove(f"{self._session.rules.name} has no waste to go through")
            self._session.use("stock-list")
        self._wanted, self._pointed_at = wanted, None

    @property
    def cards(self) -> list[SeenCard]:
        return seen_cards(self._session.rules, self._session.game.position)

    @property
    def unseen(self) -> int:
        position = self._session.game.position
        return len(position.stock) if position.pass_number == 1 else 0

    @property
    def chosen(self) -> SeenCard | None:
        """Until the arrows move, the nearest card that fits, or else the nearest."""
        within = [each for each in self.cards if each.draws is not None]
        return min(
            within, key=lambda each: (each.card != self._pointed_at, not each.fits, each.draws), default=None
        )

    def step(self, by: int) -> None:
        if chosen := self.chosen:
            within = [each for each in self.cards if each.draws is not None]
            self._pointed_at = within[(within.index(chosen) + by) % len(within)].card

    def draws_to(self, card: Card) -> list[Move]:
        """None at all for the waste's top card."""
        seen = next((each for each in self.cards if each.card == card), None)
        if not seen:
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
