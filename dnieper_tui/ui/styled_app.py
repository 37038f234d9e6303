"""The part of the app that suits its look to the settings and the terminal."""

import sys
from collections.abc import Sequence

from textual import constants
from textual.app import App
from textual.filter import LineFilter
from textual.theme import Theme

from ..play.settings import Settings
from .ascii_only import AsciiOnly, carries_symbols
from .dark_not_bold import DarkNotBold
from .themes import Look, look_for

_ASCII_ONLY, _DARK_NOT_BOLD = AsciiOnly(), DarkNotBold()
_COLOUR_COUNTS = {"standard": 16, "windows": 16, "256": 256}


def _theme(look: Look) -> Theme:
    return Theme(
        name=f"dnieper-{look.felt[1:]}",
        dark=look.dark,
        primary=look.accent,
        foreground=look.text,
        background=look.felt,
        surface=look.bar,
        panel=look.panel,
        success=look.good,
        error=look.bad,
        variables={
            "text-muted": look.faint,
            "block-cursor-foreground": look.on_accent,
            "block-cursor-blurred-background": look.panel,
            "block-cursor-blurred-text-style": "bold",
            "scrollbar": look.faint,
            "scrollbar-background": look.bar,
        },
    )


class StyledApp(App[None], inherit_bindings=False):
    _filters_wanted: Sequence[LineFilter] = ()

    def take_on_look(self, settings: Settings) -> Look:
        colours = _COLOUR_COUNTS.get(self.console.color_system or "", 2**24)
        # Only the driver for terminals writes in the locale's encoding, and it writes to standard error.
        symbols = bool(constants.DRIVER) or not sys.__stderr__ or carries_symbols(sys.__stderr__.encoding)
        look = look_for(settings, 0 if self.no_color else colours, symbols)
        wanted = {_ASCII_ONLY: look.ascii_only, _DARK_NOT_BOLD: colours == 16}
        self._filters_wanted = [each for each, is_wanted in wanted.items() if is_wanted]
        self.register_theme(theme := _theme(look))
        if self.is_running:
            self.theme = theme.name
        else:
            # Setting the theme in the usual way would parse and paint everything twice at start.
            self.set_reactive(App.theme, theme.name)
            self.stylesheet.set_variables(self.get_css_variables())
        return look

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [*super().get_line_filters(), *self._filters_wanted]
