"""This module shows the keys, and the rules of the game in play."""

from typing import ClassVar

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import VerticalScroll
from textual.widgets import Static

from ...engine.catalogue import title
from ...engine.moves import FOUNDATIONS, KING_FOUNDATIONS, STOCK, WASTE
from ...engine.rules.base import Rules
from ..base.context import Context
from ..base.form import Form
from ..base.page import fixed
from ..input.actions import actions_in
from ..widgets.bars import Button

_TWO_COLUMNS = 80  # the width that they need
_PILE_NAMES = {WASTE: "the waste", FOUNDATIONS: "the foundations", KING_FOUNDATIONS: "the King ones"}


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
        parts = [self._heading("Moving cards"), self._moving(rules), ""]
        parts += [self._heading("Keys"), self._keys(rules), ""]
        parts += [self._heading(f"Rules: {title(rules)}"), self._grid([["•", p] for p in rules.explain()])]
        with VerticalScroll(classes="centred", can_focus=False):
            yield Static(Group(*parts), classes="sheet")

    def on_mount(self) -> None:
        self.offer(Button("↓", "Rules", "scroll(15)"), Button("↑", "Keys", "scroll(-15)"))

    def _heading(self, text: str) -> RenderableType:
        return Text(text, f"bold {self.look.accent}")

    def _grid(self, rows: list[list[str]]) -> Table:
        grid = Table.grid(padding=(0, 1))
        for row in rows:
            grid.add_row(*(Text(text) if n % 2 else self._heading(text) for n, text in enumerate(row)))
        return grid

    def _moving(self, rules: Rules) -> Table:
        keys, piles = self.context.keys, (*rules.piles, *rules.foundation_groups)
        others = [f"{keys.for_pile(pile)} {name}" for pile, name in _PILE_NAMES.items() if pile in piles]
        columns = " ".join(keys.for_pile(pile) for pile in rules.columns)
        pick, let_go = (keys.label(name) or "(no key)" for name in ("pick", "let_go"))
        by_keys = f"Name where from, then where to: {columns} the columns, {', '.join(others)}. "
        by_keys += "The same key twice plays to the best place."
        by_arrows = "Go to a card that can move, then to a place for it. "
        by_arrows += f"{pick} picks up, puts down and plays a hint; {let_go} lets go."
        by_mouse = "Click the stock to draw. " if STOCK in rules.piles else ""
        by_mouse += "Click a card and then its target, or drag it. A double or right click plays it "
        by_mouse += "to its best place. The wheel scrolls a long column."
        arrows = " ".join(map(keys.label, ("left", "up", "down", "right")))
        return self._grid([["Two keys", by_keys], [arrows, by_arrows], ["Mouse", by_mouse]])

    def _keys(self, rules: Rules) -> Table:
        actions = actions_in(rules)
        cells = [[self.context.keys.labels(name), f"{action.help}  "] for name, action in actions.items()]
        if self.app.size.width < _TWO_COLUMNS:
            return self._grid(cells)
        half = (len(cells) + 1) // 2
        return self._grid(
            [left + right for left, right in zip(cells[:half], [*cells[half:], ["", ""]], strict=False)]
        )
