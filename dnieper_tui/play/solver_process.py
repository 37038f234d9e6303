"""Asking the solver's process."""

import asyncio
import pickle
import subprocess
import sys
from contextlib import suppress
from typing import Any

from ..solver.process.jobs import Answer, Job


class SolverStopped(Exception):
    """The job raised an exception, or the process died. The next job is not affected."""


class SolverProcess:
    """One job at a time. A new one cancels the task awaiting the last, and that ends its search."""

    def __init__(self) -> None:
        self._process: asyncio.subprocess.Process | None = None
        self._listener: asyncio.Task[None] | None = None
        self._starting = asyncio.Lock()
        self._asked = 0
        self._answer: asyncio.Future[Any] | None = None

    @property
    def pid(self) -> int | None:
        return self._process.pid if self._process else None

    async def run(self, job: Job[Answer]) -> Answer:
        try:
            return await self._ask(job)
        except SolverStopped:
            if (answer := job.run_quickly()) is None:
                raise
            return answer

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
            data = pickle.dumps(job)
            self._process.stdin.write(len(data).to_bytes(4) + data)

    async def _start(self) -> None:
        async with self._starting:
            if self._process:
                return
            low_priority = 0
            if sys.platform == "win32":
                # Not idle priority, which on a busy machine would keep a hint waiting.
                low_priority = subprocess.BELOW_NORMAL_PRIORITY_CLASS
            with suppress(OSError):
                # -P keeps a checkout in the working folder from hiding the installed, compiled solver.
                self._process = await asyncio.create_subprocess_exec(
                    *(sys.executable, "-P", "-m", "dnieper_tui.solver.process.worker"),
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    stderr=subprocess.DEVNULL,
                    creationflags=low_priority,
                )
                self._listener = asyncio.create_task(self._listen(self._process))

    async def _listen(self, process: asyncio.subprocess.Process) -> None:
        assert process.stdout
        with suppress(asyncio.IncompleteReadError):
            while True:
                size = int.from_bytes(await process.stdout.readexactly(4))
                number, result, failure = pickle.loads(await process.stdout.readexactly(size))
                if number != self._asked or not self._answer or self._answer.done():
                    continue
                if failure:
                    self._answer.set_exception(SolverStopped(failure))
                else:
                    self._answer.set_result(result)
        self._process = None
        if self._answer and not self._answer.done():
            self._answer.set_exception(SolverStopped())
        await process.wait()

    async def close(self) -> None:
        async with self._starting:
            if self._answer:
                self._answer.cancel()
            if self._process:
                # At low priority it might be slow to notice that its input has closed.
                with suppress(ProcessLookupError):
                    self._process.kill()
            if self._listener:
                await self._listener
