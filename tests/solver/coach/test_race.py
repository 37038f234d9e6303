"""Races between made-up runners, whose true chances are known."""

import random

import pytest

from dnieper_tui.engine.view import view_of
from dnieper_tui.solver.coach import race
from dnieper_tui.solver.coach.network.network import CERTAIN
from dnieper_tui.solver.coach.race import Batch, batch_size
from dnieper_tui.solver.families import family_of
from dnieper_tui.solver.results.verdict import never
from tests.support.tables import rules_from

RULES = rules_from("dnieper")


@pytest.fixture
def runners(monkeypatch):
    """Each sample takes a node. Runners share most of its luck, as they do in a game."""
    truth = {}

    def trial(coach, position, batch):
        shared, own = random.Random(batch), random.Random(f"{batch} {truth[position]}")
        luck = (shared.uniform(-0.15, 0.15) + own.uniform(-0.1, 0.1) for _ in range(batch_size(batch)))
        return Batch([round(CERTAIN * (truth[position] + each)) for each in luck], batch_size(batch), False)

    def make(*chances_and_ratings):
        made = []
        for deal, (chance, rating) in enumerate(chances_and_ratings, 1):
            made.append(race.Runner(family_of(RULES).coach, view_of(RULES.deal(deal)).known, rating))
            truth[made[-1].position] = chance
        return made

    monkeypatch.setattr(race, "trial", trial)
    return make


def test_with_no_nodes_the_ratings_stand(runners):
    assert race.race(runners((0.3, 0.6), (0.5, 0.4)), 0, never) == pytest.approx([0.6, 0.4])


def test_the_samples_overrule_a_wrong_rating(runners):
    first, second = race.race(runners((0.47, 0.52), (0.5, 0.48)), 2000, never)
    assert first < second == pytest.approx(0.5, abs=0.03)


def test_a_poor_runner_drops_out_and_the_close_ones_use_up_the_nodes(runners):
    *close, poor = field = runners((0.5, 0.5), (0.5001, 0.5), (0.3, 0.45))
    race.race(field, 1000, never)
    assert len(poor.results) < 30
    assert len(close[0].results) == len(close[1].results)
    assert sum(len(each.results) for each in field) == pytest.approx(1000, abs=42)


def test_a_race_with_a_clear_winner_ends_early(runners):
    field = runners((0.7, 0.7), (0.3, 0.3))
    race.race(field, 100_000, never)
    assert sum(len(each.results) for each in field) < 100


def test_as_the_nodes_run_low_the_rest_go_to_the_runners_in_front(runners):
    field = runners(*((0.5 + place / 5000, 0.5) for place in range(8)))
    chances = race.race(field, 1500, never)
    most = max(len(each.results) for each in field)
    lasted = [len(each.results) == most for each in field]
    assert sum(lasted) <= 3
    assert lasted[chances.index(max(chances))]
    assert min(each.behind for each in field if len(each.results) < most) > 0
