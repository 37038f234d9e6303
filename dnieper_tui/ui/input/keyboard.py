"""This module makes allowances for real keyboards, with Caps Lock or a layout in another alphabet."""

from pathlib import Path

from textual import events
from textual.command import CommandPalette

from .keys import Keys
from .ordered import OrderedInputApp

_ADVICE_SECONDS = 15


class KeyboardApp(OrderedInputApp, inherit_bindings=False):
    """This app follows a player's `keys.toml`."""

    def __init__(self, keys_file: Path) -> None:
        self.keys = Keys.read(keys_file)
        super().__init__()
        self._keys_file, self._advised = keys_file, False

    def on_mount(self) -> None:
        self.set_keymap(self.keys.keymap())

    def translate_key(self, key: events.Key) -> events.Key:
        letter = key.key
        if letter == "escape":
            self.clear_notifications()  # Textual closes a toast only for a click.
        if len(letter) > 1 or not letter.isalpha() or isinstance(self.screen, CommandPalette):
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
