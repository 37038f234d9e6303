import random
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest

from dnieper_tui.engine.catalogue import GAMES, rules_for
from dnieper_tui.engine.same_cards import Layouts
from dnieper_tui.play import clock
from dnieper_tui.play.history.dailies import Dailies
from dnieper_tui.play.history.statistics import Scope, Statistics, new_records
from dnieper_tui.play.library import Library
from dnieper_tui.solver.dailies import listed_deal
from tests.support.formats import old_file, rows
from tests.support.known_games import WINS, played
from tests.support.sessions import (
    DNIEPER,
    counts,
    daily_streaks,
    export,
    give_up,
    merge,
    play,
    win,
)

DEAL, LINE = WINS["dnieper"]
A_YEAR = timedelta(days=365)


def exchange(one, other):
    texts = export(one), export(other)
    merge(one, texts[1]), merge(other, texts[0])


@pytest.mark.parametrize(("rules", "moves_in"), [(DNIEPER, 0), (GAMES["nationale"], 25), (DNIEPER, 60)])
def test_help_on_a_deals_cards_from_a_file_is_a_look_ahead(library, rules, moves_in):
    position = played(DNIEPER, DEAL, LINE).positions[moves_in]
    library.deal_position(rules, position).use("demonstration")
    assert "will not be clean" in library.deal(DNIEPER, DEAL).remark
    won = win(library)
    assert won.saved.aids == "look-ahead"
    assert new_records(library, won.saved) == ([], "Your first win with these rules")


def test_a_file_is_a_look_ahead_for_a_game_under_way_and_on_another_machine(library, elsewhere):
    under_way = play(library.deal(DNIEPER, DEAL), "d")
    library.deal_position(DNIEPER, under_way.game.position).use("hint")
    assert not library.load(1)[0].clean
    assert win(elsewhere, rules=rules_for("dnieper", take_back=True)).saved.clean
    [from_file] = (line for line in export(library).splitlines() if '"start"' in line)
    assert merge(elsewhere, from_file).no_longer_clean == 1
    assert counts(elsewhere) == {"won": 1}


def test_a_win_stays_clean_when_its_cards_are_played_afterwards_by_any_clock(library, elsewhere, calendar):
    won = win(library)
    calendar[0] += timedelta(hours=1)
    library.deal_position(DNIEPER, DNIEPER.deal(DEAL)).use("hint")
    calendar[0] -= timedelta(days=1)
    library.play_on(won.saved, won.game.at(3)).use("hint")
    merge(elsewhere, export(library))
    assert counts(library) == counts(elsewhere) == {"won": 1, "clean": 1}


@pytest.mark.parametrize("game", GAMES)
def test_a_position_is_known_by_its_own_deal_and_by_no_other(game):
    rules, chance, layouts = GAMES[game], random.Random(1), Layouts()
    for deal in range(100, 200):
        position = rules.deal(deal)
        for _ in range(10):
            if moves := rules.legal_moves(position):
                position = rules.after(position, chance.choice(moves))
        layouts.add(position, deal)
    assert all(layouts.from_same_cards(rules.deal(deal)) == [deal] for deal in range(100, 200))


def test_a_deal_won_with_help_and_again_elsewhere_is_one_win_and_not_clean(library, elsewhere):
    library.deal(DNIEPER, DEAL).use("demonstration")
    win(library), win(elsewhere)
    exchange(library, elsewhere)
    for machine in (library, elsewhere):
        assert counts(machine) == {"won": 1}
        assert Statistics(machine).current_and_best(None) == (1, 1)
        assert len(machine.page(status="won")) == 2


def test_a_deal_begun_after_it_was_lost_elsewhere_is_practice_as_it_would_be_there(library, elsewhere):
    give_up(library, DEAL), win(elsewhere)
    exchange(library, elsewhere)
    assert counts(library) == counts(elsewhere) == {"abandoned": 1}


def test_of_games_under_way_at_once_a_win_counts_but_is_not_clean(library, elsewhere):
    here = play(library.deal(DNIEPER, DEAL), "d")
    play(elsewhere.deal(DNIEPER, DEAL), LINE.split()[0])
    here.give_up()
    merge(elsewhere, export(library))
    assert counts(elsewhere) == {"abandoned": 1}
    assert not play(elsewhere.resume(1), LINE.partition(" ")[2]).saved.practice
    assert counts(elsewhere) == {"won": 1}


def test_moves_on_a_stale_copy_after_a_clean_win_leave_it_clean(library, elsewhere):
    here = play(library.deal(DNIEPER, DEAL), LINE.split()[0])
    merge(elsewhere, export(library))
    play(here, LINE.partition(" ")[2])
    play(elsewhere.resume(1), "d d d")
    exchange(library, elsewhere)
    assert counts(library) == counts(elsewhere) == {"won": 1, "clean": 1}


@pytest.mark.parametrize("moves", [1, 5])
def test_moves_on_another_copy_do_not_reopen_a_game_that_was_given_up(library, elsewhere, moves):
    first, *rest = LINE.split()
    second, rest = " ".join(rest[:moves]), rest[moves:]
    here = play(library.deal(DNIEPER, DEAL), first)
    merge(elsewhere, export(library))
    here.give_up()
    play(elsewhere.resume(1), second)
    merge(library, export(elsewhere))
    won = play(library.last_played()[0], " ".join(rest))
    assert (won.status, won.saved.clean, new_records(library, won.saved)) == ("won", False, ([], ""))
    assert counts(library) == {"abandoned": 1}


