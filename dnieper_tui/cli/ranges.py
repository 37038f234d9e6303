"""`--deals A-B [--jobs N]`: the same work on many deals, on every core, with a progress bar."""

import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from multiprocessing import Pool, parent_process
from typing import Any, TypeVar

import click

from ..engine.errors import BadInput
from ..engine.shuffle import read_deal_number
from .arguments import Command
from .progress import Terminated, progress_bar

Result = TypeVar("Result")
MOST_JOBS = 256
# Windows waits on at most 63 handles at once, and the pool needs some for itself.
_MOST_JOBS_ON_WINDOWS = 60


class DealRange(click.ParamType[range]):
    name = "A-B"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> range:
        ends = value.split("-")
        if len(ends) != 2 or not all(ends):
            raise BadInput(f"A range of deals looks like 1-100, not {value[:50]!r}")
        first, last = map(read_deal_number, ends)
        if first > last:
            raise BadInput(f"The range {first}-{last} runs backwards")
        return range(first, last + 1)


def range_options(command: Command) -> Command:
    """`deals` and `jobs`, each None unless given."""
    jobs = click.option(
        "--jobs", type=click.IntRange(1, MOST_JOBS), help="Deals to work on at once.  [default: every core]"
    )
    deals = click.option("--deals", type=DealRange(), help="A range of deal numbers, such as 1-100.")
    return deals(jobs(command))


def _cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def worker_count(jobs: int | None, deals: int) -> int:
    most = _MOST_JOBS_ON_WINDOWS if sys.platform == "win32" else MOST_JOBS
    return min(jobs or _cores(), deals, most)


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


def over_deals(work: Callable[[int], Result], deals: range, jobs: int | None) -> Iterator[Result]:
    """Each deal's result, in order. `work` goes to other processes, so it must be fit to pickle."""
    count = deals.stop - deals.start  # `len` cannot count as far as deal numbers go
    workers = worker_count(jobs, count)
    with ExitStack() as stack:
        results: Iterator[Result] = map(work, deals)
        if workers > 1:
            results = stack.enter_context(Pool(workers, _prepare_worker)).imap(work, deals)
        try:
            with progress_bar("Deals") as progress:
                progress(0, count)
                for done, result in enumerate(results, 1):
                    yield result
                    progress(done, count)
        except Terminated:
            # The signal may have ended a worker that held the pool's lock, and leaving the pool would
            # wait for that for ever. The workers follow this process by themselves.
            signal.raise_signal(signal.SIGTERM)
