"""Takes the detours out of a winning line, whether it is made of the engine's moves or a search's steps."""

from abc import ABC, abstractmethod
from typing import Generic, TypeVar

from .verdict import Stop, never

Entry = TypeVar("Entry")


class Line(ABC, Generic[Entry]):
    def __init__(self, entries: list[Entry]) -> None:
        self.entries = list(entries)

    def remove_detours(self, stop: Stop = never) -> None:
        """Go along the line once. Wherever a card moves twice and once or not at all would do, make it so."""
        first = 0
        while first < len(self.entries) and not stop():
            if not self._remove_detour(first):
                first += 1

    def _remove_detour(self, first: int) -> bool:
        if (again := self._same_card_again(first)) is None:
            return False
        between = self.entries[first + 1 : again]
        early, late = self._joined(self.entries[first], self.entries[again])
        for stretch in (between, [early, *between], [*between, late]):
            if self._replace(first, again + 1, stretch):
                return True
        return False

    @abstractmethod
    def _same_card_again(self, first: int) -> int | None:
        """The next place at which the card played at `first` moves."""

    @abstractmethod
    def _joined(self, away: Entry, onward: Entry) -> tuple[Entry, Entry]:
        """Two moves of a card as one: to be made in place of the first, and in place of the second."""

    @abstractmethod
    def _replace(self, first: int, end: int, stretch: list[Entry]) -> bool:
        """Put the stretch in place of `entries[first:end]`, if the line is then shorter and still wins.

        `first` never falls from one call to the next.
        """
