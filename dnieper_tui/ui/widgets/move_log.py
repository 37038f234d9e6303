"""A game's moves, beside the board."""

from collections.abc import Collection

from ...engine.game import Game
from ...engine.words import describe
from ...play.clock import clock_face
from ..cells import Ink, Sprite, shortened, written
from ..themes import Look
from .canvas import Canvas

NARROW, WIDE = 21, 36


class MoveLog(Canvas):
    """It draws only the rows in view, so a game of any length opens at once."""

    DEFAULT_CSS = "MoveLog { height: 1fr; }"

    def __init__(self, look: Look, game: Game, timed: bool) -> None:
        super().__init__(look)
        self._game, self._first, self._timed = game, game.index, timed
        self.blamed: Collection[int] = ()

    def show(self, game: Game) -> None:
        self._game = game
        self.repaint()

    @property
    def paper(self) -> str:
        return self.look.bar

    def _line(self, game: Game, index: int, brief: bool) -> str:
        if index == self._first:
            return "    Start"
        step = game.log[index - 1]
        words = describe(game.rules, game.positions[index - 1], step.move, brief) if step.move else "restart"
        time = f" {clock_face(step.seconds):>5}" if self._timed else ""
        return f"{game.at(index).move_count or '':>3}{time} {words}"

    def sprites(self, width: int, height: int) -> list[Sprite]:
        look, game, first = self.look, self._game, self._first
        top = max(first, min(game.index - height // 2, len(game.log) + 1 - height))
        sprites = []
        for y, index in enumerate(range(top, min(top + height, len(game.log) + 1))):
            blamed = index in self.blamed
            colour = look.bad if blamed else look.text if index < game.index else look.faint
            ink = (
                Ink(look.on_accent, look.accent, True)
                if index == game.index
                else Ink(colour, look.bar, blamed)
            )
            line = self._line(game, index, brief=width < WIDE)
            line = line if len(line) < width else self._line(game, index, brief=True)
            text = shortened(("✕" if blamed else " ") + line, width).ljust(width)
            sprites.append(Sprite(0, y, [written(text, ink)], f"go_to({index})"))
        return sprites

    def on_mouse_scroll_up(self) -> None:
        self.post_message(self.Pressed("step(-1)"))

    def on_mouse_scroll_down(self) -> None:
        self.post_message(self.Pressed("step(1)"))
