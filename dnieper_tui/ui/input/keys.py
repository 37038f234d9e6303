"""This module says which key does what, once the player's own `keys.toml` is taken into account."""

import json
import re
import sys
import unicodedata
from pathlib import Path

from ...engine.errors import BadInput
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

    >>> keys = Keys({"redo": ("d",)})
    >>> keys.action("d"), keys.labels("redo"), keys.labels("draw")
    ('redo', 'd', 'Space')
    """

    def __init__(self, chosen: dict[str, tuple[str, ...]] | None = None) -> None:
        chosen = chosen or {}
        owners: dict[str, str] = {}
        for name, key in ((name, key) for name, keys in chosen.items() for key in keys):
            if key in _RESERVED:
                raise BadInput(f"{key!r} cannot be the key for {name}, because the terminal uses it")
            if name in ANYWHERE and _ON_OTHER_SCREENS.fullmatch(key):
                raise BadInput(f"{key!r} cannot be the key for {name}, because other screens use it")
            if owners.setdefault(key, name) != name:
                raise BadInput(f"{key!r} is the key for both {owners[key]} and {name}; change one of them")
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
            return cls(_chosen(_from_toml(path)))
        except OSError as error:
            raise BadInput(system_error_in_words(error)) from None
        except BadInput as error:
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


def _from_toml(path: Path) -> dict[str, object]:
    import tomllib

    if path.stat().st_size > _SIZE_LIMIT:
        raise BadInput(f"it is larger than the limit of {_SIZE_LIMIT:,} bytes")
    try:
        return tomllib.loads(path.read_text(json.detect_encoding(path.read_bytes())))
    except UnicodeError:
        raise BadInput("it is not UTF-8 text; save it as UTF-8") from None
    except (ValueError, RecursionError) as error:
        raise BadInput(f'{error}. Write each action once, as in undo = "z" or undo = ["u", "z"]') from None


def _chosen(table: dict[str, object]) -> dict[str, tuple[str, ...]]:
    chosen: dict[str, tuple[str, ...]] = {}
    for name, value in table.items():
        if name == "columns":
            if not isinstance(value, list | str) or len(value) > len(COLUMN_KEYS):
                raise BadInput(f"columns must list up to {len(COLUMN_KEYS)} keys")
            for number, key in enumerate(value, 1):
                chosen.setdefault(column := f"column_{number}", (_key(column, key),))
        elif name in ACTIONS:
            keys = value if isinstance(value, list) and value else [value]
            chosen[name] = tuple(_key(name, each) for each in keys)
        else:
            actions = ", ".join(each for each in ACTIONS if not each.startswith("column_"))
            raise BadInput(f"there is no action called {name!r}; choose from columns, {actions}")
    return chosen


def _key(name: str, value: object) -> str:
    if type(value) is int and 0 <= value <= 9:
        return str(value)
    if not isinstance(value, str):
        raise BadInput(f'{name} needs a key in quotation marks, such as "x", "space" or "ctrl+x"')
    key = unicodedata.normalize("NFC", value)  # A Mac may save an accented letter as two characters.
    if len(key) == 1 and key.isprintable():
        return "space" if key == " " else key
    if _NAMED.fullmatch(key := key.lower()):
        return key
    raise BadInput(f'{name} = {value!r:.30} is not a key; write one such as "x", "space" or "ctrl+x"')
