"""The same work on many things, on every core."""

import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable
from contextlib import suppress
from multiprocessing import Pool, parent_process
from multiprocessing.pool import AsyncResult
from typing import TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")
MOST_JOBS = 256
# Windows waits on at most 63 handles at once, and the pool needs some for itself.
_MOST_JOBS_ON_WINDOWS = 60
_SECONDS_A_WAIT, _SECONDS_TO_END = 0.1, 1


def _cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def worker_count(jobs: int | None, items: int) -> int:
    most = _MOST_JOBS_ON_WINDOWS if sys.platform == "win32" else MOST_JOBS
    return min(jobs or _cores(), items, most)


def _exit_with_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(0)


def _prepare_worker() -> None:
    # Ctrl+C is for the parent to answer; leaving the pool then ends the workers.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    if sys.platform != "win32":
        # A result sent to a parent that has just been killed ends the worker without a traceback.
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def in_order(
    work: Callable[[Item], Result], items: Iterable[Item], workers: int, ahead: int
) -> Generator[Result, None, None]:
    """No more than `ahead` results wait for a slow reader. `work` must be fit to pickle."""
    pool = None
    if workers > 1:
        with suppress(OSError):  # It needs files for its locks, which a full disk refuses.
            pool = Pool(workers, _prepare_worker)
    if not pool:
        yield from map(work, items)
        return
    waiting: deque[AsyncResult[Result]] = deque()
    try:
        for item in items:
            waiting.append(pool.apply_async(work, (item,)))
            if len(waiting) > ahead:
                yield _awaited(waiting.popleft())
        while waiting:
            yield _awaited(waiting.popleft())
    finally:
        # SIGTERM may have ended a worker that held the pool's lock, and ending the pool would wait for that
        # for ever. The workers follow this process by themselves.
        ending = threading.Thread(target=pool.terminate, daemon=True)
        ending.start()
        ending.join(_SECONDS_TO_END)


def _awaited(result: "AsyncResult[Result]") -> Result:
    """In short waits: a signal that comes just as one begins is not handled until it ends."""
    while not result.ready():
        result.wait(_SECONDS_A_WAIT)
    return result.get()
