import json
from datetime import UTC, date, datetime, timedelta, timezone

import pytest

from dnieper_tui.engine.errors import BadInput
from dnieper_tui.engine.game import Game
from dnieper_tui.play import clock
from dnieper_tui.play.history.dailies import Badge, Dailies, Day, is_first_try
from dnieper_tui.play.table.game_table import DAILY_WAITING, GameTable
from dnieper_tui.solver.dailies import STRIDE, day_of, first_candidate, listed_deal
from dnieper_tui.solver.solve import solve
from tests.cli.running import objects, run
from tests.support.sessions import DNIEPER, daily_streaks, export, lose, merge, play, win_daily
from tests.support.tables import table


def test_a_day_that_is_not_listed_is_found_by_search(library):
    day = date(2020, 1, 2)
    assert listed_deal("dnieper", day) is None
    session = library.deal_daily("dnieper", day)
    assert day_of(int(session.saved.deal)) == day
    assert solve(DNIEPER, session.game.position).outcome == "winnable"


def test_a_day_can_be_played_once_it_has_begun_anywhere_and_counts_for_that_day(library, calendar):
    calendar[0] = datetime(2027, 3, 13, 9, 59, tzinfo=UTC)
    play(library.deal_daily("dnieper"), "d")
    with pytest.raises(BadInput, match="still to come"):
        library.deal_daily("dnieper", date(2027, 3, 14))
    calendar[0] += timedelta(minutes=1)
    play(library.deal_daily("dnieper", date(2027, 3, 14)), "d")
    calendar[0] += timedelta(days=2)
    assert daily_streaks(library) == (2, 2)


@pytest.mark.parametrize(("hours_east", "streaks"), [(11, (1, 2)), (-8, (0, 1)), (1, (0, 1))])
def test_only_a_day_lost_over_the_date_line_breaks_no_streak(
    library, elsewhere, calendar, hours_east, streaks
):
    calendar[0] = datetime(2027, 3, 8, 20, tzinfo=timezone(timedelta(hours=-8)))
    play(library.deal_daily("dnieper"), "d")
    calendar[0] = datetime(2027, 3, 10, 8, tzinfo=timezone(timedelta(hours=hours_east)))
    on_landing = Dailies(library).streak
    play(library.deal_daily("dnieper"), "d")
    merge(elsewhere, export(library))
    assert (on_landing, Dailies(library).streak) == (on_landing, Dailies(elsewhere).streak) == streaks


def test_a_win_on_any_try_wins_the_day_and_only_the_first_try_earns_a_star(library, calendar):
    win_daily(library)
    calendar[0] += timedelta(1)
    library.deal_daily("dnieper").give_up()
    assert Dailies(library).as_record() == {"streak": 2, "played": 2, "won": 1, "won_first_try": 1}
    assert win_daily(library).title.endswith("another try")
    assert Dailies(library).as_record() == {"streak": 2, "played": 2, "won": 2, "won_first_try": 1}
    assert Dailies(library, "nationale").as_record()["played"] == 0


def test_going_back_from_a_dead_end_is_another_try_and_a_plain_undo_is_not(library):
    (session := play(library.deal(DNIEPER, 1), "d")).undo()
    assert is_first_try(session.saved)
    (session := lose(library)).undo()
    assert not is_first_try(session.saved)


def test_a_late_day_shows_on_the_calendar_but_mends_no_streak(library, calendar):
    for gap in (0, 2):
        calendar[0] += timedelta(gap)
        play(library.deal_daily("nationale"), "d")
    play(library.deal_daily("nationale", clock.today() - timedelta(1)), "d")
    assert len(Dailies(library).days) == 3
    assert daily_streaks(library) == (1, 1)
    assert [json.loads(line)["late"] for line in export(library).splitlines()] == [False, False, True]


def test_a_daily_dealt_before_midnight_and_begun_after_it_keeps_its_day(library, calendar):
    session = library.deal_daily("dnieper")
    calendar[0] += timedelta(hours=2)
    play(session, "d")
    assert daily_streaks(library) == (1, 1)


def test_a_daily_stored_when_its_number_was_the_date_keeps_its_day(library, calendar):
    while listed_deal("dnieper", clock.today()) < STRIDE:
        calendar[0] += timedelta(1)
    session = library.deal(DNIEPER, first_candidate(clock.today()))
    assert not session.saved.daily
    session.saved = session.saved._replace(daily=True)
    play(session, "d")
    assert Dailies(library).days == {clock.today(): Day(won=False, first_try=False, on_time=True)}
    assert library.dailies_of(clock.today()) == [session.saved]


def test_coming_back_mentions_the_daily_only_while_it_is_waiting(library):
    def greeting():
        table = GameTable(library, library.last_played()[0])
        table.welcome_back("")
        return table.message

    play(library.deal(DNIEPER, 1), "d")
    assert greeting() == DAILY_WAITING
    play(library.deal_daily("dnipro"), "d")
    assert greeting() is None


def test_a_badge_takes_twenty_days_of_one_month_won_in_any_game_on_the_day_or_later(library, calendar):
    win_daily(library), win_daily(library), win_daily(library, date(2029, 12, 31))
    library.deal_daily("dnieper", date(2030, 1, 30)).give_up()
    for day in range(1, 19):
        win_daily(library, date(2030, 1, day))
    assert (Dailies(library).badge(clock.today()).days_won, Dailies(library).badges) == (19, [])
    other = library.deal_daily("nationale", date(2030, 1, 30))
    other.game = Game(other.rules, (table("KH", foundations=(13, 13, 12, 13)),))
    play(other, "1-f")
    assert Dailies(library).badges == [Badge(date(2030, 1, 1), 20)]
    assert objects("stats", "dnieper")[0]["badges"] == ["2030-01"]
    assert "Badges earned: 1, the latest for January 2030." in run("stats").stdout
    said = run("play", "dnieper", "--deal", "1", "--plain", input="calendar 2029-12\n").stdout
    assert "December badge: 1 of 20 days won. Badges earned: 1, the latest for January 2030." in said
