"""Let a beginner play fresh easy deals, alone and heeding the coach, and print the wins and the warnings.

    PYTHONPATH=../compiled python -P -m scripts.benchmarks.warnings "dnieper --classic" dnieper --games 100

The beginner plays every card in sight. When warned, it takes its move back and plays the better ones.
"""

import random
from collections import Counter
from functools import reduce
from statistics import mean, quantiles

import click

from dnieper_tui.engine.game import Game
from dnieper_tui.engine.moves import DRAW
from dnieper_tui.engine.rules.base import Rules
from dnieper_tui.solver.deals import find_winnable
from dnieper_tui.solver.families import family_of, hints_for
from dnieper_tui.solver.jobs import check_moves_since
from dnieper_tui.solver.judgement import suspicion
from dnieper_tui.solver.results.cause_words import steps_in_words
from dnieper_tui.solver.results.verdict import never
from scripts.benchmarks.measuring import as_seen, rules_named, timed
from tests.support.players import beginners_move

_MOST_IDLE_DRAWS = 80  # three times round any stock
_MOST_WARNINGS = 20  # A game that needs more counts as lost.


def played(rules: Rules, deal: int, warned: list | None, pauses: bool = False) -> Game:
    """Play a deal. With a list, the coach is on, and each check goes there with its game and its seconds."""
    game = Game.replayed(rules, rules.deal(deal))
    while not game.won and game.moves[-_MOST_IDLE_DRAWS:] != [DRAW] * _MOST_IDLE_DRAWS:
        move = beginners_move(before := game)
        game, warning = game.play(move) if move else game, None
        if warned is not None:
            if pauses and move and suspicion(family_of(rules), before.view, move, never):
                hints_for(
                    family_of(rules), before.view, lambda: False
                )  # Where the move is no suspect, the check does not use the hint.
            warning, seconds = timed(check_moves_since(before.index, game).run)
            game = before if warning and warning.about == "mistake" else game
            warned.append((warning, game, seconds))
        if not (warning or move):
            break
        if warning:
            if warning.about == "hopeless" or sum(bool(each[0]) for each in warned) == _MOST_WARNINGS:
                break
            game = reduce(Game.play, warning.better, game)
    return game


def in_milliseconds(seconds: list[float]) -> str:
    cuts = quantiles([1000 * each for each in seconds], n=20, method="inclusive")
    return f"median {cuts[9]:.0f} ms, 95% {cuts[18]:.0f} ms, slowest {1000 * max(seconds):.0f} ms"


@click.command(help=__doc__)
@click.argument("names", nargs=-1, required=True)
@click.option("--games", default=100)
@click.option("--seed", default=1, help="Chooses the deals.")
@click.option("--read", default=0, help="Print this many of the warnings, with their positions.")
@click.option(
    "--pauses", is_flag=True, help="Have the hint ready before each move, as the board has after a pause."
)
def main(names: tuple[str, ...], games: int, seed: int, read: int, pauses: bool) -> None:
    for name in names:
        rules, rng, checks, counts, lost, alone = rules_named(name), random.Random(seed), [], [], [], 0
        for _ in range(games):
            deal, _ = find_winnable(rules, rng, "easy")
            alone += played(rules, deal, None).won
            lost += [deal] * (not played(rules, deal, warned := [], pauses).won)
            counts.append(sum(bool(warning) for warning, _, _ in warned))
            checks += warned
        warnings = [each for each in checks if each[0]]
        lessons = [each for each in warnings if each[0].better]
        for warning, game, _ in rng.sample(lessons, min(read, len(lessons))):
            shown = steps_in_words(rules, game.position, warning.better) or "draw on through the stock"
            print(name, *as_seen(game.position), warning.sentence, f"Show me: {shown}\n", sep="\n")
        print(f"{name}: of {games}, won {alone} alone and {games - len(lost)} with the coach. Lost: {lost}")
        print(f"  Warnings a game: mean {mean(counts):.2f}, most {max(counts)}")
        print(" ", dict(Counter(each.cause.harm if each.cause else each.about for each, _, _ in warnings)))
        print("  A warning:", in_milliseconds([seconds for _, _, seconds in warnings]))
        print("  Any check:", in_milliseconds([seconds for _, _, seconds in checks]))


if __name__ == "__main__":
    main()
