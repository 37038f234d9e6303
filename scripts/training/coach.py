"""Train one of the coach's networks from zero by letting it play, and write it to the checkout.

    PYTHONPATH=../compiled python -P -m scripts.training.coach "draw 3" --games 280000

It plays random shuffles, so no numbered deal is used. The file's first line has the command that made it.
"""

import platform
import random
import shlex
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

import click
import numpy
import scipy

from dnieper_tui.engine.catalogue import rules_for
from dnieper_tui.solver.coach.network.files import file_of, write_weights
from dnieper_tui.solver.coach.network.network import Network
from scripts import PROJECT
from scripts.training.examples import Examples
from scripts.training.learner import Learner
from scripts.training.practice import Practice

NETWORKS = PROJECT / "dnieper_tui/solver/coach/network/trained"


class Style(NamedTuple):
    game: str
    passes: list[int | None]  # each is practised as often as it is listed
    other_options: float  # the share of games whose other options are set at random


STYLES = {
    "draw 3": Style("dnieper", passes=[None], other_options=0.2),
    "draw 3, few passes": Style("dnieper", passes=[3] * 14 + [1, 2, 2, 4, 5, 8], other_options=0.2),
    "draw 1": Style("nationale", passes=[None], other_options=0.6),
    "draw 1, few passes": Style("nationale", passes=[1, 1, 1, 1, 2, 2, 3, 3, 4, 7], other_options=0.6),
}
GAMES_A_ROUND = 400
WARM_UP = 5  # the rounds over which the learning rate rises; it then falls steadily, almost to nothing
REPORTS = 10


def rules_to_play(style, rng):
    game, passes, other_options = STYLES[style]
    options = {"passes": rng.choice(passes)}
    if rng.random() < other_options:
        options |= {"runs": rng.choice(["any", "whole"]), "take_back": rng.choice([False, True])}
    return rules_for(game, **options)


def train(style, rounds, games_a_round, seed):
    """Play and learn by turns. After each round, yield its games' results and the network's weights."""
    rng, learner, examples = random.Random(seed), Learner(seed), Examples()
    network = Network(learner.weights())
    practice = Practice(network, examples, rng)
    for done in range(1, rounds + 1):
        results = [practice.play(rules_to_play(style, rng)) for _ in range(games_a_round)]
        learner.learn(examples, rate=min(done / WARM_UP, 1.03 - done / rounds))
        network.load(weights := learner.weights())
        yield results, weights


@click.command(help=__doc__)
@click.argument("style", type=click.Choice(list(STYLES)))
@click.option("--games", type=click.IntRange(1), required=True)
@click.option("--seed", type=click.IntRange(0), default=1, show_default=True)
@click.option("--output", type=click.Path(dir_okay=False, path_type=Path), help="Write this file instead.")
def main(style, games, seed, output):
    output = output or NETWORKS / file_of(style).name
    output.touch()  # A path that cannot be written should fail now, and not after the training.
    command = f"python -m scripts.training.coach {shlex.quote(style)} --games {games} --seed {seed}"
    # Other libraries or processors may round differently, and then give a network that is only as good.
    made_with = f"numpy {numpy.__version__}, scipy {scipy.__version__}, {platform.machine()}"
    rounds, recent = -(-games // GAMES_A_ROUND), []
    for done, (results, weights) in enumerate(train(style, rounds, games // rounds, seed), 1):
        recent += results
        if done * REPORTS % rounds < REPORTS:
            print(f"{done * len(results):,} games: won {fmean(recent):.1%}", flush=True)
            unfinished = f"  # stopped at {done / rounds:.0%}" if done < rounds else ""
            write_weights(output, style, weights, command=command + unfinished, made_with=made_with)
            recent = []


if __name__ == "__main__":
    main()