@pytest.mark.parametrize("days_early", [1, 9])
def test_a_daily_begun_early_by_its_number_is_the_daily(library, calendar, days_early):
    day = clock.today() + timedelta(days_early)
    play(library.deal(DNIEPER, listed_deal("dnieper", day)), "d")
    assert list(Dailies(library).days) == ([day] if days_early == 1 else [])
    calendar[0] += timedelta(days_early - 1)
    play(library.deal_daily("nationale"), "d")
    calendar[0] += timedelta(1)
    session = library.deal_daily("dnieper")
    assert (session.saved.id, session.saved.daily, session.saved.late) == (1, True, False)
    assert daily_streaks(library) == (2, 2)


def test_a_dailys_number_is_an_ordinary_deal_on_other_days_and_under_other_rules(library, calendar):
    numbers = [listed_deal("dnieper", clock.today() + timedelta(days)) for days in (-1, 30, 1)]
    give_up(library, numbers[0]), give_up(library, numbers[1])
    give_up(library, numbers[2], rules_for("dnieper", draw=1))
    assert Dailies(library).days == {}


@pytest.mark.parametrize("reset_under_the_fast_clock", [False, True])
def test_a_fast_clock_dates_no_later_result_and_hides_no_imported_win(
    library, elsewhere, calendar, reset_under_the_fast_clock
):
    calendar[0] += A_YEAR
    give_up(library, 1)
    if reset_under_the_fast_clock:
        library.reset_statistics()
    calendar[0] -= A_YEAR
    if not reset_under_the_fast_clock:
        library.reset_statistics()
    calendar[0] += timedelta(hours=1)
    assert datetime.fromtimestamp(win(library).saved.ended_at, UTC) == calendar[0]
    calendar[0] += timedelta(hours=1)
    win(elsewhere, "dnipro")
    exchange(library, elsewhere)
    for machine in (library, elsewhere):
        assert counts(machine) == {"won": 2, "clean": 2}
        assert Statistics(machine).current_and_best(None) == (2, 2)


def test_a_fast_clock_spoils_no_clean_win_opens_no_daily_and_undoes_no_reset(library, elsewhere, calendar):
    calendar[0] += A_YEAR
    win(library), play(library.deal(DNIEPER, 1), "d")
    library.reset_statistics(), library.take_back_reset()
    calendar[0] -= A_YEAR
    library.deal_position(DNIEPER, DNIEPER.deal(DEAL)).use("hint")
    play(library.deal(DNIEPER, DEAL), "d")
    assert library.load(1)[0].clean
    assert not give_up(library, listed_deal("dnieper", clock.today() + timedelta(18))).saved.daily
    calendar[0] += timedelta(hours=1)
    elsewhere.reset_statistics()
    exchange(library, elsewhere)
    assert Statistics(library).reset_at == Statistics(elsewhere).reset_at == calendar[0].timestamp()


@pytest.mark.parametrize("played_there", ["the deal", "a file", "a stale copy"])
def test_a_game_stamped_later_than_its_import_leaves_no_win_on_its_cards_clean(
    library, elsewhere, calendar, played_there
):
    first, rest = LINE.split(maxsplit=1)
    here = play(library.deal(DNIEPER, DEAL), first)
    if played_there == "a stale copy":
        merge(elsewhere, export(library))
    play(here, rest)
    calendar[0] += timedelta(minutes=30)
    if played_there == "a file":
        elsewhere.deal_position(DNIEPER, DNIEPER.deal(DEAL)).use("hint")
    else:
        play(elsewhere.deal(DNIEPER, DEAL), "d d d").give_up()
    calendar[0] -= timedelta(minutes=25)
    assert merge(library, export(elsewhere)).no_longer_clean == 1
    assert counts(library) == {"won": 1}


def test_importing_ones_own_export_under_a_slow_clock_spoils_no_win(library, calendar):
    win(library)
    calendar[0] += timedelta(days=2)
    give_up(library, DEAL)
    calendar[0] -= timedelta(days=1)
    merge(library, export(library))
    assert counts(library) == {"won": 1, "clean": 1}


def test_an_import_puts_right_what_an_earlier_release_dated_ahead(library, elsewhere, calendar, monkeypatch):
    with monkeypatch.context() as earlier_release:
        earlier_release.setattr("dnieper_tui.storage.stores.order._MOST_DOUBTED", -1)
        calendar[0] += A_YEAR
        give_up(library, 1)
        calendar[0] -= A_YEAR
        library.reset_statistics()
        calendar[0] += timedelta(hours=1)
        give_up(library, 2)
    calendar[0] += timedelta(hours=1)
    win(elsewhere)
    exchange(library, elsewhere)
    assert Statistics(library).recent(Scope(), 9) == Statistics(elsewhere).recent(Scope(), 9)
    assert Statistics(library).recent(Scope(), 9) == ["abandoned", "won"]


def test_a_slow_clock_moves_no_long_history(library, calendar, monkeypatch):
    monkeypatch.setattr("dnieper_tui.storage.stores.order._MOST_DOUBTED", 2)
    places = [give_up(library, deal).saved.ended_at for deal in (1, 2, 3)]
    calendar[0] -= A_YEAR
    win(library)
    assert [library.load(number)[0].ended_at for number in (1, 2, 3)] == places
    assert Statistics(library).current_and_best(None) == (1, 1)


def test_a_deal_that_an_earlier_release_counted_twice_counts_once_and_the_rest_stand(home):
    path = old_file(home, "0005")
    [won] = (game for game in rows(path)["games"] if game["status"] == "won")
    again = won | {"id": 9, "uuid": "0" * 32}
    again |= {name: won[name] + 60 for name in ("started_at", "changed_at", "ended_at")}
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute(f"INSERT INTO games VALUES ({','.join('?' * len(again))})", [*again.values()])
    with closing(Library(home)) as library:
        assert counts(library) == {"won": 1, "clean": 1, "lost": 1, "abandoned": 1, "playing": 1}
        assert library.games.load(9).saved.practice
