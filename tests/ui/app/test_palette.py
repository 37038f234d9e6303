import pytest

from dnieper_tui.ui.app.palette import matches
from tests.support.sessions import DNIEPER, play


async def runs(player, words):
    await player.types("ctrl+p", *words, "enter")


@pytest.mark.parametrize("query", ["theme", "qt", "ave", "quit now", "(", ""])
def test_scattered_letters_and_the_middles_of_words_are_no_match(query):
    assert not matches(query, "Quit; the game is saved")


def test_the_starts_of_words_match_in_any_order_and_case():
    assert matches("UP giv", "Give up this game") == [range(5, 7), range(3)]


async def test_theme_opens_the_settings_and_a_named_theme_is_taken_at_once(sit, library):
    async with sit(library.deal(DNIEPER, 1)) as player:
        await runs(player, "theme")
        await player.until(lambda: player.at == "SettingsScreen")
        await runs(player, "claret")
        await player.until(lambda: library.settings.theme == "claret")
        assert player.app.screen.query_one("#theme").value == "claret"


async def test_giving_up_asks_first(sit, library):
    async with sit(library.deal(DNIEPER, 1)) as player:
        await player.types("d")
        await runs(player, "give up")
        await player.sees(r"Give up this game\?")
        assert player.session.status == "playing"
        await player.types("enter")
        assert player.session.status == "abandoned"


async def test_daily_deals_todays_deal_and_keeps_the_unfinished_game(sit, library):
    async with sit(play(library.deal(DNIEPER, 1), "d")) as player:
        await runs(player, "daily")
        await player.until(lambda: player.session.saved.daily)
        assert player.session.rules == DNIEPER
        assert [saved.deal for saved in library.page(status="playing")] == ["1"]


async def test_enter_runs_nothing_when_nothing_matches(sit, library):
    async with sit(library.deal(DNIEPER, 1)) as player:
        await runs(player, "qtgm")
        await player.sees("No matches")
        assert player.at == "CommandPalette"
