"""Improves the weights of the coach's quick player, and writes them to the checkout.

    python scripts/build_hook.py ../compiled
    PYTHONPATH=../compiled python scripts/tune_coach.py "draw 3" --seconds 120

Each round nudges every weight at random, plays the same shuffles with the nudge and with its opposite, and
moves towards the one that won more. No numbered deal is used.
"""

import argparse
import json
import random
import time
from itertools import cycle
from pathlib import Path

from dnieper_tui.engine.cards import UNSEEN
from dnieper_tui.engine.catalogue import rules_for
from dnieper_tui.solver.coach.sampler import Sampler
from dnieper_tui.solver.coach.styles import player_for
from dnieper_tui.solver.klondike.layout import Layout

WEIGHTS = Path(__file__).resolve().parents[1] / "dnieper_tui/solver/coach/weights.json"
RULES = {
    "draw 3": [rules_for("dnieper"), rules_for("dnieper", take_back=True)],
    "draw 1": [rules_for("nationale"), rules_for("nationale"), rules_for("dnieper", draw=1)],
    "few passes": [
        rules_for("dnieper", passes=4),
        rules_for("dnieper", passes=3),
        rules_for("nationale", passes=2),
    ],
}
NUDGE = 25


def wins(rules, weights, seed, shuffles=1):
    """Out of 52 games for each shuffle."""
    player = player_for(rules.options, [[round(weight) for weight in row] for row in weights])
    layout = Layout(rules.lay_out((UNSEEN,) * 52))
    return Sampler(player).play(layout, list(range(52)), seed, shuffles)[0].bit_count()


def moved(weights, nudges, share):
    return [
        [weight + share * nudge for weight, nudge in zip(*rows, strict=True)]
        for rows in zip(weights, nudges, strict=True)
    ]


def tuned(style, weights, seconds, rate):
    rng, end = random.Random(), time.process_time() + seconds
    for rules in cycle(RULES[style]):
        if (left := (end - time.process_time()) / seconds) <= 0:
            break
        nudges = [rng.choices((-NUDGE, NUDGE), k=len(row)) for row in weights]
        seed = rng.randrange(1, 10**9)
        lead = wins(rules, moved(weights, nudges, 1), seed, 2) - wins(
            rules, moved(weights, nudges, -1), seed, 2
        )
        weights = moved(weights, nudges, lead * rate * left / NUDGE)
    return [[round(weight) for weight in row] for row in weights]


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("style", choices=RULES)
    parser.add_argument("--seconds", type=float, default=60, help="of CPU time")
    parser.add_argument("--rate", type=float, default=0.25, help="how far a weight moves for a game won")
    arguments = parser.parse_args()
    styles = json.loads(WEIGHTS.read_text())
    before = styles[arguments.style]
    after = styles[arguments.style] = tuned(arguments.style, before, arguments.seconds, arguments.rate)
    for rules in dict.fromkeys(RULES[arguments.style]):
        shares = (wins(rules, weights, 0, 500) / (52 * 500) for weights in (before, after))
        print(rules.options, "won {:.1%} before, {:.1%} after".format(*shares))
    WEIGHTS.write_text(json.dumps(styles).replace("], ", "],\n  ").replace("[[", "[\n  [") + "\n")


if __name__ == "__main__":
    main()
