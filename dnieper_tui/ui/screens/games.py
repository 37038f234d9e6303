"""This module lists the unfinished games and then the history, with a preview of the chosen game."""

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

from ...engine.cards import Card
from ...engine.catalogue import GAMES
from ...engine.errors import BadInput
from ...engine.moves import STOCK, Pile
from ...engine.position import Position
from ...engine.rules.base import Rules
from ...engine.words import counted
from ...play.clock import clock_face
from ...play.history.reports import RESULT_WORDS
from ...play.library import SavedGame
from ...play.saving import daily_day, deal_title, rules_title
from ...play.table.cursor import top_row
from ...play.table.endings import REVIEW, before_giving_up
from ...play.table.messages import ShowReplay
from ..base.context import Context
from ..base.form import Form
from ..base.page import bound, fixed
from ..board.geometry import stacked
from ..board.widget import Board
from ..cards.faces import CardSize
from ..cards.text.faces import TextFaces, corner
from ..drawing.cells import Ink, Row, Sprite, cut_short, text_row, text_sprite
from ..drawing.themes import Look
from ..input.actions import AT_THE_TABLE
from ..widgets.bars import Button
from ..widgets.canvas import Canvas
from ..widgets.choice import Choice

_HEADS = ("Date", "Game", "Result", "Deal", "Moves", "Time")
_NARROWEST_PITCH, _WIDEST_PITCH = 3, 5  # cells from one pile to the next
_COLUMNS_TOP, _LEAST_ROOM = 2, 6
_PAGE = 100  # games
_INDENT, _NARROW_LIST, _WIDE_LIST = 9, 44, 59
_PREVIEW_WINDOW, _WIDE_WINDOW = 80, 100  # These widths have room for the preview, and for the wide list.


def _deal(saved: SavedGame) -> str:
    if saved.practice:
        return "later try" if saved.daily else "practice"
    if saved.late and (day := daily_day(saved)):
        return f"{day.day} {day:%b}"
    return "daily" if saved.daily else cut_short(saved.deal, width=9)


def _fields(saved: SavedGame) -> tuple[str, ...]:
    return (
        saved.ended_on or saved.started_on,
        GAMES[saved.game].name if saved.game in GAMES else "?",
        "dead end" if saved.status == "lost" and saved.open else RESULT_WORDS.get(saved.status, "?"),
        _deal(saved),
        str(saved.move_count),
        clock_face(saved.seconds),
    )


def _line(fields: tuple[str, ...], width: int) -> str:
    return " {:10} {:10} {:10} {:>9} {:>6} {:>7}".format(*fields)[: width - 1].ljust(width)


class GameList(Canvas, can_focus=True):
    DEFAULT_CSS = "GameList { height: 1fr; }"

    def __init__(self, look: Look) -> None:
        super().__init__(look)
        self.games: list[SavedGame] = []
        self.row = self._top = 0

    def _ink(self, row: int) -> Ink:
        look, saved = self.look, self.games[row]
        if row != self.row:
            colour = {"won": look.good, "playing": look.accent}.get(saved.status, look.text)
            return Ink(look.faint if saved.practice else colour, look.felt)
        focused = self.screen.focused is self
        return (
            Ink(look.on_accent, look.accent, bold=True) if focused else Ink(look.text, look.panel, bold=True)
        )

    def sprites(self, width: int, height: int) -> list[Sprite]:
        faint, rows = Ink(self.look.faint, self.look.felt), height - 1
        if not self.games:
            return [text_sprite(x=2, y=1, text="No games here yet.", ink=faint)]
        self._top = max(min(self._top, self.row), self.row - rows + 1)
        sprites = [text_sprite(0, 0, _line(_HEADS, width), faint)]
        for row, saved in enumerate(self.games[self._top : self._top + rows], self._top):
            text = text_row(_line(_fields(saved), width), self._ink(row))
            sprites.append(Sprite(0, row - self._top + 1, [text], f"choose({row})"))
        return sprites

    def on_mouse_scroll_up(self) -> None:
        self.post_message(self.Pressed("rows(-3)"))

    def on_mouse_scroll_down(self) -> None:
        self.post_message(self.Pressed("rows(3)"))


class Preview(Board):
    """A preview is the real board where that fits. Otherwise it gives each card a few cells of one row."""

    blank = True

    def show(self, rules: Rules, position: Position) -> None:
        self.rules, self.position, self.blank = rules, position, False
        self._scrolled.clear()
        self.repaint()

    def sprites(self, width: int, height: int) -> list[Sprite]:
        if self.blank:
            return []
        if not self.too_small:
            return super().sprites(width, height)
        count = self.rules.column_count
        pitch = min(_WIDEST_PITCH, max(_NARROWEST_PITCH, (width + 1) // count))
        left = max(0, (width + 1 - pitch * count) // 2)
        room = max(_LEAST_ROOM, height - _COLUMNS_TOP)
        sprites = [
            Sprite(left + pitch * n, 0, [self._top(pile, pitch - 1)])
            for pile, n in top_row(self.rules).items()
        ]
        return sprites + [
            Sprite(left + pitch * pile.slot, _COLUMNS_TOP, self._column(pile, pitch - 1, room))
            for pile in self.rules.columns
        ]

    def _card(self, card: Card, width: int) -> Row:
        look = self.look
        index = corner(card, look, look.face)
        if len(index) > width:
            index = (("T", index[0][1]), index[-1])
        return text_row(" " * (width - len(index)), Ink(look.face, look.face)) + index

    def _top(self, pile: Pile, width: int) -> Row:
        look, cards = self.look, self.position.cards(pile)
        if not cards:
            return text_row("·".center(width), Ink(look.faint, look.panel))
        if pile == STOCK:
            return text_row(f"{len(cards):^{width}}", Ink(look.back.light, look.back.ground))
        return self._card(cards[-1], width)

    def _column(self, pile: Pile, width: int, room: int) -> list[Row]:
        look, cards = self.look, self.position.cards(pile)
        back, mark = Ink(look.back.thread, look.back.ground), Ink(look.faint, look.panel)
        rows, down, size = [], self.position.down[pile.slot], CardSize(width, height=1)
        for kind, place, count, _ in stacked(self.rules, cards, down, size, room, scroll=None):
            if kind == "card":
                rows.append(self._card(cards[place], width))
            elif kind == "down":
                rows.extend(TextFaces(look).back_strip(size))
            elif kind == "count":
                digit = text_row(str(count)[-1], Ink(look.back.light, look.back.ground))
                rows.append(text_row("▚" * (width - 1), back) + digit)
            else:
                rows.append(text_row(f"{count or '·':^{width}}", mark))
        return rows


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
        self._game = Choice(self.look, "Game", {}, id="game", indent=_INDENT)
        self._result = Choice(self.look, "Result", {}, id="result", indent=_INDENT)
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
