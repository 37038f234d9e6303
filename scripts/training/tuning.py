"""What the tuning scripts share: fitting named weights by simultaneous perturbation (SPSA).

Each round nudges every weight at random, scores the nudge and its opposite on the same games, and moves
towards the one that did better. The steps shrink to nothing as the rounds run out.
"""

import argparse
import json
import random
from pathlib import Path

from scripts import PROJECT

KLONDIKE = PROJECT / "dnieper_tui/solver/search/klondike"


def read_arguments(description, styles, weights_file, rounds):
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("style", choices=styles)
    parser.add_argument("--rounds", type=int, default=rounds, help=f"default: {rounds}")
    parser.add_argument("--rate", type=float, default=1, help="scales how far the weights move in a round")
    parser.add_argument("--seed", type=int, default=1, help="the same seed gives the same weights")
    parser.add_argument("--from-zero", action="store_true", help="forget the present weights")
    parser.add_argument("--check", type=int, default=2000, help="games played to compare before and after")
    parser.add_argument("--output", type=Path, default=weights_file, help="default: the checkout's weights")
    return parser.parse_args()


def _rounded(weights):
    return {name: round(weight) for name, weight in weights.items()}


def _moved(weights, direction, distance):
    return {name: weight + direction[name] * distance for name, weight in weights.items()}


def fitted(weights, score, arguments, nudge, step, scales):
    """Give the weights after all the rounds. `score(weights, seed)` is higher for better ones.

    A lead of 1 first moves each weight by `step`.
    `scales` changes the nudge and the step of the weights that it names.
    """
    rng = random.Random(arguments.seed)
    for done in range(arguments.rounds):
        direction = {name: rng.choice((-1, 1)) * scales.get(name, 1) for name in weights}
        seed = rng.randrange(1, 10**9)
        forward, back = (score(_rounded(_moved(weights, direction, way)), seed) for way in (nudge, -nudge))
        left = 1 - done / arguments.rounds
        weights = _moved(weights, direction, (forward - back) * step * arguments.rate * left)
    return _rounded(weights)


def refit(weights_file, arguments, score, nudge, step, scales):
    """Fit one style, write all of them out, and give that style's weights before and after."""
    styles = json.loads(weights_file.read_text())
    before = styles[arguments.style]
    if arguments.from_zero:
        before = dict.fromkeys(before, 0)
    after = styles[arguments.style] = fitted(before, score, arguments, nudge, step, scales)
    arguments.output.write_text(json.dumps(styles, indent=2) + "\n")
    return before, after
