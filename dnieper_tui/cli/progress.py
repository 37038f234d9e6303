"""This module shows the progress bar of a long command."""

import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import NoReturn

_SIGNAL_EXIT_BASE = 128  # A shell reports death by a signal as this plus the signal's number.


class Terminated(SystemExit):
    """SIGTERM has come. The command unwinds, and `main` then lets the signal end the program."""


def _terminate(number: int, _: object) -> NoReturn:
    raise Terminated(_SIGNAL_EXIT_BASE + number)


@contextmanager
def progress_bar(label: str, shown: bool = True) -> Iterator[Callable[[int, int], None]]:
    """Show a bar on standard error, if that is a terminal, and give a function to call with (done, total).

    Meanwhile SIGTERM raises `Terminated`, so that every `finally` runs and the cursor comes back.
    """
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from ..play.parallel import signals_held

    bar = Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=Console(stderr=True, soft_wrap=True),
        transient=True,
        redirect_stdout=bool(sys.stdout and sys.stdout.isatty()),  # to print above the bar
        disable=not (shown and sys.stderr and sys.stderr.isatty()),
    )
    task = bar.add_task(label, total=None)
    with ExitStack() as ending:
        with signals_held():  # The bar's thread then leaves every signal to the main one.
            ending.callback(signal.signal, signal.SIGTERM, signal.signal(signal.SIGTERM, _terminate))
            ending.enter_context(bar)
        yield lambda done, total: bar.update(task, completed=done, total=total)
