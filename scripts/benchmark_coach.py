"""Measures hints on one core, in CPU time.

    python scripts/build_hook.py ../compiled
    PYTHONPATH=../compiled python scripts/benchmark_coach.py wins "dnieper --take-back" --deals 1-500
    PYTHONPATH=../compiled python scripts/benchmark_coach.py cold "dnieper --take-back" --deals 1-5

Without PYTHONPATH it measures the uncompiled source. With --small, a compiled build gives the hints of an
uncompiled one, many times sooner.
"""

import resource
import subprocess
import sys
import tempfile
from collections import defaultdict
from statistics import mean, quantiles

import click
from benchmark_solver import rules_named, timed

from dnieper_tui.cli.ranges import DealRange
from dnieper_tui.engine.rules.base import Rules
from dnieper_tui.solver.hints.coach import budgets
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


def played(rules: Rules, deal: int, seconds: list[float]) -> tuple[bool, list[tuple[float, int]]]:
    """Whether hints win a deal, and their estimates, each with how many times it counts.

    Most games stop once the solver proves them lost. Those that go on stand for the others too.
    """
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
        estimates += [] if hint.chance is None else [(hint.chance, weight)]
        position, rest = rules.play(position, hint.moves[0]), hint.moves[1:]


def wins(name: str, deals: range) -> None:
    """The win rate, the time for a hint, and how the estimates of the chance to win came out."""
    rules, results, seconds = rules_named(name), [], []
    bands = defaultdict(list)
    for deal in deals:
        won, estimates = played(rules, deal, seconds)
        results.append(won)
        for chance, weight in estimates:
            bands[min(4, int(chance * 5))] += [(chance, won)] * weight
        if len(results) % 50 == 0 or deal == deals[-1]:
            print(f"{name}: {win_rate(sum(results), len(results))}", flush=True)
    print(f"  {spread(seconds)}")
    for _, pairs in sorted(bands.items()):
        said, won = map(mean, zip(*pairs, strict=True))
        print(
            f"  {len(pairs):,} hints that estimated about {said:.1%} were in games won {won:.1%} of the time"
        )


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
@click.argument("part", type=click.Choice(["wins", "cold"]))
@click.argument("games", nargs=-1, required=True)
@click.option("--deals", type=DealRange(), default="1-500")
@click.option("--small", is_flag=True, help="Give the coach the budget of an uncompiled install.")
def main(part: str, games: tuple[str, ...], deals: range, small: bool) -> None:
    if small:
        budgets.in_use = budgets.SMALL
    for name in games:
        {"wins": wins, "cold": cold}[part](name, deals)


if __name__ == "__main__":
    main()
