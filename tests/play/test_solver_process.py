import asyncio
import os
import re
import signal
import subprocess
import sys

import pytest

from dnieper_tui.engine.catalogue import GAMES
from dnieper_tui.engine.moves import DRAW
from dnieper_tui.play.history.statistics import Scope, Statistics
from dnieper_tui.play.reviews.queue import fill_in_verdict
from dnieper_tui.play.solver_process import SolverProcess, SolverStopped
from dnieper_tui.play.table.assistance import KnownVerdicts, verdict_in_words
from dnieper_tui.solver.jobs import find_hints, find_verdict
from dnieper_tui.solver.results.verdict import Verdict
from tests.support.known_games import WINS, played
from tests.support.sessions import DNIEPER, give_up, lose, win

NATION = GAMES["nation"]


@pytest.fixture
async def solver():
    made = SolverProcess()
    yield made
    await made.close()


async def endless(solver):
    """A question that takes far longer than any test, once the process is known to be running."""
    await solver.run(find_verdict(DNIEPER, DNIEPER.deal(10)))
    task = asyncio.create_task(solver.run(find_verdict(NATION, NATION.deal(1), seconds=600)))
    for _ in range(10):
        await asyncio.sleep(0)
    return task


async def test_a_new_question_cancels_the_last_and_gets_its_own_answer(solver):
    first = await endless(solver)
    verdict = await solver.run(find_verdict(DNIEPER, DNIEPER.deal(8)))
    assert first.cancelled()
    assert played(DNIEPER, 8, " ".join(map(str, verdict.moves))).won


@pytest.mark.skipif(sys.platform != "linux", reason="reads another process's limits")
async def test_the_process_has_low_priority_and_a_memory_limit(solver):
    import resource

    await solver.run(find_verdict(DNIEPER, DNIEPER.deal(10)))
    assert os.getpriority(os.PRIO_PROCESS, solver.pid) > os.getpriority(os.PRIO_PROCESS, 0)
    assert resource.prlimit(solver.pid, resource.RLIMIT_DATA)[0] == 256 * 2**20


async def test_when_the_process_dies_the_next_question_starts_another(solver):
    question = await endless(solver)
    os.kill(solver.pid, signal.SIGTERM)
    with pytest.raises(SolverStopped):
        await question
    assert (await solver.run(find_verdict(DNIEPER, DNIEPER.deal(10)))).outcome == "unwinnable"


async def test_a_job_that_raises_fails_alone_and_the_process_goes_on(solver):
    await solver.run(find_verdict(DNIEPER, DNIEPER.deal(10)))
    pid = solver.pid
    with pytest.raises(SolverStopped, match="AttributeError"):
        await solver.run(find_verdict(DNIEPER, "not a position"))
    assert (await solver.run(find_verdict(DNIEPER, DNIEPER.deal(10)))).outcome == "unwinnable"
    assert solver.pid == pid


async def test_a_jobs_traceback_is_logged(solver, caplog):
    with pytest.raises(SolverStopped):
        await solver.run(find_verdict(DNIEPER, "not a position"))
    assert re.match(r"The solver failed.* AttributeError.*\nTraceback", caplog.messages[0])


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
async def test_a_crash_in_compiled_code_is_logged_with_the_standard_error(solver, caplog):
    import resource

    question = await endless(solver)
    if sys.platform == "linux":
        resource.prlimit(solver.pid, resource.RLIMIT_CORE, (0, 0))
    os.kill(solver.pid, signal.SIGSEGV)
    with pytest.raises(SolverStopped):
        await question
    await solver.close()
    assert "Segmentation fault" in caplog.text
    assert f"ended with status {-signal.SIGSEGV}" in caplog.text


async def test_closing_in_mid_search_is_no_failure(solver, caplog):
    await endless(solver)
    await solver.close()
    assert not caplog.records


def test_a_job_that_cannot_be_read_ends_the_process_without_a_fatal_error():
    command = [sys.executable, "-m", "dnieper_tui.solver.worker"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stderr=subprocess.PIPE, bufsize=0) as process:
        process.stdin.write(b"\0\0\0\1?")
        assert b"UnpicklingError" in process.stderr.read()
        assert process.wait() == 1


async def test_on_windows_the_process_is_below_normal_priority_and_not_idle(solver, monkeypatch):
    asked = {}

    async def refuse(*_, **options):
        asked.update(options)
        raise OSError

    with monkeypatch.context() as windows, pytest.raises(SolverStopped):
        windows.setattr(sys, "platform", "win32")
        windows.setattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0x4000, raising=False)
        windows.setattr(asyncio, "create_subprocess_exec", refuse)
        await solver.run(find_verdict(DNIEPER, DNIEPER.deal(10)))
    assert asked["creationflags"] == 0x4000


async def test_hints_go_on_with_no_process_at_all(solver, monkeypatch, caplog):
    monkeypatch.setattr(sys, "executable", "no such python")
    hints = await solver.run(find_hints(DNIEPER, played(DNIEPER, 1).view))
    assert str(hints[0].moves[0]) in ("6-f", "7-f")
    assert "FileNotFoundError" in caplog.text


async def test_verdicts_are_filled_in_for_the_statistics(solver, library):
    win(library), lose(library), give_up(library, 1)
    assert Statistics(library).tally(Scope()).unsolved == 2
    while await fill_in_verdict(library, solver):
        pass
    tally = Statistics(library).tally(Scope())
    assert (tally.unsolved, tally.missed, tally.winnable_rate) == (0, 1, 0.5)


def test_a_verdict_speaks_of_hidden_cards_only_where_there_are_some():
    assert "hidden" in verdict_in_words("winnable", DNIEPER.deal(1))
    assert "hidden" not in verdict_in_words("winnable", GAMES["nation"].deal(1))


def test_a_verdict_is_free_on_a_known_win_and_below_a_known_loss_but_nowhere_else():
    won, known = played(DNIEPER, *WINS["dnieper"]), KnownVerdicts(DNIEPER)
    known.learn(won.at(0), Verdict("winnable", tuple(won.moves)))
    assert known.about(won.at(100)) == Verdict("winnable", tuple(won.moves[100:]))
    lost = played(DNIEPER, 10, "d d")
    known.learn(lost, Verdict("unwinnable"))
    assert (known.about(lost.play(DRAW)), known.about(lost.undo())) == (Verdict("unwinnable"), None)
