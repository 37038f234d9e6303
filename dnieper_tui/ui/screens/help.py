"""The keys, and the rules of the game in play."""

from typing import ClassVar

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import VerticalScroll
from textual.widgets import Static

from ...engine.catalogue import title
from ...engine.moves import KING_FOUNDATIONS, STOCK, WASTE
from ...engine.rules.base import Rules
from ..base.context import Context
from ..base.form import Form
from ..base.page import fixed
from ..input.actions import actions_in
from ..widgets.bars import Button

_TWO_COLUMNS = 80  # the width that they need


class HelpScreen(Form):
    screen_name = "help"
    DEFAULT_CSS = "HelpScreen .sheet { margin-top: 1; } HelpScreen #note { display: none; }"
    BINDINGS: ClassVar[list[BindingType]] = fixed(
        up="scroll(-1)", down="scroll(1)", pageup="scroll(-15)", pagedown="scroll(15)", space="scroll(15)"
    )

    def __init__(self, context: Context) -> None:
        super().__init__(context, "Help")

    def body(self) -> ComposeResult:
        table = self.context.table
        rules = table.session.rules if table else self.library.settings.rules()
        parts = [
            self._heading("Moving cards"),
            self._moving(rules),
            "",
            self._heading("Keys"),
            self._keys(rules),
            "",
        ]
        parts += [self._heading(f"Rules: {title(rules)}"), self._points(rules.explain())]
        with VerticalScroll(classes="centred", can_focus=False):
            yield Static(Group(*parts), classes="sheet")

    def on_mount(self) -> None:
        self.offer(Button("↓", "Rules", "scroll(15)"), Button("↑", "Keys", "scroll(-15)"))

    def _heading(self, text: str) -> RenderableType:
        return Text(text, f"bold {self.look.accent}")

    def _grid(self, rows: list[list[str]]) -> Table:
        grid = Table.grid(padding=(0, 1))
        for row in rows:
            grid.add_row(
                *(Text(text, "" if n % 2 else f"bold {self.look.accent}") for n, text in enumerate(row))
            )
        return grid

    def _points(self, points: list[str]) -> Table:
        return self._grid([["•", point] for point in points])

    def _moving(self, rules: Rules) -> Table:
        keys = self.context.keys
        names = {
            WASTE: "the waste",
            rules.foundation_groups[0]: "the foundations",
            KING_FOUNDATIONS: "the King ones",
        }
        others = [
            f"{keys.for_pile(pile)} {name}"
            for pile, name in names.items()
            if pile in (*rules.piles, *rules.foundation_groups)
        ]
        columns = " ".join(keys.for_pile(pile) for pile in rules.columns)
        stock = "Click the stock to draw. " if STOCK in rules.piles else ""
        return self._grid(
            [
                [
                    "Two keys",
                    f"Name where from, then where to: {columns} the columns, {', '.join(others)}. "
                    "The same key twice plays to the best place.",
                ],
                [
                    " ".join(map(keys.label, ("left", "up", "down", "right"))),
                    f"Go to a card that can move, then to a place for it. {keys.label('pick')} picks up, "
                    f"puts down and plays a hint; {keys.label('let_go')} lets go.",
                ],
                [
                    "Mouse",
                    f"{stock}Click a card and then its target, or drag it. A double or right click plays it "
                    "to its best place. The wheel scrolls a long column.",
                ],
            ]
        )

    def _keys(self, rules: Rules) -> Table:
        actions = actions_in(rules)
        cells = [[self.context.keys.labels(name), f"{action.help}  "] for name, action in actions.items()]
        if self.app.size.width < _TWO_COLUMNS:
            return self._grid(cells)
        half = (len(cells) + 1) // 2
        return self._grid(
            [left + right for left, right in zip(cells[:half], [*cells[half:], ["", ""]], strict=False)]
        )
