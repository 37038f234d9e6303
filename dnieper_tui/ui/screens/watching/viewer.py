"""A game on the real board, beside its moves, with nothing to play."""

from typing import ClassVar

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal
from textual.geometry import Size
from textual.widgets import Static

from ....engine.game import Game
from ....play.table.messages import Tone
from ...base.context import Context
from ...base.page import Page, fixed
from ...board.geometry import LEAST_WIDTH
from ...board.notices import Notice
from ...board.widget import Board, Overlay
from ...widgets.bars import Button, KeyBar, TopLine
from .move_log import NARROW, WIDE, MoveLog

STEP_SECONDS = 0.55
LAST_LOOK_SECONDS = 1.5  # before a demonstration returns to the game
_ROWS_WITH_A_NOTE = 22  # in the window
_MIDDLING, _SPARE_FOR_MIDDLING = 28, 40  # columns of a log between NARROW and WIDE, and the room it needs


def log_width(window: int) -> int:
    """Return how wide the list of moves is beside the board, in a window of this width."""
    spare = window - LEAST_WIDTH
    return WIDE if spare >= 2 * WIDE else _MIDDLING if spare >= _SPARE_FOR_MIDDLING else NARROW


class Viewer(Page):
    """A screen that steps through a game, by key or by itself, with the list of its moves."""

    DEFAULT_CSS = "Viewer Horizontal { height: 1fr; } Viewer #note { height: 2; padding: 0 1; }"
    BINDINGS: ClassVar[list[BindingType]] = [
        *fixed(left="step(-1)", up="step(-1)", right="step(1)", down="step(1)", space="play", escape="back"),
        *fixed(pageup="step(-10)", pagedown="step(10)", home="go_to(0)", end="go_to(-1)"),
    ]

    def __init__(self, context: Context, title: str, game: Game, timed: bool = False) -> None:
        super().__init__(context)
        self.game, self.first, self.playing = game, game.index, False
        self._title = title
        self._said: Notice | None = None
        self.board = Board(context.cards, context.keys.for_pile, game.rules, game.position)
        self.move_log = MoveLog(self.look, game, timed)
        self.top_line, self.key_bar, self.note = TopLine(self.look), KeyBar(self.look), Static(id="note")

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
        self.fit(event.size)

    def fit(self, window: Size) -> None:
        spare = window.width - LEAST_WIDTH
        self.move_log.display = spare >= NARROW
        self.move_log.styles.width = log_width(window.width)
        self.note.display = window.height >= _ROWS_WITH_A_NOTE
        self._show_note()

    def say(self, text: str, tone: Tone = "accent") -> None:
        self._said = Notice(text, tone)
        self.note.update(Text(text, getattr(self.look, tone)))
        self._show_note()

    def _show_note(self) -> None:
        """Put the note on the felt if the window is too low to give it rows of its own."""
        self.board.overlay = Overlay(message=None if self.note.display else self._said)
        self.board.repaint()

    def show(self, game: Game) -> None:
        self.game = game
        self.show_board()
        self.board.repaint()
        self.move_log.show(game)
        moves = f"Moves {game.move_count}"
        score = "" if game.rules.scoring == "none" else f"Score {game.score}   "
        self.top_line.show((self._title, score + moves), (self._title, moves))

    def show_board(self) -> None:
        self.board.move_to(self.game.position)

    def _tick(self) -> None:
        if self.playing and self.is_active:
            self.advance()

    def advance(self) -> None:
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

    def stepping_buttons(self, ends: bool = True) -> list[Button]:
        play = Button("Space", "Pause" if self.playing else "Play", "play", rank=2, room=len("Pause"))
        jumps = [Button("Home", "To start", "go_to(0)", rank=4), Button("End", "To end", "go_to(-1)", rank=4)]
        return [
            Button("←", "Back", "step(-1)"),
            Button("→", "Forward", "step(1)"),
            play,
            *(jumps if ends else []),
        ]
