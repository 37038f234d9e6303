"""This module serves `--deals A-B [--jobs N]`, which does the same work on many deals, on every core."""

from collections.abc import Callable, Iterator
from typing import Any, TypeVar

import click

from ..engine.errors import BadInput
from ..engine.shuffle import read_deal_number
from ..play.parallel import MOST_JOBS, in_order, worker_count
from .arguments import Command
from .progress import progress_bar

Result = TypeVar("Result")
# This many results may wait, so that one slow deal does not leave the other cores idle.
_DEALS_AHEAD = 10_000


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
    """Give a command the parameters `deals` and `jobs`, each of which is None unless it is given."""
    jobs = click.option(
        "--jobs", type=click.IntRange(1, MOST_JOBS), help="Deals to work on at once.  [default: every core]"
    )
    deals = click.option("--deals", type=DealRange(), help="A range of deal numbers, such as 1-100.")
    return deals(jobs(command))


def over_deals(work: Callable[[int], Result], deals: range, jobs: int | None) -> Iterator[Result]:
    """Give each deal's result in order, under a progress bar. `work` must be fit to pickle."""
    count = deals.stop - deals.start  # `len` cannot count as far as deal numbers go
    results = in_order(work, deals, worker_count(jobs, count), _DEALS_AHEAD)
    with progress_bar("Deals") as progress:
        progress(0, count)
        for done, result in enumerate(results, 1):
            yield result
            progress(done, count)
