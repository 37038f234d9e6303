import asyncio
from datetime import timedelta

import pytest

from dnieper_tui.engine.catalogue import GAMES
from dnieper_tui.engine.moves import WASTE, column
from dnieper_tui.play.solver_process import SolverProcess, SolverStopped
from dnieper_tui.play.table.messages import ShowPuzzles
from dnieper_tui.solver.jobs import mark_answer
from dnieper_tui.solver.results.judgement import HABITS
from tests.support.known_games import played
from tests.support.puzzles import SOURCE, TWO_KINGS, puzzle_at, store, two_kings
from tests.support.sessions import DNIEPER, reviewed


def words_on(player):
    return " ".join(player.text.split())


async def test_a_puzzle_is_missed_by_keys_and_solved_when_it_comes_back(sit, library, calendar):
    store(library, two_kings())
    async with sit(library.deal(DNIEPER, 1), (60, 20)) as player:
        await player.types("n")
        await player.sees("1 due")
        await player.types("z")
        await player.sees("Turn up a card\\.")
        assert "playable drawable skipped" in words_on(player)
        await player.types(*"41dw4")
        await player.sees("No card can be turned up now")
        await player.types("n")
        calendar[0] += timedelta(days=1)
        await player.types("z")
        await player.sees("Turn up a card\\.")
        await player.types(*"41ddddddddw474")
        await player.sees("Solved in 3 moves")
        assert "comes back in 3 days" in words_on(player)


async def test_a_sitting_by_mouse_alone(sit, library):
    store(library, two_kings())
    async with sit(library.deal(DNIEPER, 1)) as player:
        await player.clicks_on("New")
        await player.clicks_on("Puzzles")
        await player.sees("Turn up a card\\.")
        await player.clicks(player.cell(column(3), 4), button=3)
        await player.clicks_on("K♠")
        await player.clicks(player.cell(WASTE), button=3)
        await player.clicks_on("Try again")
        await player.clicks_on("Show me")
        for _ in range(3):
            await player.clicks_on("Play it")
        await player.clicks_on("Next")
        for number in range(2, 6):
            await player.sees(f"Puzzle {number} of 5")
            await player.clicks_on("Skip")
        await player.sees("Missed: Give the space to the right King")
        await player.clicks_on("Leave")
        assert player.at == "TableScreen"


@pytest.fixture
def marking(monkeypatch):
    """A queue of what the solver does with each answer: True marks it, and False stops the solver."""
    outcomes, run = asyncio.Queue(), SolverProcess.run

    async def run_when_told(solver, job):
        if job.task is not mark_answer:
            return await run(solver, job)
        if not await outcomes.get():
            raise SolverStopped
        return job.run()

    monkeypatch.setattr(SolverProcess, "run", run_when_told)
    return outcomes


async def choosing(player, *keys):
    await player.types("z")
    await player.sees("Find the best move\\.")
    await player.types("w", "w", *keys)


async def test_a_solver_that_stops_frees_the_keys_and_the_next_key_asks_again(sit, library, marking):
    async with sit(reviewed(library)) as player:
        await choosing(player)
        marking.put_nowait(False)
        await player.sees("The solver stopped")
        await player.types("d")
        marking.put_nowait(True)
        await player.sees("Right")


async def test_esc_drops_the_keys_that_wait_for_a_marking_and_stays_on_the_puzzle(sit, library, marking):
    async with sit(reviewed(library)) as player:
        await choosing(player, "tab", "escape")
        marking.put_nowait(True)
        await player.sees("Right")


async def test_the_longest_words_show_whole_in_the_smallest_window(sit, library):
    rules = GAMES["nationale"]
    position = played(rules, TWO_KINGS, "4-1 d").position
    store(library, puzzle_at(rules, position, "d", "w-4"), source=SOURCE, kind="wrong king")
    async with sit(library.deal(DNIEPER, 1), (60, 20)) as player:
        player.app.show(ShowPuzzles(habit="wrong king"))
        await player.sees("Turn up a card\\.")
        assert f"The habit: {HABITS['wrong king']}" in words_on(player)
        await player.types("h", "enter", *"74")
        await player.sees("Done, with help")
        assert "you chose: K♠ to empty column 4. It comes back tomorrow." in words_on(player)


async def test_the_smallest_key_bar_is_even_and_the_summary_lies_on_bare_felt(sit, library):
    store(library, two_kings())
    async with sit(library.deal(DNIEPER, 1), (60, 20)) as player:
        await player.types("z")
        await player.sees("Turn up a card\\.")
        assert " d Draw  u Undo  h Hint  m Show me  Tab Skip  Esc Leave" in player.text
        await player.types("h")
        for number in range(1, 6):
            await player.until(lambda turns=number: len(player.app.screen.table.sitting.rounds) == turns)
            await player.types("tab")
        await player.sees("Skipped: 4 puzzles")
        rows = [row for row in player.text.splitlines() if ": " in row]
        assert rows[0].index("Missed:") == rows[1].index("Skipped:")
        assert all(row.strip().startswith("│") for row in rows)
