import re

import pytest

from dnieper_tui.engine.catalogue import GAMES
from dnieper_tui.solver.results.judgement import HABITS


@pytest.mark.parametrize("game", GAMES)
async def test_help_opens_on_the_goal_and_the_keys_come_second(sit, library, game):
    async with sit(library.deal(GAMES[game], 1)) as player:
        await player.types("?")
        assert GAMES[game].explain()[0] in " ".join(player.text.split())
        assert "Redo" not in player.text
        await player.types("right")
        await player.sees("r +Redo")


async def test_the_mouse_reaches_the_tips_and_the_lesson(sit):
    async with sit() as player:
        await player.types("?")
        await player.clicks_on("How to win")
        await player.until(lambda: all(each in " ".join(player.text.split()) for each in HABITS.values()))
        await player.clicks_on("Take the lesson")
        assert player.at == "lesson"


def row_of(player, words):
    return next(row for row, line in enumerate(player.text.split("\n")) if words in line)


async def test_a_large_window_has_the_help_whole_and_a_settings_note_under_the_settings(sit):
    async with sit(size=(200, 55)) as player:
        await player.types("?")
        await player.sees("How to play +Keys +How to win")
        assert 5 < row_of(player, "The goal") < 20
        assert all(words in player.text for words in ("Redo", "Keep a card down"))
        await player.types("o")
        await player.sees("The terminal theme")
        assert row_of(player, "Theme") > 15
        assert row_of(player, "The terminal theme") == row_of(player, "Verdict") + 2


@pytest.mark.parametrize(("game", "tip"), [("dnipro", "King on its Ace"), ("nation", "two foundations meet")])
async def test_the_other_games_help_has_their_own_tips_and_no_lesson(sit, library, game, tip):
    async with sit(library.deal(GAMES[game], 1), (200, 55)) as player:
        await player.types("?", "enter")
        await player.sees(tip)
        assert player.at == "HelpScreen"
        assert not re.search("lesson|waste|Nationale|[Dd]raw", player.text)
