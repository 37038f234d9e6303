"""This module suits the app's colours and cards to the settings and to what the terminal can show."""

import asyncio
import os
import sys
from collections.abc import Sequence
from dataclasses import replace

from textual import constants
from textual.filter import LineFilter
from textual.theme import BUILTIN_THEMES, Theme

from ...play.folders import cache_folder
from ...play.settings import FaceKind, Settings
from ..cards.current_faces import CurrentFaces
from ..compat.paced_app import PacedApp
from ..drawing.filters import ASCII_ONLY, DARK_NOT_BOLD, carries_symbols, font_filters
from ..drawing.themes import EXACT_COLOURS, FEW_COLOURS, PALETTE_COLOURS, TERMINALS_OWN, Look, look_for
from ..terminal.detection import (
    PictureRoute,
    TerminalReport,
    cell_of_window,
    our_pane,
    report_on_terminal,
    report_on_tmux,
)
from ..terminal.questions import ABOUT_PICTURES, has_terminal, is_gnu_screen, would_answer

_TMUX_SECONDS = 1


_COLOUR_COUNTS = {"standard": FEW_COLOURS, "windows": FEW_COLOURS, "256": PALETTE_COLOURS}
_REPAINT_SECONDS = 0.25  # Replaced pictures stay for this long, until the new ones have been painted.
_IN_DOUBT = "This terminal may not show pictures. If the cards look wrong, choose text in the settings."


def _theme(look: Look) -> Theme:
    if look.felt == TERMINALS_OWN:
        plain = BUILTIN_THEMES["ansi-dark"]
        cursor = {"block-cursor-foreground": look.on_accent, "block-cursor-background": look.accent}
        variables = plain.variables | cursor | {"scrollbar": look.faint}
        return replace(plain, name="dnieper-terminal", primary=look.accent, variables=variables)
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


