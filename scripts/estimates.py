"""How the coach's estimates of the chance to win came out, and the correction that fits them best."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import product
from math import hypot, log
from statistics import fmean
from typing import NamedTuple

from dnieper_tui.solver.hints.coach.chances import Correction

_BANDS = 5


class Estimate(NamedTuple):
    chance: float
    unseen: int
    luck: float  # of the cards that showed after it


class Played(NamedTuple):
    won: bool
    luck: float  # of all its cards
    estimates: list[Estimate]


def mean_of(by_game: list[list[float]]) -> str:
    """The hints of one game stand or fall together, so the standard error goes by games."""
    count = sum(map(len, by_game))
    mean = sum(map(sum, by_game)) / count
    error = hypot(*(sum(each) - mean * len(each) for each in by_game)) / count
    return f"{mean:.1%} ± {error:.1%}"


def bands(games: list[Played]) -> Iterator[str]:
    for band in range(_BANDS):
        found = [
            (
                game.won,
                [each for each in game.estimates if min(_BANDS - 1, int(each.chance * _BANDS)) == band],
            )
            for game in games
        ]
        if said := [each.chance for _, estimates in found for each in estimates]:
            bare = mean_of([[won] * len(estimates) for won, estimates in found])
            fair = mean_of([[won - each.luck for each in estimates] for won, estimates in found])
            yield f"{len(said):,} hints estimated {fmean(said):.1%}: won {bare}, less luck {fair}"


def best_correction(games: list[Played]) -> Correction:
    """For games whose estimates are bare shares: the one that makes their results, less luck, likeliest."""
    counts, wins = Counter(), defaultdict(float)
    for won, _, estimates in games:
        for share, unseen, luck in estimates:
            counts[share, unseen] += 1
            wins[share, unseen] += won - luck

    def surprise(correction: Correction) -> float:
        total = 0.0
        for key, count in counts.items():
            chance = min(0.999, max(0.001, correction.chance(*key)))
            total -= wins[key] * log(chance) + (count - wins[key]) * log(1 - chance)
        return total

    best, step = Correction(), 0.2
    while step > 0.001:
        # The factor for each card is raised to a power, so it takes smaller steps.
        nearby = [
            Correction(best.slope + a, best.factor + b, best.factor_a_card + c / 10)
            for a, b, c in product((0, -step, step), repeat=3)
        ]
        if (nearest := min(nearby, key=surprise)) == best:
            step /= 2
        best = nearest
    return Correction(*(round(each, 3) for each in best))
