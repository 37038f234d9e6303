"""This module says which key does what, once the player's own `keys.toml` is taken into account."""

import json
import re
import sys
from pathlib import Path

from ...engine.errors import BadInput
from ...engine.file_text import Word, fault_at, quoted
from ...engine.moves import STOCK, Pile
from ...play.errors import system_error_in_words
from .actions import ACTIONS, ANYWHERE, COLUMN_KEYS, PILES

# A terminal sends Ctrl+H, I, J and M as Backspace, Tab and Enter.
_NAMED = re.compile(
    r"ctrl\+[a-gk-ln-z]|f([1-9]|1[0-2])"
    r"|space|enter|escape|backspace|tab|delete|insert|home|end|pageup|pagedown|left|right|up|down"
)
_RESERVED = ("ctrl+c", "ctrl+z")
_ON_WINDOWS = sys.platform == "win32"  # It suspends no program, and there Ctrl+Z means undo.
# The other screens have their own uses for these, so an action that works anywhere cannot have them.
_ON_OTHER_SCREENS = re.compile(
    r"[0-9dklx]|space|enter|escape|backspace|tab|home|end|page\w+|left|right|up|down"
)
_SHOWN = {"escape": "Esc", "left": "←", "right": "→", "up": "↑", "down": "↓"}
_SIZE_LIMIT = 20_000
_NO_KEY = "no_key"  # Textual would take an empty entry in a keymap to mean the default.
_PILE_ACTIONS = {pile: name for name, pile in PILES.items()} | {STOCK: "draw"}


class Keys:
    """These are the keys of each action. A key that the player has chosen is taken from any default use.

    >>> keys = Keys({"undo": ("d",)})
    >>> keys.action("d"), keys.labels("undo"), keys.labels("draw")
    ('undo', 'd', 'Space')
    """

    def __init__(self, chosen: dict[str, tuple[str, ...]] | None = None) -> None:
        chosen, owners = chosen or {}, dict.fromkeys(_RESERVED, "the terminal")
        for name, key in ((name, key) for name, keys in chosen.items() for key in keys):
            if name in ANYWHERE and _ON_OTHER_SCREENS.fullmatch(key):
                raise fault_at(f"{key!r} cannot be the key for {name}, because other screens use it", name)
            if owners.setdefault(key, name) != name:
                cause = f"{key!r} is the key for both {owners[key]} and {name}; change one of them"
                raise fault_at(cause, owners[key], name)
        left = {name: tuple(key for key in each.keys if key not in owners) for name, each in ACTIONS.items()}
        self._keys = left | chosen
        if _ON_WINDOWS:
            self._keys["undo"] += ("ctrl+z",)

    def keymap(self) -> dict[str, str]:
        """Give Textual's keymap for the actions whose keys are not their defaults."""
        return {
            name: ",".join(key.replace(",", "comma") for key in keys) or _NO_KEY
            for name, keys in self._keys.items()
            if keys != ACTIONS[name].keys
        }

    @classmethod
    def read(cls, path: Path) -> "Keys":
        if not path.exists():
            return cls()
        try:
            if path.stat().st_size > _SIZE_LIMIT:
                raise BadInput(f"it is larger than the limit of {_SIZE_LIMIT:,} bytes")
            data = path.read_bytes()
            return cls(_chosen(_table(data.decode(json.detect_encoding(data)).splitlines())))
        except UnicodeDecodeError:
            raise BadInput(f"{path} is not UTF-8 text; save it as UTF-8") from None
        except RecursionError:
            raise BadInput(f"{path}: its lists or tables are nested too deeply") from None
        except OSError as error:
            raise BadInput(system_error_in_words(error)) from None
        except ValueError as error:
            raise BadInput(f"{path}: {error}") from None

    def label(self, name: str) -> str:
        """Give an action's first key as it is shown, or nothing if the player has taken all its keys."""
        return next(map(_label, self._keys[name]), "")

    def labels(self, name: str) -> str:
        return " ".join(map(_label, self._keys[name]))

    def for_pile(self, pile: Pile) -> str:
        return self.label(_PILE_ACTIONS[pile.group])

    def action(self, key: str) -> str | None:
        return next((name for name, keys in self._keys.items() if key in keys), None)


def _label(key: str) -> str:
    return key if len(key) == 1 else _SHOWN.get(key, key.replace("ctrl+", "^").capitalize())


def _table(lines: list[str]) -> dict[Word, object]:
    """Read the lines of a TOML file. Each name remembers the first line that begins with it."""
    import tomllib

    def line_of(name: str) -> int:
        start = re.compile(rf"[^\w#]*{re.escape(name)}\b")
        return next((number for number, line in enumerate(lines, 1) if start.match(line)), 0)

    try:
        table = tomllib.loads("\n".join(lines))
    except tomllib.TOMLDecodeError as error:
        # Before Python 3.14 the line is only in the message, which has none at the end of the file.
        found = re.search(r"at line (\d+)", str(error))
        number = int(found[1]) if found else len(lines)
        line = Word(lines[number - 1].strip(), number)
        if "overwrite" in str(error):
            raise fault_at(
                f'{quoted(line)} names an action again; list its keys, as in ["u", "z"]', line
            ) from None
        raise fault_at(
            f'{quoted(line)} cannot be read; write an action and its key as undo = "z"', line
        ) from None
    return {Word(name, line_of(name)): value for name, value in table.items()}


def _chosen(table: dict[Word, object]) -> dict[str, tuple[str, ...]]:
    chosen: dict[str, tuple[str, ...]] = {}
    for name, value in table.items():
        if name == "columns":
            if not isinstance(value, list | str) or len(value) > len(COLUMN_KEYS):
                raise fault_at(f"columns must list up to {len(COLUMN_KEYS)} keys", name)
            for number, key in enumerate(value, 1):
                column = Word(f"column_{number}", name.line)
                chosen.setdefault(column, (_key(column, key),))
        elif name in ACTIONS:
            keys = value if isinstance(value, list) and value else [value]
            chosen[name] = tuple(_key(name, each) for each in keys)
        else:
            actions = ", ".join(each for each in ACTIONS if not each.startswith("column_"))
            raise fault_at(f"there is no action called {name!r}; choose from columns, {actions}", name)
    return chosen


def _key(name: str, value: object) -> str:
    key = str(value) if type(value) in (str, int) else ""
    if len(key) == 1 and key.isprintable():
        return "space" if key == " " else key
    if _NAMED.fullmatch(key := key.lower()):
        return key
    raise fault_at(f'{name} = {value!r:.30} is not a key; write one such as "x", "space" or "ctrl+x"', name)
