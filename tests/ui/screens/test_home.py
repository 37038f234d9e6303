import re
from datetime import UTC, datetime

import pytest

from dnieper_tui.engine.catalogue import GAMES, rules_for
from dnieper_tui.play.history.statistics import Statistics
from dnieper_tui.solver.solve import solve
from dnieper_tui.ui.screens.home.tile_contents import GAME_KEYS
from tests.support.sessions import DNIEPER, give_up, play, win


@pytest.mark.parametrize("size", [(60, 20), (80, 24), (120, 40)])
async def test_a_first_start_shows_every_game_whole_with_the_rules_folded_and_enter_deals(sit, size):
    async with sit(size=size) as player:
        for rules in GAMES.values():
            assert all(words in player.text for words in (rules.name, *rules.summary))
        assert "Passes" not in player.text
        await player.types("escape", "right", "enter")
        assert (player.at, player.session.rules) == ("TableScreen", GAMES["nationale"])


@pytest.mark.parametrize("game", GAMES)
async def test_each_game_is_one_key_or_click_away(sit, game):
    async with sit() as player:
        await player.types(GAME_KEYS[game])
        assert player.session.rules == GAMES[game]
        first = player.session
        await player.types("n")
        await player.clicks_on(f"{GAME_KEYS[game]} {GAMES[game].name}")
        assert player.session is not first
        assert player.session.rules == GAMES[game]


async def test_the_reminder_of_the_daily_leads_to_it_and_the_calendar_keeps_its_key(sit, library):
    async with sit(library.deal(DNIEPER, 1)) as player:
        player.app.context.table.welcome_back("")
        await player.types("n")
        await player.sees("l Calendar")
        await player.types("enter")
        await player.sees("daily deal")
        assert player.session.saved.daily


@pytest.mark.parametrize("by", ["keys", "mouse"])
async def test_from_a_first_launch_to_a_won_daily_and_its_lines_to_share(sit, library, calendar, by):
    calendar[0] = datetime(2027, 3, 14, 9, tzinfo=UTC)
    async with sit() as player:
        await (player.types("t") if by == "keys" else player.clicks_on("Today's deal"))
        await player.sees("daily deal, 14 Mar")
        line = solve(DNIEPER, player.session.game.position).moves
        await player.plays(" ".join(map(str, line)), by)
        await player.sees("You won")
        await (player.types("y") if by == "keys" else player.clicks_on("Share"))
        await player.sees("dnieper play dnieper --daily 2027-03-14")
        assert player.app.clipboard.startswith("Dnieper daily, 2027-03-14\nWon with no aids")
        assert not re.search("[♣♦♥♠]", player.app.clipboard)
        await (player.types("n") if by == "keys" else player.clicks_on("New"))
        await player.sees("Dnieper, won(.|\n)*Streak: 1 day")


async def test_rules_are_chosen_with_the_mouse_alone_and_kept(sit, library):
    async with sit() as player:
        for words in ("Rules for", "Nationale  Dnipro", "Vegas rules", "three   ", "easy", "Enter Deal"):
            await player.clicks_on(words)
        await player.until(lambda: player.session)
        assert player.session.rules == rules_for("nationale", draw=3, passes=4, scoring="vegas")
        assert player.session.rules == library.settings.rules()
        assert library.settings.deals == "easy"
        await player.types("o")
        assert "Passes" not in player.text


async def test_digits_give_a_number_and_a_bad_one_is_refused_as_text(sit):
    async with sit() as player:
        await player.types("1", "[", "b", "]", "enter")
        assert "not '1[b]'" in player.text
        await player.types(*["backspace"] * 3, "7", "h")
        assert (player.session.rules.id, player.session.saved.deal) == ("nation", "17")


async def test_a_game_kept_for_later_is_continued(sit, library):
    async with sit(play(library.deal(DNIEPER, 1), "d d")) as player:
        await player.types("n", "c")
        assert player.at == "TableScreen"
        await player.types("n", "2", "enter", "k", "d", "x", "enter", "n")
        await player.clicks_on("Continue")
        await player.sees("deal 1 .*Moves 2")


async def test_after_a_game_the_next_deal_with_the_same_rules_is_one_key(sit, library):
    rules = rules_for("dnieper", take_back=True, scoring="vegas")
    async with sit(win(library, rules=rules)) as player:
        await player.types("tab", "d")
        assert (player.session.rules, player.session.game.move_count) == (rules, 1)


async def test_a_players_own_key_wins_over_the_homes(sit, home):
    (home / "keys.toml").write_text('statistics = "i"')
    async with sit() as player:
        assert "i Dnipro" not in player.text
        await player.types("i")
        assert player.at == "StatisticsScreen"


@pytest.mark.parametrize("by", ["keys", "mouse"])
async def test_an_earlier_day_is_played_from_the_calendar_and_mends_no_streak(sit, library, calendar, by):
    calendar[0] = datetime(2027, 3, 12, 9, tzinfo=UTC)
    give_up(library, 1)
    calendar[0] = datetime(2027, 3, 13, 9, tzinfo=UTC)
    async with sit() as player:
        if by == "keys":
            await player.types("l", "up", "enter")
        else:
            await player.clicks_on("Calendar")
            await player.sees("Days played")
            friday = next(
                (line.rindex("·") + 2, y) for y, line in enumerate(player.text.split("\n")) if "Fri" in line
            )
            await player.clicks(friday)
            await player.clicks_on("Play its Dnieper deal")
        await player.sees("daily deal, 12 Mar(.|\n)*does not mend a streak")
        await player.types("d")
        assert Statistics(library).daily_streak(None) == (0, 0)
        assert len(Statistics(library).daily_deals(None)) == 1
