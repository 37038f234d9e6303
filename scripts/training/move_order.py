"""Fit the weights that order Klondike's search for the fewest nodes, and write them to the checkout.

    PYTHONPATH=../compiled python -P -m scripts.training.move_order "draw 3"

It fits on deals 20,001 to 40,000 and reports on those that follow. It counts the logarithm of the nodes, so
that a few long searches do not outweigh the rest.
"""

import random
from functools import cache
from math import log
from statistics import geometric_mean

from dnieper_tui.engine.catalogue import rules_for, title
from dnieper_tui.solver.search.klondike.cards import WON
from dnieper_tui.solver.search.klondike.positions import Layout
from dnieper_tui.solver.search.klondike.search import DiveSearch
from scripts.training.tuning import KLONDIKE, read_arguments, refit

WEIGHTS = KLONDIKE / "weights.json"
RULES = {
    "draw 3": [rules_for("dnieper"), rules_for("dnieper", take_back=True), rules_for("nationale", draw=3)],
    "draw 1": [rules_for("nationale"), rules_for("dnieper", draw=1)],
    "draw 3, few passes": [rules_for("dnieper", passes=4), rules_for("nationale", draw=3, passes=3)],
    "draw 1, few passes": [rules_for("nationale", passes=3), rules_for("dnieper", draw=1, passes=2)],
}
TUNING_DEALS = range(20_001, 40_001)
DEALS_A_ROUND = 10
MOST_NODES = 2_000
# These are multiplied by a count, so a full nudge to one would drown all the others.
SCALES = {"per_place_in_stock": 0.1, "per_card_in_waste": 0.1, "per_rank_ahead": 0.3, "per_card_buried": 0.3}


@cache
def layout_of(number):
    return Layout(rules_for("dnieper").deal(number))


def nodes_to_win(rules, weights, deals):
    """Yield the nodes that each deal takes. One that is not won in `MOST_NODES` counts as that many."""
    search = DiveSearch(rules.options, weights=weights)
    for number in deals:
        search.load(layout_of(number))
        yield max(1, search.nodes) if search.run(MOST_NODES) == WON else MOST_NODES


def main():
    arguments = read_arguments(__doc__, RULES, WEIGHTS, rounds=20_000)
    games = RULES[arguments.style]

    def score(weights, seed):
        deals = random.Random(seed).sample(TUNING_DEALS, DEALS_A_ROUND)
        return -sum(map(log, nodes_to_win(games[seed % len(games)], weights, deals)))

    both = refit(WEIGHTS, arguments, score, nudge=100, step=1, scales=SCALES)
    untuned = range(TUNING_DEALS.stop, TUNING_DEALS.stop + arguments.check)
    for rules in games:
        before, after = (geometric_mean(nodes_to_win(rules, each, untuned)) for each in both)
        print(f"{title(rules)}: {before:.0f} nodes before, {after:.0f} after (geometric mean)")


if __name__ == "__main__":
    main()
