"""The board in the lesson, with the piles named and the guide's words under the cards."""

import re
import textwrap

from textual.app import ComposeResult

from ....engine.moves import FOUNDATIONS, STOCK, WASTE, Move, Pile
from ....play.learning.suggestions import withdraw_offer
from ....play.table.lesson_table import LessonTable
from ....play.table.messages import Display
from ...base.context import Context
from ...board.notices import Notice
from ...drawing.cells import Ink, Sprite, text_sprite
from ...drawing.themes import Look
from ...widgets.canvas import Canvas
from .screen import TableScreen

_PILE_NAMES = {STOCK: "stock", WASTE: "waste", FOUNDATIONS: "foundations"}
_ROWS, _WIDEST = 3, 70
_ROOMY_ROWS, _ROOMY_FROM_HEIGHT = 6, 34  # with a margin above and below, and a gap before the task


class LessonPanel(Canvas):
    """A band over the foot of the board, with what a step teaches and, under that, what to do."""

    DEFAULT_CSS = "LessonPanel { layer: over; dock: bottom; margin-bottom: 1; }"

    def __init__(self, look: Look) -> None:
        super().__init__(look)
        self._message = Notice("")

    @property
    def paper(self) -> str:
        return self.look.panel

    @property
    def rows(self) -> int:
        return _ROOMY_ROWS if self.app.size.height >= _ROOMY_FROM_HEIGHT else _ROWS

    def show(self, message: Notice | None) -> None:
        self.display, self.styles.height = bool(message), self.rows
        self._message = message or Notice("")
        self.repaint()

    def sprites(self, width: int, height: int) -> list[Sprite]:
        room, margin = max(1, min(width - 2, _WIDEST)), int(height > _ROWS)
        task = self._message.details
        teaching = _even_lines(self._message.text, room)
        parts = (
            (teaching, margin, Ink(self.look.text, self.paper)),
            (task, height - margin - len(task), Ink(self.look.accent, self.paper, bold=True)),
        )
        words = [
            text_sprite((width - len(line)) // 2, y, line, ink)
            for lines, top, ink in parts
            for y, line in enumerate(lines, top)
        ]
        return words + [  # Only a hint has a button, and its words take one row.
            each.sprite((width - each.width - 2) // 2, margin + 1, self.look, margin=" ")
            for each in self._message.buttons
        ]


def _even_lines(text: str, room: int) -> list[str]:
    """Wrap a text. If it takes two lines, they part between sentences if they can, and else in the middle."""
    for gap in (r"(?<=[.!?:]) ", " "):
        ways = [[text[: found.start()], text[found.end() :]] for found in re.finditer(gap, text)]
        lines = min(ways, key=lambda way: max(map(len, way)), default=[text])
        if len(text) > room >= max(map(len, lines)):
            return lines
    return textwrap.wrap(text, room)


class LessonScreen(TableScreen):
    """The lesson's screen. If `welcoming`, it opens with the offer. Leaving it skips the lesson for good."""

    def __init__(self, context: Context, welcoming: bool) -> None:
        self.lesson, self._guide = LessonTable(context.library, welcoming), LessonPanel(context.look)
        super().__init__(context, self.lesson, "lesson")

    def compose(self) -> ComposeResult:
        yield from super().compose()
        yield self._guide

    def _pile_label(self, pile: Pile) -> str:
        return f"{super()._pile_label(pile)} {_PILE_NAMES.get(pile, '')}".strip()

    @property
    def _covered_rows(self) -> int:
        return self._guide.rows - 1  # The board's own last row is free already.

    def _moves_to_light(self) -> list[Move]:
        return self.lesson.held_moves

    def _show_board(self, display: Display) -> None:
        guidance = display.message if display.message and display.message.details else None
        self._guide.show(None if self.board.too_small else self._notice(guidance))
        super()._show_board(display._replace(message=None) if guidance else display)

    def on_canvas_pressed(self, event: Canvas.Pressed) -> None:  # type: ignore[override]
        self.lesson.by_button = event.action.startswith("do(")  # Textual then calls the page's handler.

    def action_do(self, name: str) -> None:
        if name == "let_go" and self.lesson.has_remark and self.lesson.takes_moves:
            self.lesson.do(name)  # Esc after a wrong move puts the remark away, and does not leave.
            self._answer_player()
        else:
            super().action_do(name)

    def action_back(self) -> None:
        if self.is_active:
            withdraw_offer(self.library)
            if self.lesson.takes_moves and not self.lesson.welcoming:
                self.app.notify("The help has the lesson, if you want it again.")
        super().action_back()
