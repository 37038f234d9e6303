"""A question with a few answers. Esc always cancels."""

from collections.abc import Callable, Mapping
from typing import ClassVar, NamedTuple

from textual.app import ComposeResult
from textual.binding import BindingType

from ..canvas import Canvas
from ..cells import Ink, Sprite, frame, written
from ..input.actions import ANYWHERE, Action
from ..input.keys import shown
from .page import Page, bound, fixed

_WIDTH = 46


class Answer(NamedTuple):
    key: str
    label: str
    do: Callable[[], None]


class _Box(Canvas):
    DEFAULT_CSS = f"_Box {{ width: {_WIDTH}; }}"

    def __init__(self, dialog: "Dialog") -> None:
        super().__init__()
        self._dialog = dialog
        self.styles.height = len(dialog.answers) + 7

    @property
    def paper(self) -> str:
        return self.dnieper.look.panel

    def sprites(self, width: int, height: int) -> list[Sprite]:
        look, dialog = self.dnieper.look, self._dialog
        accent, text = Ink(look.accent, look.panel), Ink(look.text, look.panel)
        question = written(dialog.question, accent._replace(bold=True))
        sprites = [
            Sprite(0, 0, [written(line, accent) for line in frame(width, height)]),
            Sprite(4, 2, [question, written(dialog.detail, text)]),
        ]
        for number, answer in enumerate(dialog.answers):
            ready = number == dialog.ready_answer
            key = "Enter" if ready else "" if answer.key == "enter" else shown(answer.key)
            ink = Ink(look.on_accent, look.accent, True) if ready else text
            row = written(f" {key:7}", ink if ready else accent) + written(
                answer.label.ljust(width - 14), ink
            )
            sprites.append(Sprite(3, 5 + number, [row], f"answer({number})"))
        return sprites


class Dialog(Page, inherit_bindings=False):
    DEFAULT_CSS = "Dialog { align: center middle; background: $surface 55%; }"
    IN_PALETTE: ClassVar[Mapping[str, Action]] = {"quit": ANYWHERE["quit"]}
    BINDINGS: ClassVar[list[BindingType]] = [
        *fixed(enter="answer", escape="back", backspace="back", k="key('k')"),
        *fixed(up="move(-1)", left="move(-1)", down="move(1)", right="move(1)", tab="move(1)"),
        *bound(IN_PALETTE),
    ]

    def __init__(self, question: str, detail: str, answers: list[Answer]) -> None:
        super().__init__()
        self.question, self.detail = question, detail
        self.answers = [*answers, Answer("escape", "Cancel", lambda: None)]
        self.ready_answer = 0

    def compose(self) -> ComposeResult:
        yield _Box(self)

    def action_move(self, by: int) -> None:
        self.ready_answer = (self.ready_answer + by) % len(self.answers)
        self.query_one(_Box).repaint()

    def action_key(self, key: str) -> None:
        for number, answer in enumerate(self.answers):
            if answer.key == key:
                self.action_answer(number)

    def action_answer(self, number: int | None = None) -> None:
        self.action_back()
        self.answers[self.ready_answer if number is None else number].do()
