"""This module shares the same work on many items among the computer's cores.

Each worker has a pipe of its own, so there is no lock for a dead one to hold. Workers ignore Ctrl+C and
SIGTERM, and are never replaced: they end when this process kills them, or is itself gone.
"""

import atexit
import os
import signal
import sys
import threading
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from multiprocessing import Pipe, Process, parent_process
from multiprocessing.connection import wait
from typing import Any, TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")
MOST_JOBS = 256
_MOST_JOBS_ON_WINDOWS = 60  # Windows waits on at most 63 handles at once.
# Python notices a signal that comes just as a wait begins only when that wait ends.
_LONGEST_WAIT_SECONDS = 0.1


def worker_count(jobs: int | None, items: int) -> int:
    """Give the number of workers for so many items: `jobs`, or by default one for each core."""
    cores = os.cpu_count() or 1
    if sys.platform == "linux":
        cores = len(os.sched_getaffinity(0))
    return min(jobs or cores, items, _MOST_JOBS_ON_WINDOWS if sys.platform == "win32" else MOST_JOBS)


@contextmanager
def signals_held() -> Iterator[None]:
    """Put off Ctrl+C and SIGTERM until the block ends. Threads and processes started in it never get them."""
    with ExitStack() as restoring:
        if sys.platform != "win32":
            before = signal.pthread_sigmask(signal.SIG_BLOCK, ())
            restoring.callback(signal.pthread_sigmask, signal.SIG_SETMASK, before)
            signal.pthread_sigmask(signal.SIG_BLOCK, (signal.SIGINT, signal.SIGTERM))
        yield


def _exit_with_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(0)


def _serve(work: Callable[[Item], Result], pipe: Any) -> None:
    """Answer each item with a list of its one result, or with an empty list if the work raised."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Windows cannot hold signals.
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):  # The parent has gone.
        while True:
            item, answer = pipe.recv(), []
            with suppress(Exception):
                answer.append(work(item))
            pipe.send(answer)


def _start_worker(work: Callable[[Item], Result], ending: ExitStack) -> Any:
    """Start a worker that lasts as long as `ending`, and give this end of its pipe."""
    ours, theirs = Pipe()
    ending.enter_context(ours)
    with theirs, signals_held():
        worker = Process(target=_serve, args=(work, theirs), daemon=True)
        worker.start()
        ending.callback(worker.join)
        ending.callback(worker.kill)
        atexit.register(worker.kill)  # A reader that gives up may leave `ending` open until Python exits.
    return ours


def in_order(
    work: Callable[[Item], Result], items: Iterable[Item], workers: int, ahead: int
) -> Generator[Result, None, None]:
    """Give `work(item)` for each item, as `map` does, but worked out by several processes.

    No more than `ahead` results wait for a slow reader. The work, items and results must be fit to pickle.
    Work that raises an exception is done again in this process, so that it raises here, in its turn.

    >>> list(in_order(abs, [-3, 2, -1], workers=2, ahead=2))
    [3, 2, 1]
    """
    with ExitStack() as ending:
        idle: list[Any] = []
        with suppress(OSError):  # The system allows no more processes or open files.
            while workers > 1 and len(idle) < workers:
                idle.append(_start_worker(work, ending))
        yield from _shared(work, items, idle, ahead) if idle else map(work, items)


def _shared(
    work: Callable[[Item], Result], items: Iterable[Item], idle: list[Any], ahead: int
) -> Iterator[Result]:
    unsent = enumerate(items)
    sent: dict[int, Item] = {}  # by number, until the result has been given
    busy: dict[Any, int] = {}  # the number of the item that each pipe owes
    answers: dict[int, list[Result]] = {}
    turn = 0
    while True:
        patience = _LONGEST_WAIT_SECONDS if turn not in answers else 0
        ready: list[Any] = wait(list(busy), patience) if busy else []
        for pipe in ready:
            with _deaths_reported():
                answers[busy.pop(pipe)] = pipe.recv()
            idle.append(pipe)
        while idle and len(sent) <= ahead and (numbered := next(unsent, None)):
            number, item = numbered
            pipe = idle.pop()
            busy[pipe], sent[number] = number, item
            with _deaths_reported():
                pipe.send(item)
        if not sent:
            return
        if turn in answers:
            yield from answers.pop(turn) or [work(sent[turn])]
            del sent[turn]
            turn += 1


@contextmanager
def _deaths_reported() -> Iterator[None]:
    try:
        yield
    except (EOFError, OSError) as error:
        raise ChildProcessError("A worker process was killed, perhaps for lack of memory") from error
