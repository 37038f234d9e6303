"""This module says which key does what, once the player's own `keys.toml` is taken into account."""

import re
from pathlib import Path

from ...engine.errors import BadInput
from ...engine.moves import STOCK, Pile
from .actions import ACTIONS, ANYWHERE, COLUMN_KEYS, PILES

# A terminal sends Ctrl+H, I, J and M as Backspace, Tab and Enter.
_NAMED = re.compile(
    r"ctrl\+[a-gk-ln-z]|f([1-9]|1[0-2])"
    r"|space|enter|escape|backspace|tab|delete|insert|home|end|pageup|pagedown|left|right|up|down"
)
_RESERVED = ("ctrl+c", "ctrl+z")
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
                raise BadInput(f"{key!r} cannot be the key for {name}, because other screens use it")
            if owners.setdefault(key, name) != name:
                raise BadInput(f"{key!r} is the key for both {owners[key]} and {name}; change one of them")
        left = {name: tuple(key for key in each.keys if key not in owners) for name, each in ACTIONS.items()}
        self._keys = left | chosen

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
        import tomllib

        try:
            if path.stat().st_size > _SIZE_LIMIT:
                raise BadInput(f"it is larger than the limit of {_SIZE_LIMIT:,} bytes")
            return cls(_chosen(tomllib.loads(path.read_text("utf-8-sig"))))
        except UnicodeDecodeError:
            raise BadInput(f"{path} is not UTF-8 text; save it as UTF-8") from None
        except RecursionError:
            raise BadInput(f"{path}: its lists or tables are nested too deeply") from None
        except (OSError, ValueError) as error:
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


def _chosen(table: dict[str, object]) -> dict[str, tuple[str, ...]]:
    columns = table.pop("columns", [])
    if not isinstance(columns, list | str) or len(columns) > len(COLUMN_KEYS):
        raise BadInput(f"columns must list up to {len(COLUMN_KEYS)} keys")
    chosen = {}
    for name, value in ({f"column_{n}": key for n, key in enumerate(columns, 1)} | table).items():
        if name not in ACTIONS:
            actions = ", ".join(each for each in ACTIONS if not each.startswith("column_"))
            raise BadInput(f"there is no action called {name!r}; choose from columns, {actions}")
        keys = value if isinstance(value, list) and value else [value]
        chosen[name] = tuple(_key(name, each) for each in keys)
    return chosen


def _key(name: str, value: object) -> str:
    key = str(value) if type(value) in (str, int) else ""
    if len(key) == 1 and key.isprintable():
        return "space" if key == " " else key
    if _NAMED.fullmatch(key := key.lower()):
        return key
    raise BadInput(f'{name} = {value!r:.30} is not a key; write one such as "x", "space" or "ctrl+x"')
