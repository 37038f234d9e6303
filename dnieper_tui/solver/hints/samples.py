"""Measures a chance to win on guesses at the unseen cards, and by that tells bad luck from a mistake."""

import random
from dataclasses import dataclass, field
from functools import reduce
from math import dist, hypot

from ...engine.position import Position
from ...engine.rules.base import Rules
from ...engine.view import View, guessed, unseen_cards
from ..results.verdict import Blame, Moves, Search, Stop

_SURE = 2.5  # standard errors
# A rating counts as so many samples. Between two positions it is out by about so much.
_RATING_SAMPLES, _RATING_ERROR = 8, 0.04

_GUESSES, _FEWEST_WON, _NODES_A_GUESS = 16, 4, 4_000
_HARMLESS_SHARE = 0.15  # of the guesses that can be won


@dataclass(kw_only=True)
class Samples:
    """How a position fared on each of a row of guesses. Only rows on the same guesses can be compared."""

    win: int = 1  # the result that stands for a certain win
    rating: float | None = None  # an estimate of the chance that was made with no samples
    complete: bool = False  # the guesses are every order of the unseen cards
    results: list[int] = field(default_factory=list)
    total: int = 0  # of the results

    def add(self, results: list[int]) -> None:
        self.results += results
        self.total += sum(results)

    @property
    def _weight(self) -> int:
        return 0 if self.rating is None or self.complete else _RATING_SAMPLES

    @property
    def chance(self) -> float:
        """The mean result, from 0 to 1, drawn towards the rating while the samples are few."""
        return (self.total / self.win + self._weight * (self.rating or 0)) / (
            len(self.results) + self._weight
        )

    def doubt(self, other: "Samples") -> float:
        """Return how far luck alone could have parted this chance from the other."""
        if self.complete:
            return 0
        spread = hypot(dist(self.results, other.results) / self.win, self._weight * _RATING_ERROR)
        return _SURE * spread / (len(self.results) + self._weight)


def blame_by_search(rules: Rules, search: Search, view: View, played: Moves, stop: Stop) -> Blame | None:
    """Return the blame for some moves, or None if their cost is neither clearly small nor clearly large."""

    def wins(position: Position) -> bool:
        return search(position, _NODES_A_GUESS, stop).outcome == "winnable"

    rng, unseen = random.Random(0), unseen_cards(rules, view.known)
    best, actual = Samples(), Samples()
    for _ in range(_GUESSES):
        guess = guessed(view.known, rng.sample(unseen, len(unseen)))
        actual.add([kept := wins(reduce(rules.after, played, guess))])
        best.add([kept or wins(guess)])
    return None if stop() or best.total < _FEWEST_WON else blame_between(best, actual)


def blame_between(best: Samples, actual: Samples) -> Blame | None:
    if (cost := best.chance - actual.chance) <= _HARMLESS_SHARE * best.chance:
        return "bad luck"
    return "mistake" if cost >= actual.doubt(best) else None
