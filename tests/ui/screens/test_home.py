import re
from datetime import UTC, datetime, timedelta

import pytest

from dnieper_tui.engine.catalogue import GAMES, classic, rules_for
from dnieper_tui.ui.screens.home.tiles import GAME_KEYS, OTHER_GAMES
from tests.support.sessions import DNIEPER, give_up, lose, play, win, win_daily


@pytest.mark.parametrize("size", [(60, 20), (80, 24), (120, 40), (200, 55)])
async def test_the_home_screen_leads_with_the_main_games_and_keeps_the_rest_behind_more(sit, size):
    async with sit(size=size) as player:
        for rules in (DNIEPER, GAMES["nationale"]):
            assert all(words in player.text for words in (rules.name, *rules.summary))
        assert all(words in player.text for words in ("Puzzles", "any shuffle", "classic  draw three"))
        assert not re.search("Passes|Dnipro|Deal number", player.text)
        grid = player.app.screen.query_one("TileGrid")
        cards = grid.sprites(*grid.size)[2::4]
        assert len(cards) == 6 and len({(len(card.rows), len(card.rows[0])) for card in cards}) == 1
        assert (len({card.x for card in cards}), len({card.y for card in cards})) == (2, 3)
        assert "most people know" in player.text
        await player.types("+")
        await player.sees("(?s)Dnipro.*The Nation.*Your own rules.*Deal number")
        assert "Passes" not in player.text
        await player.types("right", "down", "enter")
        await player.sees("(?s)Dnieper.*Nationale.*Passes.*Preset.*Deal number")
        assert "Dnipro" not in player.text
        await player.types("escape", "escape", "up", "enter")
        await player.until(lambda: player.session)
        assert (player.session.rules, player.session.saved.grade) == (GAMES["nationale"], "easy")


@pytest.mark.parametrize("game", GAMES)
async def test_each_game_is_dealt_by_keys_and_by_clicks(sit, library, game):
    library.change_settings(deals="random")
    async with sit() as player:
        await player.types(*[GAME_KEYS[game]] if game in GAME_KEYS else ["+", "right", "enter"])
        assert player.session.rules == GAMES[game]
        first = player.session
        await player.types("n")
        if game in OTHER_GAMES:
            await player.clicks_on("More games")
        await player.clicks_on(GAMES[game].summary[0])
        assert player.session is not first
        assert player.session.rules == GAMES[game]


@pytest.mark.parametrize("by", ["keys", "mouse"])
async def test_the_level_and_the_draw_are_plain_choices(sit, library, by):
    async with sit() as player:
        if by == "keys":
            await player.types("tab", "left", "down", "left", "enter")
        else:
            for words in ("any shuffle", "classic  draw", "d Dnieper"):
                await player.clicks_on(words)
        await player.until(lambda: player.session)
        assert (player.session.rules, player.session.saved.grade) == (classic(DNIEPER), None)
        assert library.settings.deals == "random"
        await player.sees("Dnieper · classic · deal")
        await player.types("n")
        await player.sees("Classic: draw one")
        await player.clicks_on("draw three")
        assert library.settings.rules() == DNIEPER


async def test_an_earlier_choice_of_draw_one_stands(sit, library):
    library.choose_rules(draw_one := rules_for("dnieper", draw=1))
    async with sit() as player:
        await player.sees("(?s)Klondike, draw one.*draw three +draw one")
        await player.types("1", "enter")
        assert player.session.rules == draw_one


async def test_the_dailys_tile_keeps_its_game_and_turns_over_at_midnight(sit, library, calendar, monkeypatch):
    monkeypatch.setattr("dnieper_tui.ui.screens.home.screen._SECONDS_BETWEEN_LOOKS_AT_THE_DATE", 0.05)
    calendar[0] = datetime(2027, 3, 13, 23, 59, tzinfo=UTC)
    library.deal_daily("nationale").give_up()
    library.deal_daily("nation").give_up()
    give_up(library, 1, GAMES["dnipro"])
    async with sit() as player:
        await player.types("up", "up", "down")
        await player.sees("Nationale, try again")
        calendar[0] += timedelta(minutes=2)
        await player.sees("Nationale, hard(.|\n)*Streak: 1 day")


async def test_the_reminder_of_the_daily_leads_to_it_and_the_calendar_keeps_its_key(sit, library):
    async with sit(library.deal(DNIEPER, 1)) as player:
        player.app.context.table.welcome_back("")
        await player.types("n")
        await player.sees("# Calendar")
        await player.types("enter")
        await player.sees("daily deal")
        assert player.session.saved.daily


async def test_the_dailys_tile_says_that_the_day_is_won(sit, library):
    win_daily(library)
    async with sit() as player:
        await player.sees("(?s)Dnieper, won.*Streak: 1 day")


async def test_rules_are_chosen_with_the_mouse_alone_and_kept(sit, library):
    async with sit() as player:
        for words in (
            "More games",
            "Your own",
            "Nationale   ",
            "Vegas rules",
            "three   ",
            "medium",
            "Enter D",
        ):
            await player.clicks_on(words)
        await player.until(lambda: player.session)
        assert player.session.rules == rules_for("nationale", draw=3, passes=4, scoring="vegas")
        assert player.session.rules == library.settings.rules()
        assert library.settings.deals == "medium"
        await player.types("o")
        assert "Passes" not in player.text


async def test_digits_give_a_number_and_a_bad_one_is_refused_as_text(sit):
    async with sit() as player:
        await player.types("1", "[", "b", "]", "enter")
        assert "not '1[b]'" in player.text
        await player.types(*["backspace"] * 3, "7", "i")
        assert (player.session.rules.id, player.session.saved.deal) == ("dnipro", "17")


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
        await player.until(lambda: player.session.game.move_count == 1)
        assert (player.session.rules, player.session.game.move_count) == (rules, 1)


async def test_a_players_own_key_wins_over_the_homes(sit, home):
    (home / "keys.toml").write_text('statistics = "i"')
    async with sit() as player:
        await player.types("+")
        assert "i Dnipro" not in player.text
        await player.types("i")
        assert player.at == "StatisticsScreen"


async def test_a_dead_end_that_can_be_undone_is_called_that_at_home_and_among_the_games(sit, library):
    lose(library, 30)
    lose(library)
    async with sit() as player:
        await player.sees("(?s)Continue.*At a dead end")
        await player.types("g", "x")
        await player.sees("(?s)dead end +10.*lost +30.*Only an unfinished game can be given up")
