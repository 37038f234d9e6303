"""A chance to win, measured by playing on guesses at the unseen cards. Hints and blame both rest on it."""

from dataclasses import dataclass, field
from math import dist, hypot

_SURE = 2.5  # standard errors
# A rating counts as so many samples. Between two positions it is out by about so much.
_RATING_SAMPLES, _RATING_ERROR = 8, 0.04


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
