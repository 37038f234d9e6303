from dataclasses import replace

import pytest

from dnieper_tui.engine.cards import BY_CODE, UNSEEN
from dnieper_tui.engine.catalogue import rules_for
from dnieper_tui.engine.moves import DRAW
from dnieper_tui.play.reviews.better_line import BetterLine
from dnieper_tui.solver.results.judgement import Cause
from dnieper_tui.solver.review.notes import Note
from tests.support.following import rearranged
from tests.support.known_games import played
from tests.support.sessions import DNIEPER

GAME = played(DNIEPER, 1)
NOTE = Note(0, "mistake", "", line=tuple(played(DNIEPER, 1, "d d 7-f").moves))


def test_a_run_of_draws_is_one_step_and_the_steps_stop_at_the_ends():
    line = BetterLine.of(GAME, NOTE)
    assert [line.stepped(by).progress for by in (-1, 1, 5)] == [
        "Instead…",
        "Instead, step 1 of 2: draw twice, which shows more of the stock.",
        "Instead, step 2 of 2: A♠ to the foundation, which turns up a card.",
    ]
    assert line.stepped(2).next_move is None


def test_a_mistakes_line_is_the_same_however_the_unseen_cards_lie():
    line = BetterLine.of(GAME, NOTE)
    assert BetterLine.of(played(DNIEPER, rearranged(GAME.position, 1)), NOTE) == line
    assert line.stepped(2).position.columns[6][-1] == UNSEEN


def test_the_start_of_a_win_in_hindsight_is_no_line():
    assert BetterLine.of(GAME, replace(NOTE, is_hindsight=True)) is None


def test_each_step_is_told_once_as_the_next_and_then_as_made():
    line = BetterLine.of(GAME, NOTE)
    assert line.stepped(1).coming == "Next: A♠ to the foundation, which turns up a card."
    assert line.stepped(2).coming == ""


def drawing_on_instead(moves, rules=DNIEPER):
    game = played(rules, 120270102, moves)
    return BetterLine.of(game, Note(game.index - 1, "mistake", "", line=(DRAW,)))


def test_drawing_on_goes_round_the_stock_until_the_card_that_was_taken_is_back():
    line = drawing_on_instead("d d w-f")
    assert [step.words for step in line.steps] == [
        "draw 6 times, to the end of the stock",
        "redeal, then draw twice, which brings the A♣ round again",
    ]
    assert UNSEEN not in line.stepped(1).position.waste


def test_a_look_through_the_stock_stops_at_the_card_at_stake():
    game, cause = played(DNIEPER, 120270102, "1-f"), Cause("too soon", "only place", needed=(BY_CODE["AC"],))
    line = BetterLine.of(game, Note(0, "mistake", "", line=(DRAW,) * 8, cause=cause))
    assert [step.words for step in line.steps] == ["draw twice, which brings up the A♣"]


@pytest.mark.parametrize(
    ("moves", "rules"),
    [("d d w-f w-f", DNIEPER), ("1-f", DNIEPER), ("d d w-f", rules_for("dnieper", passes=3))],
    ids=["the card does not come round", "no card was taken", "a pass is not free"],
)
def test_otherwise_a_draw_is_no_line(moves, rules):
    assert drawing_on_instead(moves, rules) is None
