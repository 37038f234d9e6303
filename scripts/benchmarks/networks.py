"""Compare a new network with another, by letting both play the same shuffles to the end.

    PYTHONPATH=../compiled python -P -m scripts.benchmarks.networks "dnieper --passes 3" NEW.network

Each follows its best-rated line, with no race and without peeking. That is much as an uncompiled coach plays,
but hundreds of times quicker, so a difference of half a point shows in a few minutes.
"""

import random
from pathlib import Path

import click

from dnieper_tui.solver.coach.branch import NO_BRANCH
from dnieper_tui.solver.coach.network.files import file_of, read_weights
from dnieper_tui.solver.coach.network.network import CERTAIN, Network
from dnieper_tui.solver.coach.sampler import Sampler
from dnieper_tui.solver.search.klondike.positions import Layout
from dnieper_tui.solver.search.klondike.weights import style_of
from scripts.benchmarks.estimates import mean_of
from scripts.benchmarks.measuring import rules_named

OPTIMISM, BRANCHES = 200, 100  # of each look ahead


def wins(rules, weights, games):
    """Say for each of some seeded shuffles whether a network wins it."""
    sampler, layout = Sampler(rules.options, Network(weights), turns=1), Layout(rules.deal(1))
    rng, cards, results = random.Random(0), list(range(52)), []
    for _ in range(games):
        rng.shuffle(cards)
        layout.cards = cards
        # With unlimited passes, a look through the stock is free.
        undrawn = cards[sum(layout.heights) :] if rules.options.passes else []
        sampler.lookahead.load(layout, sum(1 << card for card in undrawn))
        results.append(_is_won(sampler))
    return results


def _is_won(sampler):
    ahead = sampler.lookahead
    while not ahead.all_is_known():
        best = ahead.search(OPTIMISM, BRANCHES)
        if best == NO_BRANCH or not ahead.branch(best).is_end():
            return False
        ahead.go_to(best)
    return sampler.solved() == CERTAIN


@click.command(help=__doc__)
@click.argument("game")
@click.argument("new", type=Path)
@click.option("--old", type=Path, help="Compare with this file, and not with the shipped one.")
@click.option("--games", type=click.IntRange(1), default=20_000, show_default=True)
def main(game, new, old, games):
    rules = rules_named(game)
    style = style_of(rules.options)
    both = [read_weights(path, style) for path in (old or file_of(style), new)]
    before, after = (wins(rules, weights, games) for weights in both)
    gain = mean_of([[now - then] for then, now in zip(before, after, strict=True)])
    print(
        f"{game}, {games:,} games: old {sum(before) / games:.1%}, new {sum(after) / games:.1%}, gain {gain}"
    )


if __name__ == "__main__":
    main()
