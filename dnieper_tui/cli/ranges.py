"""`--deals A-B [--jobs N]`: the same work on many deals, on every core, with a progress bar."""

import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from multiprocessing import Pool
from typing import Any, TypeVar

import click

from ..engine.errors import BadInput
from ..engine.shuffle import read_deal_number
from .arguments import Command

Result = TypeVar("Result")
MOST_JOBS = 256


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


def over_deals(work: Callable[[int], Result], deals: range, jobs: int | None) -> Iterator[Result]:
    """Each deal's result, in order. `work` goes to other processes, so it must be fit to pickle."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    count = deals.stop - deals.start  # `len` cannot count as far as deal numbers go
    jobs = min(jobs or _cores(), count)
    with ExitStack() as stack:
        results: Iterator[Result] = map(work, deals)
        if jobs > 1:
            # Ctrl+C is for this process to answer; leaving the pool then ends the others.
            pool = stack.enter_context(Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)))
            results = pool.imap(work, deals)
        progress = Progress(
            *Progress.get_default_columns(),
            MofNCompleteColumn(),
            console=Console(stderr=True, soft_wrap=True),
            transient=True,
            redirect_stdout=sys.stdout.isatty(),  # to print above the bar
            disable=not sys.stderr.isatty(),
        )
        task = stack.enter_context(progress).add_task("Deals", total=count)
        for result in results:
            yield result
            progress.advance(task)
