"""This module shows a game's options as lines of a form."""

from collections.abc import Mapping
from dataclasses import dataclass

from textual.app import ComposeResult
from textual.containers import VerticalGroup
from textual.message import Message

from ....engine.catalogue import GAMES, VEGAS_PRESET, classic, options_of, rules_for
from ....engine.rules.base import Rules
from ...drawing.themes import Look
from ...widgets.choice import Choice

_PASSES = {**{str(n): n for n in range(1, 10)}, "unlimited": None}
_RUNS = {"any part moves": "any", "whole only": "whole"}
_NO_YES = {"no": False, "yes": True}
_SCORINGS = {"standard": "standard", "Vegas": "vegas", "none": "none"}
# Each option has a label, its values by their names, and a note.
_OPTIONS: dict[str, tuple[str, Mapping[str, object], str]] = {
    "draw": ("Draw", {"one": 1, "three": 3}, "How many cards a draw turns onto the waste."),
    "passes": ("Passes", _PASSES, "Times through the stock."),
    "runs": ("Runs", _RUNS, "A column's top card can always move alone."),
    "take_back": ("Take-back", _NO_YES, "Whether a foundation's top card may return to a column."),
    "scoring": ("Scoring", _SCORINGS, "Vegas keeps a running bank."),
}


class RuleChoices(VerticalGroup):
    @dataclass
    class Changed(Message):
        rules: Rules

    def __init__(self, look: Look, rules: Rules) -> None:
        super().__init__()
        presets = {"default rules": "default", "classic": "classic", "Vegas rules": "vegas"}
        self._preset = Choice(
            look, "Preset", presets, id="preset", about="Vegas rules: Vegas scoring, and three redeals."
        )
        self._choices = {
            name: Choice(look, label, values, id=name, about=about)
            for name, (label, values, about) in _OPTIONS.items()
        }
        self.show(rules)

    def compose(self) -> ComposeResult:
        yield from self._choices.values()
        yield self._preset

    def _presets(self) -> dict[str, Rules]:
        usual = GAMES[self.rules.id]
        return {"default": usual, "classic": classic(usual), "vegas": rules_for(usual.id, **VEGAS_PRESET)}

    def show(self, rules: Rules) -> None:
        self.rules = rules
        for name, value in options_of(rules).items():
            self._choices[name].show(value)
        self._preset.show(next((name for name, each in self._presets().items() if each == rules), None))

    def on_choice_changed(self, event: Choice.Changed) -> None:
        event.stop()
        if event.choice is self._preset:
            self.show(self._presets()[event.choice.value])
        else:
            self.show(rules_for(self.rules.id, **{name: each.value for name, each in self._choices.items()}))
        self.post_message(self.Changed(self.rules))
