"""Measures hints on one core, in CPU time.

    python scripts/build_hook.py ../compiled
    PYTHONPATH=../compiled python scripts/benchmark_coach.py wins "dnieper --take-back" --deals 1-500
    PYTHONPATH=../compiled python scripts/benchmark_coach.py cold "dnieper --take-back" --deals 1-5

Without PYTHONPATH, Klondike's hints are the rule of thumb.
"""

import resource
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from statistics import mean, quantiles

import click
from benchmark_solver import rules_named

from dnieper_tui.cli.ranges import DealRange
from dnieper_tui.solver.self_play import by_hints, win_rate

_EVERY = 5  # of a game's hints, this often one is asked for from cold


def spread(seconds: list[float]) -> str:
    cuts = quantiles(seconds, n=100, method="inclusive")
    figures = {"median": cuts[49], "95%": cuts[94], "99%": cuts[98], "slowest": max(seconds)}
    return f"{len(seconds):,} hints: " + ", ".join(
        f"{name} {each * 1000:.1f} ms" for name, each in figures.items()
    )


def wins(name: str, deals: range) -> None:
    """The win rate, the time for a hint, and how the estimates of the chance to win came out."""
    rules, results, seconds = rules_named(name), [], []
    estimates = defaultdict(list)
    for deal in deals:
        position, chances, start = rules.deal(deal), [], time.process_time()
        for hint in by_hints(rules, position):
            seconds.append(time.process_time() - start)
            position = rules.play(position, hint.moves[0])
            chances += [] if hint.chance is None else [hint.chance]
            start = time.process_time()
        results.append(position.won)
        for chance in chances:
            estimates[min(4, int(chance * 5))].append((chance, position.won))
        if len(results) % 50 == 0 or deal == deals[-1]:
            pace = sum(seconds) / len(results)
            print(f"{name}: {win_rate(sum(results), len(results))}, {pace:.2f} s a game", flush=True)
    print(f"  {spread(seconds)}")
    for _, pairs in sorted(estimates.items()):
        said, won = map(mean, zip(*pairs, strict=True))
        print(
            f"  {len(pairs):,} hints that estimated about {said:.0%} were in games won {won:.0%} of the time"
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
def main(part: str, games: tuple[str, ...], deals: range) -> None:
    for name in games:
        {"wins": wins, "cold": cold}[part](name, deals)


if __name__ == "__main__":
    main()
