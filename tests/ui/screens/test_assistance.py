import asyncio
import os
import re
import signal

import pytest

from dnieper_tui.engine.catalogue import GAMES
from dnieper_tui.play.solver_process import SolverProcess
from dnieper_tui.play.table.messages import ShowCoach
from dnieper_tui.solver.jobs import find_deal, find_hints
from dnieper_tui.ui.screens.watching import demonstrations, viewer
from tests.support.known_games import HOPELESS, THROWN_AWAY, WINS
from tests.support.sessions import DNIEPER, play, stored


@pytest.fixture
def hurried(monkeypatch):
    for module, name in (
        (viewer, "STEP_SECONDS"),
        (demonstrations, "STEP_SECONDS"),
        (demonstrations, "LAST_LOOK_SECONDS"),
    ):
        monkeypatch.setattr(module, name, 0.01)


@pytest.mark.parametrize("game", ["dnieper", "nation"])
async def test_a_hint_is_shown_on_the_board_and_is_an_aid(sit, library, home, game):
    async with sit(library.deal(GAMES[game], 2)) as player:
        await player.types("h")
        await player.until(lambda: player.board.marks.hint)
        assert player.board.marks.hint in GAMES[game].legal_moves(player.session.game.position)
        assert stored(home)[0].aids == "hint"


async def test_the_real_coach_gives_the_board_a_plan_its_reason_and_a_chance(sit, library):
    session = play(library.deal(DNIEPER, 7), "d d d d d d d d")
    async with sit(session) as player:
        await player.types("h")
        await player.sees(r"Q♦ onto K♠: turns up a card\. Estimated chance to win: \d+%")
        assert str(player.board.marks.hint) == "3-7"


@pytest.mark.parametrize("size", [(60, 20), (60, 24), (80, 24)])
async def test_why_not_shows_whole_at_the_table_and_while_the_coach_plays(sit, library, monkeypatch, size):
    monkeypatch.setattr(viewer, "STEP_SECONDS", 60)
    whole = r"Why not A♠ (up|to the foundation)\? It regroups the stock before you have seen it\.".replace(
        " ", r"\s+"
    )
    async with sit(play(library.deal(DNIEPER, 42421), "d"), size) as player:
        await player.types("h")
        await player.sees(whole)
        assert "Play it" in player.text
        player.app.show(ShowCoach(player.session.game))
        await player.sees(f"(?s)The coach plays.*{whole}")


async def test_the_next_deal_is_found_ahead_at_home_and_at_the_table(sit, library):
    library.change_settings(deals="easy")
    job = find_deal(DNIEPER, "easy")
    async with sit() as player:
        ready = player.app.context.ready_deals._found
        for key in "enter", "tab":
            await player.until(lambda: ready.get(job))
            number, _ = ready[job]
            await player.types(key)
            assert (player.session.saved.deal, player.session.saved.grade) == (str(number), "easy")


async def test_a_second_press_shows_the_next_hint_and_a_move_puts_it_away(sit, library):
    async with sit(play(library.deal(DNIEPER, 2), "d")) as player:
        await player.types("h")
        await player.until(lambda: player.board.marks.hint)
        first = player.board.marks.hint
        await player.types("h")
        assert player.board.marks.hint not in (None, first)
        await player.types("d")
        assert player.board.marks.hint is None


async def test_a_verdict_says_that_it_looked_and_one_key_rewinds_to_a_winnable_position(sit, library):
    async with sit(play(library.deal(DNIEPER, THROWN_AWAY[0]), THROWN_AWAY[1][:-2])) as player:
        await player.types("v")
        await player.sees("Unwinnable.*hidden")
        await player.types("b")
        await player.sees(r"Back 1 move.*keeps the win")
        await player.types("v")
        await player.sees(" Winnable.*hidden")
        await player.types("r", "v")
        await player.sees("Unwinnable")


async def test_a_hopeless_deal_has_nowhere_to_rewind_to(sit, library):
    async with sit(play(library.deal(DNIEPER, HOPELESS[0]), "d")) as player:
        await player.types("b")
        await player.sees("could never be won")
        assert player.session.game.index == 1


async def test_the_live_verdict_is_never_about_an_earlier_position(sit, library):
    library.change_settings(live_verdict=True)
    async with sit(play(library.deal(DNIEPER, THROWN_AWAY[0]), THROWN_AWAY[1][:-2])) as player:
        await player.sees("Unwinnable +Score")
        await player.types("R")
        assert "Unwinnable" not in player.text
        await player.sees("Winnable +Score")