class StyledApp(PacedApp, inherit_bindings=False):
    """This app keeps up with the terminal, which a new font or tmux can change in mid-game."""

    CSS = """
    /* A picture is named by its cells' colour, which a dialog's tint would change. */
    .-pictures ModalScreen, .-pictures CommandPalette { background: transparent; }
    /* A failure's notice is wide and low, to leave the cards and the message line in view. */
    Toast.-error { width: 100%; max-width: 100%; padding: 0 1; margin-bottom: 1; }
    /* The rack's scroll bar is never seen, but each screen would make one. */
    ToastRack { overflow-y: hidden; padding-right: 2; }
    CommandPalette > Vertical { max-width: 80; margin-top: 1; }
    """
    _filters_wanted: Sequence[LineFilter] = ()

    def __init__(self) -> None:
        # GNU screen hands on the outer terminal's claim to 24-bit colours, and then misreads them.
        if is_gnu_screen(os.environ):
            os.environ.pop("COLORTERM", None)
        super().__init__()
        # Any other driver has no terminal of its own, as when the game is served to a browser.
        in_tmux = os.environ.get("TMUX") and has_terminal() and not constants.DRIVER
        self._pane = our_pane() if in_tmux else None
        self._window = self.size, cell_of_window()
        if would_answer(os.environ):
            self.link.expect_answer()
        self.cards = CurrentFaces(self.write_to_terminal, cache_folder() / "cards")
        # Forced pictures are warned of when they become unlikely, and no notice can be shown yet.
        self._report = self._report_now()._replace(is_unlikely=False)
        self._wanted: FaceKind = "text"
        self._cards_are_stale = True

    def restyle(self) -> None:
        """Take on the look that the settings ask for, and have every widget draw itself afresh."""
        raise NotImplementedError

    @property
    def pictures_by_default(self) -> bool:
        return not self.no_color and self._report.is_sure

    def take_on_look(self, settings: Settings) -> Look:
        # Only the driver for Linux and macOS writes in the locale's encoding, to standard error.
        encoded = None if constants.DRIVER or sys.platform == "win32" else sys.__stderr__
        symbols = not encoded or carries_symbols(encoded.encoding)
        text_only = constants.DRIVER or self.no_color or settings.ascii_cards or not symbols
        self._wanted = "text" if text_only else settings.faces
        if self._wanted == "pictures" and is_gnu_screen(os.environ):
            self._wanted = "auto"  # Forcing them would only bring those colours back.
        route = self._report.route_for(self._wanted)
        # Pictures need their exact colours. Their terminals all have them, but SSH often loses COLORTERM.
        self.use_exact_colours(bool(route) or self._report.is_sure)
        colours = _COLOUR_COUNTS.get(self.console.color_system or "", EXACT_COLOURS)
        look = look_for(settings, 0 if self.no_color else colours, symbols)
        wanted = {ASCII_ONLY: look.ascii_only, DARK_NOT_BOLD: colours == FEW_COLOURS}
        self._filters_wanted = [each for each, is_wanted in wanted.items() if is_wanted]
        if not (look.ascii_only or constants.DRIVER):
            for_font = font_filters(os.environ, colours, has_pictures=self._report.is_sure)
            self._filters_wanted = [*for_font, *self._filters_wanted]
        self.use_theme(_theme(look))
        self.set_class(bool(route), "-pictures", update=self.is_running)
        self._choose_cards(look, route)
        return look

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [*super().get_line_filters(), *self._filters_wanted]

    def _choose_cards(self, look: Look, route: PictureRoute | None) -> None:
        if self._cards_are_stale or (look, route) != (self.cards.faces.look, self.cards.route):
            self._cards_are_stale = False
            self.cards.choose(look, route)
            self.painter = self.cards.faces.painter
            if self.screen_stack:
                self.screen.refresh()  # A new painter knows nothing of what is on the screen.
                self.set_timer(_REPAINT_SECONDS, self.cards.discard_replaced)

    def _report_now(self) -> TerminalReport:
        if self._pane:
            return report_on_tmux(self._pane, cell_of_window())
        return report_on_terminal(self.link.answers, cell_of_window())

    def suit_terminal(self, afresh: bool = False) -> None:
        """Suit the look to the terminal. Pictures are sent `afresh` if it may have lost them."""
        if self.is_ending:
            return
        before, self._report = self._report, self._report_now()
        route = self._report.route_for(self._wanted)
        self._cards_are_stale = afresh and bool(route)
        if self._cards_are_stale or route != self.cards.route or self._report.is_sure != before.is_sure:
            self.restyle()
        if route and self._report.is_unlikely and not before.is_unlikely:
            self.notify(_IN_DOUBT, severity="warning")

    def on_mount(self) -> None:
        # A terminal keeps each screen's pictures apart, so they go while the game's screen still shows.
        self.app_suspend_signal.subscribe(self, lambda _: self.cards.withdraw(), immediate=True)
        self.app_resume_signal.subscribe(self, lambda _: self.suit_terminal(afresh=True), immediate=True)
        if self._pane and self._pane.passes_pictures:
            self.set_interval(_TMUX_SECONDS, self._ask_tmux)

    def on_exit_app(self) -> None:
        self.cards.withdraw()

    def on_terminal_answered(self) -> None:
        self.suit_terminal()

    def on_resize(self) -> None:
        self.call_next(self._follow_window)

    def _follow_window(self) -> None:
        before, self._window = self._window, (self.size, cell_of_window())
        if self._window != before:
            if self.link.answers and not self._report_now().is_unlikely:
                self.write_to_terminal(self.link.asking_first(ABOUT_PICTURES))  # The font may have changed.
            self.suit_terminal(afresh=True)

    async def _ask_tmux(self, afresh: bool = False) -> None:
        self._pane = await asyncio.to_thread(our_pane)
        self.suit_terminal(afresh)

    def on_app_focus(self) -> None:
        if self.app_focus:  # Some terminals report the focus at the start, and it was never lost.
            return
        if self._pane:  # It may have been hidden for only a moment.
            self.run_worker(self._ask_tmux(afresh=True))
        elif self._report_now().loses_pictures:
            self.suit_terminal(afresh=True)
