"""Play by hints alone, and print the win rate, the CPU time of a hint, and how the estimates came out.

    PYTHONPATH=../compiled python -P -m scripts.benchmarks.coach dnieper "dnieper --passes 3" --deals 1-500

With --small, a compiled build gives the hints of an uncompiled one, many times sooner.
"""

import random
from statistics import quantiles

import click

from dnieper_tui.cli.ranges import DealRange
from dnieper_tui.engine.rules.base import Rules
from dnieper_tui.engine.rules.klondike import Klondike
from dnieper_tui.engine.view import unseen_cards, view_of
from dnieper_tui.solver.advice import by_hints
from dnieper_tui.solver.budget import INSTALLED, SMALL, Budget
from dnieper_tui.solver.results.percentages import win_rate
from scripts.benchmarks.estimates import Estimate, Played, bands, mean_of
from scripts.benchmarks.luck import luck_of_deal, luck_of_move
from scripts.benchmarks.measuring import rules_named, timed


def spread(seconds: list[float]) -> str:
    cuts = quantiles(seconds, n=100, method="inclusive")
    figures = {"median": cuts[49], "95%": cuts[94], "99%": cuts[98], "slowest": max(seconds)}
    return f"{len(seconds):,} hints: " + ", ".join(
        f"{name} {each * 1000:.1f} ms" for name, each in figures.items()
    )


def played(rules: Rules, deal: int, seconds: list[float], budget: Budget) -> Played:
    """Play a deal by hints, and add each hint's time to `seconds`. Only Klondike has its luck measured."""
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
    rules, games, seconds = rules_named(name), [], []
    for deal in deals:
        games.append(played(rules, deal, seconds, budget))
        if len(games) % 50 == 0 or deal == deals[-1]:
            print(f"{name}: {win_rate(sum(game.won for game in games), len(games))}", flush=True)
    less_luck = f"less luck: {mean_of([[game.won - game.luck] for game in games])}"
    print("", less_luck, spread(seconds), *bands(games), sep="\n  ")


def games_to_play(command):
    """Give a command the arguments `games`, `deals` and `budget`."""
    small = click.option(
        "--small",
        "budget",
        is_flag=True,
        callback=lambda _context, _option, wanted: SMALL if wanted else INSTALLED,
        help="Give the coach the budget of an uncompiled install.",
    )
    deals = click.option("--deals", type=DealRange(), required=True)
    return click.argument("games", nargs=-1, required=True)(deals(small(command)))


@click.command(help=__doc__)
@games_to_play
def main(games: tuple[str, ...], deals: range, budget: Budget) -> None:
    for name in games:
        wins(name, deals, budget)


if __name__ == "__main__":
    main()
