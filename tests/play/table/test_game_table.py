import random

import pytest

from dnieper_tui.engine.catalogue import GAMES
from dnieper_tui.engine.moves import column
from dnieper_tui.play.table.game_table import GameTable
from dnieper_tui.play.table.messages import ShowWin
from dnieper_tui.ui.input.actions import ACTIONS
from tests.support.known_games import THROWN_AWAY
from tests.support.sessions import DNIEPER, play


def answer(table):
    while table.waiting:
        table.take_answer(job := table.job, job.run())


@pytest.fixture
def table(library):
    return GameTable(library, library.deal(DNIEPER, 8))


@pytest.fixture
def lost_table(library):
    return GameTable(library, play(library.deal(DNIEPER, THROWN_AWAY[0]), THROWN_AWAY[1][:-2]))


def test_a_refusal_is_a_message_and_the_next_action_puts_it_away(table):
    table.do("undo")
    assert table.message.text == "There is nothing to undo."
    assert table.message.refusal
    table.do("draw")
    assert table.message is None


def test_the_waiting_message_lasts_exactly_as_long_as_its_question(table):
    table.do("verdict")
    assert table.message.text.startswith("Looking")
    table.name_pile(column(0))
    assert table.message is None
    table.do("verdict")
    answer(table)
    assert table.message.text.startswith("Winnable")


def test_an_answer_about_an_earlier_position_is_dropped(table):
    table.do("hint")
    job = table.job
    table.do("draw")
    table.do("hint")
    table.take_answer(job, job.run())
    assert table.waiting


def test_show_me_asks_the_front_end_for_the_win_once(table):
    table.do("show_me")
    answer(table)
    assert isinstance(table.take_request(), ShowWin)
    table.settle()
    assert table.take_request() is None


@pytest.mark.parametrize("look_away", [lambda table: table.do("pause"), GameTable.step_away])
@pytest.mark.parametrize("question", ["show_me", "rewind"])
def test_nothing_opens_or_moves_once_the_player_has_looked_away(
    library, table, lost_table, question, look_away
):
    table = lost_table if question == "rewind" else table
    before = table.session.game
    table.do(question)
    job = table.job
    look_away(table)
    table.take_answer(job, job.run())
    assert table.take_request() is None
    assert table.session.game == before
    assert table.message is None


def test_a_solver_that_stops_ends_the_question(table):
    table.do("verdict")
    table.solver_stopped()
    assert table.message.text.startswith("The solver stopped")
    assert not table.waiting


@pytest.mark.parametrize("game", ["dnieper", "nationale"])
def test_whatever_is_done_the_stored_game_is_the_tables_and_a_waiting_question_has_a_job(library, game):
    chance, table = random.Random(game), GameTable(library, library.deal(GAMES[game], 8))
    for _ in range(400):
        if chance.random() < 0.4:
            table.name_pile(chance.choice(table.session.rules.piles).group)
        elif chance.random() < 0.9:
            table.do(chance.choice(sorted(table.actions.keys() & ACTIONS)))
        else:
            chance.choice([answer, GameTable.settle, GameTable.step_away, GameTable.come_back])(table)
        assert table.job or not table.waiting
        assert table.selection.position == table.session.game.position
        if table.session.begun:
            assert library.load(1)[1] == table.session.game
