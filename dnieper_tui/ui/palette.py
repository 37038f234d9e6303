"""How the command palette finds what was typed."""

import re

from textual.command import Hit, Hits
from textual.content import Content
from textual.system_commands import SystemCommandsProvider

_WORD = re.compile(r"\w+")


def matches(query: str, title: str) -> list[range]:
    """Where in the title each word of the query starts a word. Empty unless they all do."""
    found = []
    for word in _WORD.findall(query):
        if not (match := re.search(rf"\b{word}", title, re.IGNORECASE)):
            return []
        found.append(range(*match.span()))
    return found


class WordSearch(SystemCommandsProvider):
    """Textual's own search takes letters from anywhere, so `theme` found "Quit; the game is saved"."""

    async def search(self, query: str) -> Hits:
        for command in self.app.get_system_commands(self.screen):
            if found := matches(query, command.title):
                title = Content(command.title)
                for place in found:
                    title = title.stylize(self.match_style or "bold", place.start, place.stop)
                # The nearer the start of its title the better. Equals stay in the order given.
                score = 1 / (1 + min(place.start for place in found))
                yield Hit(score, title, command.callback, command.title, command.help)
