"""The scripts that measure the coach's estimates, and fit their corrections."""

import random
from functools import cache
from statistics import fmean

import pytest

from dnieper_tui.engine.moves import DRAW
from dnieper_tui.engine.view import guessed, unseen_cards, view_of
from dnieper_tui.solver.coach.opinion import Correction
from dnieper_tui.solver.coach.rated_lines import rating
from scripts.benchmarks.estimates import Estimate, Played, bands, best_correction
from scripts.benchmarks.luck import luck_of_move
from tests.support.tables import rules_from


def test_luck_averages_zero_over_the_cards_that_could_turn_up(monkeypatch):
    monkeypatch.setattr("scripts.benchmarks.luck.rating", cache(rating))
    rules = rules_from("dnieper")
    known = view_of(rules.deal(12345)).known
    cards, move = unseen_cards(rules, known), rules.read_move(known, "5-f")
    worlds = [guessed(known, cards[turn:] + cards[:turn]) for turn in range(len(cards))]
    lucks = [luck_of_move(rules, world, move, random.Random(1)) for world in worlds]
    assert fmean(lucks) == pytest.approx(0, abs=1e-9)
    assert max(lucks) > 0.02


def test_a_draw_is_lucky_or_not_only_while_the_stock_is_unseen():
    rules = rules_from("dnieper")
    first_pass = rules.deal(1)
    assert luck_of_move(rules, first_pass, DRAW, random.Random(1)) != 0
    assert luck_of_move(rules, first_pass._replace(pass_number=2), DRAW, random.Random(1)) == 0


def test_a_band_gives_results_with_and_without_luck():
    games = [
        Played(True, 0.5, [Estimate(0.5, 9, 0.5)] * 2),
        Played(False, -0.5, [Estimate(0.5, 9, -0.5)] * 2),
    ]
    assert list(bands(games)) == ["4 hints estimated 50.0%: won 50.0% ± 35.4%, less luck 50.0% ± 0.0%"]


def test_the_fit_finds_the_correction_that_results_follow():
    true = Correction(1.1, 1.3, 1.02)
    cases = [(share / 10, unseen) for share in range(1, 10) for unseen in (2, 30)]
    found = best_correction([Played(False, 0, [Estimate(*case, -true.chance(*case))]) for case in cases])
    assert found == pytest.approx(true, abs=0.01)
