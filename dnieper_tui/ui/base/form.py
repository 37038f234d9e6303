"""This module has the base of the screens of choices and lists, which take the arrows or the mouse."""

from typing import ClassVar

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.widgets import Input, OptionList, Static

from ...play.table.messages import Tone
from ..widgets.bars import Button, KeyBar, TopLine
from ..widgets.choice import Choice
from .context import Context
from .page import Page, fixed

BACK = Button("Esc", "Back", "back")
ARROWS = Button("↑↓←→", "Choose", rank=5)


class Form(Page):
    # A form whose body is small beside a large window yields `note` itself, just under what it explains.
    NOTE_IN_BODY = False
    DEFAULT_CSS = """
    Form #note { height: auto; min-height: 1; max-height: 2; padding: 0 1; }
    Form VerticalScroll { scrollbar-size-vertical: 1; }
    Form .centred { align-horizontal: center; }
    Form .middle { align: center middle; }
    Form .sheet { width: 100%; max-width: 80; height: auto; padding: 0 1; }
    Form .heading { color: $primary; text-style: bold; margin: 1 0 0 2; }
    Form OptionList, Form OptionList:focus {
        height: auto; border: none; padding: 0 1; background: $background; background-tint: transparent;
        text-wrap: nowrap; text-overflow: ellipsis;
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        *fixed(
            escape="back", up="field(-1)", down="field(1)", left="value(-1)", right="value(1)", tab="jump(1)"
        ),
        Binding("shift+tab", "jump(-1)", priority=True),
    ]

    def __init__(self, context: Context, title: str) -> None:
        super().__init__(context)
        self.top_line, self.key_bar = TopLine(self.look, title), KeyBar(self.look)
        self.note = Static(id="note")

    def body(self) -> ComposeResult:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        yield self.top_line
        yield from self.body()
        if not self.NOTE_IN_BODY:
            yield self.note
        yield self.key_bar

    def offer(self, *buttons: Button) -> None:
        back = [] if self.is_first else [BACK]
        self.key_bar.show([*buttons, *back, self.button("quit", rank=3)])

    def say(self, text: str, tone: Tone = "accent") -> None:
        self.note.update(Text(text, getattr(self.look, tone)))

    def explain(self, text: str) -> None:
        """Say, in faint letters, what the thing that has the focus is for."""
        self.note.update(Text(text, self.look.faint))

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        if isinstance(event.widget, Choice) and event.widget.about:
            self.explain(event.widget.about)

    def action_scroll(self, rows: int) -> None:
        self.query_one(VerticalScroll).scroll_relative(y=rows, animate=False)

    def action_jump(self, by: int) -> None:
        if by > 0:
            self.focus_next()
        else:
            self.focus_previous()

    def action_field(self, by: int) -> None:
        if (
            isinstance(menu := self.focused, OptionList)
            and 0 <= (row := (menu.highlighted or 0) + by) < menu.option_count
        ):
            menu.highlighted = row
        else:
            self.action_jump(by)

    def action_value(self, by: int) -> None:
        if isinstance(self.focused, Choice):
            self.focused.step(by)
        elif isinstance(self.focused, Input):
            self.focused.cursor_position += by
        else:
            self.action_jump(by)
