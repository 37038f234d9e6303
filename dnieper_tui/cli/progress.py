"""The progress bar of a long command."""

import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NoReturn


class Terminated(SystemExit):
    """SIGTERM came. The command unwinds, and `main` then lets the signal end the program."""


def _terminate(number: int, _: object) -> NoReturn:
    raise Terminated(128 + number)


@contextmanager
def progress_bar(label: str, shown: bool = True) -> Iterator[Callable[[int, int], None]]:
    """A bar on standard error, if that is a terminal. Call what it gives with the count done and the total.

    Meanwhile SIGTERM raises `Terminated`, so that every `finally` runs and the cursor comes back.
    """
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    bar = Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=Console(stderr=True, soft_wrap=True),
        transient=True,
        redirect_stdout=bool(sys.stdout and sys.stdout.isatty()),  # to print above the bar
        disable=not (shown and sys.stderr and sys.stderr.isatty()),
    )
    task = bar.add_task(label, total=None)
    usual_handler = signal.signal(signal.SIGTERM, _terminate)
    try:
        # Not `with`, which would skip the stop if the signal came while the bar was starting.
        bar.start()
        yield lambda done, total: bar.update(task, completed=done, total=total)
    finally:
        bar.stop()
        signal.signal(signal.SIGTERM, usual_handler)
