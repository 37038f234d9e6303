"""This module decides from a terminal's answers whether it gets picture cards, and by which protocol.

The query of kitty's protocol is no test: Konsole answers it, and then prints placeholders as text. So that
protocol goes only to terminals that are known by name. Sixel goes to those that list it, with exceptions.

tmux tells a pane nothing when its terminals change, so it is asked by running it.
"""

import os
import re
import struct
import subprocess
import sys
from collections.abc import Mapping
from typing import Literal, NamedTuple

from ...play.settings import FaceKind

_ABOUT_THE_PANE = "#{allow-passthrough} #{window_active}"
_ABOUT_A_CLIENT = "#{client_pid} #{client_termfeatures} #{client_termtype}"
_TMUX_WAIT_SECONDS = 2
# The first version of each that shows placeholders.
_KNOWN = {"kitty": (0, 28), "ghostty": (1, 0)}
_SIXEL, _SIXEL_COLOURS = "4", 256  # its number among the attributes, and the colours that a picture may use
# Multiplexers list Sixel whatever terminal they are in. In xterm.js, which VS Code has, a cell is not a whole
# number of pixels. In some versions of it and of Rio, text does not erase a picture. iTerm2 keeps every
# image that it is sent, even once it is covered, which could take a gigabyte in one game.
_DOUBTED_NAMES = ("tmux", "zellij", "xterm.js", "rio", "iterm2")
_NAMELESS_XTERM_JS = "62;4;9;22"
_USUAL_CELL_PIXELS, _CELL_PIXELS = (10, 20), range(4, 200)
_INPUT, _WINDOW_SIZE = 0, struct.Struct("4H")


class Client(NamedTuple):
    """A client is a terminal that is attached to our session."""

    process: str
    exact_colours: bool
    name: str  # and version, as the terminal gave them to tmux


class Pane(NamedTuple):
    passes_pictures: bool = False
    in_view: bool = False  # tmux drops the pictures that a hidden pane sends
    clients: tuple[Client, ...] = ()


def _client(line: str) -> Client:
    process, features, name = line.split(" ", maxsplit=2)
    return Client(process, "RGB" in features.split(","), name)


def our_pane() -> Pane:
    """Ask tmux about the pane that the game is in. If it cannot say, the pane passes no pictures."""
    pane = ["-t", os.environ.get("TMUX_PANE", "")]
    display, list_clients = (
        ["display", "-p", *pane, _ABOUT_THE_PANE],
        ["list-clients", *pane, "-F", _ABOUT_A_CLIENT],
    )
    command = ["tmux", *display, ";", *list_clients]
    try:
        answer = subprocess.run(
            command, stdin=subprocess.DEVNULL, capture_output=True, timeout=_TMUX_WAIT_SECONDS, check=True
        )
        about_the_pane, *clients = answer.stdout.decode(errors="replace").splitlines()
        passthrough, active = about_the_pane.split(" ")
        return Pane(passthrough in ("1", "on", "all"), active == "1", tuple(map(_client, clients)))
    except (OSError, ValueError, subprocess.SubprocessError):
        return Pane()


class PictureRoute(NamedTuple):
    """A route says how pictures would reach the terminal. Those made for one route serve no other."""

    protocol: Literal["kitty", "sixel", "konsole's sixel"] = "kitty"
    cell: tuple[int, int] = _USUAL_CELL_PIXELS  # across and down
    background: str = "#000000"  # the terminal's own
    tmux: Pane | None = None


class TerminalReport(NamedTuple):
    route: PictureRoute = PictureRoute()  # the likeliest to work
    is_sure: bool = False
    is_unlikely: bool = False  # the terminal has answered, and shown no sign of pictures
    loses_pictures: bool = False  # where another window has covered it

    def route_for(self, wanted: FaceKind) -> PictureRoute | None:
        """Give the route for the kind of cards that the player wants, or None for text."""
        return self.route if wanted == "pictures" or (wanted == "auto" and self.is_sure) else None


def shows_placeholders(name_and_version: str) -> bool:
    """Tell whether a terminal shows pictures, given its name, such as `kitty(0.41.1)` or `ghostty 1.1.3`."""
    found = re.match(r"(\w+)[ (](\d+)\.(\d+)", name_and_version)
    return bool(found and found[1] in _KNOWN and (int(found[2]), int(found[3])) >= _KNOWN[found[1]])


def _if_credible(width: int, height: int) -> tuple[int, int] | None:
    return (width, height) if width in _CELL_PIXELS and height in _CELL_PIXELS else None


if sys.platform == "win32":

    def cell_of_window() -> tuple[int, int] | None:
        return None

else:
    import fcntl
    import termios

    def cell_of_window() -> tuple[int, int] | None:
        """Give a cell's size in pixels from the window's, if the system knows that. A margin can swell it."""
        try:
            size = fcntl.ioctl(_INPUT, termios.TIOCGWINSZ, bytes(_WINDOW_SIZE.size))
        except OSError:
            return None
        rows, columns, width, height = _WINDOW_SIZE.unpack(size)
        return _if_credible(width // columns, height // rows) if columns and rows else None


def _cell(answer: str) -> tuple[int, int] | None:
    return _if_credible(*map(int, reversed(answer.split(";")))) if answer else None


def _background(answer: str) -> str:
    found = re.match(r"rgba?:" + "/".join([r"([0-9a-f]{2})[0-9a-f]*"] * 3), answer.lower())
    return "#" + "".join(found.groups()) if found else PictureRoute().background


def _sixel_is_doubted(answers: Mapping[str, str]) -> bool:
    # Windows Terminal does not say how many colours it has, and has enough.
    colours = re.fullmatch(r"1;0;(\d+)", answers.get("colours", ""))
    return (
        answers.get("name", "").lower().startswith(_DOUBTED_NAMES)
        or answers["attributes"] == _NAMELESS_XTERM_JS
        or bool(colours and int(colours[1]) < _SIXEL_COLOURS)
    )


def report_on_terminal(answers: Mapping[str, str], window_cell: tuple[int, int] | None) -> TerminalReport:
    """Judge a terminal by its answers, and by the size of a cell that `cell_of_window` gave.

    >>> report_on_terminal({"attributes": "61;4;6", "cell": "20;10"}, None).route_for("auto").protocol
    'sixel'
    """
    cell = _cell(answers.get("cell", "")) or window_cell
    route = PictureRoute(cell=cell or _USUAL_CELL_PIXELS)
    name = answers.get("name", "")
    if shows_placeholders(name):
        return TerminalReport(route, is_sure=bool(cell))
    _model, *features = answers.get("attributes", "").split(";")
    if _SIXEL not in features:
        return TerminalReport(route, is_unlikely=bool(answers))
    route = route._replace(
        protocol="konsole's sixel" if name.startswith("Konsole") else "sixel",
        background=_background(answers.get("background", "")),
    )
    is_sure = bool(cell) and not _sixel_is_doubted(answers)
    return TerminalReport(route, is_sure, loses_pictures=name.startswith("XTerm"))


def report_on_tmux(pane: Pane, window_cell: tuple[int, int] | None) -> TerminalReport:
    """Judge a pane of tmux. Each terminal that shows it must take pictures, and their exact colours."""
    able = [client.exact_colours and shows_placeholders(client.name) for client in pane.clients]
    route = PictureRoute(cell=window_cell or _USUAL_CELL_PIXELS, tmux=pane)
    is_sure = pane.passes_pictures and bool(able) and all(able)
    return TerminalReport(route, is_sure, is_unlikely=bool(able) and not is_sure)
