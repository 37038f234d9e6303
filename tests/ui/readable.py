"""The check that whatever a table has to say can be read on the screen. `Player` makes it at every input."""

import re

from rich.segment import Segment

from dnieper_tui.ui.drawing.filters import ASCII_ONLY
from dnieper_tui.ui.input.actions import ACTIONS
from dnieper_tui.ui.screens.table.screen import TableScreen

_NEXT_WORD = r"(?: +|.*\n.*?)"  # It stands beside the last one, or on the next row.
_LARGE_LETTERS = r"(#{2,4}) {4,8}\1 {1,2}[.#]{7}|#### {8}#### {4}#{10}"


def _plain(text):
    """Give a text as a terminal with only ASCII shows it, so that one comparison serves every terminal."""
    return ASCII_ONLY.apply([Segment(text)], None)[0].text


def _label(offer):
    return offer.label or ACTIONS[offer.action].label


def _said(screen):
    """Give each text that the table wants shown."""
    display = screen.table.display(screen.context.keys)
    box = None if screen.board.celebrating else display.box  # A win's box waits for the cascade.
    for message in filter(None, (display.message, box or display.banner)):  # A box takes a banner's place.
        yield from (message.text, *message.details, *message.facts, *map(_label, message.offers))
    # A button with a rank may give way in a narrow window.
    yield from (_label(button) for button in display.buttons if not button.rank)


def unreadable(player):
    """Give the texts that the table in view has for the player, and that are not whole on the screen."""
    screen = player.app.screen
    if not isinstance(screen, TableScreen) or screen.board.too_small or screen.query("Toast"):
        return []
    shown = _plain(player.text)
    if re.search(_LARGE_LETTERS, shown):
        shown += "\nYou won"
    return [
        text
        for text in map(_plain, _said(screen))
        if text not in shown and not re.search(_NEXT_WORD.join(map(re.escape, text.split())), shown)
    ]
