import re
from contextlib import closing
from datetime import date

import pytest

from dnieper_tui.engine.catalogue import GAMES
from dnieper_tui.play.library import Library
from dnieper_tui.ui.drawing.themes import THEMES
from tests.support.known_games import THROWN_AWAY
from tests.support.sessions import DNIEPER, give_up, lose, play, stored, win


@pytest.mark.parametrize(
    "keys",
    [
        "n escape",
        "n enter up enter escape",
        "x escape",
        "tab escape",
        "n r escape escape",
        "g x escape escape",
        "s 0 escape escape",
        "ctrl+p escape",
    ],
)
async def test_cancelling_leaves_the_game_as_it_was(sit, library, home, keys):
    async with sit(play(library.deal(DNIEPER, 1), "d")) as player:
        before, settings = player.session.game, library.settings
        for key in keys.split():
            await player.types(key)
        await player.until(lambda: player.at == "TableScreen")
        assert (player.session.game, stored(home)[1], stored(home)[0].status) == (before, before, "playing")
        assert library.settings == settings


async def test_settings_show_at_once_and_persist(sit, library, home):
    async with sit(library.deal(DNIEPER, 1)) as player:
        await player.types("o", "right")
        assert player.strips[2].crop(0, 1)._segments[0].style.bgcolor.name == THEMES["midnight"].felt
        for words in ("hidden", "ASCII"):
            await player.clicks_on(words)
        await player.types("escape")
        await player.until(lambda: player.text.isascii())
        assert "Score" not in player.text
        assert "10S" in player.text
        assert player.session.rules == DNIEPER
    with closing(Library(home)) as later:
        assert later.settings.theme == "midnight"


@pytest.mark.parametrize("game", GAMES)
async def test_help_has_the_keys_and_the_rules_in_play(sit, library, game):
    async with sit(library.deal(GAMES[game], 1)) as player:
        await player.types("?")
        await player.sees(re.escape(GAMES[game].explain()[-1][:40]))
        await player.clicks_on("Keys", last=False)
        await player.sees("Puzzles, and your own mistakes")


async def test_the_games_screen_filters_previews_resumes_gives_up_and_deals_again(sit, library):
    win(library, "nation"), play(library.deal(DNIEPER, 1), "d"), lose(library)
    async with sit(play(library.deal(DNIEPER, 2), "d")) as player:
        await player.types("g")
        assert re.findall(r"-\d\d \D{10} (\w+)", player.text) == ["unfinished", "unfinished", "lost", "won"]
        await player.types("down")
        assert "Q♥" in player.text
        await player.types("enter")
        assert player.session.saved.deal == "1"
        await player.types("g", "x", "enter")
        assert "Dnipro" not in player.text
        await player.clicks_on("won", last=False)
        assert re.findall(r"-\d\d (\D{10})", player.text) == ["The Nation"]
        await player.clicks_on("Deal again")
        await player.sees("The Nation · deal 17 · practice")
    assert library.load(2)[0].status == "abandoned"


async def test_the_small_preview_shows_card_backs_and_the_list_names_practice(sit, library):
    give_up(library, 1)
    async with sit(library.deal(DNIEPER, 1)) as player:
        await player.types("d", "g")
        await player.sees("unfinished +practice")
        await player.sees("Q♥ ▁▁▁▁ ▁▁▁▁")


async def test_the_list_calls_a_second_game_on_a_daily_deal_a_later_try(sit, library):
    play(library.deal_daily("dnieper", None), "d").give_up()
    async with sit(library.deal_daily("dnieper", None)) as player:
        await player.types("d", "g")
        await player.sees("unfinished +later try")


async def test_the_list_tells_earlier_days_deals_apart(sit, library):
    for day in date(2026, 3, 1), date(2026, 3, 2), None:
        play(library.deal_daily("dnieper", day), "d")
    async with sit() as player:
        await player.types("g")
        assert re.findall(r"unfinished +(daily|\d \w+)", player.text) == ["daily", "2 Mar", "1 Mar"]
        await player.types("down")
        await player.sees("daily deal, 2 Mar")


@pytest.mark.parametrize("keys", ["enter", "x enter"])
async def test_the_games_screen_catches_up_with_a_game_ended_in_another_window(sit, library, keys):
    async with sit(play(library.deal(DNIEPER, 1), "d")) as player:
        await player.types("g")
        await player.sees("Dnieper +unfinished")
        library.resume(1).give_up()
        await player.types(*keys.split())
        await player.sees("Dnieper +given up")


async def test_giving_up_puts_a_hint_away(sit, library):
    async with sit(library.deal(DNIEPER, 1)) as player:
        await player.types("h")
        await player.sees("to the foundation: ")
        await player.types("x", "enter")
        await player.sees("Given up")
        assert "to the foundation: " not in player.text and player.board.marks.hint is None


async def test_a_replay_steps_jumps_and_plays_on_as_practice(sit, library):
    original = win(library).game
    async with sit() as player:
        await player.types("g", "enter", "end", "left")
        assert player.board.position == original.positions[-2]
        await player.types("home", "space")
        await player.sees("Moves [1-9]")
        await player.types("home")
        await player.clicks_on("More")
        await player.clicks_on("9 J♦ on Q♠")
        await player.types("enter")
        assert player.session.saved.practice
        assert player.session.game.position == original.positions[9]
    assert library.load(1)[1] == original


async def test_the_smallest_window_keeps_the_names_in_the_statistics_and_the_review(sit, library):
    win(library, "nation")
    async with sit(lose(library), (60, 20)) as player:
        await player.types("s")
        await player.sees("All games +1 +1(.|\n)*The Nation")
        await player.types("escape", "l")
        await player.sees("could not be won")


async def test_the_review_opens_on_the_move_that_lost_the_game(sit, library):
    async with sit(play(library.deal(DNIEPER, THROWN_AWAY[0]), THROWN_AWAY[1])) as player:
        await player.clicks_on("Review")
        await player.sees(r"Move \d+: .*J♣")
        number = int(re.search(r"Move (\d+): ", player.text)[1])
        assert player.app.screen.game.index == number - 1
        await player.types("d")
        await player.sees(f"✕ +{number} ")


@pytest.mark.parametrize("key", "ngso?")
async def test_the_table_does_not_show_through_another_screen(sit, library, key):
    async with sit(library.deal(DNIEPER, 1)) as player:
        await player.types(key)
        assert player.app.screen.styles.background.a == 1


async def test_the_replays_log_folds_runs_of_draws(sit, library):
    async with sit(win(library), (100, 30)) as player:
        await player.types("l", "d", "home")
        await player.sees("8  0:00 draw ×8")
        await player.types("right", "right")
        await player.sees("2  0:00 draw 2/8")
