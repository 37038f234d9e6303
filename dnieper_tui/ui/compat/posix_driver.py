"""This module works round the faults of Textual's driver for Linux and macOS."""

import asyncio
import codecs
import os
import re
import select
import signal
import sys
import threading
import tty
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, TextIO, cast

from textual.app import App
from textual.drivers.linux_driver import LinuxDriver

from ..terminal import questions
from ..terminal.link import Link
from .input_parser import AnswerParser

assert sys.platform != "win32"

# Its last three bytes are numbers, not text. Decoded as text, it can swallow the keys that follow.
_OLD_MOUSE_REPORT = re.compile(rb"\x1b\[M...", re.DOTALL)
_POLL_SECONDS = 0.1
_READ_BYTES = 4096


class _Output:
    """This file reports a failed write, which would kill Textual's writer thread and so block the app."""

    def __init__(self, file: TextIO, on_failure: Callable[[], object]) -> None:
        self._file, self._on_failure = file, on_failure

    def write(self, text: str) -> None:
        try:
            self._file.write(text)
        except OSError:
            self._on_failure()

    def flush(self) -> None:
        try:
            self._file.flush()
        except OSError:
            self._on_failure()


class PosixDriver(LinuxDriver):
    """This driver follows the terminal's encoding, and ends the app on a signal or when the terminal goes."""

    def __init__(self, link: Link, app: App[Any], **options: Any) -> None:
        super().__init__(app, **options)
        self._link, self._has_read = link, threading.Event()
        loop = asyncio.get_running_loop()
        # Unhandled, these would skip all cleaning up and leave the terminal broken.
        for name in ("SIGTERM", "SIGHUP", "SIGINT"):
            loop.add_signal_handler(signal.Signals[name], app.exit)
        # SIGHUP cannot be counted on: it goes to the shell, which may not pass it on.
        self._terminal_gone = partial(loop.call_soon_threadsafe, app.exit)
        assert sys.__stdin__ and sys.__stderr__
        self._encoding = sys.__stdin__.encoding
        # Standard error's own way would show `\u0432`, six cells for one.
        sys.__stderr__.reconfigure(errors="replace")
        self._file = cast("Any", _Output(sys.__stderr__, self._terminal_gone))

    def start_application_mode(self) -> None:
        """Start, and take in the answers that are already waiting, so that the first frame suits them."""
        super().start_application_mode()  # type: ignore[no-untyped-call]
        if self.attrs_before:
            # Line editing was turned off for the questions, and Ctrl+Z would leave it so.
            self.attrs_before[tty.LFLAG] |= questions.LINE_EDITING
        self._has_read.wait(_POLL_SECONDS)

    def disable_input(self) -> None:
        self._link.settle()
        super().disable_input()

    def _has_input(self, within: float = _POLL_SECONDS) -> bool:
        readable, _, _ = select.select([self.fileno], [], [], within)
        return bool(readable)

    def _read(self) -> bytes:
        with suppress(OSError):
            return os.read(self.fileno, _READ_BYTES)
        return b""

    def run_input_thread(self) -> None:
        """Read input. Textual's own loop raises at a byte that is not UTF-8, and spins when input ends."""
        parser = AnswerParser(self._link)
        decode = codecs.getincrementaldecoder(self._encoding)("ignore").decode
        while not self.exit_event.is_set():
            if self._has_input(_POLL_SECONDS if self._has_read.is_set() else 0):
                if not (data := self._read()):
                    self._terminal_gone()
                    return
                # To the parser, empty text means the end of input.
                if text := decode(_OLD_MOUSE_REPORT.sub(b"", data)):
                    for event in parser.feed(text):
                        self.process_message(event)
            self._has_read.set()
            for event in parser.tick():
                self.process_message(event)
        # Mouse reports that are still on their way would otherwise reach the shell.
        if self._has_input():
            self._read()
