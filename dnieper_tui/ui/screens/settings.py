"""This module shows the settings. Each takes effect, and is saved, as it is changed."""

from collections.abc import Mapping
from typing import get_args

from textual import events
from textual.app import ComposeResult
from textual.containers import VerticalGroup, VerticalScroll
from textual.geometry import Size, Spacing, clamp

from ...engine.cards import BY_CODE
from ...play.settings import PICTURE_STYLES, THEMES_BACK, CardStyle, changes_for_cards
from ..base.context import Context
from ..base.form import ARROWS, Form
from ..board.geometry import LEAST_HEIGHT, LEAST_WIDTH, card_size
from ..cards.current_faces import CardCanvas
from ..cards.faces import CardSize
from ..drawing.cells import Sprite
from ..drawing.themes import BACKS, THEMES
from ..widgets.choice import ON_OFF, Choice

_CARDS = [BY_CODE[code] for code in ("KH", "7C", "TD", "AS", "QC", "JD")]
_GAP = 1
_SHOWN = {"hidden": False, "shown": True}
# Each setting has a label, and its values by their names.
_SETTINGS: dict[str, tuple[str, Mapping[str, object]]] = {
    "theme": ("Theme", {name: name for name in THEMES}),
    "cards": ("Cards", {name: name for name in get_args(CardStyle)}),
    "back": ("Card back", {name: name for name in (THEMES_BACK, *BACKS)}),
    "four_colours": ("Suits", {"two colours": False, "four colours": True}),
    "motion": ("Motion", ON_OFF),
    "show_clock": ("Clock", _SHOWN),
    "show_score": ("Score", _SHOWN),
    "one_click": ("A click", {"picks up": False, "plays": True}),
    "auto_play": ("Auto-play", {"off": "off", "Aces": "aces", "safe cards": "safe"}),
    "auto_finish": ("Auto-finish", ON_OFF),
    "coach": ("Coach", {"keeps quiet": False, "speaks up": True}),
    "live_verdict": ("Verdict", {"when asked": False, "in the top line": True}),
}
_NOTES = {
    "theme": "The terminal theme keeps your own background. "
    "With 16 colours or none, you always get contrast.",
    "back": "Choose a back to keep in every theme. With 16 colours or none, you always get the lattice.",
    "four_colours": "With four, diamonds are orange and clubs blue.",
    "motion": "When on, cards glide to their places, and cascade after a win.",
    "show_clock": "Time is kept either way.",
    "show_score": "The score is kept either way.",
    "one_click": "With plays, a card goes to its best place. Drag it to choose another.",
    "auto_play": "Which cards go up by themselves. A safe card never costs the win.",
    "auto_finish": "When on, the game finishes itself once every card is seen and no redeal is needed.",
    "coach": "In Dnieper and Nationale, it warns of a clear mistake. It is an aid, so the win is not clean.",
    "live_verdict": "Can the game still be won? A verdict sees hidden cards, so the win is not clean.",
}
_CARD_NOTES: dict[CardStyle, str] = {
    "pictures": "Drawn like a real pack.",
    "large pictures": "The rank and suit fill each card.",
    "text": "Made of characters, so they show in any terminal.",
    "large text": "The rank is large. In a tall window, so is the suit.",
    "ASCII": "Letters only, on every screen, for fonts that have no suits or lines.",
}
_PICTURES_IN_DOUBT = "This terminal may not show pictures. If the cards look wrong, choose text."
_BAR_ROWS, _NOTE_ROWS = 2, 2
_LARGEST_SAMPLED = Size(width=120, height=38)  # A larger board's cards would not fit over the choices.


class Sample(CardCanvas):
    card = CardSize(width=9, height=5)

    def show(self, card: CardSize) -> None:
        """Draw the cards at this size."""
        self.card, self.styles.height = card, card.height
        self.repaint()

    def sprites(self, width: int, height: int) -> list[Sprite]:
        faces, pitch = self.faces, self.card.width + _GAP
        shown = _CARDS[: max(0, (width + _GAP) // pitch - 1)]
        cards = [faces.back(self.card), *(faces.face(card, self.card) for card in shown)]
        left = (width + _GAP - pitch * len(cards)) // 2
        return [Sprite(x=left + pitch * n, y=0, rows=rows) for n, rows in enumerate(cards)]


class SettingsScreen(Form):
    NOTE_IN_BODY = True
    screen_name = "settings"
    DEFAULT_CSS = """
    SettingsScreen Sample { width: 100%; max-width: 80; }
    SettingsScreen #note { height: 2; width: 100%; max-width: 80; padding: 0 1 0 3; }
    """

    def __init__(self, context: Context) -> None:
        super().__init__(context, "Settings")

    def body(self) -> ComposeResult:
        with VerticalScroll(classes="middle", can_focus=False):
            yield Sample(self.context.cards)
            with VerticalGroup(classes="sheet"):
                for name, (label, values) in _SETTINGS.items():
                    yield Choice(
                        self.look, label, values, value=self._value(name), id=name, about=self._about(name)
                    )
            yield self.note

    def _value(self, name: str) -> object:
        return self._card_style if name == "cards" else getattr(self.library.settings, name)

    @property
    def _card_style(self) -> CardStyle:
        return self.library.settings.card_style(self.router.pictures_by_default)

    def _about(self, name: str) -> str:
        if name != "cards":
            return _NOTES[name]
        in_doubt = self._card_style in PICTURE_STYLES and not self.router.pictures_by_default
        return _PICTURES_IN_DOUBT if in_doubt else _CARD_NOTES[self._card_style]

    def on_mount(self) -> None:
        self.offer(ARROWS)
        self.set_focus(self.query_one("#theme"))

    def on_resize(self, event: events.Resize) -> None:
        # The cards are of the size that the table has, because that decides how they are drawn.
        width = clamp(event.size.width, LEAST_WIDTH, _LARGEST_SAMPLED.width)
        height = clamp(event.size.height - _BAR_ROWS, LEAST_HEIGHT, _LARGEST_SAMPLED.height)
        card = card_size(self.library.settings.rules().column_count, width, height)
        self.query_one(Sample).show(card)
        spare = event.size.height - card.height - len(_SETTINGS) - _BAR_ROWS - _NOTE_ROWS
        self.query_one(".sheet").styles.margin = Spacing(top=int(spare > 0), bottom=int(spare > 1))

    def restyle(self) -> None:
        super().restyle()
        self._show_settings()

    def on_choice_changed(self, event: Choice.Changed) -> None:
        with self.refusals():
            name, value = str(event.choice.id), event.choice.value
            usual = self.router.pictures_by_default
            self.library.change_settings(
                **changes_for_cards(value, usual) if name == "cards" else {name: value}
            )
            self.router.restyle()
            self.explain(event.choice.about)
        self._show_settings()

    def _show_settings(self) -> None:
        """Show the settings as they are stored, so that a change which could not be saved goes back."""
        for name in _SETTINGS:
            choice = self.query_one(f"#{name}", Choice)
            choice.about = self._about(name)
            choice.show(self._value(name))
