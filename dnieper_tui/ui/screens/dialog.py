"""This module asks the player a question that has a few answers."""

from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import VerticalGroup
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import Label, OptionList

from ...play.table.endings import GIVE_UP, KEEP, REVIEW
from ...play.table.messages import Choose, Offer
from ..base.page import bound, fixed
from ..input.actions import ACTIONS, ANYWHERE
from ..input.keys import Keys
from ..input.ordered import OrderedInputScreen

_CANCEL = Offer("cancel", "Cancel")
_KEYS = {KEEP: "k", GIVE_UP: "x", REVIEW: "Shift+X", _CANCEL: "Esc"}
_ANSWERS = {"k": KEEP, "x": GIVE_UP, "X": REVIEW, "escape": _CANCEL, "backspace": _CANCEL}


class Dialog(ModalScreen[str], OrderedInputScreen, inherit_bindings=False):
    """The dialog's result is the chosen answer's action, or None if the player cancels, as Esc does."""

    DEFAULT_CSS = """
    Dialog { align: center middle; background: $surface 55%; }
    Dialog VerticalGroup { width: 50; padding: 1 2; border: round $primary; background: $panel; }
    Dialog Label { width: 100%; padding: 0 1; }
    Dialog #question { color: $primary; text-style: bold; }
    Dialog OptionList, Dialog OptionList:focus {
        margin-top: 1; padding: 0; border: none; background: $panel; background-tint: transparent;
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        *fixed(enter="answer", **{key: f"key({key!r})" for key in _ANSWERS}),
        *fixed(up="move(-1)", left="move(-1)", down="move(1)", right="move(1)", tab="move(1)"),
        *bound({"quit": ANYWHERE["quit"]}),
    ]

    def __init__(self, choose: Choose, keys: Keys) -> None:
        super().__init__()
        self._choose, self._answers, self._keys = choose, [*choose.answers, _CANCEL], keys
        self._list = OptionList(*self._prompts(ready=0))

    def _prompts(self, ready: int) -> list[Content]:
        return [
            Content(f" Enter    {answer.label}")
            if place == ready
            else Content.assemble((f" {self._key_of(answer):9}", "$primary"), answer.label)
            for place, answer in enumerate(self._answers)
        ]

    def _key_of(self, answer: Offer) -> str:
        return self._keys.label(answer.action) if answer.action in ACTIONS else _KEYS.get(answer, "")

    def compose(self) -> ComposeResult:
        with VerticalGroup():
            yield Label(self._choose.question, id="question", markup=False)
            yield Label(self._choose.detail, markup=False)
            yield self._list

    def on_mount(self) -> None:
        self.set_focus(self._list)

    def action_move(self, by: int) -> None:
        ready = self._list.highlighted = ((self._list.highlighted or 0) + by) % len(self._answers)
        for place, prompt in enumerate(self._prompts(ready)):
            self._list.replace_option_prompt_at_index(place, prompt)

    def _give(self, answer: Offer) -> None:
        if self.is_active and answer in self._answers:
            self.dismiss(None if answer == _CANCEL else answer.action)

    def action_answer(self) -> None:
        self._give(self._answers[self._list.highlighted or 0])

    def action_key(self, key: str) -> None:
        self._give(_ANSWERS[key])

    def on_key(self, event: events.Key) -> None:
        """Take the key of an answer that is one of the table's actions."""
        action = self._keys.action(event.character if event.is_printable and event.character else event.key)
        for answer in self._answers:
            if answer.action == action:
                self._give(answer)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self._give(self._answers[event.option_index])
