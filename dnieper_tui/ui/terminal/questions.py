"""This module has the questions that a terminal is asked, and the forms of its answers.

Nothing waits for an answer. The questions go out before Textual is imported, which takes longer than most
networks do, and the answers are later picked out from among the keys.

https://invisible-island.net/xterm/ctlseqs/ctlseqs.html
"""

import os
import re
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import TextIO

# These ask for its name and version, a cell's size in pixels, Sixel's number of colours, and its background.
ABOUT_PICTURES = "\x1b[>q" + "\x1b[16t" + "\x1b[?1;1;0S" + "\x1b]11;?\x1b\\"
# Terminals answer in order and all of them answer this, so it is asked last.
ATTRIBUTES = "\x1b[c"
ANSWER = re.compile(
    r"""\x1bP>\|    (?P<name>       [^\x1b]*   ) \x1b\\
      | \x1b\[6;    (?P<cell>       \d+;\d+    ) t
      | \x1b\[\?    (?P<colours>    [\d;]*     ) S
      | \x1b\]11;   (?P<background> [^\a\x1b]* ) (?: \a | \x1b\\ )
      | \x1b\[\?    (?P<attributes> [\d;]*     ) c""",
    re.VERBOSE,
)
# The end of some input, if more could make an answer of it. What is `like_a_key` could also be Esc.
UNFINISHED_ANSWER = re.compile(
    r"""(?: \x1b (?: P> | \]1 ) [^\a\x1b]* \x1b?
          | \x1b\[ [?6] [\d;]*
          | (?P<like_a_key> \x1b [P\[\]]? ) ) \Z""",
    re.VERBOSE,
)
_ERASE_LINE = "\r\x1b[K"


def _output() -> TextIO:
    return sys.stdout if sys.platform == "win32" else sys.stderr


def has_terminal() -> bool:
    """Tell whether a terminal is behind standard input, and behind the stream that Textual draws on."""
    return all(stream and stream.isatty() for stream in (sys.stdin, _output()))


def is_gnu_screen(environment: Mapping[str, str]) -> bool:
    """Tell whether the game is in GNU screen. Beyond SSH only `TERM` says so, and tmux may use the same."""
    return "STY" in environment or (
        environment.get("TERM", "").startswith("screen") and "TMUX" not in environment
    )


def would_answer(environment: Mapping[str, str]) -> bool:
    """Tell whether there is a terminal that could have pictures, and would answer for itself."""
    return (
        has_terminal()
        and not environment.get("TEXTUAL_DRIVER")
        and not environment.get("TMUX")
        and environment.get("TERM") not in ("dumb", "linux")
        and environment.get("TERM_PROGRAM") != "Apple_Terminal"
    )


if sys.platform == "win32":

    @contextmanager
    def _listening() -> Iterator[None]:
        # The console must be told to pass sequences on, in both directions.
        from textual.drivers.win32 import enable_application_mode

        restore = enable_application_mode()
        try:
            yield
        finally:
            restore()

else:
    import termios
    import tty

    # With these on, an answer would be shown, and Backspace would erase its end.
    LINE_EDITING = termios.ECHO | termios.ICANON

    @contextmanager
    def _listening() -> Iterator[None]:
        usual, quiet = termios.tcgetattr(sys.stdin), termios.tcgetattr(sys.stdin)
        quiet[tty.LFLAG] &= ~LINE_EDITING
        termios.tcsetattr(sys.stdin, termios.TCSANOW, quiet)
        try:
            yield
        finally:
            with suppress(termios.error):  # The terminal has gone.
                # If the app never started, its answers are still unread, and are not for the shell.
                termios.tcflush(sys.stdin, termios.TCIFLUSH)
                termios.tcsetattr(sys.stdin, termios.TCSANOW, usual)


@contextmanager
def asking_the_terminal() -> Iterator[None]:
    """Ask the terminal about pictures. Import and run the app inside the `with` block, to hear the answers.

    >>> with asking_the_terminal():
    ...     from dnieper_tui.ui.app.application import DnieperApp
    """
    if not would_answer(os.environ):
        yield
        return
    with _listening():
        # A terminal may print part of a question that it does not know.
        print(ABOUT_PICTURES + ATTRIBUTES + _ERASE_LINE, end="", file=_output(), flush=True)
        yield
