"""This module has the themes' colours, and suits them to the terminal."""

from typing import Literal, NamedTuple

from ...engine.cards import CLUBS, DIAMONDS, Card
from ...play.settings import Settings
from .cells import blended

# As a colour, the terminal's own for text or for the background.
TERMINALS_OWN = "default"
FEW_COLOURS, PALETTE_COLOURS, EXACT_COLOURS = 16, 256, 2**24
Motif = Literal[
    "embroidery", "stars", "quatrefoils", "waves", "scales", "lattice", "tartan", "sunflower", "sunset"
]
# Colours that differ by less than this, summed over red, green and blue, run together.
_LEAST_DIFFERENCE = 100
_LIGHTENING = 0.2


class Back(NamedTuple):
    """The design on the back of the cards, with its colours."""

    motif: Motif
    ground: str
    thread: str  # what the pattern is drawn in
    light: str = "#f6f2e6"  # for highlights, and the count of cards


BACKS: dict[str, Back] = {
    back.motif: back
    for back in (
        Back("embroidery", ground="#1f4e9c", thread="#4474c8"),
        Back("stars", ground="#5b3a9b", thread="#8263c4"),
        Back("quatrefoils", ground="#1d5c57", thread="#3c8a82"),
        Back("waves", ground="#3568b8", thread="#6a95d8"),
        Back("scales", ground="#9c2433", thread="#cf5a66"),
        Back("lattice", ground="#0000aa", thread="#00aaaa", light="#ffffff"),
        Back("tartan", ground="#b3262e", thread="#1c2747"),
        Back("sunflower", ground="#2478c2", thread="#6db2e8"),
        Back("sunset", ground="#c4452a", thread="#ee8a2c"),
    )
}


class Look(NamedTuple):
    """A look is a theme's colours, with the settings for drawing cards. The defaults are the green felt."""

    felt: str = "#14543c"
    bar: str = "#0c3425"
    panel: str = "#1d684b"
    text: str = "#f6f2e6"
    faint: str = "#8fbda8"
    accent: str = "#f2c14e"
    on_accent: str = "#1b1b1f"
    good: str = "#8fe3a5"
    bad: str = "#ff9e8f"
    hint: str = "#8fd8ff"
    alarm: str = "#8f2430"
    face: str = "#f7f3e8"
    edge: str = "#b5ae9c"
    held_face: str = "#ffe8a6"
    hint_face: str = "#d2ecff"
    red: str = "#c2122f"
    black: str = "#17171c"
    blue: str = "#1259c3"
    orange: str = "#c25a00"
    back: Back = BACKS["embroidery"]
    dark: bool = True
    four_colours: bool = False
    large_print: bool = False
    block_art: bool = True  # portraits and shading need block characters and fine colours
    colourless: bool = False
    ascii_only: bool = False
    motion: bool = True

    def suit_colour(self, card: Card) -> str:
        if self.four_colours and card.suit in (CLUBS, DIAMONDS):
            # Diamonds stay warm and clubs cool, because columns still alternate red and black.
            return self.blue if card.suit == CLUBS else self.orange
        return self.red if card.red else self.black


THEMES = {
    "felt": Look(),
    "midnight": Look(
        felt="#161d33",
        bar="#0b1020",
        panel="#263154",
        faint="#8c9ac4",
        face="#e9e9ef",
        edge="#a6a8b8",
        back=BACKS["stars"],
    ),
    "claret": Look(
        felt="#4d1626",
        bar="#300c17",
        panel="#6a2438",
        faint="#cc98a6",
        alarm="#1d2f52",
        back=BACKS["quatrefoils"],
    ),
    "daylight": Look(
        felt="#d9e2d3",
        bar="#bccbb5",
        panel="#c8d5c1",
        text="#1c261e",
        faint="#4f6353",
        accent="#8a4b00",
        on_accent="#ffffff",
        good="#14692e",
        bad="#a81c1c",
        hint="#0b57a4",
        face="#ffffff",
        edge="#aab0a6",
        back=BACKS["waves"],
        dark=False,
    ),
    # The background may be dark or light, so whatever lies on it is of middling brightness.
    "terminal": Look(
        felt=TERMINALS_OWN,
        bar=TERMINALS_OWN,
        panel=TERMINALS_OWN,
        text=TERMINALS_OWN,
        faint="#808890",
        accent="#c08400",
        on_accent="#000000",
        good="#2e9e52",
        bad="#e5484d",
        hint="#2f8fe0",
        face="#f3ecd8",
        back=BACKS["scales"],
    ),
    # Only colours that every 16-colour terminal has.
    "contrast": Look(
        felt="#000000",
        bar="#000000",
        panel="#0000aa",
        text="#ffffff",
        faint="#aaaaaa",
        accent="#ffff55",
        on_accent="#000000",
        good="#55ff55",
        bad="#ff5555",
        hint="#55ffff",
        alarm="#aa0000",
        face="#ffffff",
        edge="#000000",
        held_face="#ffff55",
        hint_face="#55ffff",
        red="#aa0000",
        black="#000000",
        blue="#0000aa",
        orange="#aa00aa",
        back=BACKS["lattice"],
    ),
}


# The nearest of 256 colours would make felt, bar and panel alike.
_IN_256_COLOURS = {
    "felt": ("#005f00", "#1c1c1c", "#008700"),
    "midnight": ("#262626", "#121212", "#444444"),
    "claret": ("#5f0000", "#1c1c1c", "#870000"),
    "daylight": ("#dadada", "#b2b2b2", "#c6c6c6"),
}


def _standing_out(back: Back, felt: str) -> Back:
    """Lighten a back that would be lost against the felt."""
    if felt == TERMINALS_OWN:
        return back
    pairs = zip(bytes.fromhex(back.ground[1:]), bytes.fromhex(felt[1:]), strict=True)
    if sum(abs(one - other) for one, other in pairs) >= _LEAST_DIFFERENCE:
        return back
    ground, thread = (blended(each, back.light, _LIGHTENING) for each in (back.ground, back.thread))
    return back._replace(ground=ground, thread=thread)


def look_for(settings: Settings, colours: int, symbols: bool = True) -> Look:
    """Give the look for a terminal with so many colours, which may lack the `symbols` for suits and lines."""
    # With 16 colours or none, the subtler themes would run together.
    name = "contrast" if colours <= FEW_COLOURS else settings.theme if settings.theme in THEMES else "felt"
    look = THEMES[name]
    if colours == PALETTE_COLOURS and name in _IN_256_COLOURS:
        felt, bar, panel = _IN_256_COLOURS[name]
        look = look._replace(felt=felt, bar=bar, panel=panel)
    if colours > FEW_COLOURS and settings.back in BACKS:
        look = look._replace(back=_standing_out(BACKS[settings.back], look.felt))
    if not colours:
        look = look._replace(held_face="#aaaaaa", hint_face="#aaaaaa", colourless=True)
    ascii_only = settings.ascii_cards or not symbols
    return look._replace(
        four_colours=settings.four_colours,
        large_print=settings.large_print and not ascii_only,
        block_art=not ascii_only and name != "contrast",
        ascii_only=ascii_only,
        motion=settings.motion,
    )
