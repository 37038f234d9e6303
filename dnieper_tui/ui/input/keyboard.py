"""This module makes allowances for real keyboards, with Caps Lock, a French top row or another alphabet."""

from pathlib import Path

from textual import events
from textual.actions import SkipAction

from ..compat.patched_app import is_palette
from .actions import COLUMN_KEYS
from .keys import Keys
from .ordered import OrderedInputApp

_ADVICE_SECONDS = 15
# What a French keyboard's top row types without Shift, and Belgium's 6.
_FRENCH_ROW = dict(zip("&é\"'(-è_çà)§", "1234567890-6", strict=True))


class KeyboardApp(OrderedInputApp, inherit_bindings=False):
    """This app follows a player's `keys.toml`."""

    def __init__(self, keys_file: Path) -> None:
        self.keys = Keys.read(keys_file)
        super().__init__()
        self._keys_file, self._advised = keys_file, False
        self._is_french = False  # A letter of its top row has been typed.

    def on_mount(self) -> None:
        self.set_keymap(self.keys.keymap())

    @property
    def columns_in_view(self) -> int:
        """This is the number of columns that keys can name on the present screen."""
        return 0

    def must_wait(self, key: str) -> bool:
        return super().must_wait(key) or (key == "ctrl+z" and bool(self.keys.action(key)))

    def action_suspend_process(self) -> None:
        if self.keys.action("ctrl+z"):
            raise SkipAction
        super().action_suspend_process()

    def _shifted(self, character: str) -> str | None:
        """Give the digit that a key of a French top row stands for, unless the key has a job of its own."""
        digit = _FRENCH_ROW.get(character)
        if character == "-":  # It is also the key of The Nation's eleventh column.
            is_free = self.keys.action("-") == "column_11" and (
                self._is_french or 0 < self.columns_in_view <= COLUMN_KEYS.index("-")
            )
            return digit if is_free else None
        if not digit or self.keys.action(character):
            return None
        self._is_french |= character.isalpha()
        return digit

    def translate_key(self, key: events.Key) -> events.Key:
        letter = key.key
        if letter == "escape":
            self.clear_notifications()  # Textual closes a toast only for a click.
        if is_palette(self.screen):
            return key
        if digit := self._shifted(key.character or ""):
            name = "minus" if digit == "-" else digit
            if name in self.screen.active_bindings:
                return events.Key(name, digit)
        if len(letter) > 1 or not letter.isalpha():
            return key
        if letter.isupper() and letter not in self.screen.active_bindings:
            letter = letter.lower()
        if not letter.isascii() and not self.keys.action(letter):
            self._advise_on_layout(key.key)
        return events.Key(letter, key.character)

    def _advise_on_layout(self, letter: str) -> None:
        if not self._advised:
            self._advised = True
            self.notify(
                f"Switch the layout, or choose your own keys in {self._keys_file}, "
                f'with lines such as draw = "{letter.lower()}"',
                title=f"{letter} is from another keyboard layout",
                timeout=_ADVICE_SECONDS,
                markup=False,
            )
