import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dnieper_tui.engine.catalogue import GAMES
from dnieper_tui.engine.view import view_of
from dnieper_tui.solver.advice import advise
from dnieper_tui.solver.budget import SMALL
from dnieper_tui.solver.results.judgement import Judgement
from tests.support.following import forget_ratings, rearranged
from tests.support.known_games import played
from tests.support.tables import deal_numbers, klondike_rules, random_game, table

DNIEPER, NATIONALE = GAMES["dnieper"], GAMES["nationale"]
LOOK = "d " * 8


def first(rules, position):
    return next(iter(advise(rules, view_of(position), budget=SMALL)), None)


@pytest.mark.parametrize(
    ("deal", "moves", "expected", "why"),
    [
        (42421, "d", "w-f", "it regroups the stock before you have seen it"),
        (636001, f"3-f 3-1 7-3 {LOOK}", "2-3", "4♥"),
    ],
)
def test_a_hint_names_the_move_that_it_passes_over_and_says_why(deal, moves, expected, why):
    hints = advise(DNIEPER, played(DNIEPER, deal, moves).view, budget=SMALL)
    assert str(hints[0].passed_over.move) == expected
    assert why in hints[0].passed_over.why
    assert expected not in [str(each.moves[0]) for each in hints]


@pytest.mark.parametrize(
    ("judged", "ending"),
    [
        (Judgement("mistake", chances=(0.65, 0.5)), "Why not A♠ up? That wins 50%, and this 65%."),
        (Judgement(chances=(0.65, 0.62), is_close=True), "%"),
    ],
)
def test_with_no_cause_the_chances_are_given_only_if_they_clearly_differ(monkeypatch, judged, ending):
    monkeypatch.setattr("dnieper_tui.solver.why_not.judge", lambda *_: judged)
    game = played(DNIEPER, 42421, "d")
    told = first(DNIEPER, game.position).told(DNIEPER, game.view).replace("to the foundation", "up")
    assert told.endswith(ending) and ("Why not" in told) == judged.is_mistake


@pytest.mark.parametrize(("deal", "moves"), [(42421, ""), (42421, "d d"), (636001, "")])
def test_nothing_is_passed_over_by_the_expected_move_or_where_there_is_none(deal, moves):
    assert first(DNIEPER, played(DNIEPER, deal, moves).position).passed_over is None


def test_with_every_card_known_the_nearest_card_that_keeps_the_win_is_played():
    position = table("KD", "KS", waste="QD QC", stock="KC JD", foundations=(11, 10, 13, 12), pass_number=2)
    hint = first(NATIONALE, position)
    assert (len(hint.moves), hint.passed_over) == (1, None)


@settings(max_examples=15)
@given(klondike_rules, deal_numbers, st.integers(0, 60), st.integers())
def test_rearranging_the_unseen_cards_changes_no_why_not(rules, number, moves, seed):
    game = random_game(rules, number, moves)
    # The latest position with a card to play on the waste is the likeliest to have a move passed over.
    tempting = [each for each in game.positions if rules.wanted(each).intersection(each.waste[-1:])]
    position = (tempting or game.positions)[-1]
    hint = first(rules, position)
    forget_ratings()
    assert first(rules, rearranged(position, seed)) == hint
    if hint and hint.passed_over:
        assert hint.passed_over.move != hint.moves[0]
        assert not rules.refusal(position, hint.passed_over.move)
        assert len(textwrap.wrap(hint.told(rules, view_of(position)), 58)) <= 3
