"""What the game leaves unloaded so as to start sooner, and that it is all there when it is wanted."""

import subprocess
import sys

_START = """
import sys
from dnieper_tui.cli.main import skip_unused_imports
from dnieper_tui.ui.compat.lean_import import UNUSED_NAMES, import_textual

skip_unused_imports()
import_textual()
import dnieper_tui.ui.app.application

unwanted = ("_ssl", "_hashlib", "rich.table", "email", "msgspec", "alembic", "textual.command")
print([name for name in unwanted if name in sys.modules])
print(sorted(name for name, module in list(sys.modules.items()) if name.startswith(("textual", "rich"))
    and any(vars(module).get(each) is object for each in " ".join(UNUSED_NAMES.values()).split())))

import importlib.metadata
from sqlalchemy.util.compat import importlib_metadata
from textual.command import CommandPalette

print(importlib_metadata.version is importlib.metadata.version, CommandPalette.__name__)
"""


def test_the_start_loads_no_more_than_it_needs():
    ran = subprocess.run([sys.executable, "-c", _START], capture_output=True, text=True, check=True)
    loaded, given_stand_ins, when_wanted = ran.stdout.splitlines()
    assert loaded == "[]"
    assert given_stand_ins == "['textual.app', 'textual.design', 'textual.theme']"
    assert when_wanted == "True CommandPalette"
