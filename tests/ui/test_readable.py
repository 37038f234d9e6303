import pytest

from tests.support.puzzles import store, two_kings
from tests.support.sessions import DNIEPER
from tests.ui.readable import unreadable


async def test_a_sitting_whose_last_puzzle_is_played_out_ends_on_its_summary(sit, library, monkeypatch):
    monkeypatch.setattr("dnieper_tui.play.puzzles.sitting.PUZZLES_A_SITTING", 1)
    store(library, two_kings())
    async with sit(library.deal(DNIEPER, 1)) as player:
        await player.types("z")
        await player.sees("Puzzle 1")
        await player.types("m")
        for button in ("Play it", "Play it", "Play it", "Enter Next"):
            await player.sees(button)
            await player.types("enter")
        assert "More puzzles" in player.text


@pytest.mark.parametrize("part", ["message", "box"])
async def test_the_check_names_words_that_the_board_leaves_out(sit, library, part):
    async with sit(library.deal(DNIEPER, 1)) as player:
        await player.types({"message": "u", "box": "p"}[part])
        words = getattr(player.board.overlay, part).text
        player.board.overlay = player.board.overlay._replace(**{part: None})
        player.board.repaint()
        assert words in unreadable(player)
