"""Find deals of each level, and print the wait for one, and how often the hints and simpler players win them.

    PYTHONPATH=../compiled python -P -m scripts.benchmarks.levels wins dnieper "dnieper --draw 1" --deals 500
    python -m scripts.benchmarks.levels waits dnieper nation --level easy

With --small, a compiled build finds the deals and gives the hints of an uncompiled one, many times sooner.
"""

import random
from collections import Counter
from datetime import timedelta
from statistics import quantiles
from typing import get_args

import click

from dnieper_tui.engine.catalogue import GAMES
from dnieper_tui.engine.game import Game
from dnieper_tui.solver.advice import hints_win
from dnieper_tui.solver.budget import INSTALLED, SMALL
from dnieper_tui.solver.dailies import FIRST_GRADED_DAY, GRADED_GAMES, listed_deal
from dnieper_tui.solver.deals import find_winnable
from dnieper_tui.solver.results.percentages import win_rate
from dnieper_tui.solver.results.verdict import Grade
from scripts.benchmarks.measuring import rules_named, timed
from tests.support.players import careless_game


@click.group(help=__doc__)
def main() -> None:
    pass


def deals_to_find(command):
    """Give a command the arguments `games`, `levels`, `deals` and `seed`."""
    grades = get_args(Grade)
    for decorate in (
        click.option("--seed", default=1, help="Another seed finds other deals."),
        click.option("--deals", type=click.IntRange(min=2), default=200, help="How many of each level."),
        click.option("--level", "levels", type=click.Choice(grades), multiple=True, default=grades),
        click.argument("games", nargs=-1, required=True),
    ):
        command = decorate(command)
    return main.command()(command)


@deals_to_find
def waits(games, levels, deals, seed) -> None:
    """Print the CPU time to find a deal, and the levels of the deals that came."""
    for name in games:
        for level in levels:
            rules, rng = rules_named(name), random.Random(seed)
            found, seconds = zip(
                *(timed(find_winnable, rules, rng, level) for _ in range(deals)), strict=True
            )
            cuts = quantiles([1000 * each for each in seconds], n=20, method="inclusive")
            came = ", ".join(f"{count} {each}" for each, count in Counter(each for _, each in found).items())
            print(f"{name}, {level}: median {cuts[9]:.0f} ms, 95% {cuts[18]:.0f} ms ({came})", flush=True)


@deals_to_find
@click.option("--small", is_flag=True, help="Use the budget of an uncompiled install.")
def wins(games, levels, deals, seed, small) -> None:
    """Print how often following the hints wins, and how often careless play does."""
    budget = SMALL if small else INSTALLED
    for name in games:
        for level in levels:
            rules, rng = rules_named(name), random.Random(seed)
            numbers = [find_winnable(rules, rng, level, budget=budget)[0] for _ in range(deals)]
            hinted = sum(hints_win(rules, rules.deal(number), budget=budget) for number in numbers)
            careless = sum(careless_game(Game(rules, (rules.deal(each),)), rng).won for each in numbers)
            print(f"{name}, {level}\n  hints: {win_rate(hinted, deals)}")
            print(f"  careless play: {win_rate(careless, deals)}", flush=True)


@main.command()
@click.argument("games", nargs=-1, required=True, type=click.Choice(GRADED_GAMES))
@click.option("--days", type=click.IntRange(min=1), default=70, help="How many, from the first with a level.")
def dailies(games, days) -> None:
    """Print how often following this build's hints wins the daily deal."""
    for game in games:
        numbers = (listed_deal(game, FIRST_GRADED_DAY + timedelta(each)) for each in range(days))
        won = sum(hints_win(GAMES[game], GAMES[game].deal(number)) for number in numbers)
        print(f"{game}: {win_rate(won, days)}", flush=True)


if __name__ == "__main__":
    main()
