"""A button stays where it is while it is being used, and a letter keeps its meaning."""

import random
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dnieper_tui.cli.plain.games import PlainGames
from dnieper_tui.cli.plain.puzzles import PlainPuzzles
from dnieper_tui.play.folders import keys_file
from dnieper_tui.ui.drawing.themes import THEMES, Look
from dnieper_tui.ui.input.actions import ACTIONS
from dnieper_tui.ui.input.keys import Keys
from dnieper_tui.ui.widgets.bars import Button, KeyBar
from tests.support.sessions import DNIEPER, give_up, play, reviewed, sitting_at, win
from tests.support.tables import table

# The keys that open each screen from an unfinished game, and some that change what its key bar offers.
SCREENS = {
    "table": ("", "h enter d u v escape t p p x enter"),
    "puzzles": ("z", "d u h enter u m t enter tab tab tab tab tab enter"),
    "replay": ("l", "space space d d d end"),
    "review": ("g down enter", "m right h tab space space d d d b home"),
    "a win's review": ("g down down down enter", "end space home"),
    "show me": ("m", "space space right end"),
    "coach": ("c", "space space right"),
    "games": ("g", "down down up right right right"),
    "home": ("n", "right right down right + down r tab escape"),
    "calendar": ("#", "pageup down tab pagedown"),
    "statistics": ("s", "0 enter right right 0 enter"),
    "settings": ("o", "down down"),
    "help": ("?", "down up"),
}
buttons = st.builds(
    Button,
    key=st.just("k"),
    label=st.text("ab", min_size=1, max_size=15),
    action=st.sampled_from("abcdefghijkl"),
    rank=st.integers(0, 3),
    enabled=st.booleans(),
    room=st.integers(0, 12),
)


def places(bar, width):
    return {each.action: (each.x, len(each.rows[0])) for each in bar.sprites(width, 1) if each.action}


@given(st.lists(st.lists(buttons, unique_by=lambda each: each.action), min_size=2), st.integers(20, 250))
def test_whatever_a_key_bar_is_shown_no_button_moves_or_takes_anothers_cells(showings, width):
    bar, first, owners = KeyBar(Look()), {}, {}
    for shown in showings:
        bar.show(shown)
        now = places(bar, width)
        assert len(bar.sprites(width, 1)) <= 9
        assert now.keys() <= {each.action for each in shown if each.enabled}
        for action, (x, length) in now.items():
            assert first.setdefault(action, (x, length)) == (x, length) and x + length < width
            assert {owners.setdefault(cell, action) for cell in range(x, x + length)} == {action}


def test_a_key_bar_with_room_for_more_shows_the_nine_that_matter_most():
    bar = KeyBar(Look())
    bar.show([Button("k", "Label", name, rank=name in "bdf") for name in "abcdefghijkl"])
    assert "".join(places(bar, 300)) == "aceghijkl"


@pytest.mark.parametrize("theme", THEMES)
def test_a_button_with_no_use_is_fainter_in_every_theme_and_still_shows(theme):
    live, idle = (
        Button("k", "Label", "act", enabled=each).sprite(0, 0, THEMES[theme]) for each in (True, False)
    )
    _, ink = idle.rows[0][0]
    assert not idle.action and ink != live.rows[0][0][1] and ink.colour != ink.paper


@pytest.fixture
def under_way(library, known_day):
    """Give an unfinished game, after a win, a game given up, and a loss with its review and its puzzle."""
    win(library), give_up(library, 1), reviewed(library)
    return play(library.deal_daily("dnieper"), "d")


async def opened(player, keys):
    await player.types(*keys.split())
    await player.until(lambda: (player.at == "TableScreen") == (not keys))
    await player.pilot.pause()
    return player.app.screen


