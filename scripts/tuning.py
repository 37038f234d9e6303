"""What the tuning scripts share: fitting named weights by simultaneous perturbation (SPSA).

Each round nudges every weight at random, scores the nudge and its opposite on the same games, and moves
towards the one that did better. The steps shrink to nothing as the rounds run out.
"""

import argparse
import json
import random
from pathlib import Path

SOLVER = Path(__file__).resolve().parents[1] / "dnieper_tui/solver"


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


def _mapped(change, weights, *others):
    """Weights are numbers in dicts, which may be nested."""
    if isinstance(weights, dict):
        return {name: _mapped(change, weights[name], *(each[name] for each in others)) for name in weights}
    return change(weights, *others)


def _direction(weights, scales, rng):
    return {
        name: _direction(each, scales, rng)
        if isinstance(each, dict)
        else rng.choice((-1, 1)) * scales.get(name, 1)
        for name, each in weights.items()
    }


def _moved(weights, direction, distance):
    return _mapped(lambda weight, share: weight + share * distance, weights, direction)


def fitted(weights, score, arguments, nudge, step, scales):
    """`score(weights, seed)` is higher for better ones. A lead of 1 first moves each weight by `step`.

    `scales` shrinks the nudge and the step of the weights that it names.
    """
    rng = random.Random(arguments.seed)
    for done in range(arguments.rounds):
        direction, seed = _direction(weights, scales, rng), rng.randrange(1, 10**9)
        forward, back = (
            score(_mapped(round, _moved(weights, direction, way)), seed) for way in (nudge, -nudge)
        )
        left = 1 - done / arguments.rounds
        weights = _moved(weights, direction, (forward - back) * step * arguments.rate * left)
    return _mapped(round, weights)


def refit(weights_file, arguments, score, nudge, step, scales=None):
    """Fit one style and write all of them out. Gives that style's weights before and after."""
    styles = json.loads(weights_file.read_text())
    before = styles[arguments.style]
    if arguments.from_zero:
        before = _mapped(lambda _: 0, before)
    after = styles[arguments.style] = fitted(before, score, arguments, nudge, step, scales or {})
    arguments.output.write_text(json.dumps(styles, indent=2) + "\n")
    return before, after
