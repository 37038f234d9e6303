"""A game on the real board, beside its moves, with nothing to play."""

from collections.abc import Collection
from typing import ClassVar

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal
from textual.widgets import Static

from ...engine.game import Game
from ...engine.words import describe
from ...play.clock import clock_face
from ..bars import Button, KeyBar, TopLine
from ..board.geometry import LEAST_WIDTH
from ..board.notices import Notice, Tone
from ..board.widget import Board, Overlay
from ..canvas import Canvas
from ..cells import Ink, Sprite, shortened, written
from .page import Page, fixed

STEP_SECONDS = 0.55
_NARROW_LOG, _WIDE_LOG = 21, 36


class MoveLog(Canvas):
    """It draws only the rows in view, so a game of any length opens at once."""

    DEFAULT_CSS = "MoveLog { height: 1fr; }"

    def __init__(self, viewer: "Viewer", timed: bool) -> None:
        super().__init__()
        self._viewer, self._timed = viewer, timed
        self.blamed: Collection[int] = ()

    @property
    def paper(self) -> str:
        return self.dnieper.look.bar

    def _line(self, game: Game, index: int, brief: bool) -> str:
        if index == self._viewer.first:
            return "    Start"
        step = game.log[index - 1]
        words = describe(game.rules, game.positions[index - 1], step.move, brief) if step.move else "restart"
        time = f" {clock_face(step.seconds):>5}" * self._timed
        return f"{game.at(index).move_count or '':>3}{time} {words}"

    def sprites(self, width: int, height: int) -> list[Sprite]:
        look, game, first = self.dnieper.look, self._viewer.game, self._viewer.first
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
            line = self._line(game, index, brief=width < _WIDE_LOG)
            line = line if len(line) < width else self._line(game, index, brief=True)
            text = shortened(("✕" if blamed else " ") + line, width).ljust(width)
            sprites.append(Sprite(0, y, [written(text, ink)], f"go_to({index})"))
        return sprites

    def on_mouse_scroll_up(self) -> None:
        self._viewer.action_step(-1)

    def on_mouse_scroll_down(self) -> None:
        self._viewer.action_step(1)


class Viewer(Page):
    DEFAULT_CSS = "Viewer Horizontal { height: 1fr; } Viewer #note { height: 2; padding: 0 1; }"
    BINDINGS: ClassVar[list[BindingType]] = [
        *fixed(left="step(-1)", up="step(-1)", right="step(1)", down="step(1)", space="play", escape="back"),
        *fixed(pageup="step(-10)", pagedown="step(10)", home="go_to(0)", end="go_to(-1)"),
    ]

    def __init__(self, title: str, game: Game, timed: bool = False) -> None:
        super().__init__()
        self.game, self.first, self.playing = game, game.index, False
        self._title = title
        self._said: Notice | None = None
        self.board, self.move_log = Board(game.rules, game.position), MoveLog(self, timed)
        self.top_line, self.key_bar, self.note = TopLine(), KeyBar(), Static(id="note")

    def compose(self) -> ComposeResult:
        yield self.top_line
        with Horizontal():
            yield self.board
            yield self.move_log
        yield self.note
        yield self.key_bar

    def on_mount(self) -> None:
        self.set_interval(STEP_SECONDS, self._tick)
        self.show(self.game)

    def on_resize(self, event: events.Resize) -> None:
        spare = event.size.width - LEAST_WIDTH
        self.move_log.display = spare >= _NARROW_LOG
        self.move_log.styles.width = (
            _WIDE_LOG if spare >= 2 * _WIDE_LOG else 28 if spare >= 40 else _NARROW_LOG
        )
        self.note.display = event.size.height >= 22
        self._show_note()

    def say(self, text: str, tone: Tone = "accent") -> None:
        self._said = Notice(text, tone)
        self.note.update(Text(text, getattr(self.dnieper.look, tone)))
        self._show_note()

    def _show_note(self) -> None:
        """In a low window the board needs the note's rows, and carries it instead."""
        self.board.overlay = Overlay(message=None if self.note.display else self._said)
        self.board.repaint()

    def show(self, game: Game) -> None:
        self.game = game
        self.board.move_to(game.position)
        self.board.repaint()
        self.move_log.repaint()
        moves, score = f"Moves {game.move_count}", f"Score {game.score}   " * (game.rules.scoring != "none")
        self.top_line.show((self._title, score + moves), (self._title, moves))

    def _tick(self) -> None:
        if self.playing and self.is_active:
            if self.game.index < len(self.game.log):
                self.show(self.game.at(self.game.index + 1))
            else:
                self.played_out()

    def played_out(self) -> None:
        self.action_play()

    def action_play(self) -> None:
        self.playing = not self.playing
        again = self.playing and self.game.index == len(self.game.log)
        self.show(self.game.at(self.first) if again else self.game)

    def action_go_to(self, index: int) -> None:
        self.playing = False
        self.show(self.game.at(len(self.game.log) if index < 0 else max(index, self.first)))

    def action_step(self, by: int) -> None:
        self.action_go_to(max(0, self.game.index + by))

    def stepping_buttons(self) -> list[Button]:
        play = Button("Space", "Pause" if self.playing else "Play", "play", 2)
        ends = [Button("Home", "Start", "go_to(0)", 4), Button("End", "End", "go_to(-1)", 4)]
        return [Button("←", "Back", "step(-1)"), Button("→", "On", "step(1)"), play, *ends]