async def test_show_me_plays_to_the_win_and_returns_to_the_game(sit, library, home, hurried):
    deal, line = WINS["dnieper"]
    library.change_settings(auto_finish=False)
    async with sit(play(library.deal(DNIEPER, deal), " ".join(line.split()[:-12]))) as player:
        before, screens = player.session.game, []
        player.app.screen_change_signal.subscribe(player.app, screens.append, immediate=True)
        await player.types("m")
        await player.until(lambda: screens and player.at == "TableScreen")
        assert screens[0].game.won
        assert (stored(home)[1], stored(home)[0].aids) == (before, "demonstration verdict")


async def test_the_coach_plays_until_any_key_and_changes_nothing(sit, library, home, hurried):
    async with sit(library.deal(DNIEPER, 1)) as player:
        await player.types("c")
        await player.until(lambda: player.app.screen.game.index > 2)
        await player.types("d")
        assert (player.at, stored(home)[1].log) == ("TableScreen", ())


async def test_play_goes_on_when_the_solver_dies(sit, library):
    async with sit(library.deal(DNIEPER, 8)) as player:
        await player.until(lambda: player.app.context.solver.pid)
        os.kill(victim := player.app.context.solver.pid, signal.SIGTERM)
        await player.until(lambda: player.app.context.solver.pid != victim)
        await player.types("d", "v")
        await player.sees("Moves 1(.|\n)*Winnable")


async def test_a_verdict_that_was_interrupted_by_another_screen_still_comes(sit, library):
    async with sit(library.deal(DNIEPER, 8)) as player:
        await player.types("v", "?")
        await player.sees("Moving cards")
        await player.types("escape")
        await player.sees("Winnable, going by")


async def test_hints_asked_for_and_played_faster_than_the_coach_thinks_all_count(sit, library):
    async with sit(library.deal(DNIEPER, 1)) as player:
        await player.types("h", "enter", "h", "enter", "d")
        await player.until(lambda: player.session.game.move_count == 3)
        assert player.session.game.position.home == 2


async def test_the_watched_coach_keeps_to_a_plan_and_thinks_again_only_to_say_why_not(
    sit, library, monkeypatch
):
    session, asked = play(library.deal(DNIEPER, 12345), "5-f" + " d" * 9), []
    monkeypatch.setattr(demonstrations, "find_hints", lambda *view: asked.append(view) or find_hints(*view))
    async with sit(session) as player:
        await player.types("c", "space")
        await player.sees(r"Draw \d times, then")
        draws, card = re.search(r"Draw (\d) times, then (\S+)", player.text).groups()
        await player.types("right")
        await player.sees(f"Draw {int(draws) - 1} times, then {card}")
        assert all(view.known.waste[-1] in rules.wanted(view.known) for rules, view in asked[1:])


async def test_the_coach_can_be_paused_and_stepped_both_ways(sit, library):
    async with sit(library.deal(DNIEPER, 1)) as player:
        await player.types("c", "space")
        await player.sees("to the foundation(.|\n)*Space Play")
        await player.types("right")
        await player.sees("Moves 1 ")
        await player.types("left")
        assert player.board.position == DNIEPER.deal(1)
        assert player.at == "CoachScreen"


@pytest.fixture
def slow_deals(library, monkeypatch):
    """The search for a deal goes on until the event is set, or until another job ends it."""
    library.change_settings(deals="easy")
    found, run, searches = asyncio.Event(), SolverProcess.run, []

    async def run_slowly(solver, job):
        for search in searches:
            search.cancel()
        if job.task is find_deal:
            searches.append(asyncio.ensure_future(found.wait()))
            await searches[-1]
        return await run(solver, job)

    monkeypatch.setattr(SolverProcess, "run", run_slowly)
    return found


@pytest.mark.parametrize("answer", ["enter", "x"])
async def test_work_in_the_background_does_not_end_the_search_for_a_deal(sit, library, slow_deals, answer):
    async with sit(play(library.deal(DNIEPER, 1), "d")) as player:
        await player.types("tab", answer)
        player.app.screen._start_solver()  # as its timer does
        await player.settle()
        slow_deals.set()
        await player.until(lambda: player.session.saved.deal != "1")


async def test_a_hint_comes_after_a_search_for_a_deal_has_been_called_off(sit, library, slow_deals):
    async with sit(library.deal(DNIEPER, 1)) as player:
        player.app.screen._start_solver()
        await player.types("tab")
        await player.sees("Looking for a winnable deal")
        await player.types("escape", "h")
        await player.until(lambda: player.board.marks.hint)
