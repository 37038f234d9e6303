"""When the coach speaks, and when it holds its tongue."""

import random

import pytest

from dnieper_tui.engine.cards import BY_CODE
from dnieper_tui.engine.catalogue import GAMES
from dnieper_tui.engine.moves import DRAW
from dnieper_tui.play.table.game_table import GameTable
from dnieper_tui.solver.results.judgement import Cause, CoachWarning
from dnieper_tui.ui.input.keys import Keys
from tests.support.known_games import WINS
from tests.support.sessions import DNIEPER, play

ACE = BY_CODE["AS"]
MISTAKE = CoachWarning("mistake", "Oops.", (DRAW,), Cause("passed", "passed", needed=(ACE,)))
HOPELESS = CoachWarning("hopeless", "No chance.")


@pytest.fixture
def table(library):
    library.change_settings(coach=True, taught=True, taught_draw_on=True)
    return GameTable(library, library.deal(DNIEPER, 1))


def checks(table, warning=None):
    """Answer every check that is due with a warning, and give the moves that each asked about."""
    table.settle()
    asked = []
    while table.is_checking:
        asked.append(" ".join(map(str, table.job.args[2])))
        table.take_answer(table.job, warning)
    return asked


def shown(table):
    return (message := table.display(Keys()).message) and message.text


def told(table, move, warning):
    table.do("let_go")
    table.play_written(move)
    checks(table, warning)
    return shown(table)


def test_only_the_last_card_move_and_the_draws_after_it_are_checked(table):
    for move in ["d", "6-f", "7-f", "d", "d"]:
        table.play_written(move)
    assert checks(table) == ["7-f", "d d"]


def test_an_answer_about_a_move_that_is_no_longer_the_last_is_dropped(table):
    table.play_written("6-f")
    table.settle()
    job = table.job
    table.play_written("7-f")
    table.take_answer(job, MISTAKE)
    assert shown(table) is None


def test_an_auto_play_is_no_move_of_the_players(table, library):
    library.change_settings(auto_play="aces")
    table.do("draw")
    assert table.game.index > 1
    assert checks(table, MISTAKE) == ["d"]
    table.do("show_me")
    assert (table.game.index, table.assistance.hint.moves) == (0, (DRAW,))


@pytest.mark.parametrize("by_hand", [False, True])
def test_hints_redo_and_sending_up_are_not_checked(table, by_hand):
    table.do("hint")
    table.take_answer(table.job, table.job.run())
    if by_hand:
        for move in table.assistance.hint.moves:
            table.play_written(str(move))
    else:
        table.do("pick")
    assert table.game.index
    assert checks(table) == []
    for action in ("undo", "redo", "send_up"):
        table.do(action)
        assert checks(table) == []


def test_a_cause_is_said_again_only_after_a_turn_up_or_a_redeal(table):
    said = [
        told(table, move, MISTAKE) for move in ["d", "d", "7-f", "d", "d", "d", "d", "d", "d", "d", "d", "d"]
    ]
    assert [number for number, words in enumerate(said) if words] == [0, 3, 10]


def test_no_chance_is_said_once_a_game_even_after_a_relaunch_and_offers_the_ways_out(table, library):
    assert told(table, "d", HOPELESS) == "No chance."
    assert [each.action for each in table.warning.offers] == ["rewind", "undo", "give_up", "next_deal"]
    table.do("show_me")
    assert (shown(table), table.session.saved.aids) == ("The coach has no move to show.", "coach")
    assert told(table, "7-f", HOPELESS) is None
    assert told(GameTable(library, library.resume(1)), "d", HOPELESS) is None


@pytest.mark.parametrize("action", ["verdict", "rewind", "stuck"])
def test_an_aid_that_has_its_own_show_me_puts_the_warning_away(table, action):
    told(table, "d", HOPELESS)
    table.do(action)
    table.do("show_me")
    assert table.assistance.question == "show_me"


def test_only_cards_that_lie_face_up_are_lit(table):
    hidden = table.position.columns[6][0]
    told(
        table,
        "d",
        CoachWarning("mistake", "Oops.", (DRAW,), Cause("sent up", "no place", needed=(hidden, ACE))),
    )
    assert table.display(Keys()).named == (ACE,)


def test_silence_is_an_aid_but_only_in_a_game_that_has_a_coach(table, library):
    assert told(table, "d", None) is None
    assert not table.session.saved.clean
    other = GameTable(library, library.deal(GAMES["dnipro"], 1))
    assert told(other, "d", MISTAKE) is None
    assert other.session.saved.clean


def test_nothing_is_checked_at_a_win(table, library):
    library.change_settings(auto_finish=False)
    deal, moves = WINS["dnieper"]
    table = GameTable(library, play(library.deal(DNIEPER, deal), moves[:-4]))
    table.play_written(moves[-3:])
    assert (checks(table), table.game.won) == ([], True)


def test_a_check_that_fails_is_not_passed_off_as_silence(table):
    table.do("draw")
    table.settle()
    table.solver_stopped()
    assert "could not check" in shown(table)
    assert not table.is_checking


@pytest.mark.parametrize("seed", range(3))
def test_after_any_input_show_me_returns_to_just_before_the_move_that_was_warned_of(table, seed):
    chance, shows = random.Random(seed), 0
    for number in range(120):
        if table.session.status != "playing":
            table.do("restart")
        elif chance.random() < 0.6:
            table.play_written(str(chance.choice(DNIEPER.legal_moves(table.position))))
        else:
            table.do(chance.choice(["undo", "redo", "draw_on", "send_up", "let_go", "left", "pick"]))
        table.settle()
        while table.is_checking and chance.random() < 0.6:
            job = table.job
            cause = Cause("passed", "passed", needed=(number,))
            _, views, moves = job.args
            table.take_answer(job, CoachWarning("mistake", repr(views[0]), moves[:1], cause))
        if (warning := table.warning) and chance.random() < 0.4:
            table.do("show_me")
            assert repr(table.game.view) == warning.text
            shows += 1
    assert shows
