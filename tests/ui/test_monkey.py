import os
import random

import pytest
from textual import events

from dnieper_tui.engine.catalogue import GAMES
from dnieper_tui.ui.input.actions import ACTIONS
from tests.support.gestures import keys_for
from tests.support.known_games import WINS
from tests.support.puzzles import store, two_kings
from tests.support.sessions import give_up, lose, play, reviewed, win

# A longer run: DNIEPER_MONKEYS=200 pytest tests/ui/test_monkey.py
SEEDS, STEPS = int(os.environ.get("DNIEPER_MONKEYS", 4)), 100
KEYS = [key for name, action in ACTIONS.items() if name != "quit" for key in action.keys]
KEYS += [
    "tab",
    "shift+tab",
    "home",
    "end",
    "pageup",
    "pagedown",
    "x",
    "[",
    "é",
    *["escape"] * 8,
    *["enter"] * 3,
]
STAYING = [
    "left",
    "right",
    "space",
    "home",
    "end",
    "pageup",
    "pagedown",
    "tab",
    "shift+tab",
    "d",
    "h",
    "h",
    "b",
]
SIZES = [(80, 24), (80, 24), (60, 20), (120, 40), (200, 55), (100, 30), (40, 12), (2, 2)]


@pytest.fixture
def no_way_out(monkeypatch):
    monkeypatch.setattr("dnieper_tui.ui.app.application.DnieperApp.exit", lambda self: None)


async def meddle(player, chance):
    def anywhere():
        width, height = player.app.size
        return chance.randrange(width), chance.choice([height - 1, *range(height)])

    kind, game = chance.random(), player.session.game
    if kind < 0.2 and player.at == "TableScreen" and (moves := game.rules.legal_moves(game.position)):
        await player.types(*keys_for(game.rules, game.position, chance.choice(moves)))
    elif kind < 0.7:
        await player.types(*chance.choices(KEYS, k=chance.choice([1, 1, 4])))
    elif kind < 0.85:
        await player.clicks(*[anywhere()] * chance.choice([1, 2]), button=chance.choice([1, 1, 1, 3]))
    elif kind < 0.98:
        # Often the button is left down, so that whatever comes next comes in mid-drag.
        steps = chance.choice([("down", "move", "up"), ("down", "move"), ("move", "up"), ("wheel",)])
        await player.mouse(*((step, anywhere()) for step in steps))
    else:
        await player.resizes(*chance.choice(SIZES))


@pytest.mark.parametrize("seed", range(SEEDS))
async def test_random_input_crashes_nothing_and_the_stored_game_is_always_the_shown_one(
    sit, library, no_way_out, seed
):
    chance = random.Random(seed)
    random.seed(seed)
    win(library, "dnipro"), lose(library), give_up(library, 1), reviewed(library)
    library.change_settings(coach=True)
    async with sit(library.deal(list(GAMES.values())[seed % 4], 100 + seed)) as player:
        for _ in range(STEPS):
            await meddle(player, chance)
            session = player.session
            if session.begun:
                assert library.load(session.saved.id)[1] == session.game
            if player.at == "TableScreen":
                await player.until(
                    lambda: (
                        player.at != "TableScreen" or player.board.position == player.session.game.position
                    )
                )


@pytest.mark.parametrize("opener", ["l", "z"])
@pytest.mark.parametrize("seed", range(max(1, SEEDS // 4)))
async def test_random_input_crashes_neither_a_review_nor_a_puzzle(sit, library, no_way_out, seed, opener):
    chance, screen = random.Random(seed), {"l": "ReplayScreen", "z": "puzzles"}[opener]
    store(library, two_kings())
    reviewed(library)
    library.deal(
        library.settings.rules("dnieper"), 2
    )  # That makes the dead end final, so nothing may change it.
    session = library.look_at(1)
    async with sit(session) as player:
        for _ in range(STEPS // 2):
            if player.at != screen:
                # No player can do this, so first let a command from the palette finish.
                await player.pilot.pause()
                player.app.sit_down(session)
                await player.resizes(*chance.choice(SIZES[:4]))
                await player.types(opener)
            await meddle(player, chance)
        assert library.load(1)[1] == session.game


@pytest.mark.parametrize(
    ("opener", "screen"),
    [("l", "ReplayScreen"), ("m", "ShowMeScreen"), ("g down enter h", "ReplayScreen")],
    ids=["replay", "show me", "better line"],
)
@pytest.mark.parametrize("seed", range(max(1, SEEDS // 4)))
async def test_random_input_crashes_no_screen_that_only_shows_a_game(
    sit, library, no_way_out, seed, opener, screen
):
    chance = random.Random(seed)
    reviewed(library)
    session = play(
        library.deal(GAMES["dnieper"], WINS["dnieper"][0]), " ".join(WINS["dnieper"][1].split()[:60])
    )
    async with sit(session) as player:
        await player.types(*opener.split())
        await player.until(lambda: player.at == screen)
        keys = [key for key in STAYING if key in player.app.screen.active_bindings]
        for _ in range(STEPS // 3):
            if chance.random() < 0.1:
                await player.resizes(*chance.choice(SIZES))
            elif chance.random() < 0.2:
                width, height = player.app.size
                await player.clicks((chance.randrange(width), chance.randrange(height - 1)))
            else:
                await player.types(chance.choice(keys))
        assert library.load(session.saved.id)[1] == session.game


@pytest.mark.parametrize("size", [(2, 2), (80, 2), (2, 24), (80, 24)])
@pytest.mark.parametrize("opener", ["ctrl+p", "n"])
async def test_paging_through_a_list_with_no_room_crashes_nothing(sit, library, size, opener):
    async with sit(library.deal(GAMES["dnieper"], 1)) as player:
        await player.resizes(*size)
        await player.types(opener, "down", "pagedown", "pagedown", "pageup", "escape")
        await player.resizes(80, 24)
        await player.sees("Moves 0")


async def test_the_palette_opens_again_while_it_is_still_closing(sit, library):
    async with sit(library.deal(GAMES["dnieper"], 1)) as player:
        await player.types("ctrl+p")
        player.app.pop_screen()
        player.app.action_command_palette()
        await player.sees("Search for commands")


async def test_a_search_that_ends_after_the_palette_has_closed_crashes_nothing(sit, library):
    async with sit(library.deal(GAMES["dnieper"], 1)) as player:
        await player.types("ctrl+p")
        palette = player.app.screen
        await player.app.pop_screen()
        await player.until(lambda: not palette.children)

        async def look_for_its_list():
            palette.query_one("CommandList")

        worker = palette.run_worker(look_for_its_list)
        await player.until(lambda: worker.error)
        await player.types("d")
        await player.sees("Moves 1")


async def test_a_key_that_rises_to_the_app_after_it_has_closed_reaches_no_handler(sit, library, monkeypatch):
    async with sit(library.deal(GAMES["dnieper"], 1)) as player:
        key, handled = events.Key("d", "d"), []
    key._set_forwarded()
    monkeypatch.setattr(player.app, "_on_message", lambda message: handled.append(message))
    await player.app.on_event(key)
    assert not handled and not player.app.screen_stack


async def test_a_palette_that_closes_twice_leaves_the_table_open(sit, library):
    async with sit(library.deal(GAMES["dnieper"], 1)) as player:
        await player.types("ctrl+p")
        palette = player.app.screen
        palette.dismiss()
        palette.dismiss()
        assert player.app.pages
        await player.types("d")
        await player.sees("Moves 1")
