"""Settings. Each takes effect, and is saved, as it is changed."""

from collections.abc import Mapping

from textual import events
from textual.app import ComposeResult
from textual.containers import VerticalGroup, VerticalScroll

from ...engine.catalogue import GAMES
from ..board.sample import Sample
from ..choice import ON_OFF, Choice
from ..themes import THEMES
from .form import ARROWS, Form
from .rule_choices import RuleChoices

DEALS = {name: name for name in ("random", "winnable", "easy", "medium", "hard")}
ABOUT_DEALS = "Easy, medium and hard deals are all winnable."
_SHOWN = {"hidden": False, "shown": True}
_SETTINGS: dict[str, tuple[str, Mapping[str, object], str]] = {
    "theme": (
        "Theme",
        {name: name for name in THEMES},
        "Terminals with 16 colours or none always use contrast.",
    ),
    "four_colours": (
        "Suits",
        {"two colours": False, "four colours": True},
        "Diamonds turn orange, and clubs blue.",
    ),
    "ascii_cards": (
        "Cards",
        {"symbols": False, "ASCII only": True},
        "For fonts that have no suits or lines. A terminal whose encoding has none always uses ASCII.",
    ),
    "motion": ("Motion", ON_OFF, "Cards glide to their places, and cascade after a win."),
    "show_clock": ("Clock", _SHOWN, "Time is kept either way."),
    "show_score": ("Score", _SHOWN, "The score is kept either way."),
    "auto_play": (
        "Auto-play",
        {"off": "off", "Aces": "aces", "safe cards": "safe"},
        "Which cards go up by themselves. A safe card never costs the win.",
    ),
    "auto_finish": (
        "Auto-finish",
        ON_OFF,
        "The game finishes itself once every card is seen and no redeal is needed.",
    ),
    "live_verdict": (
        "Verdict",
        {"when asked": False, "in the top line": True},
        "It looks at hidden cards, so a win with it is not clean.",
    ),
    "deals": ("Deals", DEALS, ABOUT_DEALS),
}


class SettingsScreen(Form):
    DEFAULT_CSS = """
    SettingsScreen Sample { height: 4; width: 100%; max-width: 80; }
    SettingsScreen #game { margin-top: 1; }
    """

    def __init__(self) -> None:
        super().__init__("Settings")
        rules = self.library.settings.rules()
        self._rules = RuleChoices(rules if rules.options else self.library.settings.rules("dnieper"))

    def body(self) -> ComposeResult:
        settings = self.library.settings
        games = {rules.name: game for game, rules in GAMES.items() if rules.options}
        with VerticalScroll(classes="centred", can_focus=False):
            yield Sample()
            with VerticalGroup(classes="sheet"):
                for name, (label, values, about) in _SETTINGS.items():
                    yield Choice(label, values, getattr(settings, name), name, about)
                yield Choice(
                    "Rules for",
                    games,
                    self._rules.rules.id,
                    "game",
                    "A game keeps its rules. These are for the next deal.",
                )
                yield self._rules

    def on_mount(self) -> None:
        self.offer(ARROWS)
        self.set_focus(self.query_one("#theme"))

    def on_resize(self, event: events.Resize) -> None:
        spare = event.size.height - 21
        self.query_one(Sample).styles.height = 8 if spare >= 9 else 6 if spare >= 7 else 3
        self.query_one(".sheet").styles.margin = (int(spare > 3), 0, 0, 0)

    def action_choose_theme(self, theme: str) -> None:
        super().action_choose_theme(theme)
        self.query_one("#theme", Choice).show(self.library.settings.theme)

    def choice_changed(self, choice: Choice) -> None:
        library, name = self.library, choice.id or ""
        game = self.query_one("#game", Choice).value
        with self.refusals():
            if name in _SETTINGS:
                library.change_settings(**{name: choice.value})
                self.dnieper.restyle()
            elif self._rules.take(choice):
                library.choose_rules(self._rules.rules)
            self.say(choice.about, None)
        # If it could not be saved, this shows what still holds.
        if name in _SETTINGS:
            choice.show(getattr(library.settings, name))
        self._rules.show(library.settings.rules(game))
