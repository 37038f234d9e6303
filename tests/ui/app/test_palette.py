import pytest

from dnieper_tui.engine.catalogue import GAMES, rules_for
from dnieper_tui.engine.options import CLASSIC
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


async def test_it_leads_with_what_is_likely_and_has_a_line_for_each(sit, library):
    async with sit(library.deal(DNIEPER, 1), size=(60, 20)) as player:
        await player.types("ctrl+p")
        await player.sees(r"Hint; again for the next +h .*\n +Undo +u .*\n +Verdict: .* v .*\n +Next deal")


@pytest.mark.parametrize(
    ("words", "changes"),
    [("vegas", {"scoring": "vegas", "passes": 4}), ("draw 1", {"draw": 1})]
    + [(word, CLASSIC) for word in ("classic", "klondike", "windows")],
)
async def test_rules_are_dealt_at_once_and_kept(sit, library, words, changes):
    library.change_settings(deals="random")
    async with sit(library.deal(GAMES["nation"], 1)) as player:
        await runs(player, words)
        await player.until(lambda: player.session.rules == rules_for("dnieper", **changes))
        assert library.settings.rules() == player.session.rules
        await runs(player, "default")
        await player.until(lambda: player.session.rules == DNIEPER)


async def test_a_level_is_dealt_at_once_and_kept(sit, library):
    library.change_settings(deals="random")
    async with sit() as player:
        await runs(player, "easy")
        await player.until(lambda: player.session)
        assert player.session.saved.grade == library.settings.deals == "easy"


@pytest.mark.parametrize(
    ("words", "shown"),
    [("winnable", "going by every card"), ("tutorial", "Step 1 of"), ("tips", "Keep a card down")],
)
async def test_other_words_find_the_verdict_the_lesson_and_the_tips(sit, library, words, shown):
    async with sit(library.deal(DNIEPER, 10)) as player:
        await runs(player, words)
        await player.sees(shown)
