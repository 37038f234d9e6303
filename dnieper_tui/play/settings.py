"""What the player has chosen."""

from contextlib import suppress
from dataclasses import dataclass, field, fields
from typing import Any, Literal, get_args

from ..engine.automatic import AutoPlay
from ..engine.catalogue import GAMES, rules_for
from ..engine.errors import BadInput
from ..engine.rules.base import Rules

Deals = Literal["random", "easy", "medium", "hard"]
LEVEL_NAMES: dict[Deals, str] = {"easy": "easy", "medium": "medium", "hard": "hard", "random": "any shuffle"}
FaceKind = Literal["auto", "pictures", "text"]
CardStyle = Literal["pictures", "large pictures", "text", "large text", "ASCII"]
PICTURE_STYLES: tuple[CardStyle, ...] = ("pictures", "large pictures")
_LARGE_STYLES: tuple[CardStyle, ...] = ("large pictures", "large text")
THEMES_BACK = "theme's"
_CHOICES = {
    "faces": get_args(FaceKind),
    "game": tuple(GAMES),
    "daily_game": tuple(GAMES),
    "auto_play": get_args(AutoPlay),
    "deals": get_args(Deals),
}


@dataclass(frozen=True)
class Settings:
    game: str = "dnieper"  # the last one dealt
    options: dict[str, Any] = field(default_factory=dict)  # for each game's next deal
    allowed: str = ""  # a game's uuid, and then the options that are to forbid nothing in the deal after it
    deals: Deals = "easy"  # the level
    suggested: str = ""  # the changes that have been suggested, such as `easy-medium`
    suggested_at: float = 0.0  # when the last one was
    daily_game: str = ""  # chosen in the calendar
    auto_play: AutoPlay = "off"
    auto_finish: bool = True
    live_verdict: bool = False
    coach: bool = False  # speaks up unasked
    told_hopeless: str = ""  # the uuid of the last game in which it said that next to no chance is left
    one_click: bool = False  # a click plays a card to its best place
    motion: bool = True
    show_clock: bool = True
    show_score: bool = True
    theme: str = "felt"
    back: str = THEMES_BACK  # the design on the cards' backs
    four_colours: bool = False
    # The player chooses these three as one `CardStyle`.
    faces: FaceKind = "auto"
    large_print: bool = False
    ascii_cards: bool = False
    puzzle_points: dict[str, Any] = field(default_factory=dict)  # by game; they give the level
    spare_puzzles: dict[str, Any] = field(default_factory=dict)  # by rules: deals, each with a level
    lesson_done: bool = False  # has won or skipped the lesson, so it is not offered
    began_with_classic: bool = False  # has won the lesson, and so will be invited to draw three
    taught: bool = False  # has moved a card, or dismissed the line that teaches how
    taught_draw_on: bool = False

    @classmethod
    def from_stored(cls, stored: dict[str, Any]) -> "Settings":
        """Read stored settings. A value that this release does not know gives way to the default."""
        usual = cls()
        known = {
            name: value
            for name in (each.name for each in fields(cls))
            if type(value := stored.get(name)) is type(getattr(usual, name))
            and value in _CHOICES.get(name, (value,))
        }
        return cls(**known)  # type: ignore[arg-type]

    def card_style(self, pictures_by_default: bool) -> CardStyle:
        """Name the cards that these settings give in a terminal that gets pictures, or text, by default."""
        if self.ascii_cards:
            return "ASCII"
        if self.faces == "pictures" or (self.faces == "auto" and pictures_by_default):
            return "large pictures" if self.large_print else "pictures"
        return "large text" if self.large_print else "text"

    def rules(self, game: str | None = None) -> Rules:
        """Give the rules for the next deal of a game, or of the last one dealt."""
        game = game or self.game
        if isinstance(options := self.options.get(game), dict):
            with suppress(BadInput):
                return rules_for(game, **options)
        return rules_for(game)


def changes_for_cards(style: CardStyle, pictures_by_default: bool) -> dict[str, object]:
    """Give the changes of settings that choose a style of cards.

    The kind that this terminal gets anyway is not forced, so that another terminal still gets its own best.

    >>> changes_for_cards("large text", pictures_by_default=False)
    {'faces': 'auto', 'large_print': True, 'ascii_cards': False}
    """
    kind = "pictures" if style in PICTURE_STYLES else "text"
    usual = "pictures" if pictures_by_default else "text"
    return {
        "faces": "auto" if kind == usual or style == "ASCII" else kind,
        "large_print": style in _LARGE_STYLES,
        "ascii_cards": style == "ASCII",
    }
