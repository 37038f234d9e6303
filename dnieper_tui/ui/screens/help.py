"""This module shows how to play the game in play, the keys, and how to win."""

from typing import ClassVar

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Container, HorizontalGroup, Vertical, VerticalScroll
from textual.widgets import Static

from ...engine.catalogue import title
from ...engine.moves import FOUNDATIONS, KING_FOUNDATIONS, STOCK, WASTE
from ...engine.rules.base import Rules
from ...play.learning.tips import how_to_win
from ...play.table.messages import Tone
from ..base.context import Context
from ..base.form import Form
from ..base.page import call, fixed
from ..input.actions import actions_in
from ..widgets.bars import Button
from ..widgets.choice import Choice

_PAGES = {"How to play": "play", "Keys": "keys", "How to win": "win"}
_TWO_COLUMNS = 80  # the width that the keys need for them
_ALL_PAGES_WIDTH, _ALL_PAGES_HEIGHT = 170, 40  # A window this large has them side by side.
_PILE_NAMES = {WASTE: "the waste", FOUNDATIONS: "the foundations", KING_FOUNDATIONS: "the King ones"}
_BY_KEYS = (
    "Name where from, then where to: {columns} the columns, {others}. "
    "The same key twice plays to the best place."
)
_BY_ARROWS = (
    "Go to a card that can move, then to a place for it. "
    "{pick} picks up, puts down and plays a hint; {let_go} lets go."
)
_BY_MOUSE = (
    "Click a card and then its target, or drag it. "
    "A double or right click plays it to its best place, "
    "and a right click on the felt sends up the safe cards."
)


class HelpScreen(Form):
    NOTE_IN_BODY = True
    DEFAULT_CSS = """
    HelpScreen #book { width: 100%; max-width: 80; max-height: 30; }
    HelpScreen #page { margin-bottom: 1; }
    HelpScreen #note { min-height: 0; }
    HelpScreen .sheet { width: 1fr; }
    HelpScreen.-all-pages #book { max-width: 200; max-height: 36; }
    HelpScreen.-all-pages .sheet { padding: 0 4; }
    HelpScreen.-all-pages #keys { width: 52; }
    """
    BINDINGS: ClassVar[list[BindingType]] = fixed(
        up="scroll(-1)",
        down="scroll(1)",
        pageup="scroll(-15)",
        pagedown="scroll(15)",
        space="scroll(15)",
        left="turn(-1)",
        right="turn(1)",
        tab="turn(1)",
        enter="lesson",
    )

    def __init__(self, context: Context, on_tips: bool = False) -> None:
        super().__init__(context, "Help")
        self.screen_name = "tips" if on_tips else "help"
        self._rules = context.table.game.rules if context.table else self.library.settings.rules()
        self._advice = how_to_win(self._rules)
        self._page = Choice(self.look, "", _PAGES, value="win" if on_tips else "play", id="page", indent=2)
        self._sheets = {name: Static(id=name, classes="sheet") for name in _PAGES.values()}

    def body(self) -> ComposeResult:
        with Container(classes="middle"), Vertical(id="book"):
            yield self._page
            with VerticalScroll(can_focus=False), HorizontalGroup():
                yield from self._sheets.values()
            yield self.note

    def on_mount(self) -> None:
        self.note.display = False
        self.set_focus(self._page)
        self._draw()
        self._offer_keys()

    def _offer_keys(self) -> None:
        self.offer(
            Button("→", "Next page", "turn(1)", rank=2, enabled=self._page.display),
            Button(
                "↓", "Scroll", "scroll(15)", rank=4, enabled=self.query_one(VerticalScroll).max_scroll_y > 0
            ),
            *([Button("Enter", "Take the lesson", "lesson")] if self._advice.has_lesson else []),
        )

    async def action_lesson(self) -> None:
        if self._advice.has_lesson:
            await self.run_action(call("lesson"))

    def say(self, text: str, tone: Tone = "accent") -> None:
        self.note.display = bool(text)
        super().say(text, tone)

    def on_resize(self, event: events.Resize) -> None:
        self._draw()

    def on_choice_changed(self) -> None:
        self._draw()
        self.query_one(VerticalScroll).scroll_home(animate=False)

    def action_turn(self, by: int) -> None:
        self._page.step(by)

    def restyle(self) -> None:
        super().restyle()
        self._draw()

    def _draw(self) -> None:
        (width, height), rules = self.app.size, self._rules
        all_pages = width >= _ALL_PAGES_WIDTH and height >= _ALL_PAGES_HEIGHT
        self.set_class(all_pages, "-all-pages")
        self._page.display = not all_pages
        pages: dict[str, list[RenderableType]] = {
            "play": self._how_to_play(rules),
            "keys": [self._keys(rules, two_columns=width >= _TWO_COLUMNS and not all_pages)],
            "win": self._how_to_win(),
        }
        for heading, name in _PAGES.items():
            above = [Text(f" {heading} ", f"bold {self.look.on_accent} on {self.look.accent}"), Text()]
            self._sheets[name].update(Group(*(above if all_pages else []), *pages[name]))
            self._sheets[name].display = all_pages or name == self._page.value
        self.call_after_refresh(self._offer_keys)

    def _how_to_play(self, rules: Rules) -> list[RenderableType]:
        goal, *others = rules.explain()
        if WASTE in rules.piles:
            goal += " They are at the top right. At the top left are the stock and, beside it, the waste."
        return [
            *(self._heading("The goal"), Text(goal), ""),
            *(self._heading(f"Rules: {title(rules)}"), self._grid([["•", rule] for rule in others]), ""),
            *(self._heading("Moving cards"), self._moving(rules)),
        ]

    def _how_to_win(self) -> list[RenderableType]:
        grid = Table.grid(padding=(0, 1))
        for number, tip in enumerate(self._advice.tips, 1):
            grid.add_row(self._heading(str(number)), Text.assemble((tip.rule, "bold"), " ", tip.reason, "\n"))
        return [grid, Text(self._advice.about, self.look.faint)]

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
        by_keys = _BY_KEYS.format(columns=columns, others=", ".join(others))
        by_arrows = _BY_ARROWS.format(pick=pick, let_go=let_go)
        on_stock = "Click the stock to draw." if WASTE in piles else "Click the stock to deal."
        by_mouse = f"{on_stock} {_BY_MOUSE}" if STOCK in piles else _BY_MOUSE
        arrows = " ".join(map(keys.label, ("left", "up", "down", "right")))
        return self._grid([["Two keys", by_keys], [arrows, by_arrows], ["Mouse", by_mouse]])

    def _keys(self, rules: Rules, two_columns: bool) -> Table:
        actions = actions_in(rules)
        cells = [[self.context.keys.labels(name), f"{action.help}  "] for name, action in actions.items()]
        if not two_columns:
            return self._grid(cells)
        half = (len(cells) + 1) // 2
        return self._grid(
            [left + right for left, right in zip(cells[:half], [*cells[half:], ["", ""]], strict=False)]
        )
