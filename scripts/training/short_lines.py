"""Fit the estimate that ranks positions in the search for a short win, and write it to the checkout.

    PYTHONPATH=../compiled python -P -m scripts.training.short_lines "draw 3"

It fits on deals 20,001 to 40,000 and reports on those that follow, with a narrow beam for speed.
"""

import random
from functools import cache
from statistics import mean

from dnieper_tui.engine.catalogue import title
from dnieper_tui.solver.results.verdict import never
from dnieper_tui.solver.search.klondike.short_lines import BeamSearch
from dnieper_tui.solver.search.klondike.transcript import Transcript
from dnieper_tui.solver.solve import solve
from scripts.training.move_order import RULES, TUNING_DEALS, layout_of
from scripts.training.tuning import KLONDIKE, read_arguments, refit

WEIGHTS = KLONDIKE / "estimate.json"
DEALS_A_ROUND = 3
WIDTH, NODES_TO_SOLVE = 30, 3_000
# These are multiplied by a count that varies widely.
SCALES = {"per_card_buried": 0.4, "per_undrawn": 0.4, "per_redeal_used": 3, "waste_is_used": 3}


@cache
def known_win(rules, number):
    moves = solve(rules, rules.deal(number), nodes=NODES_TO_SOLVE).moves
    return Transcript(rules.options, layout_of(number), True).follow(moves)


def lengths(rules, weights, deals):
    """Yield the length of the short line for each deal that is won quickly."""
    for number in deals:
        if steps := known_win(rules, number):
            search = BeamSearch(rules.options, layout_of(number), weights)
            search.shorter(steps, 0, WIDTH, 10**9, never)
            yield search.fewest


def main():
    arguments = read_arguments(__doc__, RULES, WEIGHTS, rounds=3_000)
    games = RULES[arguments.style]

    def score(weights, seed):
        deals = random.Random(seed).sample(TUNING_DEALS, DEALS_A_ROUND)
        return -sum(lengths(games[seed % len(games)], weights, deals))

    both = refit(WEIGHTS, arguments, score, nudge=12, step=0.03, scales=SCALES)
    untuned = range(TUNING_DEALS.stop, TUNING_DEALS.stop + arguments.check)
    for rules in games:
        before, after = (mean(lengths(rules, each, untuned)) for each in both)
        print(f"{title(rules)}: {before:.1f} moves before, {after:.1f} after")


if __name__ == "__main__":
    main()
