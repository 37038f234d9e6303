"""This module runs the solver's jobs, in its own process or on the spot, and logs their failures."""

import asyncio
import logging
import pickle
import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from ..engine.errors import BadInput
from ..solver.jobs import Answer, Job
from ..solver.worker import LENGTH_BYTES, describe_failure, framed
from .errors import StorageError

_LONGEST_REPORT_BYTES = 20_000


class SolverStopped(Exception):
    """The job raised an exception, or the process died. The next job is not affected."""


def _log_failure(details: str) -> None:
    logging.getLogger(__name__).error("The solver failed, so hints may be weaker than usual. %s", details)


def _rough_answer(job: Job[Answer], stopped: SolverStopped) -> Answer:
    if (answer := job.run_quickly()) is None:
        raise stopped
    return answer


@contextmanager
def solving_here() -> Iterator[None]:
    """Wrap jobs that run in this process, so that a failure is logged and raises `SolverStopped`."""
    try:
        yield
    except (BadInput, StorageError):
        raise
    except Exception as error:
        _log_failure(details := describe_failure(error))
        raise SolverStopped(details) from error


def run_here(job: Job[Answer]) -> Answer:
    """Run a job in this process. If it fails, give its rough answer, or else raise `SolverStopped`."""
    try:
        with solving_here():
            return job.run()
    except SolverStopped as stopped:
        return _rough_answer(job, stopped)


async def _log_standard_error(stream: asyncio.StreamReader) -> None:
    while text := await stream.read(_LONGEST_REPORT_BYTES):
        _log_failure(f"It reported an error.\n{text.decode(errors='replace')}")


class SolverProcess:
    """The solver's process runs one job at a time. A new job cancels the task that awaits the last.

    >>> from dnieper_tui.engine.catalogue import GAMES
    >>> from dnieper_tui.solver.jobs import find_verdict
    >>> async def outcome(rules, deal):
    ...     solver = SolverProcess()
    ...     verdict = await solver.run(find_verdict(rules, rules.deal(deal)))
    ...     await solver.close()
    ...     return verdict.outcome
    >>> asyncio.run(outcome(GAMES["dnieper"], 10))
    'unwinnable'
    """

    def __init__(self) -> None:
        self._process: asyncio.subprocess.Process | None = None
        self._listener: asyncio.Task[None] | None = None
        self._starting = asyncio.Lock()
        self._killed: asyncio.subprocess.Process | None = None
        self._asked = 0
        self._answer: asyncio.Future[Any] | None = None

    @property
    def pid(self) -> int | None:
        return self._process.pid if self._process else None

    async def run(self, job: Job[Answer]) -> Answer:
        """Give a job's answer. If it fails, give its rough answer, or else raise `SolverStopped`."""
        try:
            return await self._ask(job)
        except SolverStopped as stopped:
            return _rough_answer(job, stopped)

    async def _ask(self, job: Job[Answer]) -> Answer:
        # Shielded, because a start that is cancelled half way would leave a process with no owner.
        await asyncio.shield(self._start())
        if not self._process:
            raise SolverStopped
        if self._answer:
            self._answer.cancel()
        self._asked += 1
        answer: asyncio.Future[Answer] = asyncio.get_running_loop().create_future()
        self._answer = answer
        self._send((self._asked, job))
        try:
            return await answer
        except asyncio.CancelledError:
            if answer is self._answer:
                self._send(None)
            raise

    def _send(self, job: object) -> None:
        if self._process and self._process.stdin and not self._process.stdin.is_closing():
            self._process.stdin.write(framed(job))

    async def _start(self) -> None:
        async with self._starting:
            if self._process:
                return
            low_priority = 0
            if sys.platform == "win32":
                # Not idle priority, which on a busy machine would keep a hint waiting.
                low_priority = subprocess.BELOW_NORMAL_PRIORITY_CLASS
            try:
                # -P keeps a checkout in the working folder from hiding the installed, compiled solver.
                self._process = await asyncio.create_subprocess_exec(
                    *(sys.executable, "-P", "-m", "dnieper_tui.solver.worker"),
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    stderr=subprocess.PIPE,
                    creationflags=low_priority,
                    process_group=0,  # A signal from the terminal is for the app to answer.
                )
            except OSError as error:
                _log_failure(describe_failure(error))
            else:
                self._listener = asyncio.create_task(self._listen(self._process))

    async def _listen(self, process: asyncio.subprocess.Process) -> None:
        assert process.stdout and process.stderr
        logging_errors = asyncio.create_task(_log_standard_error(process.stderr))
        with suppress(asyncio.IncompleteReadError):
            while True:
                size = int.from_bytes(await process.stdout.readexactly(LENGTH_BYTES))
                number, result, failure = pickle.loads(await process.stdout.readexactly(size))
                if failure:
                    _log_failure(failure)
                if number != self._asked or not self._answer or self._answer.done():
                    continue
                if failure:
                    self._answer.set_exception(SolverStopped(failure))
                else:
                    self._answer.set_result(result)
        self._process = None
        if self._answer and not self._answer.done():
            self._answer.set_exception(SolverStopped())
        await logging_errors
        # SIGTERM is no failure: it comes to every process when the player logs out.
        if (status := await process.wait()) != -signal.SIGTERM and process is not self._killed:
            _log_failure(f"Its process ended with status {status}.")

    async def close(self) -> None:
        """End the process. Another job would start a new one."""
        async with self._starting:
            if self._answer:
                self._answer.cancel()
            if self._process:
                self._killed = self._process
                # At low priority it might be slow to notice that its input has closed.
                with suppress(ProcessLookupError):
                    self._process.kill()
            if self._listener:
                await self._listener
