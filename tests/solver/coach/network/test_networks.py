"""The shipped networks, and the scripts that train them."""

import subprocess
import sys
import zlib
from pathlib import Path

import numpy as np
import pytest

from dnieper_tui.engine.view import view_of
from dnieper_tui.solver.coach.lines import rating
from dnieper_tui.solver.coach.network.network import CERTAIN, Network
from dnieper_tui.solver.coach.styles import file_of, sampler_for
from dnieper_tui.solver.families import family_of
from dnieper_tui.solver.search.klondike.layout import Layout
from scripts.training.examples import Examples
from scripts.training.learner import Learner
from tests.support.tables import rules_from

PROJECT = Path(__file__).parents[4]


def shipped(style):
    return zlib.decompress(file_of(style).read_bytes())


@pytest.mark.parametrize(
    ("game", "flags", "least", "most"),
    [
        ("dnieper", "", 0.42, 0.6),
        ("dnieper", "--passes 3", 0.1, 0.2),
        ("nationale", "", 0.62, 0.8),
        ("nationale", "--passes 1", 0.02, 0.12),
    ],
)
def test_each_network_rates_deals_as_they_turn_out(game, flags, least, most):
    """It would not if the features had changed since it was trained."""
    rules = rules_from(game, flags)
    ratings = [rating(family_of(rules).coach, view_of(rules.deal(deal)).known) for deal in range(1, 41)]
    assert least < np.mean(ratings) < most
    assert np.std(ratings) > least / 10


def examples_from(rules, deals):
    """The ends from some deals, each with the chance that the game's own network gives it."""
    ahead, examples = sampler_for(rules.options, turns=2).lookahead, Examples()
    for deal in deals:
        ahead.load(Layout(rules.deal(deal)), 0)
        ahead.search(0, 10)
        for end in ahead.ends():
            ahead.ratings.features.read(ahead.branch(end))
            examples.targets[examples.add(ahead.ratings.features)] = ahead.chance(end) / CERTAIN
    return examples


def test_the_learner_reads_a_network_as_the_game_does():
    learner = Learner(1, shipped("draw 3"))
    assert learner.weights() == shipped("draw 3")
    (batch,) = examples_from(rules_from("dnieper"), range(1, 11)).batches()
    errors = learner.learn_batch(batch, rate=0)
    assert len(errors) > 10
    assert abs(errors).max() < 0.02


def test_the_learner_comes_to_fit_its_examples():
    learner, (batch,) = Learner(1), examples_from(rules_from("dnieper"), range(1, 11)).batches()
    first, *_, last = (learner.learn_batch(batch, rate=0.3) for _ in range(40))
    assert abs(last).mean() < abs(first).mean() / 3


@pytest.mark.parametrize("style", ["draw 3", "draw 1, few passes"])
def test_the_training_script_writes_a_network(tmp_path, style):
    output = tmp_path / "network"
    options = ["--games", "2", "--rate", "100", "--output", output]
    subprocess.run([sys.executable, "-m", "scripts.training.coach", style, *options], check=True)
    weights = zlib.decompress(output.read_bytes())
    Network(weights)
    assert len(weights) == len(shipped(style))
    assert weights != shipped(style)
