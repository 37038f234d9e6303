"""A plan stands while it is followed, and only a line that will be shown is made short."""

import pytest

from dnieper_tui.engine.moves import DRAW
from dnieper_tui.play.table.game_table import GameTable
from dnieper_tui.solver.jobs import find_verdict, shorten_win
from dnieper_tui.solver.results.hint import Hint, PassedOver
from tests.support.sessions import DNIEPER, play


def run_job(table):
    table.take_answer(job := table.assistance.job, job.run())
    return job


def show_hints(table, *hints):
    table.do("hint")
    table.take_answer(table.assistance.job, list(hints))


PLAN, OTHER = Hint((DRAW,) * 3, "is the plan"), Hint((DRAW,), "is another")


@pytest.fixture
def table(library):
    return GameTable(library, library.deal(DNIEPER, 8))


@pytest.fixture
def second_pass(library):
    return GameTable(library, play(library.deal(DNIEPER, 8), "d " * 9))


def test_a_plan_stands_while_it_is_followed_and_needs_no_search(second_pass):
    show_hints(second_pass, PLAN)
    second_pass.do("draw")
    second_pass.do("draw")
    second_pass.do("hint")
    assert not second_pass.assistance.waiting
    assert second_pass.assistance.hint == Hint((DRAW,), "is the plan")


def test_a_plan_that_draws_past_a_card_waits_to_say_why(library):
    table = GameTable(library, play(library.deal(DNIEPER, 42421), "d " * 9))
    show_hints(table, PLAN)
    table.do("draw")
    table.do("hint")
    assert table.assistance.waiting
    ace_up = PassedOver(DNIEPER.read_move(table.position, "w-f"), "it can wait")
    table.take_answer(table.assistance.job, [Hint((DRAW,) * 2, "is the plan again", passed_over=ace_up)])
    assert (
        table.assistance.message.text == "Draw twice: is the plan. Why not A♠ to the foundation? It can wait."
    )


def test_the_coachs_new_thoughts_come_after_the_plan(second_pass):
    show_hints(second_pass, PLAN)
    second_pass.do("draw")
    show_hints(second_pass, OTHER, Hint((DRAW,) * 2, "is the plan again"))
    reasons = []
    for _ in range(3):
        reasons.append(second_pass.assistance.hint.reason)
        second_pass.do("hint")
    assert reasons == ["is the plan", "is another", "is the plan"]


def test_it_is_the_hint_last_shown_that_stands(second_pass):
    show_hints(second_pass, OTHER, PLAN)
    second_pass.do("hint")
    second_pass.do("draw")
    second_pass.do("hint")
    assert second_pass.assistance.hint.reason == "is the plan"


def test_a_plan_that_was_never_shown_does_not_stand(second_pass):
    second_pass.take_answer(second_pass.assistance.job, [PLAN])
    second_pass.do("draw")
    second_pass.do("hint")
    assert second_pass.assistance.waiting


def test_a_plan_lapses_when_the_player_leaves_it(second_pass):
    show_hints(second_pass, PLAN)
    second_pass.do("undo")
    second_pass.do("hint")
    assert second_pass.assistance.waiting


def test_a_plan_lapses_when_a_new_card_shows(table):
    show_hints(table, PLAN)
    table.do("draw")
    table.do("hint")
    assert table.assistance.waiting


def test_a_verdict_is_told_before_its_line_is_made_short(table):
    table.do("verdict")
    assert run_job(table).task is find_verdict
    assert table.message.text.startswith("Winnable")
    assert table.assistance.job.task is shorten_win


def test_show_me_waits_for_the_short_line_and_only_once(table):
    table.do("show_me")
    run_job(table)
    assert table.take_request() is None
    *_, found = run_job(table).args
    shown = table.take_request()
    assert len(shown.moves) < len(found)
    table.do("show_me")
    assert table.take_request() == shown
