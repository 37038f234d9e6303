"""What every screen shares."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING, ClassVar, cast

from textual.app import SystemCommand
from textual.binding import Binding, BindingType

from ...engine.catalogue import GAMES
from ...engine.errors import BadInput
from ...play.clock import daily_deal
from ...play.errors import StorageError
from ...play.library import Library
from ..bars import Button
from ..board.notices import Tone
from ..input.actions import ACTIONS, ANYWHERE, Action
from ..input.ordered import OrderedInputScreen
from ..themes import THEMES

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


class Page(OrderedInputScreen, inherit_bindings=False):
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = bound(ANYWHERE)
    IN_PALETTE: ClassVar[Mapping[str, Action]] = ANYWHERE

    @property
    def dnieper(self) -> "DnieperApp":
        return cast("DnieperApp", self.app)

    @property
    def library(self) -> Library:
        return self.dnieper.library

    def commands(self) -> Iterator[SystemCommand]:
        """What the palette offers. Of equally good matches, Enter runs the first."""

        def command(title: str, about: str, action: str, listed: bool = True) -> SystemCommand:
            return SystemCommand(title, about, partial(self.run_action, action), listed)

        for name, action in self.IN_PALETTE.items():
            if name != "palette":
                named = action.label.rstrip("?").lower() in action.help.lower()
                title = action.help if named else f"{action.label}: {action.help}"
                yield command(title, f"Key: {self.dnieper.keys.labels(name)}", name)
        if "new_game" not in self.IN_PALETTE:
            return
        if self._has_unfinished_game():
            yield command("Give up this game", "It asks first", "give_up_game")
        last_dealt = self.library.settings.game
        for game in sorted(GAMES, key=lambda game: game != last_dealt):
            title, about = f"Daily deal: {GAMES[game].name}", "Today's, with the default rules"
            yield command(title, about, f"deal_daily({game!r})", listed=game == last_dealt)
        yield command("Themes, colours and cards", "In the settings", "settings")
        for theme in THEMES:
            yield command(f"Theme: {theme}", "Change to it now", f"choose_theme({theme!r})", listed=False)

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

    def action_choose_theme(self, theme: str) -> None:
        with self.refusals():
            self.library.change_settings(theme=theme)
            self.dnieper.restyle()

    def action_deal_daily(self, game: str) -> None:
        with self.refusals():
            self.dnieper.sit_down(self.library.deal(GAMES[game], daily_deal()))

    def _has_unfinished_game(self) -> bool:
        session = self.dnieper.session
        return bool(session and session.begun and session.status == "playing")

    def _visit(self, page: type["Page"]) -> None:
        if isinstance(self.dnieper.home, page):
            self.dnieper.go_home()
        elif not isinstance(self, page):
            self.dnieper.visit(page())

    # The screens are imported when they are first wanted, to keep the start quick.

    def action_new_game(self) -> None:
        from .new_game import NewGameScreen

        if isinstance(self, NewGameScreen):
            self._visit(NewGameScreen)
        else:
            self._leave_game("This game is unfinished")

    def action_give_up_game(self) -> None:
        self._leave_game("Give up this game?")

    def _leave_game(self, question: str) -> None:
        """Go to the new-game screen, asking first if that leaves a game unfinished."""
        from .dialog import Answer, Dialog
        from .new_game import NewGameScreen

        def give_up() -> None:
            with self.refusals():
                assert session
                session.give_up()
                self.dnieper.visit(NewGameScreen())

        if session := self.dnieper.session:
            with self.refusals():
                session.look_for_dead_end()
        if session and self._has_unfinished_game():
            cost = (
                "It is practice, so it is not counted."
                if session.saved.practice
                else "Giving up ends a streak."
            )
            answers = [
                Answer("enter", "Give it up", give_up),
                Answer("k", "Keep it for later", lambda: self._visit(NewGameScreen)),
            ]
            self.app.push_screen(Dialog(question, cost, answers))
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
