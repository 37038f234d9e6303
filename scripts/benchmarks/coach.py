"""Measures hints on one core, in CPU time.

    python -m scripts.release.build_hook ../compiled
    PYTHONPATH=../compiled python -P -m scripts.benchmarks.coach wins "dnieper --take-back" --deals 1-500
    PYTHONPATH=../compiled python -P -m scripts.benchmarks.coach cold "dnieper --take-back" --deals 1-5
    PYTHONPATH=../compiled python -P -m scripts.benchmarks.coach fit "dnieper --passes 3" --deals 20001-20500

`fit` prints a correction for `solver/coach/chances.py`.

Without PYTHONPATH it measures the uncompiled source. With --small, a compiled build gives the hints of an
uncompiled one, many times sooner.
"""

import random
import resource
import subprocess
import sys
import tempfile
from statistics import quantiles
from unittest.mock import patch

import click

from dnieper_tui.cli.ranges import DealRange
from dnieper_tui.engine.rules.base import Rules
from dnieper_tui.engine.rules.klondike import Klondike
from dnieper_tui.engine.view import view_of
from dnieper_tui.solver.advice import by_hints
from dnieper_tui.solver.budget import INSTALLED, SMALL, Budget
from dnieper_tui.solver.coach import chances
from dnieper_tui.solver.coach.chances import Correction
from dnieper_tui.solver.hints.unseen import unseen_cards
from dnieper_tui.solver.results.win_rate import win_rate
from scripts.benchmarks.estimates import Estimate, Played, bands, best_correction, mean_of
from scripts.benchmarks.luck import luck_of_deal, luck_of_move
from scripts.benchmarks.solver import rules_named, timed

_EVERY = 5  # of a game's hints, this often one is asked for from cold


def spread(seconds: list[float]) -> str:
    cuts = quantiles(seconds, n=100, method="inclusive")
    figures = {"median": cuts[49], "95%": cuts[94], "99%": cuts[98], "slowest": max(seconds)}
    return f"{len(seconds):,} hints: " + ", ".join(
        f"{name} {each * 1000:.1f} ms" for name, each in figures.items()
    )


def played(rules: Rules, deal: int, seconds: list[float], budget: Budget) -> Played:
    """Luck is measured only where the coach plays."""
    position, rng, coached = rules.deal(deal), random.Random(deal), isinstance(rules, Klondike)
    hints, rest, estimates = by_hints(rules, position, budget=budget), (), []
    luck = luck_of_deal(rules, position, rng) if coached else 0
    while True:
        hint, spent = timed(next, hints, None)
        if hint is None:
            return Played(position.won, luck, [each._replace(luck=luck - each.luck) for each in estimates])
        if hint.moves != rest:  # A plan that stands takes no thought.
            seconds.append(spent)
        if hint.chance is not None:
            estimates.append(Estimate(hint.chance, len(unseen_cards(rules, view_of(position).known)), luck))
        if coached:
            luck += luck_of_move(rules, position, hint.moves[0], rng)
        position, rest = rules.play(position, hint.moves[0]), hint.moves[1:]


def wins(name: str, deals: range, budget: Budget) -> None:
    """The win rate, the time for a hint, and how the estimates of the chance to win came out."""
    rules, games, seconds = rules_named(name), [], []
    for deal in deals:
        games.append(played(rules, deal, seconds, budget))
        if len(games) % 50 == 0 or deal == deals[-1]:
            print(f"{name}: {win_rate(sum(game.won for game in games), len(games))}", flush=True)
    less_luck = f"less luck: {mean_of([[game.won - game.luck] for game in games])}"
    print("", less_luck, spread(seconds), *bands(games), sep="\n  ")


def fit(name: str, deals: range, budget: Budget) -> None:
    rules = rules_named(name)
    with patch.object(chances, "correction_for", lambda _: Correction()):
        games = [played(rules, deal, [], budget) for deal in deals]
    print(f"{name}: {best_correction(games)}")


def _children_seconds() -> float:
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])


def cold(name: str, deals: range, budget: Budget) -> None:
    """The whole of `dnieper hint` in a new process, along the games that hints play."""
    rules, seconds = rules_named(name), []
    for deal in deals:
        moves = [str(hint.moves[0]) for hint in by_hints(rules, rules.deal(deal), budget=budget)]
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
    for name in games:
        {"wins": wins, "cold": cold, "fit": fit}[part](name, deals, SMALL if small else INSTALLED)


if __name__ == "__main__":
    main()
