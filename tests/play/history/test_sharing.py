import re
from datetime import date, timedelta
from typing import get_args

import pytest

from dnieper_tui.play.history.sharing import lines_to_share
from dnieper_tui.play.session import Aid
from tests.support.known_games import DAILY_DAY, DAILY_LOSS, DAILY_WIN
from tests.support.sessions import play, win_daily


@pytest.fixture
def takes(monkeypatch):
    """Give a function that plays some moves after letting a number of seconds pass at the table."""
    now = [0]
    monkeypatch.setattr("dnieper_tui.play.clock.monotonic", lambda: now[0])

    def taking(seconds, session, moves):
        first, *rest = moves.split()
        play(session, first).attend(True)
        now[0] += seconds
        return play(session, " ".join(rest))

    return taking


def shared(library, session):
    """Give the result, and the facts beside the bar."""
    _, result, bar, _ = lines_to_share(library, session)
    return result, bar[15:]


def test_a_clean_first_try_is_shared_with_its_star_and_names_no_card(library, known_day, takes):
    won = takes(302, library.deal_daily("dnieper"), DAILY_WIN)
    assert lines_to_share(library, won) == [
        f"Dnieper daily, {DAILY_DAY}",
        "★ Won on the first try, with no help",
        f"■■■■■■■■■■■■■  {won.game.move_count} moves, 5:02",
        f"dnieper play dnieper --daily {DAILY_DAY}",
    ]


def test_every_aid_is_told_as_help_or_as_a_try(library, calendar):
    session = library.deal_daily("dnieper")
    session.give_up()
    saved, said = session.saved, set()
    for aid in get_args(Aid):
        session.saved = saved.aided([aid])
        said.add(shared(library, session)[0])
    assert "Gave up on the first try, with no help" not in said
    assert len(said) == len(get_args(Aid)) - 1  # A restart reads as going back from a dead end does.
    session.saved = saved.aided(["undo", "coach", "hint"])
    assert shared(library, session)[0].endswith(", with hints, the coach's warnings and undo")


def test_tries_and_help_add_up_over_the_days_games_and_the_time_is_the_last_trys(library, known_day, takes):
    (first := takes(100, library.deal_daily("dnieper"), "d d")).use("hint")
    first.restart()
    takes(200, first, DAILY_LOSS)
    assert re.fullmatch(r"\d+ of 52 cards up, \d+ moves, 3:20", shared(library, first)[1])
    play(library.deal_daily("nationale"), "d").give_up()
    second = takes(400, library.deal_daily("dnieper"), DAILY_LOSS)
    second.restart()
    takes(61, second, DAILY_WIN)
    assert shared(library, second) == ("Won in 4 tries, with hints", f"{second.game.move_count} moves, 1:01")
    assert shared(library, library.look_at(1))[0] == "Lost after 2 tries, with hints"


def test_going_on_from_an_ended_try_is_one_more_and_keeps_the_time_of_its_moves(library, known_day, takes):
    (first := takes(100, library.deal_daily("dnieper"), "d d")).restart()
    opening, rest = DAILY_WIN.split()[:2], DAILY_WIN.split()[2:]
    takes(10, first, " ".join(opening)).give_up()
    copy = takes(20, library.play_on(first.saved, first.game), " ".join(rest))
    assert shared(library, copy) == ("Won in 3 tries, with no help", f"{copy.game.move_count} moves, 0:30")


def test_going_back_from_a_dead_end_claims_no_count_and_no_time_that_is_not_known(library, known_day, takes):
    (session := takes(100, library.deal_daily("dnieper"), DAILY_LOSS)).rewind(0)
    moves = takes(50, session, DAILY_WIN).game.move_count
    assert shared(library, session) == ("Won in at least 2 tries, with undo", f"{moves} moves")


def test_a_loss_has_the_level_and_the_streak_and_a_hidden_clock_stays_hidden(library, calendar):
    library.change_settings(show_clock=False)
    win_daily(library)
    calendar[0] += timedelta(1)
    (session := play(library.deal_daily("dnieper"), "d")).give_up()
    assert lines_to_share(library, session)[:3] == [
        "Dnieper daily, 2030-02-01, medium",
        "Gave up on the first try, with no help",
        "·············  0 of 52 cards up, 1 move, 2 days in a row",
    ]
    assert shared(library, win_daily(library, date(2030, 1, 5)))[1] == "1 move, caught up later"
