"""Choosing the next game."""

import asyncio
from typing import ClassVar

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import HorizontalGroup, VerticalGroup, VerticalScroll
from textual.widgets import Button as PushButton
from textual.widgets import Input, Label, OptionList
from textual.widgets.option_list import Option

from ...engine.catalogue import GAMES, HOW_THEY_RELATE
from ...engine.rules.base import Rules
from ...engine.shuffle import read_deal_number
from ...engine.words import counted
from ...play.clock import clock_face, daily_deal
from ...play.saving import game_title
from ...play.solver_process import SolverStopped
from ...play.statistics import Statistics
from ...solver.jobs import FindDeal
from ..base.context import Context
from ..base.form import Form
from ..base.page import fixed
from ..board.sample import Sample
from ..widgets.bars import Button
from ..widgets.choice import Choice
from ..widgets.rule_choices import ABOUT_DEALS, DEALS, RuleChoices

_UNFINISHED_SHOWN = 30


class NewGameScreen(Form):
    PLACE = "new_game"
    DEFAULT_CSS = """
    NewGameScreen Sample { height: 9; width: 100%; max-width: 80; }
    NewGameScreen #games { margin: 1 0; }
    NewGameScreen #number-line Label { width: 14; padding-left: 2; }
    NewGameScreen #number-line:focus-within Label { color: $primary; text-style: bold; }
    NewGameScreen Input { width: 25; padding: 0 1; }
    NewGameScreen Button { margin-left: 2; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        *fixed(enter="go"),
        *fixed(**{digit: f"type_number('{digit}')" for digit in "0123456789"}),
    ]

    def __init__(self, context: Context, trouble: str = "") -> None:
        super().__init__(context, "New game")
        self._trouble = trouble
        self._looking: asyncio.Task[None] | None = None
        settings = self.library.settings
        lines = [Text.assemble((f" {rules.name:12}", "bold"), rules.summary) for rules in GAMES.values()]
        self._games = OptionList(*lines, id="games")
        self._rules = RuleChoices(self.look, settings.rules())
        self._edited: dict[str, Rules] = {}
        self._deals = Choice(
            self.look, "Deal", DEALS | {"daily": "daily"}, settings.deals, "deals", ABOUT_DEALS
        )
        self._number = Input(placeholder="any, up to 10^20", compact=True, select_on_focus=False)
        self._unfinished = OptionList(id="unfinished")

    def body(self) -> ComposeResult:
        with VerticalScroll(classes="centred", can_focus=False):
            yield Sample(self.context.cards)
            with VerticalGroup(classes="sheet"):
                yield self._games
                yield self._rules
                yield self._deals
                with HorizontalGroup(id="number-line"):
                    yield Label("Number")
                    yield self._number
                    yield PushButton("Deal", "primary", compact=True, action="screen.deal")
                yield Label("Unfinished games", classes="heading")
                yield self._unfinished

    def on_mount(self) -> None:
        with self.refusals():
            for saved in self.library.page(status="playing", size=_UNFINISHED_SHOWN):
                line = " · ".join(
                    [game_title(saved), counted(saved.move_count, "move"), clock_face(saved.seconds)]
                )
                self._unfinished.add_option(Option(Text(f" {line}"), str(saved.id)))
        self._unfinished.display = self.query_one(".heading").display = bool(self._unfinished.option_count)
        self.query_one(PushButton).can_focus = False
        self._games.highlighted = list(GAMES).index(self._rules.rules.id)
        self.set_focus(self._games)

    def on_resize(self, event: events.Resize) -> None:
        self.query_one(Sample).display = event.size.height >= 33

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        resuming = event.widget is self._unfinished
        if resuming and self._unfinished.highlighted is None:
            self._unfinished.highlighted = 0
        elif event.widget is self._games:
            self.say(
                f"{self._trouble}." if self._trouble else HOW_THEY_RELATE, "bad" if self._trouble else None
            )
        others = [
            self.button(name, rank)
            for name, rank in (("games", 1), ("statistics", 1), ("settings", 2), ("help", 2))
        ]
        self.offer(
            Button("Enter", "Resume" if resuming else "Deal", "go"),
            Button("Tab", "Next", "jump(1)", 2),
            *others,
        )

    def _follow_game(self) -> Rules:
        game = list(GAMES)[self._games.highlighted or 0]
        daily = self._deals.value == "daily"
        self._rules.show(
            GAMES[game] if daily else self._edited.get(game) or self.library.settings.rules(game)
        )
        return self._rules.rules

    def on_option_list_option_highlighted(self) -> None:
        self._follow_game()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if event.option_list is self._unfinished:
            self.action_go()

    def action_field(self, by: int) -> None:
        super().action_field(by)
        self._follow_game()

    def on_rule_choices_changed(self, event: RuleChoices.Changed) -> None:
        self._edited[event.rules.id] = event.rules
        if self._deals.value == "daily":
            self._deals.show(self.library.settings.deals)

    def on_choice_changed(self) -> None:
        choice = self._deals
        self._number.clear()
        self._follow_game()
        choice.about = ABOUT_DEALS
        if choice.value == "daily":
            with self.refusals():
                days = counted(Statistics(self.library).daily_streak(None)[0], "day")
                choice.about = f"Today's deal, {daily_deal()}, with the default rules. Your streak: {days}."
        self.say(choice.about, None)

    def on_input_changed(self, event: Input.Changed) -> None:
        if event.value or self._deals.value is None:
            self._deals.show(None if event.value else self.library.settings.deals)
            self._follow_game()

    def action_type_number(self, digits: str) -> None:
        self.set_focus(self._number)
        self._number.insert_text_at_cursor(digits)

    def on_paste(self, event: events.Paste) -> None:
        if event.text:
            self.action_type_number(event.text)

    def action_go(self) -> None:
        if self.focused is self._unfinished and (option := self._unfinished.highlighted_option):
            with self.refusals():
                self.router.sit_down(self.library.resume(int(option.id or 0)))
        else:
            self.action_deal()

    def action_deal(self) -> None:
        typed = self._number.value.strip()
        if typed:
            self._deals.show(None)
        rules, deals = self._follow_game(), self._deals.value or self.library.settings.deals
        with self.refusals():
            number = read_deal_number(typed) if typed else daily_deal() if deals == "daily" else None
            if deals != "daily" and rules != self.library.settings.rules(rules.id):
                self.library.choose_rules(rules)
            if not number and deals != self.library.settings.deals:
                self.library.change_settings(deals=deals)
            if number or deals == "random":
                self.router.sit_down(self.library.deal(rules, number))
            else:
                self.say("Looking for a winnable deal…")
                self._stop_looking()
                self._looking = asyncio.create_task(
                    self._deal_winnable(FindDeal(rules, None if deals == "winnable" else deals))
                )
                self.router.hold_keys(self._looking)

    async def _deal_winnable(self, job: FindDeal) -> None:
        with self.refusals():
            try:
                found = await self.context.solver.run(job)
            except SolverStopped:
                self.say("The solver stopped. Deal again to restart it.", "bad")
                return
            self._looking = None
            self.router.sit_down(self.library.deal_found(job, found))

    def on_screen_suspend(self) -> None:
        self._stop_looking()

    def _stop_looking(self) -> None:
        if self._looking and self._looking.cancel():
            self.say("")

    def action_back(self) -> None:
        self._stop_looking()
        super().action_back()
