"""This module finds out whether the terminal gets picture cards, and the size of its cells.

The protocol's own query is no test: Konsole answers it, and then prints placeholders as text. So pictures
go only to terminals that are known by name.
"""

import os
import re
import struct
import subprocess
import sys
from collections.abc import Mapping
from time import monotonic
from typing import NamedTuple

from .....play.settings import FaceKind

# The first version of each that shows placeholders.
_KNOWN = {"kitty": (0, 28), "ghostty": (1, 0)}
# What is your name and version? What are you? Every terminal answers the second, which ends the wait.
_QUESTIONS = b"\x1b[>q\x1b[c"
_NAME, _LAST_ANSWER = re.compile(rb"\x1bP>\|(.*?)\x1b\\"), re.compile(rb"\x1b\[\?[0-9;]*c")
_TMUX_QUESTIONS = "#{allow-passthrough}\n#{client_termfeatures}\n#{client_termtype}"
_INPUT, _OUTPUT = 0, 2  # Textual writes to standard error.
_READ_BYTES, _WINDOW_SIZE = 1024, struct.Struct("4H")
# It is long, because an answer that came later would be taken for keys.
_WAIT_SECONDS = 5.0


class PictureRoute(NamedTuple):
    """A route says how pictures reach a terminal that is to get them."""

    through_tmux: bool


class TerminalReport(NamedTuple):
    route: PictureRoute | None
    typed: bytes = b""  # keys that came while the terminal was being asked, and must still be played


def shows_placeholders(name_and_version: str) -> bool:
    """Tell whether a terminal shows pictures, given its name, such as `kitty(0.41.1)` or `ghostty 1.1.3`."""
    found = re.match(r"(\w+)[ (](\d+)\.(\d+)", name_and_version)
    return bool(found and found[1] in _KNOWN and (int(found[2]), int(found[3])) >= _KNOWN[found[1]])


def _tmux_passes_pictures() -> bool:
    """Tell whether tmux passes pictures on, and keeps the 24-bit colours that name them."""
    question = ["tmux", "display-message", "-p", _TMUX_QUESTIONS]
    try:
        answer = subprocess.run(question, capture_output=True, text=True, timeout=_WAIT_SECONDS, check=True)
        passthrough, features, terminal = answer.stdout.splitlines()
    except (OSError, ValueError, subprocess.SubprocessError):
        return False
    return passthrough in ("1", "on", "all") and "RGB" in features.split(",") and shows_placeholders(terminal)


if sys.platform == "win32":

    def _ask() -> bytes:
        return b""

    def cell_size() -> tuple[int, int] | None:
        return None

else:
    import fcntl
    import select
    import termios
    import tty

    def _ask() -> bytes:
        if not (os.isatty(_INPUT) and os.isatty(_OUTPUT)):
            return b""
        modes, heard, deadline = termios.tcgetattr(_INPUT), b"", monotonic() + _WAIT_SECONDS
        tty.setraw(_INPUT, termios.TCSANOW)
        try:
            os.write(_OUTPUT, _QUESTIONS)
            while (
                not _LAST_ANSWER.search(heard)
                and select.select([_INPUT], [], [], max(0, deadline - monotonic()))[0]
            ):
                if not (more := os.read(_INPUT, _READ_BYTES)):
                    break
                heard += more
        finally:
            termios.tcsetattr(_INPUT, termios.TCSANOW, modes)
        return heard

    def cell_size() -> tuple[int, int] | None:
        """Give a cell's size in pixels, if the terminal tells it. It changes with the font."""
        try:
            size = fcntl.ioctl(_INPUT, termios.TIOCGWINSZ, bytes(_WINDOW_SIZE.size))
        except OSError:
            return None
        rows, columns, width, height = _WINDOW_SIZE.unpack(size)
        return (width // columns, height // rows) if 0 < columns <= width and 0 < rows <= height else None


def examine(environment: Mapping[str, str]) -> TerminalReport:
    """Find out whether the terminal is known to show pictures. Call this before Textual takes it over."""
    if "TMUX" in environment:
        passes = cell_size() and _tmux_passes_pictures()
        return TerminalReport(PictureRoute(through_tmux=True) if passes else None)
    # No other terminal is sent a byte. These are asked, as an old version or a multiplexer has the same TERM.
    if environment.get("TERM", "").removeprefix("xterm-") not in _KNOWN or not cell_size():
        return TerminalReport(None)
    heard = _ask()
    name = _NAME.search(heard)
    known = name and shows_placeholders(name[1].decode("ascii", "replace"))
    return TerminalReport(
        PictureRoute(through_tmux=False) if known else None, _LAST_ANSWER.sub(b"", _NAME.sub(b"", heard))
    )


def route_for(
    wanted: FaceKind, report: TerminalReport, environment: Mapping[str, str]
) -> PictureRoute | None:
    if wanted == "pictures":
        return PictureRoute(through_tmux="TMUX" in environment)
    return report.route if wanted == "auto" else None
