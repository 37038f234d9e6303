"""What every screen shares."""

import asyncio
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import TYPE_CHECKING, ClassVar, cast

from textual.binding import Binding, BindingType
from textual.screen import Screen

from ...engine.errors import BadInput
from ...play.errors import StorageError
from ...play.library import Library
from ..actions import ACTIONS, ANYWHERE, Action
from ..bars import Button
from ..board.notices import Tone

if TYPE_CHECKING:
    from ..app import DnieperApp
    from ..choice import Choice


def bound(actions: Mapping[str, Action], call: str = "{}") -> list[BindingType]:
    """Priority bindings run at once, in the order of the keys."""
    return [
        Binding(",".join(action.keys), call.format(name), id=name, priority=True)
        for name, action in actions.items()
        if name != "palette"
    ]


def fixed(**actions: str) -> list[BindingType]:
    """For keys that are not remapped: `fixed(enter="deal")`."""
    return [Binding(key, action, priority=True) for key, action in actions.items()]


class Page(Screen[None], inherit_bindings=False):
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = bound(ANYWHERE)
    IN_PALETTE: ClassVar[Mapping[str, Action]] = ANYWHERE

    def __init__(self) -> None:
        super().__init__()
        self.ready = asyncio.Event()

    @property
    def dnieper(self) -> "DnieperApp":
        return cast("DnieperApp", self.app)

    @property
    def library(self) -> Library:
        return self.dnieper.library

    def on_mount(self) -> None:
        self.ready.set()

    def button(self, name: str, rank: int = 0, label: str = "") -> Button:
        return Button(self.dnieper.keys.label(name), label or ACTIONS[name].label, name, rank)

    def say(self, text: str, tone: Tone = "accent") -> None:
        """Tell the player something, in one line."""

    def choice_changed(self, choice: "Choice") -> None:
        """The player has picked another value."""

    @contextmanager
    def refusals(self) -> Iterator[None]:
        try:
            yield
        except BadInput as error:
            self.say(f"{error}.", "bad")
        except StorageError as error:
            self.say(f"{error.cause} Nothing was changed.", "bad")

    def action_back(self) -> None:
        if self.is_active and self is not self.dnieper.home:
            self.app.pop_screen()

    def action_quit(self) -> None:
        self.app.exit()

    def action_palette(self) -> None:
        self.app.action_command_palette()

    def _visit(self, page: type["Page"]) -> None:
        if isinstance(self.dnieper.home, page):
            self.dnieper.go_home()
        elif not isinstance(self, page):
            self.dnieper.visit(page())

    # The screens are imported when they are first wanted, to keep the start quick.

    def action_new_game(self) -> None:
        from .dialog import Answer, Dialog
        from .new_game import NewGameScreen

        def give_up() -> None:
            with self.refusals():
                assert session
                session.give_up()
                self._visit(NewGameScreen)

        if session := self.dnieper.session:
            with self.refusals():
                session.look_for_dead_end()
        if session and session.begun and session.status == "playing" and not isinstance(self, NewGameScreen):
            cost = (
                "It is practice, so it is not counted."
                if session.saved.practice
                else "Giving up ends a streak."
            )
            answers = [
                Answer("enter", "Give it up", give_up),
                Answer("k", "Keep it for later", lambda: self._visit(NewGameScreen)),
            ]
            self.app.push_screen(Dialog("This game is unfinished", cost, answers))
        else:
            self._visit(NewGameScreen)

    def action_games(self) -> None:
        from .games import GamesScreen

        self._visit(GamesScreen)

    def action_statistics(self) -> None:
        from .statistics import StatisticsScreen

        self._visit(StatisticsScreen)

    def action_settings(self) -> None:
        from .settings import SettingsScreen

        self._visit(SettingsScreen)

    def action_help(self) -> None:
        from .help import HelpScreen

        self._visit(HelpScreen)
