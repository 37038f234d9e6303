"""This module puts words over the felt, as a message, a banner at a dead end, or a box for a win or pause."""

import re
import textwrap
from collections.abc import Sequence
from typing import NamedTuple

from ...play.table.messages import Tone
from ..drawing.cells import Ink, Sprite, blank_rows, frame, text_row, text_sprite
from ..drawing.themes import Look
from ..widgets.bars import Button
from .geometry import Arrangement

_BUTTON_GAP, _BOX_MARGIN, _WIDEST_BOX = 3, 3, 66
_BANNER_MARGINS, _BANNER_MARGINS_FROM = 2, 28  # rows, and those of a board that has room for them
# A lower-case letter follows an abbreviation, as in "Est. win".
_FULL_STOP, _SENTENCE_END = re.compile(r"(?<=\.) (?![a-z])"), re.compile(r"(?<=[.?]) (?![a-z])")
_SHORT_SENTENCE, _TIE = 32, "\N{NO-BREAK SPACE}"
_YOU_WON = (
    "██    ██ ▄█████▄ ██   ██    ██    ██ ▄█████▄ ██▄  ██",
    "▀██  ██▀ ██   ██ ██   ██    ██    ██ ██   ██ ███▄ ██",
    " ▀████▀  ██   ██ ██   ██    ██ ▄▄ ██ ██   ██ ██▀█▄██",
    "   ██    ██   ██ ██   ██    ████████ ██   ██ ██ ▀███",
    "   ██    ▀█████▀ ▀█████▀    ██▀  ▀██ ▀█████▀ ██  ▀██",
)
_IN_ASCII = str.maketrans("█▄▀", "#.'")
# At twice the size, each row of the letters becomes an upper and a lower one.
_DOUBLED = [str.maketrans({" ": "  ", "█": "██", full: "██", empty: "  "}) for full, empty in ("▀▄", "▄▀")]
_DOUBLED_FROM_WIDTH, _DOUBLED_FROM_HEIGHT = 160, 44


class Notice(NamedTuple):
    text: str
    tone: Tone = "accent"
    buttons: tuple[Button, ...] = ()
    details: tuple[str, ...] = ()
    facts: str = ""  # a line of its own, under the details
    is_list: bool = False  # the details are rows of equal weight, which line up on the left
    is_win: bool = False


def _buttons(buttons: tuple[Button, ...], x: int, y: int, look: Look) -> list[Sprite]:
    sprites = []
    for button in buttons:
        sprites.append(button.sprite(x, y, look, margin=" "))
        x += button.width + _BUTTON_GAP
    return sprites


def _width(buttons: tuple[Button, ...]) -> int:
    return sum(button.width + _BUTTON_GAP for button in buttons)


def _message_lines(notice: Notice, width: int) -> list[str]:
    """Wrap a message, with room for its buttons. Only a long sentence is split, and only to save a row."""
    room = width - 2

    def wrapped(ends: re.Pattern[str], longest_whole: int) -> list[str]:
        parts = ends.split(notice.text)
        tied = (each.replace(" ", _TIE) if len(each) <= longest_whole else each for each in parts)
        lines = textwrap.wrap(" ".join(tied), room, max_lines=5, placeholder="…", break_on_hyphens=False)
        lines = [line.replace(_TIE, " ") for line in lines] or [""]
        crowded = notice.buttons and len(lines[-1]) + _width(notice.buttons) > room
        return [*lines, ""] if crowded else lines

    ways = ((_FULL_STOP, room), (_SENTENCE_END, room), (_SENTENCE_END, _SHORT_SENTENCE))
    return min((wrapped(*way) for way in ways), key=len)


def _message(notice: Notice, rows: range, width: int, height: int, look: Look) -> list[Sprite]:
    """Draw a message in the middle of `rows` if it fits there, and otherwise on the board's last rows.

    Its buttons are at the right end of its last row, whatever the words.
    """
    lines = _message_lines(notice, width)
    ink = Ink(getattr(look, notice.tone), look.felt)
    buttons_x = width - _width(notice.buttons)
    x, floor = 1, height
    if len(lines) <= len(rows):
        centred = (width - max(map(len, lines)) + 1) // 2
        x, floor = max(1, min(centred, buttons_x - 1 - len(lines[-1]))), rows.stop
        ink = ink._replace(bold=True)
    padded = [text_row((" " * x + line).ljust(width), ink) for line in lines]
    return [Sprite(0, floor - len(lines), padded), *_buttons(notice.buttons, buttons_x, floor - 1, look)]


