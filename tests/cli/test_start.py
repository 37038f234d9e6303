"""What the game leaves unloaded so as to start sooner, and that it is all there when it is wanted."""

import subprocess
import sys

_START = """
import sys
from dnieper_tui.cli.main import skip_unused_imports
from dnieper_tui.ui.compat.lean_import import PALETTE_NAMES, import_textual

skip_unused_imports()
import_textual()
import dnieper_tui.ui.app.application

unwanted = ("_ssl", "email", "msgspec", "alembic", "textual.command", "textual.widgets._input")
print([name for name in unwanted if name in sys.modules])
print(sorted(name for name, module in list(sys.modules.items()) if name.startswith("textual")
             and any(vars(module).get(each) is object for each in PALETTE_NAMES)))

import importlib.metadata
from sqlalchemy.util.compat import importlib_metadata
from textual.command import CommandPalette

print(importlib_metadata.version is importlib.metadata.version, CommandPalette.__name__)
"""


def test_the_start_loads_no_more_than_it_needs():
    ran = subprocess.run([sys.executable, "-c", _START], capture_output=True, text=True, check=True)
    assert ran.stdout.splitlines() == ["[]", "['textual.app', 'textual.theme']", "True CommandPalette"]
