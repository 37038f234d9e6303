"""This module puts words over the felt, as a message, a banner at a dead end, or a box for a win or pause."""

import textwrap
from typing import NamedTuple

from ...play.table.messages import Tone
from ..drawing.cells import Ink, Sprite, blank_rows, frame, shortened, text_row, text_sprite
from ..drawing.themes import Look
from ..widgets.bars import Button
from .geometry import Arrangement

_BUTTON_GAP, _BOX_MARGIN, _TALL_BANNER_ROWS = 3, 3, 3


class Notice(NamedTuple):
    text: str
    tone: Tone = "accent"
    buttons: tuple[Button, ...] = ()
    details: tuple[str, ...] = ()


def _buttons(buttons: tuple[Button, ...], x: int, y: int, look: Look) -> list[Sprite]:
    sprites = []
    for button in buttons:
        sprites.append(button.sprite(x, y, look, margin=" "))
        x += button.width + _BUTTON_GAP
    return sprites


def _width(buttons: tuple[Button, ...]) -> int:
    return sum(button.width + _BUTTON_GAP for button in buttons)


def _message(notice: Notice, rows: range, width: int, height: int, look: Look) -> list[Sprite]:
    """Draw a message in the middle of `rows` if it fits there, and otherwise on the board's last rows."""
    lines = textwrap.wrap(notice.text, width - 2, max_lines=3, placeholder="…") or [""]
    if notice.buttons and len(lines[-1]) + 1 + _width(notice.buttons) > width - 1:
        lines.append("")
    ink = Ink(getattr(look, notice.tone), look.felt)
    last = len(lines[-1]) + 1 if lines[-1] else 0
    if len(lines) > len(rows):
        text = Sprite(0, height - len(lines), [text_row(f" {line}".ljust(width), ink) for line in lines])
        return [text, *_buttons(notice.buttons, last + 1, height - 1, look)]
    x = max(1, (width - max(len(lines[0]), last + _width(notice.buttons)) + 1) // 2)
    padded = [text_row((" " * x + line).ljust(width), ink._replace(bold=True)) for line in lines]
    return [Sprite(0, rows.stop - len(lines), padded), *_buttons(notice.buttons, x + last, rows[-1], look)]


def message_and_banner(
    message: Notice | None, banner: Notice | None, arrangement: Arrangement, width: int, look: Look
) -> list[Sprite]:
    """Draw a message and a banner, both near the cards and as far as possible clear of them."""
    height = arrangement.bottom + 1
    sprites = _message(message, arrangement.message_rows, width, height, look) if message else []
    if not banner:
        return sprites
    floor = sprites[0].y if sprites and sprites[0].y not in arrangement.message_rows else height
    lowest = max(slots[-1].box.bottom for slots in arrangement.slots.values())
    rows = _TALL_BANNER_ROWS if lowest + _TALL_BANNER_ROWS <= floor else 1
    return [*_banner(banner, width, min(floor, lowest + 1 + rows), rows, look), *sprites]


def _banner(notice: Notice, width: int, bottom: int, rows: int, look: Look) -> list[Sprite]:
    """Draw a band across the board, which ends above row `bottom`."""
    buttons = notice.buttons
    while buttons and len(notice.text) + _BUTTON_GAP + _width(buttons) > width:
        buttons = buttons[:-1]
    x, y = (width - len(notice.text) - 1 - _width(buttons)) // 2, bottom - 1 - rows // 2
    return [
        Sprite(0, bottom - rows, blank_rows(width, rows, look.alarm)),
        text_sprite(x, y, notice.text, Ink("#ffffff", look.alarm, bold=True)),
        *_buttons(buttons, x + len(notice.text) + 2, y, look),
    ]


def box(notice: Notice, width: int, height: int, look: Look) -> list[Sprite]:
    """Draw a notice in a box in the middle of the board."""
    lines = ["", notice.text, "", *notice.details, *[""] * (3 if notice.buttons else 1)]
    inner = min(max(*map(len, lines), _width(notice.buttons)) + 2 * _BOX_MARGIN, width - 2)
    left, top = (width - inner - 2) // 2, (height - len(lines) - 2) // 2
    accent, text = Ink(look.accent, look.panel), Ink(look.text, look.panel)
    edge = [text_row(line, accent) for line in frame(inner + 2, len(lines) + 2)]
    rows = [
        text_row(shortened(line, inner).center(inner), accent._replace(bold=True) if number == 1 else text)
        for number, line in enumerate(lines)
    ]
    x = (width - _width(notice.buttons) + 1) // 2
    return [
        Sprite(left, top, edge),
        Sprite(left + 1, top + 1, rows),
        *_buttons(notice.buttons, x, top + len(lines) - 1, look),
    ]
