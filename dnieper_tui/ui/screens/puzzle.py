"""Puzzles on the real board: it passes input on, shows the state, and runs the solver's jobs."""

import asyncio
from functools import partial
from typing import Any, ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType

from ...engine.cards import BY_CODE
from ...engine.moves import DRAW, WASTE
from ...play.solver_process import SolverStopped
from ...play.table import puzzle_table, status
from ...play.table.cursor import landing
from ...play.table.messages import Message, Tone
from ...play.table.puzzle_table import Attempt, PuzzleTable
from ...solver.process.jobs import Job
from ..base.context import Context
from ..base.page import Page, bound
from ..board.geometry import spare_rows
from ..board.pointer import PlayableBoard
from ..board.scene import Marks
from ..board.widget import Overlay
from ..input.actions import ACTIONS, CURSOR, PILES
from ..widgets.bars import Button, KeyBar, TopLine
from ..widgets.commentary import Comment, Commentary

_MOST_COMMENT_ROWS = 4
_STOCK_LIST = "stock_list"


class PuzzleScreen(Page):
    SCREEN_NAME = "puzzles"
    DEFAULT_CSS = "PuzzleScreen { layers: default over; }"
    BINDINGS: ClassVar[list[BindingType]] = bound(
        {name: ACTIONS[name] for name in (*PILES, *puzzle_table.ACTIONS, _STOCK_LIST)}
    )

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.table = PuzzleTable(self.library, context.review_queue)
        rules = self.library.settings.rules()
        self.board = PlayableBoard(context.cards, context.keys.for_pile, rules, rules.deal(1))
        self._top_line, self._key_bar = TopLine(self.look), KeyBar(self.look)
        self._commentary = Commentary(self.look)
        self._on_the_board: Attempt | None = None
        self._job: Job[Any] | None = None  # the one that the solver is on
        self._marked: asyncio.Future[None] | None = None
        self._stock_wanted: bool | None = None  # until the player says, it shows if it covers nothing

    def compose(self) -> ComposeResult:
        yield self._top_line
        yield self.board
        yield self._key_bar
        yield self._commentary

    def on_mount(self) -> None:
        self._show()

    def on_resize(self) -> None:
        self._show()

    def action_do(self, name: str) -> None:
        attempt = self.table.attempt
        self.board.cancel_drag()
        if name == "let_go" and not (attempt and attempt.selection.held):
            self.action_back()
            return
        if self.board.too_small:
            return
        if name == _STOCK_LIST:
            self._stock_wanted = not self._stock_shown
        elif name in PILES:
            self.table.name_pile(PILES[name])
        else:
            if attempt and name in CURSOR:
                attempt.selection.crowded = self.board.crowded_columns()
            self.table.do(name)
        self._show()

    def action_draw_to(self, code: str) -> None:
        self.table.draw_to(BY_CODE[code])
        self._show()

    def on_playable_board_pointed(self, event: PlayableBoard.Pointed) -> None:
        if self.is_active:
            self.table.point(event.gesture)
            self._show(glide=event.gesture.kind != "drop")

    def say(self, text: str, tone: Tone = "accent") -> None:
        self.table.say(text)
        self._show()

    @property
    def _comment_rows(self) -> int:
        return min(_MOST_COMMENT_ROWS, spare_rows(self.app.size.height))

    @property
    def _stock_shown(self) -> bool:
        return self._comment_rows > 2 if self._stock_wanted is None else self._stock_wanted

    def _show(self, glide: bool = True) -> None:
        table, board, attempt = self.table, self.board, self.table.attempt
        if attempt and attempt is not self._on_the_board:
            board.rules, board.position, self._on_the_board = attempt.puzzle.rules, attempt.position, attempt
        if attempt:
            board.move_to(attempt.position, glide=glide)
            if cursor := attempt.selection.cursor:
                board.reveal(cursor.pile, cursor.cards or 1)
        board.marks, board.overlay = self._marks(), Overlay(hidden=not attempt)
        board.styles.margin = 0, 0, self._comment_rows, 0
        board.repaint()
        self._top_line.show((table.title, f"{table.due:,} due" if table.due else "None due"))
        message = self._message()
        self._commentary.show(self._comment(message), self.app.size.width, self._comment_rows)
        self._key_bar.show(self._buttons(message))
        self._start_solver()

    def _marks(self) -> Marks:
        if not (attempt := self.table.attempt):
            return Marks()
        selection, better = attempt.selection, attempt.puzzle.better
        if attempt.answer:
            return Marks(hint=better[0] if self.table.state == "shown" else None, named=self.table.named)
        targets = tuple(landing(selection.position, move) for move in selection.held_moves())
        return Marks(selection.in_hand(), targets, selection.cursor)

    def _message(self) -> Message:
        attempt = self.table.attempt
        return (attempt and status.choice_to_make(attempt.selection)) or self.table.message

    def _comment(self, message: Message) -> Comment:
        stock = self.table.attempt.stock if self.table.attempt and self._stock_shown else []
        return Comment([(message.text, message.tone)], stock, self.table.named, self.table.state == "asking")

    def _buttons(self, message: Message) -> list[Button]:
        attempt, buttons = self.table.attempt, []
        if attempt and self.table.state == "asking":
            game = attempt.game
            if game.rules.refusal(game.position, DRAW) is None:
                buttons.append(self.button("draw", 2, "" if WASTE in game.rules.piles else "Deal"))
            if game.index:
                buttons.append(self.button("undo"))
        offers = dict.fromkeys((*message.offers, *self.table.offers))
        buttons += [self.button(offer.action, label=offer.label) for offer in offers]
        if attempt and WASTE in attempt.game.rules.piles:
            buttons.append(self.button(_STOCK_LIST, 1))
        return [*buttons, Button(self.context.keys.label("let_go"), "Leave", "back"), self.button("quit", 3)]

    def _start_solver(self) -> None:
        if (job := self.table.job) == self._job or not self.may_work:
            return
        self.stop_work()
        self._job = job
        if self.table.state == "marking":
            # Keys typed meanwhile are meant for after the verdict, and must not skip it.
            self._marked = asyncio.get_running_loop().create_future()
            self.router.hold_keys(self._marked)
        if job:
            self.start_work(partial(self._run, job))

    def _release_keys(self) -> None:
        if self._marked and not self._marked.done():
            self._marked.set_result(None)

    def stop_work(self) -> None:
        self._job = None
        self._release_keys()
        super().stop_work()

    def on_screen_resume(self) -> None:
        self._start_solver()

    async def _run(self, job: Job[Any]) -> None:
        try:
            answer = await self.context.solver.run(job)
        except SolverStopped:
            self.table.solver_stopped()
        else:
            self.table.take_answer(answer)
        self._job = None
        self._release_keys()
        self.call_later(self._show)
