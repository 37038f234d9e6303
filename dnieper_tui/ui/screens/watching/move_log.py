"""This module lists a game's moves beside the board."""

from bisect import bisect_right
from collections.abc import Mapping

from textual import events

from ....engine.game import Game
from ....engine.moves import DRAW, WASTE
from ....engine.words import describe
from ....play.clock import clock_face
from ...drawing.cells import Ink, Sprite, cut_short, text_sprite
from ...drawing.themes import Look
from ...widgets.canvas import BarCanvas

NARROW, WIDE = 21, 36
# A row of several draws or deals: once they are all made, and part of the way through.
_DRAWS, _DEALS = ("draw ×{count}", "draw {made}/{count}"), ("deal ×{count}", "deal {made}/{count}")
_MARGINS = 2  # a cell on each side


class MoveLog(BarCanvas):
    """The list of moves draws only the rows in view, so a game of any length opens at once."""

    DEFAULT_CSS = "MoveLog { height: 1fr; }"

    def __init__(self, look: Look, game: Game, timed: bool) -> None:
        super().__init__(look)
        self._game, self._first, self._timed = game, game.index, timed
        self._folded: tuple[object, list[range]] = None, []
        self.blamed: Mapping[int, str] = {}  # a mark for each index
        self.covered = 0  # rows at the foot, under a long note
        self._top = 0
        self._clicked: int | None = None

    def show(self, game: Game) -> None:
        self._game = game
        self.repaint()

    def _rows(self) -> list[range]:
        """Give the indexes that each row's moves lead to. A run of draws shares a row if none is blamed."""
        if self._folded[0] != (key := (len(self._game.log), tuple(self.blamed))):
            rows, draws = [range(self._first, self._first + 1)], False
            for index, step in enumerate(self._game.log[self._first :], self._first + 1):
                joins, draws = draws, step.move == DRAW and index not in self.blamed
                start = rows.pop().start if joins and draws else index
                rows.append(range(start, index + 1))
            self._folded = key, rows
        return self._folded[1]

    def _line(self, row: range, brief: bool, timed: bool) -> str:
        game = self._game
        if row.start == self._first:
            return "    Start"
        index = game.index if game.index in row else row[-1]
        step = game.log[index - 1]
        words = describe(game.rules, game.positions[index - 1], step.move, brief) if step.move else "restart"
        if len(row) > 1:
            whole, part = _DRAWS if WASTE in game.rules.piles else _DEALS
            words = (whole if index == row[-1] else part).format(made=index - row.start + 1, count=len(row))
        time = f" {clock_face(step.seconds):>5}" if timed else ""
        return f"{game.at(index).move_count or '':>3}{time} {words}"

    def sprites(self, width: int, height: int) -> list[Sprite]:
        look, now, rows = self.look, self._game.index, self._rows()
        present = bisect_right(rows, now, key=lambda row: row.start) - 1
        # Just before a blamed move, the board and its note are about that move, so that is the one lit.
        lit = present + (now + 1 in self.blamed)
        if self._clicked not in (present, lit):  # A row that has been clicked stays under the mouse.
            in_view = max(1, height - self.covered)
            self._top, self._clicked = max(0, min(lit - in_view // 2, len(rows) - in_view)), None
        sprites, room, timed = [], width - _MARGINS, self._timed and width > NARROW
        for y, row in enumerate(rows[self._top : self._top + height]):
            blamed = row.start in self.blamed
            colour = look.bad if blamed else look.text if row.start <= now else look.faint
            ink = (
                Ink(look.on_accent, look.accent, bold=True)
                if self._top + y == lit
                else Ink(colour, look.bar, bold=blamed)
            )
            line = self._line(row, brief=width < WIDE, timed=timed)
            line = line if len(line) < room else self._line(row, brief=True, timed=timed)
            text = " " + cut_short(self.blamed.get(row.start, " ") + line, room).ljust(room + 1)
            sprites.append(text_sprite(0, y, text, ink, f"go_to({row[-1] - blamed})"))
        return sprites

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self._clicked = self._top + event.y

    def on_resize(self) -> None:
        self._clicked = None
        self.repaint()

    def on_mouse_scroll_up(self) -> None:
        self.post_message(self.Pressed("step(-1)"))

    def on_mouse_scroll_down(self) -> None:
        self.post_message(self.Pressed("step(1)"))
