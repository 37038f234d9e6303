"""From the command `dnieper` on an empty folder, through the lesson, to a won easy deal."""

import asyncio
import re
from contextlib import closing

import pytest

from dnieper_tui.engine.catalogue import GAMES, classic
from dnieper_tui.engine.moves import DRAW, STOCK
from dnieper_tui.play.learning.lesson import next_move
from dnieper_tui.play.library import Library
from dnieper_tui.play.table.cursor import landing
from dnieper_tui.solver.solve import solve
from dnieper_tui.ui.app.application import DnieperApp
from tests.cli.running import run
from tests.support.sessions import DNIEPER, give_up, play
from tests.ui.player import Player


@pytest.fixture
def launch(monkeypatch):
    """`launch(script, *arguments)` runs the real command, with a script at Pilot in place of a terminal."""
    monkeypatch.setattr("dnieper_tui.cli.play._check_streams", lambda *_: None)
    monkeypatch.setattr("dnieper_tui.play.reviews.queue.RECENT_GAMES", 0)
    monkeypatch.setattr("sys.setswitchinterval", lambda _: None)
    monkeypatch.setattr("gc.freeze", lambda: None)

    def launch(script, *arguments, size=(80, 24)):
        ran = []

        async def under_pilot(app):
            async with app.run_test(size=size) as pilot:
                await pilot.pause()
                await script(Player(pilot))

        def run_app(app):
            try:
                ran.append(asyncio.run(under_pilot(app)))
            except Exception as error:  # The command would report it as a crash.
                ran.append(error)

        monkeypatch.setattr(DnieperApp, "run", run_app)
        run(*arguments)
        if error := ran[0]:
            raise error

    return launch


async def follows_the_keys(player):
    """Press only the keys that the screen names, and check that each step's words are there whole."""
    lesson = player.app.screen.lesson
    for _ in range(40):
        if lesson.game.won:
            return
        await player.sees("press ")
        assert lesson.hinting or lesson.step.teaching in " ".join(player.text.split())
        key, then, twice = re.search(r"press (\w)(?:, then (\w)|( twice))?\.", player.text).groups()
        await player.types(key, *(then or ""), *(key if twice else ""))
    raise AssertionError(player.text)


async def follows_the_mouse(player):
    lesson = player.app.screen.lesson
    while move := next_move(lesson.game):
        index, text = lesson.game.index, player.text
        assert "click" in text
        assert "press" not in text
        if "click Hint" in text:
            await player.clicks_on("Hint")
        if move == DRAW:
            await player.clicks(player.cell(STOCK))
        else:
            ends = player.cell(move.source, move.cards), player.cell(landing(lesson.position, move))
            if "double-click" in text:
                await player.clicks(ends[0], ends[0])
            else:
                await (player.drags(*ends) if index % 2 else player.clicks(*ends))
        assert lesson.game.index == index + 1
    await player.clicks_on("Send up")


async def wins_the_easy_deal(player, by):
    await player.sees(r"(?s)· easy .* 24 ")
    session = player.session
    assert (session.rules, session.saved.grade) == (classic(DNIEPER), "easy")
    await player.plays(" ".join(map(str, solve(session.rules, session.game.position).moves)), by)
    assert session.status == "won"


def only_one_easy_win_is_stored(home):
    with closing(Library(home)) as library:
        return [(saved.status, saved.grade) for saved in library.page()] == [("won", "easy")]


async def is_at_home(player):
    assert player.at == "HomeScreen"


def test_from_a_first_launch_to_a_won_easy_deal_by_keys_alone(launch, home):
    async def script(player):
        await player.sees("New to solitaire")
        await player.types("enter")
        await player.sees("d stock +w waste +f foundations")
        await follows_the_keys(player)
        await player.types("j")  # A key with no job at the table ends the cascade.
        await player.sees("Enter Play an easy deal")
        await player.types("enter")
        await wins_the_easy_deal(player, "keys")

    launch(script, size=(60, 20))
    assert only_one_easy_win_is_stored(home)


def test_from_a_first_launch_to_a_won_easy_deal_by_mouse_alone(launch, home):
    async def script(player):
        await player.clicks_on("Show me how")
        await follows_the_mouse(player)
        await player.clicks_on("Play an easy deal")
        await wins_the_easy_deal(player, "mouse")

    with closing(Library(home)) as library:
        library.change_settings(motion=False)
    launch(script)
    assert only_one_easy_win_is_stored(home)


@pytest.mark.parametrize("keys", ["escape", "enter 2 f escape"])
def test_one_key_skips_it_for_good_and_the_command_brings_it_back(launch, keys):
    async def skips(player):
        assert player.at == "lesson"
        await player.types(*keys.split())
        await is_at_home(player)

    launch(skips)
    launch(is_at_home)
    launch(skips, "learn")


def test_one_who_asks_for_it_is_not_asked_again(launch):
    async def has_begun(player):
        await player.sees("Step 1 of")
        assert "Show me how" not in player.text

    launch(has_begun, "learn")


def test_one_who_quits_in_the_middle_is_offered_it_again(launch):
    async def begins(player):
        await player.sees("New to solitaire")
        await player.types("enter", "2", "f")

    launch(begins)
    launch(begins)


def test_it_is_not_offered_to_one_who_has_played_or_who_asks_for_a_deal(launch, home):
    async def is_at_the_table(player):
        assert player.at == "TableScreen"

    launch(is_at_the_table, "play", "--deal", 1)
    with closing(Library(home)) as library:
        give_up(library, 1)
    launch(is_at_home)


@pytest.mark.parametrize("by", ["keys", "mouse"])
async def test_a_hint_is_played_as_at_the_table_all_the_way_to_the_win(sit, library, by):
    library.change_settings(motion=False)
    async with sit(size=(60, 20)) as player:
        await player.types("?", "enter")
        lesson, read = player.app.screen.lesson, ""
        while not lesson.game.won:
            read += " ".join(player.text.split())
            await (player.types("h") if by == "keys" else player.clicks_on("Hint"))
            await player.sees("Enter Play it")
            await (player.types("enter") if by == "keys" else player.clicks_on("Play it"))
        await player.sees("The coach will speak up")
        assert "then Jack, Queen and King" in read
        assert "A card sent up may still be needed" in read


async def test_esc_first_lets_go_then_puts_a_remark_away_and_the_help_keeps_the_place(sit):
    async with sit() as player:
        await player.types("?", "enter", "2", "f", "1", "escape", "d", "escape")
        await player.sees("Well done")
        await player.types("?", "escape", "s", "?", "enter")
        await player.sees("Step 2 of")


async def test_a_player_at_another_level_and_game_gets_an_easy_deal_and_keeps_both(sit, library):
    library.change_settings(deals="hard", motion=False)
    async with sit(play(library.deal(GAMES["dnipro"], 1), "d")) as player:
        await player.types("ctrl+p", *"lesson", "enter")
        await player.sees("Step 1 of")
        await follows_the_keys(player)
        await player.types("enter")
        await player.sees("This game is unfinished")
        await player.types("enter")
        await player.until(lambda: player.session.saved.grade == "easy")
        assert library.settings.deals == "hard"
        assert [saved.game for saved in library.page(status="playing")] == ["dnipro"]
