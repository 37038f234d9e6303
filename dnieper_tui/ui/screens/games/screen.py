"""This module shows the list of games, with a preview of the chosen one."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import ClassVar

from rich.text import Text
from textual import events, on
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, Vertical
from textual.widgets import Static

from ....engine.catalogue import GAMES
from ....engine.errors import BadInput
from ....engine.words import counted
from ....play.clock import clock_face
from ....play.history.reports import RESULT_WORDS
from ....play.library import SavedGame
from ....play.saving import deal_title, rules_title
from ....play.table.endings import REVIEW, before_giving_up
from ....play.table.messages import ShowReplay
from ...base.context import Context
from ...base.form import Form
from ...base.page import bound, fixed
from ...board.preview import Preview
from ...input.actions import AT_THE_TABLE
from ...widgets.bars import Button
from ...widgets.choice import Choice
from .game_list import GameList

_PAGE = 100  # games
_INDENT, _NARROW_LIST, _WIDE_LIST = 9, 44, 59
_PREVIEW_WINDOW, _WIDE_WINDOW = 80, 100  # These widths have room for the preview, and for the wide list.


class GamesScreen(Form):
    screen_name = "games"
    DEFAULT_CSS = """
    GamesScreen Horizontal { height: 1fr; margin-top: 1; }
    GamesScreen Vertical { padding-left: 1; }
    GamesScreen #facts { height: auto; min-height: 3; text-align: center; padding: 0 1; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        *fixed(enter="open", d="deal_again", pageup="rows(-15)", pagedown="rows(15)"),
        *bound({name: AT_THE_TABLE[name] for name in ("look_back", "give_up")}),
    ]

    def __init__(self, context: Context) -> None:
        super().__init__(context, "Games")
        self._game = Choice(self.look, "Game", {}, None, "game", indent=_INDENT)
        self._result = Choice(self.look, "Result", {}, None, "result", indent=_INDENT)
        self._played: list[tuple[str, str]] = []  # each game with each result that it has had
        self._list, self._facts = GameList(self.look), Static(id="facts")
        rules = self.library.settings.rules()
        self._preview = Preview(context.cards, context.keys.for_pile, rules, rules.deal(1))

    def body(self) -> ComposeResult:
        yield self._game
        yield self._result
        with Horizontal():
            yield self._list
            with Vertical():
                yield self._facts
                yield self._preview

    def on_mount(self) -> None:
        self._read()
        self.set_focus(self._list)

    def on_resize(self, event: events.Resize) -> None:
        self._list.styles.width = _WIDE_LIST if event.size.width >= _WIDE_WINDOW else _NARROW_LIST
        self.query_one(Vertical).display = event.size.width >= _PREVIEW_WINDOW

    @property
    def _first_filter(self) -> Choice:
        return self._game if self._game.display else self._result

    @property
    def _chosen(self) -> SavedGame | None:
        return self._list.games[self._list.row] if self._list.games else None

    def _read(self) -> None:
        with self.refusals():
            self._played = self.library.results.games_and_results()
        self._filter()

    @on(Choice.Changed)
    def _filter(self) -> None:
        games = {game for game, _ in self._played}
        self._game.offer_as_filter({rules.name: game for game, rules in GAMES.items() if game in games})
        results = {status for game, status in self._played if self._game.value in (None, game)}
        self._result.offer_as_filter({word: each for each, word in RESULT_WORDS.items() if each in results})
        self._list.games = []
        self.action_choose(row=0)

    def action_choose(self, row: int) -> None:
        games = self._list.games
        self.say("")
        self._preview.blank = True
        with self.refusals():
            # The history is read a page at a time, as the player nears the end of what there is.
            if len(games) % _PAGE == 0 and row + self.size.height >= len(games):
                games += self.library.page(self._game.value, self._result.value, len(games), _PAGE)
        self._list.row = max(0, min(row, len(games) - 1))
        self._list.repaint()
        self._facts.update("")
        if saved := self._chosen:
            facts = [f"Game {saved.id}", counted(saved.move_count, "move"), clock_face(saved.seconds)]
            if saved.clean and saved.status == "won":
                facts.append("clean")
            title = f"{rules_title(saved)}\n{deal_title(saved)}\n"
            self._facts.update(Text.assemble((title, "bold"), " · ".join(facts)))
            with self.refusals():
                game = self.library.load(saved.id or 0)[1]
                self._preview.show(game.rules, game.position)
        self._preview.repaint()
        self.offer(
            *self._buttons(saved),
            Button("Tab", "Filter", "jump(1)", rank=4, enabled=self._first_filter.display),
        )

    def _buttons(self, saved: SavedGame | None) -> list[Button]:
        playing = saved is not None and saved.status == "playing"
        return [
            Button("Enter", "Resume" if playing else "Review", "open", enabled=bool(saved)),
            self.button("look_back", rank=2)._replace(enabled=bool(saved)),
            self.button("give_up")._replace(enabled=playing),
            Button("d", "Deal again", "deal_again", enabled=bool(saved) and not playing),
        ]

    def action_do(self, name: str) -> None:
        {"look_back": self._replay, "give_up": self._ask_to_give_up}[name]()

    def action_field(self, by: int) -> None:
        if self.focused is self._list and self._list.row + by >= 0:
            self.action_rows(by)
        else:
            super().action_field(by)

    def action_value(self, by: int) -> None:
        choice = self.focused if isinstance(self.focused, Choice) else self._first_filter
        choice.show(choice.neighbour(by))
        self._filter()

    def action_rows(self, by: int) -> None:
        self.action_choose(self._list.row + by)

    def action_open(self) -> None:
        if (saved := self._chosen) and saved.status == "playing":
            with self._changing():
                self.router.sit_down(self.library.resume(saved.id or 0))
        else:
            self._replay(from_the_start=False)

    @contextmanager
    def _changing(self) -> Iterator[None]:
        """Wrap a change to a game. A refusal means that another window has changed it, so reread the list."""
        with self.refusals():
            try:
                yield
            except BadInput:
                self._read()
                raise

    def _replay(self, from_the_start: bool = True) -> None:
        if saved := self._chosen:
            with self.refusals():
                self.router.show(ShowReplay(*self.library.load(saved.id or 0), from_the_start))

    def action_deal_again(self) -> None:
        if saved := self._chosen:
            with self.refusals():
                self.router.sit_down(self.library.deal_again(saved.id or 0))

    def _ask_to_give_up(self) -> None:
        if (saved := self._chosen) and saved.status == "playing":
            choose = before_giving_up(saved, f"Give up game {saved.id}?")
            self.router.ask(choose, partial(self._give_up, saved))
        elif saved:
            self.say("Only an unfinished game can be given up.")

    def _give_up(self, saved: SavedGame, answer: str) -> None:
        table = self.context.table
        with self._changing():
            if table and table.session.saved.id == saved.id:
                table.session.give_up()
            else:
                self.library.give_up(saved)
            self._read()
            if answer == REVIEW.action:
                self.router.show(ShowReplay(*self.library.load(saved.id or 0)))
