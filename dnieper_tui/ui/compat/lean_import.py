"""This module imports Textual without the parts that a game does not need at its start."""

import sys
from importlib import import_module
from types import ModuleType

# Textual imports these names at once, but uses them only in methods that Dnieper replaces or never calls.
UNUSED_NAMES = {
    "textual.command": "CommandListItem CommandPalette DiscoveryHit Hit Hits Provider SimpleProvider",
    "rich.table": "Table",
}


def import_textual() -> None:
    """Import Textual's app, and leave the command palette and Rich's tables for the screens that use them."""
    stand_ins = {module: ModuleType(module) for module in UNUSED_NAMES if module not in sys.modules}
    for module, stand_in in stand_ins.items():
        vars(stand_in).update(dict.fromkeys(UNUSED_NAMES[module].split(), object))
    sys.modules.update(stand_ins)
    import_module("textual.app")
    for module in stand_ins:
        del sys.modules[module]
