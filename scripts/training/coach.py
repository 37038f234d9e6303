"""Trains one of the coach's networks by letting it play, and writes it to the checkout.

    python -m scripts.release.build_hook ../compiled
    PYTHONPATH=../compiled python -P -m scripts.training.coach "draw 3" --games 1000000

It plays random shuffles, so no numbered deal is used. It goes on from the present network unless told not to.
"""

import argparse
import random
import zlib
from pathlib import Path

from dnieper_tui.engine.catalogue import rules_for
from dnieper_tui.solver.coach.network.network import Network
from dnieper_tui.solver.coach.styles import file_of
from scripts.training.examples import Examples
from scripts.training.learner import Learner
from scripts.training.practice import Practice

NETWORKS = Path(__file__).resolve().parents[2] / "dnieper_tui/solver/coach/network/trained"
# The rules to practise, each as often as it is listed. Any other options are now and then set at random.
STYLES = {
    "draw 3": ("dnieper", [None]),
    "draw 3, few passes": ("dnieper", [3] * 14 + [1, 2, 2, 4, 5, 8]),
    "draw 1": ("nationale", [None]),
    "draw 1, few passes": ("nationale", [1, 1, 1, 1, 2, 2, 3, 3, 4, 7]),
}
OTHER_OPTIONS = {"dnieper": 0.2, "nationale": 0.6}  # the share of games
GAMES_A_ROUND, WARM_UP, REPORTS = 400, 5, 10  # the warm-up is in rounds


def rules_to_play(style, rng):
    game, passes = STYLES[style]
    options = {"passes": rng.choice(passes)}
    if rng.random() < OTHER_OPTIONS[game]:
        options |= {"runs": rng.choice(["any", "whole"]), "take_back": rng.choice([False, True])}
    return rules_for(game, **options)


def read_arguments():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("style", choices=STYLES)
    parser.add_argument("--games", type=int, default=500_000)
    parser.add_argument("--rate", type=float, default=1, help="scales how far the weights move")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--from-zero", action="store_true", help="forget the present network")
    parser.add_argument("--output", type=Path, help="default: the checkout's network")
    return parser.parse_args()


def main():
    arguments = read_arguments()
    shipped, rng = NETWORKS / file_of(arguments.style).name, random.Random(arguments.seed)
    learner = Learner(arguments.seed, None if arguments.from_zero else zlib.decompress(shipped.read_bytes()))
    network, examples = Network(learner.weights()), Examples()
    practice, rounds = Practice(network, examples, rng), -(-arguments.games // GAMES_A_ROUND)
    games, results = arguments.games // rounds, []
    for done in range(1, rounds + 1):
        results += [practice.play(rules_to_play(arguments.style, rng)) for _ in range(games)]
        learner.learn(examples, arguments.rate * min(done / WARM_UP, 1.03 - done / rounds))
        network.load(learner.weights())
        if done * REPORTS % rounds < REPORTS:
            print(f"{done * games:,} games: won {sum(results) / len(results):.1%}", flush=True)
            (arguments.output or shipped).write_bytes(zlib.compress(learner.weights()))
            results = []


if __name__ == "__main__":
    main()
