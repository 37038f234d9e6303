"""How the coach's estimates of the chance to win came out, and the correction that fits them best."""

from collections.abc import Iterator
from math import hypot
from statistics import fmean
from typing import NamedTuple

from scipy.optimize import least_squares

from dnieper_tui.solver.coach.opinion import Correction

_BANDS = 5


class Estimate(NamedTuple):
    chance: float
    unseen: int
    luck: float  # of the cards that showed after it

    @property
    def band(self) -> int:
        return min(_BANDS - 1, int(self.chance * _BANDS))


class Played(NamedTuple):
    won: bool
    luck: float  # of all its cards
    estimates: list[Estimate]


def mean_of(by_game: list[list[float]]) -> str:
    """Give a mean and its standard error. A game's values stand or fall together, so they count as one."""
    count = sum(map(len, by_game))
    mean = sum(map(sum, by_game)) / count
    error = hypot(*(sum(each) - mean * len(each) for each in by_game)) / count
    return f"{mean:.1%} ± {error:.1%}"


def bands(games: list[Played]) -> Iterator[str]:
    """Group the estimates by size, and yield a line on how each group's games ended."""
    for band in range(_BANDS):
        found = [(game.won, [each for each in game.estimates if each.band == band]) for game in games]
        if said := [each.chance for _, estimates in found for each in estimates]:
            bare = mean_of([[won] * len(estimates) for won, estimates in found])
            fair = mean_of([[won - each.luck for each in estimates] for won, estimates in found])
            yield f"{len(said):,} hints estimated {fmean(said):.1%}: won {bare}, less luck {fair}"


def best_correction(games: list[Played]) -> Correction:
    """Find the correction that brings uncorrected estimates nearest to the results, less their luck."""
    results = [
        (share, unseen, won - luck) for won, _, estimates in games for share, unseen, luck in estimates
    ]

    def errors(numbers) -> list[float]:
        correction = Correction(*numbers.tolist())
        return [correction.chance(share, unseen) - result for share, unseen, result in results]

    return Correction(*least_squares(errors, Correction(), bounds=(0.2, 5)).x.round(3).tolist())