def message_under_box(notice: Notice, width: int, height: int, look: Look) -> list[Sprite]:
    """Draw a message on the board's last rows, where a box cannot hide it."""
    return _message(notice, range(0), width, height, look)


def message_and_banner(
    message: Notice | None, banner: Notice | None, arrangement: Arrangement, width: int, look: Look
) -> list[Sprite]:
    """Draw a banner at the foot of the board, where its buttons stay put, and a message clear of it."""
    floor, sprites = arrangement.bottom + 1, []
    if banner:
        lines = _banner_lines(banner, width)
        rows = len(lines) + (_BANNER_MARGINS if floor >= _BANNER_MARGINS_FROM else 0)
        floor -= rows
        sprites += _banner(lines, width, floor, rows, look)
    if message:
        sprites += _message(message, arrangement.message_rows, width, floor, look)
    return sprites


def _banner_lines(notice: Notice, width: int) -> list[Notice]:
    """Part a banner that is too long in two, with as many buttons as will fit on the second line."""
    buttons = notice.buttons
    if len(notice.text) + _BUTTON_GAP + _width(buttons) <= width:
        return [notice]
    split = next(count for count in range(len(buttons) + 1) if _width(buttons[count:]) < width)
    return [notice._replace(buttons=buttons[:split]), Notice("", buttons=buttons[split:])]


def _banner(lines: list[Notice], width: int, top: int, rows: int, look: Look) -> list[Sprite]:
    """Draw a band across the board, with some lines in its middle."""
    sprites = [Sprite(0, top, blank_rows(width, rows, look.alarm))]
    for y, line in enumerate(lines, top + (rows - len(lines)) // 2):
        text = f"{line.text}  " if line.text else ""
        x = (width + 1 - len(text) - _width(line.buttons)) // 2
        sprites.append(text_sprite(x, y, text, Ink("#ffffff", look.alarm, bold=True)))
        sprites += _buttons(line.buttons, x + len(text), y, look)
    return sprites


def _heading(notice: Notice, width: int, height: int, look: Look) -> Sequence[str]:
    """Return the rows of a box's heading, which for a win is in letters as large as suit the board."""
    if not notice.is_win:
        return [notice.text]
    rows: Sequence[str] = _YOU_WON
    if width >= _DOUBLED_FROM_WIDTH and height >= _DOUBLED_FROM_HEIGHT:
        rows = [row.translate(half) for row in rows for half in _DOUBLED]
    return [row.translate(_IN_ASCII) for row in rows] if look.ascii_only else rows


def box(notice: Notice, width: int, height: int, look: Look) -> list[Sprite]:
    """Draw a notice in a box in the middle of the board. Where rows are short, the gaps close up."""
    accent, text = Ink(look.accent, look.panel), Ink(look.text, look.panel)
    heading = _heading(notice, width, height, look)
    lengths = (*map(len, (*heading, *notice.details, notice.facts)), _width(notice.buttons))
    inner = min(
        max(lengths) + 2 * _BOX_MARGIN, max(len(heading[0]) + 2 * _BOX_MARGIN, _WIDEST_BOX), width - 2
    )
    details = [
        (line, text._replace(bold=bool(notice.facts) and not place))
        for place, detail in enumerate(notice.details)
        for line in textwrap.wrap(detail, inner - 2)
    ]
    if notice.is_list:
        longest = max((len(line) for line, _ in details), default=0)
        details = [(line.ljust(longest), text) for line, _ in details]
    parts = [
        [(row, accent._replace(bold=True)) for row in heading],
        details,
        [(notice.facts, text)] if notice.facts else [],
        [("", text)] if notice.buttons else [],
    ]
    parts = [part for part in parts if part]
    spare = height - 2 - sum(map(len, parts))
    # A gap is numbered by the part that it comes before. These are in the order of need.
    gaps = list(dict.fromkeys([1, len(parts) - 1, 0, len(parts), 2]))[: max(0, spare)]
    lines = [
        line for place, part in enumerate([*parts, []]) for line in [("", text)] * (place in gaps) + part
    ]
    left, top = (width - inner - 2) // 2, max(0, height - len(lines) - 2) // 2
    buttons_row = top + len(lines) - (len(parts) in gaps)
    return [
        Sprite(left, top, [text_row(line, accent) for line in frame(inner + 2, len(lines) + 2)]),
        Sprite(left + 1, top + 1, [text_row(line.center(inner), ink) for line, ink in lines]),
        *_buttons(notice.buttons, (width - _width(notice.buttons) + 1) // 2, buttons_row, look),
    ]
