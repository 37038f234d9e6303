import re
from datetime import date, timedelta

from dnieper_tui.play.table.endings import loss_message, win_message
from tests.support.known_games import DAILY_LOSS, DAILY_WIN, WINS
from tests.support.sessions import DNIEPER, give_up, lose, play, sitting_at, win, win_daily
from tests.support.tables import table


def praise(library, session):
    return list(win_message(library, session).details)


def offers(session):
    return [offer.label or offer.action for offer in loss_message(session).offers]


def test_a_win_is_praised_for_its_records_its_cleanness_and_its_streak(library):
    assert praise(library, win(library)) == ["Your first win", "A clean win, with no aids"]
    assert praise(library, win(library, "nationale")) == [
        "Your first win with these rules",
        "A clean win, with no aids",
        "2 wins in a row, your best run",
    ]
    quick = play(sitting_at(library, DNIEPER, table("KH", foundations=(13, 13, 12, 13))), "1-f")
    assert re.fullmatch("New records?: .*shortest win", praise(library, quick)[0])
    assert praise(library, win(library)) == ["Practice: this win is not counted"]


def test_a_win_with_aids_and_no_record_still_has_something_good_said_of_it(library):
    library.change_settings(show_score=False)
    play(sitting_at(library, DNIEPER, table("KH", foundations=(13, 13, 12, 13))), "1-f")
    give_up(library, 2)
    (session := library.deal(DNIEPER, WINS["dnieper"][0])).use("hint")
    assert praise(library, play(session, WINS["dnieper"][1])) == ["That makes 2 wins"]


def test_a_first_try_gets_the_star_and_winning_the_day_again_does_not(library, known_day):
    first = play(library.deal_daily("dnieper"), DAILY_WIN)
    assert praise(library, first)[0] == "★ The day is won, with a star for your first try"
    again = play(library.deal_daily("dnieper"), DAILY_WIN)
    assert praise(library, again) == ["You have won this day again", "January badge: 1 of 20 days won"]
    assert praise(library, first)[0].startswith("★")


def test_a_later_try_wins_the_day_without_a_star(library, known_day):
    play(library.deal_daily("dnieper"), DAILY_LOSS)
    said = praise(library, play(library.deal_daily("dnieper"), DAILY_WIN))
    assert said == ["The day is won, on a later try", "January badge: 1 of 20 days won"]


def test_a_days_win_tells_the_streak_and_the_badge_of_its_own_month(library, calendar):
    win_daily(library)
    calendar[0] += timedelta(1)
    assert "2 days in a row. February badge: 1 of 20 days won" in praise(library, win_daily(library))
    for day in range(1, 20):
        caught_up = win_daily(library, date(2030, 1, day))
    assert "January badge: earned, with 20 days won" in praise(library, caught_up)


def test_a_loss_offers_the_ways_back_while_there_are_any_and_then_a_daily_another_try(library, known_day):
    daily = play(library.deal_daily("dnieper"), DAILY_LOSS)
    assert offers(daily) == ["undo", "rewind", "Review", "restart", "next_deal", "Share"]
    hopeless = lose(library)
    assert offers(library.look_at(1)) == ["Try again", "Review", "next_deal", "Share"]
    library.games.save_verdict(hopeless.saved.id, "unwinnable")
    assert offers(library.look_at(2)) == ["undo", "Review", "restart", "next_deal"]
    assert offers(give_up(library, 1)) == ["Review", "next_deal"]
