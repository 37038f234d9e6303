"""Measures hints on one core, in CPU time.

    python scripts/build_hook.py ../compiled
    PYTHONPATH=../compiled python scripts/benchmark_coach.py wins "dnieper --take-back" --deals 1-500
    PYTHONPATH=../compiled python scripts/benchmark_coach.py cold "dnieper --take-back" --deals 1-5
    PYTHONPATH=../compiled python scripts/benchmark_coach.py fit "dnieper --passes 3" --deals 20001-20500

`fit` prints a correction for `solver/hints/coach/chances.py`.

Without PYTHONPATH it measures the uncompiled source. With --small, a compiled build gives the hints of an
uncompiled one, many times sooner.
"""

import resource
import subprocess
import sys
import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import product
from math import hypot, log
from statistics import fmean, quantiles
from typing import NamedTuple
from unittest.mock import patch

import click
from benchmark_solver import rules_named, timed

from dnieper_tui.cli.ranges import DealRange
from dnieper_tui.engine.rules.base import Rules
from dnieper_tui.engine.view import view_of
from dnieper_tui.solver.hints.coach import budgets, chances
from dnieper_tui.solver.hints.coach.chances import Correction
from dnieper_tui.solver.hints.unseen import unseen_cards
from dnieper_tui.solver.self_play import by_hints, win_rate
from dnieper_tui.solver.solve import solve

_EVERY = 5  # of a game's hints, this often one is asked for from cold
_LOST_GAMES = 8  # one in this many is played to its end
_NODES_TO_GIVE_UP = 5_000


def spread(seconds: list[float]) -> str:
    cuts = quantiles(seconds, n=100, method="inclusive")
    figures = {"median": cuts[49], "95%": cuts[94], "99%": cuts[98], "slowest": max(seconds)}
    return f"{len(seconds):,} hints: " + ", ".join(
        f"{name} {each * 1000:.1f} ms" for name, each in figures.items()
    )


class Estimate(NamedTuple):
    chance: float
    unseen: int
    weight: int  # how many times it counts


Played = tuple[bool, list[Estimate]]  # whether hints won the deal, and their estimates


def played(rules: Rules, deal: int, seconds: list[float]) -> Played:
    """Most games stop once the solver proves them lost. Those that go on stand for the others too."""
    position, estimates, weight = rules.deal(deal), [], 1
    hints, rest = by_hints(rules, position), ()
    while True:
        if (
            weight == 1
            and not rest
            and solve(rules, position, nodes=_NODES_TO_GIVE_UP).outcome == "unwinnable"
        ):
            if deal % _LOST_GAMES:
                return False, estimates
            weight = _LOST_GAMES
        hint, spent = timed(next, hints, None)
        if hint is None:
            return position.won, estimates
        if hint.moves != rest:  # A plan that stands takes no thought.
            seconds.append(spent)
        if hint.chance is not None:
            estimates.append(Estimate(hint.chance, len(unseen_cards(rules, view_of(position).known)), weight))
        position, rest = rules.play(position, hint.moves[0]), hint.moves[1:]


def bands(games: list[Played]) -> Iterator[str]:
    """The hints of one game stand or fall together, so the standard error goes by games."""
    found = defaultdict(lambda: defaultdict(list))
    for number, (won, estimates) in enumerate(games):
        for chance, _, weight in estimates:
            found[min(4, int(chance * 5))][number] += [(chance, won)] * weight
    for _, by_game in sorted(found.items()):
        pairs = [pair for each in by_game.values() for pair in each]
        said, won = map(fmean, zip(*pairs, strict=True))
        gaps = (sum(result - chance - (won - said) for chance, result in each) for each in by_game.values())
        error = hypot(*gaps) / len(pairs)
        yield f"{len(pairs):,} hints estimated {said:.1%}, in games won {won:.1%} ± {error:.1%} of the time"


def wins(name: str, deals: range) -> None:
    """The win rate, the time for a hint, and how the estimates of the chance to win came out."""
    rules, games, seconds = rules_named(name), [], []
    for deal in deals:
        games.append(played(rules, deal, seconds))
        if len(games) % 50 == 0 or deal == deals[-1]:
            print(f"{name}: {win_rate(sum(won for won, _ in games), len(games))}", flush=True)
    print("", spread(seconds), *bands(games), sep="\n  ")


def best_correction(games: list[Played]) -> Correction:
    """For games whose estimates are bare shares: the one that makes their results likeliest."""
    counts = Counter()
    for won, estimates in games:
        for share, unseen, weight in estimates:
            counts[share, unseen, won] += weight

    def surprise(correction: Correction) -> float:
        total = 0.0
        for (share, unseen, won), count in counts.items():
            chance = min(0.99, max(0.01, correction.chance(share, unseen)))
            total -= count * log(chance if won else 1 - chance)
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


def fit(name: str, deals: range) -> None:
    rules = rules_named(name)
    with patch.object(chances, "correction_for", lambda _: Correction()):
        games = [played(rules, deal, []) for deal in deals]
    print(f"{name}: {best_correction(games)}")


def _children_seconds() -> float:
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])


def cold(name: str, deals: range) -> None:
    """The whole of `dnieper hint` in a new process, along the games that hints play."""
    rules, seconds = rules_named(name), []
    for deal in deals:
        moves = [str(hint.moves[0]) for hint in by_hints(rules, rules.deal(deal))]
        for made in range(0, len(moves), _EVERY):
            position = [*name.split(), "--deal", str(deal), "--moves", " ".join(moves[:made])]
            start = _children_seconds()
            # Run from elsewhere, or Python would find the checkout before PYTHONPATH.
            command = [sys.executable, "-m", "dnieper_tui", "hint", *position]
            subprocess.run(command, check=True, capture_output=True, cwd=tempfile.gettempdir())
            seconds.append(_children_seconds() - start)
    print(f"{name}, from cold: {spread(seconds)}", flush=True)


@click.command(help=__doc__)
@click.argument("part", type=click.Choice(["wins", "cold", "fit"]))
@click.argument("games", nargs=-1, required=True)
@click.option("--deals", type=DealRange(), default="1-500")
@click.option("--small", is_flag=True, help="Give the coach the budget of an uncompiled install.")
def main(part: str, games: tuple[str, ...], deals: range, small: bool) -> None:
    if small:
        budgets.in_use = budgets.SMALL
    for name in games:
        {"wins": wins, "cold": cold, "fit": fit}[part](name, deals)


if __name__ == "__main__":
    main()
