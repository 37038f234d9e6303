"""This module keeps a log file of failures, and has the player told of each kind once.

Other code only uses `logging.getLogger(__name__)`, at the level of a warning or above. The first line of its
message is for the player, so it is a whole sentence. Further lines and tracebacks go only to the file.
"""

import logging
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress

from .. import __version__
from .folders import log_file

LOG_BYTES = 100_000  # One older file of this size is kept as well.
_HEADING = f"%(asctime)s dnieper {__version__}, Python {sys.version.split()[0]} on {sys.platform}, %(name)s"
_UNEXPECTED = "Something went wrong in the background."


def _append(text: str) -> None:
    """Add to the log. It is open only meanwhile, so that any window may rotate it."""
    from logging.handlers import RotatingFileHandler

    path = log_file()
    path.parent.mkdir(parents=True, exist_ok=True)
    with suppress(OSError):  # There is no log yet, or another window has just rotated it.
        if path.stat().st_size >= LOG_BYTES:
            with closing(
                RotatingFileHandler(path, backupCount=1, maxBytes=LOG_BYTES, delay=True)
            ) as rotating:
                rotating.doRollover()
    with path.open("a", encoding="utf-8", errors="backslashreplace") as file:
        file.write(f"{text}\n\n")


class FailureLog(logging.Handler):
    """This handler writes failures to the log, and keeps notices of them until a front end takes those.

    >>> with FAILURES.recording():
    ...     FAILURES.take_notices()
    []
    """

    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.setFormatter(logging.Formatter(f"{_HEADING}\n%(message)s"))
        self.on_notice: Callable[[], object] | None = None  # It is called from whichever thread has failed.
        self._notices: list[str] = []
        self._unwritten: list[str] = []
        self._seen: set[object] = set()

    def emit(self, record: logging.LogRecord) -> None:
        ours, message = record.name.startswith("dnieper_tui"), record.getMessage()
        if not ours and record.levelno < logging.ERROR:
            return
        text = self.format(record)
        # A damaged file of the coach's fails at every move, and the same traceback need not fill the file.
        if not self._is_new((message, record.exc_text)):
            return
        try:
            _append(text)
            where = f"Details are in {log_file()}"
        except OSError as error:
            self._unwritten.append(text)
            where = f"Details could not be written to {log_file()} ({error.strerror})."
        if self._is_new(record.msg if ours else _UNEXPECTED):
            sentence = message.partition("\n")[0].rstrip(".") + "." if ours else _UNEXPECTED
            self._notices.append(f"{sentence} {where}")
            if self.on_notice:
                self.on_notice()

    def _is_new(self, key: object) -> bool:
        is_new = key not in self._seen
        self._seen.add(key)
        return is_new

    def take_notices(self) -> list[str]:
        """Give the notices that the player has yet to be shown. The caller must show them."""
        return [self._notices.pop(0) for _ in range(len(self._notices))]

    @contextmanager
    def recording(self) -> Iterator[None]:
        """Log failures during the block, those of threads too. Then print what the player has not been told.

        Details that the file could not take are printed with that, on standard error.
        """
        usual_hook, threading.excepthook = threading.excepthook, _log_thread_crash
        logging.root.addHandler(self)
        try:
            yield
        finally:
            logging.root.removeHandler(self)
            threading.excepthook = usual_hook
            with suppress(OSError):  # The terminal has gone.
                for text in [*self._unwritten, *self.take_notices()] if sys.stderr else ():
                    print(text, file=sys.stderr)
            self._unwritten, self._seen = [], set()


def _log_thread_crash(crash: threading.ExceptHookArgs) -> None:
    logging.getLogger(__name__).error(_UNEXPECTED, exc_info=crash.exc_value)


FAILURES = FailureLog()
