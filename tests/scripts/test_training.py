"""The scripts that train the coach's networks."""

import json
import random
import shlex
import subprocess
import sys
from types import SimpleNamespace

import numpy as np

from dnieper_tui.solver.coach.coach import network_of
from dnieper_tui.solver.coach.network.files import read_weights
from dnieper_tui.solver.coach.network.network import CERTAIN, Network, chance_of
from dnieper_tui.solver.coach.sampler import Sampler
from dnieper_tui.solver.search.klondike.positions import Layout
from scripts.benchmarks.networks import wins
from scripts.training.coach import train
from scripts.training.examples import Examples
from scripts.training.learner import Learner
from scripts.training.practice import Practice
from tests.support.builds import compiled_only
from tests.support.tables import random_game, rules_from

DRAW_ONE = rules_from("nationale")


def rated(network, positions):
    """Give the positions as examples, each with the chance that a network gives it."""
    ahead, examples = Sampler(DRAW_ONE.options, network, turns=1).lookahead, Examples()
    for position in positions:
        ahead.load(Layout(position), 0)
        ahead.search(optimism=0, limit=0)
        if ahead.ratings.features.read(ahead.branch(0)):
            examples.targets[examples.add(ahead.ratings.features)] = ahead.chance(0) / CERTAIN
    return examples


@compiled_only
def test_two_hundred_games_teach_a_new_network_to_win_far_more_often():
    *_, (_, trained) = train("draw 3", rounds=8, games_a_round=25, seed=1)
    before, after = (sum(wins(rules_from("dnieper"), each, 100)) for each in (Learner(1).weights(), trained))
    assert before < 25
    assert after > 32


def test_practice_finds_that_a_trained_network_was_about_right():
    network, ratings = network_of("draw 1"), []

    class Rated(Examples):
        def add(self, features):
            ratings.append(chance_of(network.score(features)) / CERTAIN)
            return super().add(features)

    practice = Practice(network, examples := Rated(), random.Random(1))
    for _ in range(3):
        practice.play(DRAW_ONE)
    ratings, targets = np.array(ratings), np.array(examples.targets)
    sure = abs(ratings - 0.5) > 0.3
    assert sure.sum() > 50
    assert np.mean(abs(targets - ratings)[sure] < 0.4) > 0.95


def test_a_game_that_is_played_out_to_a_win_counts_as_one(monkeypatch):
    monkeypatch.setattr("scripts.training.practice.GIVING_UP", 0)
    monkeypatch.setattr("scripts.training.practice.DETOURS", 0)
    practice = Practice(network_of("draw 1"), Examples(), random.Random(1))
    assert 1 in (practice.play(DRAW_ONE) for _ in range(5))


def test_a_new_network_learns_its_examples_and_rates_them_so_in_the_game():
    positions = [each for deal in range(1, 11) for each in random_game(DRAW_ONE, deal, 150).positions[::30]]
    learner, examples = Learner(seed=1), rated(network_of("draw 1"), positions)
    targets, batches = np.array(examples.targets), list(examples.batches())
    for _ in range(40):
        learner.learn(SimpleNamespace(batches=lambda: batches), rate=0.3)
    learnt = rated(Network(learner.weights()), positions).targets
    assert abs(learnt - targets).mean() < targets.std() / 4


def recipe(path):
    return json.loads(path.read_bytes().partition(b"\n")[0])


@compiled_only
def test_the_command_in_a_file_makes_it_again(tmp_path):
    first, again, style = tmp_path / "first", tmp_path / "again", "draw 1, few passes"
    command = [sys.executable, "-m", "scripts.training.coach", style, "--games", "20", "--seed", "7"]
    subprocess.run([*command, "--output", first], check=True)
    _, *words = shlex.split(recipe(first)["command"])
    subprocess.run([sys.executable, *words, "--output", again], check=True)
    assert first.read_bytes() == again.read_bytes()
    assert read_weights(first, style) != Learner(seed=7).weights()
