import os
import random
from collections import Counter
from contextlib import closing, suppress
from datetime import timedelta, timezone
from itertools import groupby

import pytest

from dnieper_tui.engine.catalogue import GAMES, rules_for
from dnieper_tui.engine.errors import BadInput
from dnieper_tui.play import clock
from dnieper_tui.play.history.reports import rate_in_words, summary_notes
from dnieper_tui.play.history.statistics import Scope, Statistics, new_records
from dnieper_tui.play.library import Library
from dnieper_tui.solver.dailies import listed_deal
from tests.support.known_games import HOPELESS, WINS
from tests.support.sessions import (
    DNIEPER,
    daily_streaks,
    export,
    give_up,
    lose,
    merge,
    play,
    sitting_at,
    win,
)
from tests.support.tables import table


def quick_win(library, deal, extra=""):
    session = library.deal(DNIEPER, deal)
    session.game = sitting_at(library, DNIEPER, table("KH", foundations=(13, 13, 12, 13))).game
    library.change_settings(auto_finish=False)
    return play(session, extra or "1-f")


def records(library, session):
    beaten, first = new_records(library, session.saved)
    return [*beaten, first] if first else beaten


def recount(library, game):
    saved = [each for each, _ in library.history() if game in (None, each.game) and not each.practice]
    since = Statistics(library).since
    saved = [each for each in saved if each.ended_at is None or each.ended_at >= since]
    results = [each.status for each in sorted((e for e in saved if e.ended_at), key=lambda e: e.ended_at)]
    runs = [len(list(run)) for status, run in groupby(results) if status == "won"]
    streaks = (runs[-1] if results[-1:] == ["won"] else 0, max(runs, default=0))
    return Counter(each.status for each in saved), streaks, results


@pytest.mark.parametrize("seed", range(int(os.environ.get("DNIEPER_SEEDS", "1"))))
def test_statistics_always_equal_a_recount_from_the_games(tmp_path, calendar, seed):
    chance = random.Random(seed)
    lines = [(DNIEPER, 10, HOPELESS[1]), (DNIEPER, 30, HOPELESS[1]), (GAMES["dnipro"], *WINS["dnipro"])]
    lines += [(rules_for("dnieper", passes=n, take_back=True), *WINS["dnieper"]) for n in range(5, 10)]
    lines += [(rules_for("nationale", passes=n), *WINS["nationale"]) for n in range(7, 10)]
    with closing(Library(tmp_path / "a")) as here, closing(Library(tmp_path / "b")) as there:
        for _ in range(45):
            zone = timezone(timedelta(hours=chance.choice([-11, 2, 13])))
            calendar[0] = (calendar[0] + timedelta(minutes=chance.randrange(-20, 200))).astimezone(zone)
            library, other = chance.sample([here, there], 2)
            session = library.last_played()[0]
            action = chance.choice(
                ["play"] * 4 + ["begin", "undo", "redo", "restart", "give_up", "import", "reset"]
            )
            with suppress(BadInput):
                if action in ("play", "begin"):
                    rules, deal, moves = chance.choice(lines)
                    session = library.deal(rules, deal)
                    if session.game.move_count:
                        session.restart()
                    play(session, moves if action == "play" else "d")
                elif action == "import":
                    merge(library, export(other))
                elif action == "reset":
                    chance.choice([library.reset_statistics, library.take_back_reset])()
                elif session:
                    getattr(session, action)()
            statistics = Statistics(library)
            for game in (None, "dnieper", "nationale", "dnipro"):
                tally = statistics.tally(Scope(game))
                counts = Counter(
                    won=tally.won, lost=tally.lost, abandoned=tally.abandoned, playing=tally.playing
                )
                shown = (counts, statistics.current_and_best(game), statistics.recent(Scope(game), 999))
                assert shown == recount(library, game)


def test_a_loss_ends_a_streak_and_undoing_it_brings_the_streak_back(library):
    win(library)
    win(library, "dnipro")
    session = lose(library)
    assert [Statistics(library).current_and_best(game) for game in (None, "dnipro")] == [(0, 2), (1, 1)]
    session.undo()
    assert Statistics(library).current_and_best(None) == (2, 2)


def test_the_win_rate_leaves_out_unfinished_games(library):
    win(library), lose(library), give_up(library, 1), play(library.deal(DNIEPER, 2), "d")
    tally = Statistics(library).tally(Scope())
    assert (tally.won, tally.lost, tally.abandoned, tally.playing, rate_in_words(tally.win_rate)) == (
        1,
        1,
        1,
        1,
        "33%",
    )


