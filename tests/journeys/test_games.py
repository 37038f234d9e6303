"""A game from the command line to its last screen: won, lost and tried again, and as the day's deal."""

import pytest

from dnieper_tui.play.learning.suggestions import withdraw_offer
from tests.journeys import words
from tests.journeys.routes import Keys, Mouse, Plain, every_route
from tests.support.known_games import DAILY_DAY, DAILY_LOSS, DAILY_WIN, THROWN_AWAY, WINS, played
from tests.support.sessions import DNIEPER, counts, play, reviewed

WON = played(DNIEPER, *WINS["dnieper"])


def first(game, moves):
    return played(game.rules, game.positions[0], " ".join(map(str, game.moves[:moves])))


@pytest.mark.parametrize(
    ("route", "finish"), [(Keys, "by itself"), (Keys, "sent up"), (Mouse, "by hand"), (Plain, "by hand")]
)
def test_a_win_is_celebrated_and_leads_to_the_next_deal(library, route, finish):
    library.change_settings(auto_finish=finish == "by itself", deals="random")
    start, end = {"by itself": (60, WON.index), "sent up": (-9, -6), "by hand": (-16, WON.index)}[finish]
    start = play(library.deal(DNIEPER, WINS["dnieper"][0]), " ".join(map(str, WON.moves[:start]))).game.index
    with route() as player:
        player.sees(words.MOVES.format(start))
        player.plays(first(WON, end), start)
        if finish == "sent up":
            player.takes(words.SEND_UP)
        player.wins()
        player.sees(words.FIRST_WIN, words.CLEAN_WIN)
        player.takes(words.NEXT_DEAL)
        player.sees(words.MOVES.format(0))
    assert counts(library) == {"won": 1, "clean": 1}


@every_route
def test_a_dead_end_is_reviewed_and_left_by_each_way_back(library, route):
    # Reviewing takes seconds, so only one route waits for it. The others find it stored.
    lost, mistake = played(DNIEPER, *THROWN_AWAY), 18
    if route is not Keys:
        reviewed(library)
    with route(*("play", "dnieper", "--deal", THROWN_AWAY[0]) if route is Keys else ()) as player:
        if route is Keys:
            player.sees(words.MOVES.format(0))
            player.plays(lost)
        player.sees(words.DEAD_END)
        player.takes(words.REVIEW)
        player.sees(words.MISTAKE.format(mistake))
        player.takes(words.TRY_AGAIN)
        player.sees(words.GONE_BACK)
        player.plays(lost, mistake - 1)
        player.sees(words.DEAD_END)
        player.takes(words.REWIND)
        player.sees(words.GONE_BACK)
        player.plays(lost, mistake - 1)
        player.sees(words.DEAD_END)
        player.takes(words.RESTART)
        player.sees(words.RESTARTED)


@pytest.mark.parametrize(("route", "tries"), [(Keys, 2), (Mouse, 1), (Plain, 2)])
def test_the_days_deal_is_won_and_shared(library, known_day, route, tries):
    withdraw_offer(library)
    deal = library.deal_daily("dnieper").game.positions[0]
    with route(*() if route is Mouse else ("play", "dnieper", "--daily")) as player:
        if route is Mouse:
            player.takes(words.TODAYS_DEAL)
        player.sees(words.DAILY)
        if tries == 2:
            player.plays(played(DNIEPER, deal, DAILY_LOSS))
            player.sees(words.DEAD_END)
            player.takes(words.RESTART)
            player.sees(words.RESTARTED)
        player.plays(played(DNIEPER, deal, DAILY_WIN))
        player.wins()
        player.sees(words.LATER_TRY if tries == 2 else words.FIRST_TRY)
        player.takes(words.SHARE)
        player.sees(words.SHARED.format(DAILY_DAY))
