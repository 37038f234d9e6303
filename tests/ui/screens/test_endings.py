import re

import pytest

from dnieper_tui.engine.game import Game
from dnieper_tui.play.history.dailies import Dailies
from dnieper_tui.ui.board import widget
from tests.support.known_games import DAILY_LOSS, DAILY_WIN
from tests.support.sessions import DNIEPER, counts, play, sitting_at, win
from tests.support.tables import table

SIZES = [(60, 20), (80, 24), (120, 40), (200, 55)]
LARGE_LETTERS = r"██    ██ ▄█████▄|##    ## \.#####\.|[█#]{4} {8}[█#]{4} {4}[█#]{10} "


@pytest.fixture
def nearly_won(library):
    return sitting_at(library, DNIEPER, table("KH", foundations=(13, 13, 12, 13)))


@pytest.fixture
def seconds(monkeypatch):
    """Give a list whose one item is the time by which the board moves. It stands until a test sets it."""
    now = [100.0]
    monkeypatch.setattr(widget, "monotonic", lambda: now[0])
    return now


async def wins(player, seconds, cascade_for):
    await player.types("1", "f")
    seconds[0] += 1  # The last card lands.
    player.board.repaint()
    seconds[0] += cascade_for
    player.board.repaint()
    await player.settle()


async def test_the_cascade_plays_uncovered_and_then_the_box_comes_by_itself(sit, nearly_won, seconds):
    async with sit(nearly_won) as player:
        await wins(player, seconds, cascade_for=3)
        assert "You won · any key goes on" in player.text and "Next deal" not in player.text
        assert player.text.count("K♥") > 1
        seconds[0] += 10
        await player.sees(
            rf"You won *\n(.|\n)*({LARGE_LETTERS})(.|\n)*Your first win(.|\n)*Moves 1(.|\n)*Next deal"
        )


@pytest.mark.parametrize("key", ["enter", "u", "ß", "escape", (1, 10), (1, 0)])
async def test_any_key_or_click_goes_on_and_is_not_refused(sit, nearly_won, seconds, key):
    async with sit(nearly_won) as player:
        await wins(player, seconds, cascade_for=2)
        await (player.types(key) if isinstance(key, str) else player.clicks(key))
        await player.sees("Next deal")
        box = player.text
        await player.types(*"uRrdthavbmcxp1")
        assert player.text == box and player.board.overlay.message is None


async def test_moves_typed_ahead_of_the_win_spare_the_cascade_and_esc_does_not(sit, nearly_won, seconds):
    async with sit(nearly_won) as player:
        await player.types(*"1f2f3fah", "enter")
        await player.clicks((1, 10), (1, 10))
        assert player.board.celebrating and "Next deal" not in player.text
        await player.types("escape")
        assert "Next deal" in player.text


@pytest.mark.parametrize(("key", "screen"), [("s", "StatisticsScreen"), ("l", "ReplayScreen")])
async def test_a_next_step_typed_ahead_is_taken_at_once_and_the_box_is_there_afterwards(
    sit, nearly_won, seconds, key, screen
):
    async with sit(nearly_won) as player:
        await player.types("1", "f", key)
        assert player.at == screen
        await player.types("escape")
        await player.sees("Next deal")


async def test_with_motion_off_an_enter_that_was_meant_for_the_game_leaves_its_result(
    sit, library, nearly_won, seconds
):
    library.change_settings(motion=False, deals="random")
    async with sit(nearly_won) as player:
        await player.types("1", "f", "enter")
        await player.sees("Enter Next deal")
        seconds[0] += 1
        await player.types("enter")
        await player.sees("Moves 0")


@pytest.mark.parametrize(("size", "ascii_cards"), list(zip(SIZES, [True, False, True, False], strict=True)))
async def test_with_motion_off_the_whole_box_comes_at_once(sit, library, known_day, size, ascii_cards):
    library.change_settings(motion=False, ascii_cards=ascii_cards)
    win(library, "dnipro")
    session = library.deal_daily("dnieper")
    session.game = Game(DNIEPER, (table("KH", foundations=(13, 13, 12, 13)),))
    async with sit(session, size) as player:
        await player.types("1", "f")
        assert re.search(LARGE_LETTERS, player.text)
        lines = [*player.app.screen.table.win.details, "Moves 1", "Enter Next deal   y Share   l Review"]
        places = [player.text.index(line.lstrip("★")) for line in lines]
        assert len(lines) == 7 and places == sorted(places)


@pytest.mark.parametrize("size", SIZES)
async def test_a_lost_dailys_banner_has_all_its_buttons_and_rewinds(sit, library, known_day, size):
    async with sit(play(library.deal_daily("dnieper"), DAILY_LOSS), size) as player:
        await player.sees(r"left\s+u Undo\s+b Rewind\s+l Review\s+R Restart\s+Tab Next deal\s+y Share")
        if size == SIZES[0]:
            await player.clicks_on("Rewind")
            await player.sees(r"Back \d+ moves?\.")


async def test_a_daily_that_is_over_is_won_on_another_try_by_mouse(sit, library, known_day):
    play(library.deal_daily("dnieper"), DAILY_LOSS)
    library.deal(DNIEPER, 1)  # This makes the loss final.
    async with sit(library.look_at(1)) as player:
        await player.clicks_on("Review")
        await player.sees("Enter Another try")
        await player.clicks_on("Leave")
        await player.clicks_on("Try again")
        await player.sees("another try(.|\n)*A win on any try wins the day")
        await player.plays(DAILY_WIN, by="mouse")
        await player.goes_past_the_cascade(by="mouse")
        await player.sees("The day is won, on a later try")
        assert "Practice" not in player.text
    assert (counts(library), Dailies(library).as_record()["won"]) == ({"lost": 1}, 1)