def test_only_every_game_is_100_percent():
    assert [rate_in_words(rate) for rate in (None, 0, 0.001, 0.999, 1)] == ["-", "0%", "1%", "99%", "100%"]


def test_the_vegas_bank_runs_over_every_vegas_game(library):
    vegas = rules_for("dnieper", scoring="vegas")
    win(library, rules=vegas), give_up(library, 1, vegas), give_up(library, 2)
    assert Statistics(library).tally(Scope()).bank == 208 - 52


def test_records_compare_only_the_same_rules_and_clean_wins_have_their_own(library):
    assert records(library, win(library)) == ["Your first win with these rules"]
    assert records(library, win(library, rules=rules_for("dnieper", take_back=True))) == [
        "Your first win with these rules"
    ]
    aided = library.deal(DNIEPER, 2)
    aided.game = sitting_at(library, DNIEPER, table("KH", foundations=(13, 13, 12, 13))).game
    aided.use("hint")
    assert records(library, play(aided, "1-f")) == ["shortest win"]
    assert records(library, quick_win(library, 3, "1-2 2-f")) == ["shortest clean win"]


def test_a_reset_deletes_nothing_and_can_be_taken_back(library, calendar):
    quick_win(library, 2), quick_win(library, 3)
    calendar[0] += timedelta(days=1)
    library.reset_statistics()
    quick_win(library, 4)
    assert (Statistics(library).tally(Scope()).won, Statistics(library).current_and_best(None)) == (1, (1, 1))
    library.take_back_reset()
    assert (Statistics(library).tally(Scope()).won, Statistics(library).current_and_best(None)) == (3, (3, 3))


def test_a_reset_works_after_a_game_dated_a_year_ahead(library, calendar):
    calendar[0] += timedelta(days=365)
    quick_win(library, 2)
    calendar[0] -= timedelta(days=365)
    quick_win(library, 3)
    library.reset_statistics()
    assert Statistics(library).tally(Scope()).won == 0
    assert summary_notes(Statistics(library), Scope())[-1].startswith("Counted from 2030-")
    quick_win(library, 4)
    assert Statistics(library).tally(Scope()).won == 1
    assert Statistics(library).current_and_best(None) == (1, 1)


def test_a_win_counts_after_a_reset_and_a_clock_put_back(library, calendar):
    library.reset_statistics()
    calendar[0] -= timedelta(hours=1)
    quick_win(library, 2)
    assert Statistics(library).tally(Scope()).won == 1


def test_streaks_and_the_last_game_follow_the_order_of_play_while_the_clock_runs_backwards(library, calendar):
    for deal, finish in enumerate([quick_win, give_up, quick_win, quick_win], 2):
        calendar[0] -= timedelta(days=1)
        finish(library, deal)
    assert Statistics(library).recent(Scope(), 9) == ["won", "abandoned", "won", "won"]
    assert Statistics(library).current_and_best(None) == (2, 2)
    for deal in (6, 7):
        calendar[0] -= timedelta(days=1)
        play(library.deal(DNIEPER, deal), "d d")
    assert library.last_played()[0].saved.deal == "7"


def test_a_daily_deal_from_a_wrong_clock_does_not_hide_the_streak(library, calendar):
    for gap in (365, -365, 1):
        calendar[0] += timedelta(days=gap)
        give_up(library, listed_deal("dnieper", clock.today()))
    assert daily_streaks(library) == (2, 2)


def test_the_daily_streak_counts_days_played_and_waits_for_today(library, calendar):
    for gap in (0, 1, 1, 2, 1):
        calendar[0] += timedelta(days=gap)
        assert give_up(library, listed_deal("dnieper", clock.today())).saved.daily
    streaks = []
    for _ in range(3):
        streaks.append(daily_streaks(library))
        calendar[0] += timedelta(days=1)
    assert streaks == [(2, 3), (2, 3), (0, 3)]


def test_winnable_deals_can_be_counted_apart(library):
    give_up(library, 1)
    play(library.deal(DNIEPER, WINS["dnieper"][0], "easy"), WINS["dnieper"][1])
    rates = [Statistics(library).tally(Scope(deals=each)).win_rate for each in (None, "winnable", "random")]
    assert rates == [0.5, 1, 0]
    assert Statistics(library).recent(Scope(deals="easy"), 9) == ["won"]
    assert Statistics(library).tally(Scope(deals="hard")).finished == 0


def test_no_share_of_winnable_deals_is_given_until_the_solver_has_caught_up(library):
    win(library), give_up(library, 1)
    assert summary_notes(Statistics(library), Scope())[0].endswith("not known yet (1 deal to solve)")
