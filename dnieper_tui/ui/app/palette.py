"""This module says what the command palette offers, and finds what was typed into it."""

import re
from collections.abc import Iterator
from functools import partial

from textual.app import SystemCommand
from textual.command import Hit, Hits
from textual.content import Content
from textual.system_commands import SystemCommandsProvider

from ...engine.catalogue import GAMES
from ..base.page import Page, call
from ..drawing.themes import THEMES

_WORD = re.compile(r"\w+")


def commands(page: Page) -> Iterator[SystemCommand]:
    """Give a page's commands in order of preference, for Enter runs the first of equal matches."""

    def command(title: str, about: str, action: str, listed: bool = True) -> SystemCommand:
        return SystemCommand(title, about, partial(page.run_action, action), listed)

    for name, action in page.in_palette.items():
        if name != "palette":
            named = matches(action.label, action.help)
            title = action.help if named else f"{action.label}: {action.help}"
            yield command(title, f"Key: {page.context.keys.labels(name) or 'none'}", call(name))
    last_dealt = page.library.settings.game
    for game in sorted(GAMES, key=lambda game: game != last_dealt):
        title, about = f"Daily deal: {GAMES[game].name}", "Today's, with the default rules"
        yield command(title, about, f"app.deal_daily({game!r})", listed=game == last_dealt)
    yield command("Themes, colours and cards", "In the settings", call("settings"))
    for theme in THEMES:
        yield command(f"Theme: {theme}", "Change to it now", f"app.choose_theme({theme!r})", listed=False)


def matches(query: str, title: str) -> list[range]:
    """Give the places where the query's words start words of the title, or none unless they all do."""
    found = []
    for word in _WORD.findall(query):
        if not (match := re.search(rf"\b{word}", title, re.IGNORECASE)):
            return []
        found.append(range(*match.span()))
    return found


class WordSearch(SystemCommandsProvider):
    """This search matches the starts of words. Textual's own finds `theme` in "Quit; the game is saved"."""

    async def search(self, query: str) -> Hits:
        for command in self.app.get_system_commands(self.screen):
            if found := matches(query, command.title):
                title = Content(command.title)
                for place in found:
                    title = title.stylize(self.match_style or "bold", place.start, place.stop)
                # The nearer the start of its title the better. Equals stay in the order given.
                score = 1 / (1 + min(place.start for place in found))
                yield Hit(score, title, command.callback, command.title, command.help)