@pytest.mark.parametrize("name", SCREENS)
async def test_each_screen_has_a_place_for_every_button_from_the_start(sit, under_way, monkeypatch, name):
    """The key bar would keep a late or a longer button from moving the others, but might not show it."""
    show, firsts, faults = KeyBar.show, {}, []

    def checked(bar, shown):
        first = firsts[bar] = firsts[bar] if bar._places else {each.action: each.width for each in shown}
        faults.extend(each for each in shown if each.width > first.get(each.action, 0))
        show(bar, shown)

    monkeypatch.setattr(KeyBar, "show", checked)
    opener, keys = SCREENS[name]
    async with sit(under_way) as player:
        screen = await opened(player, opener)
        for key in [*keys.split(), *random.Random(name).choices(keys.split(), k=6)]:
            if screen not in player.app.screen_stack:
                break
            await player.types(key)
            await player.until(lambda: player.app._held is None)
            await player.until(lambda: player.at != "puzzles" or not screen.table.waiting)
        assert len(firsts) >= 1 + bool(opener) and not faults


@pytest.mark.parametrize("size", [(60, 20), (80, 24)])
async def test_hint_is_clicked_twice_and_then_played_with_the_mouse(sit, library, size):
    async with sit(library.deal(DNIEPER, 1), size) as player:
        bar = player.text.split("\n")[-1]
        for _ in range(2):
            await player.clicks((bar.index("Hint"), size[1] - 1))
            await player.sees("Play it")
            assert (player.session.game.index, player.text.split("\n")[-1]) == (0, bar)
        await player.clicks_on("Play it")
        assert player.session.game.index > 0


async def test_a_second_click_on_the_button_that_won_the_game_opens_nothing(sit, library):
    library.change_settings(motion=False)
    async with sit(sitting_at(library, DNIEPER, table("KH", foundations=(13, 13, 12, 13)))) as player:
        await player.clicks(*[(player.text.split("\n")[-1].index("Send up"), 23)] * 2)
        assert (player.at, player.session.status) == ("TableScreen", "won")


async def test_a_move_that_is_clicked_in_a_replay_stays_under_the_mouse(sit, library):
    async with sit(win(library)) as player:
        await player.types("l", "d")
        await player.sees("Start")
        log, reached = player.app.screen.move_log.region, set()
        for _ in range(2):
            await player.clicks((log.x + 2, log.bottom - 1))
            reached.add(player.app.screen.game.index)
        assert len(reached) == 1 and 0 not in reached


@pytest.mark.parametrize("name", ["replay", "review", "show me"])
async def test_no_label_of_a_screen_that_steps_through_a_game_is_part_of_another(sit, under_way, name):
    async with sit(under_way) as player:
        screen = await opened(player, SCREENS[name][0])
        labels = [set(each.label.lower().split()) for each in screen.key_bar._places.values()]
        assert not [(one, other) for one, other in permutations(labels, 2) if one <= other]


async def test_h_l_t_and_x_do_what_they_do_at_the_table_or_nothing_on_every_screen(sit, under_way):
    meanings = {letter: Keys().action(letter) for letter in "hltx"}
    assert list(meanings.values()) == ["hint", "look_back", "stock_list", "give_up"]
    async with sit(under_way) as player:
        for opener in [each for each, _ in SCREENS.values()] + ["x"]:
            screen = await opened(player, opener)
            for letter, active in screen.active_bindings.items():
                # A question about giving up has `x` as its answer.
                assert letter not in meanings or active.binding.action in (
                    f"do({meanings[letter]!r})",
                    "key('x')",
                ), (opener, letter)
            while player.at != "TableScreen":
                await player.types("escape")


def test_a_letter_in_plain_mode_does_what_that_key_does_at_the_table():
    for front_end in (PlainGames, PlainPuzzles):
        letters = {word: action for word, action in front_end.ACTIONS.items() if len(word) == 1}
        assert letters.pop("n") == "next_deal"  # There is no home screen to go to, and no Tab.
        assert {word: action for word, action in letters.items() if word not in ACTIONS[action].keys} == {}


async def test_the_games_screen_follows_the_players_own_keys(sit, under_way):
    keys_file().write_text('give_up = "f2"')
    async with sit(under_way) as player:
        await player.types("g", "x")
        await player.sees("F2 Give up")
        await player.types("f2")
        await player.sees("Give up game 4")
