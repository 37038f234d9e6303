"""This module imports Textual without its command palette, which takes a twentieth of the start."""

import sys
from importlib import import_module
from types import ModuleType

# Textual's app and themes import these, but use them only in methods that Dnieper replaces or never calls.
PALETTE_NAMES = (
    "CommandListItem",
    "CommandPalette",
    "DiscoveryHit",
    "Hit",
    "Hits",
    "Provider",
    "SimpleProvider",
)


def import_textual() -> None:
    """Import Textual's app, and leave `textual.command` to be imported when the palette is first opened."""
    if "textual.command" not in sys.modules:
        stand_in = sys.modules["textual.command"] = ModuleType("textual.command")
        vars(stand_in).update(dict.fromkeys(PALETTE_NAMES, object))
        import_module("textual.app")
        del sys.modules["textual.command"]
