"""This module lets Textual's driver for Windows hear the terminal's answers."""

from functools import partial
from typing import Any

from textual.app import App
from textual.drivers import win32
from textual.drivers.windows_driver import WindowsDriver

from ..terminal.link import Link
from .input_parser import AnswerParser


class AnsweredWindowsDriver(WindowsDriver):
    def __init__(self, link: Link, app: App[Any], **options: Any) -> None:
        super().__init__(app, **options)
        self._link = link
        # The thread that reads makes its own parser, by this name.
        vars(win32)["XTermParser"] = partial(AnswerParser, link)

    def disable_input(self) -> None:
        self._link.settle()
        super().disable_input()
