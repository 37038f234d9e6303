"""The board's view of the table: it passes input on, shows the state, and runs the solver's jobs."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.geometry import Region
from textual.strip import Strip
from textual.timer import Timer

from ....engine.cards import BY_CODE
from ....play.reviews.lost_deals import fill_in_verdict
from ....play.solver_process import SolverStopped
from ....play.table import status
from ....play.table.cursor import landing
from ....play.table.endings import loss_message
from ....play.table.messages import Ask, CopyText, DealNext, Message, Offer, Tone
from ....play.table.table import Table
from ....solver.process.jobs import Job
from ...base.context import Context
from ...base.page import Page, bound
from ...board.notices import Notice
from ...board.pointer import PlayableBoard
from ...board.scene import Marks
from ...board.widget import Overlay
from ...compat.painting import paint_now
from ...input.actions import ACTIONS, CURSOR, PILES, Action, actions_in
from ...widgets.bars import Button, KeyBar, TopLine
from . import bars
from .stock_strip import Seen, StockStrip

_TICK = 1.0
# A longer silence between two ticks means that the program was stopped.
_LONGEST_GAP = 3.0
_PAINTED = 0.02  # seconds
# The solver works ahead once the keys have stopped for this long. The first time it also starts a process.
_IDLE, _FIRST_IDLE = 0.15, 0.5
_PAUSED = Message("Paused", offers=(Offer("pause", "Go on"),))


class TableScreen(Page):
    DEFAULT_CSS = "TableScreen { layers: default over; }"
    BINDINGS: ClassVar[list[BindingType]] = bound(ACTIONS)

    def __init__(self, context: Context, table: Table) -> None:
        super().__init__(context)
        self.table, self._shown = table, table.session.game
        self.board = PlayableBoard(
            context.cards, context.keys.for_pile, self._shown.rules, self._shown.position
        )
        self._top_line, self._key_bar = TopLine(self.look), KeyBar(self.look)
        self._stock_strip = StockStrip(self.look)
        self._hint_played: asyncio.Future[None] | None = None
        self._job: Job[Any] | None = None  # the one that the solver is on
        self._idle: Timer | None = None

    def compose(self) -> ComposeResult:
        yield self._top_line
        yield self.board
        yield self._key_bar
        yield self._stock_strip

    @property
    def in_palette(self) -> Mapping[str, Action]:
        return actions_in(self.table.session.rules)

    def render_lines(self, crop: Region) -> list[Strip]:
        """Its widgets cover it, but Textual would still paint its background for every frame."""
        return [Strip.blank(crop.width)] * crop.height

    def action_do(self, name: str) -> None:
        """A key's whole way. The table has saved any move by the time that it returns."""
        if self.board.too_small:
            return
        self.board.cancel_drag()
        if name in PILES:
            self.table.name_pile(PILES[name])
        else:
            if name in CURSOR:
                self.table.selection.crowded = self.board.crowded_columns()
            self.table.do(name)
        self._answer_player()

    def action_draw_to(self, code: str) -> None:
        self.table.draw_to(BY_CODE[code])
        self._answer_player()

    def on_playable_board_pointed(self, event: PlayableBoard.Pointed) -> None:
        if self.is_active:
            self.table.point(event.gesture)
            self._answer_player(glide=event.gesture.kind != "drop")

    def say(self, text: str, tone: Tone = "accent") -> None:
        self.table.say(text, tone)
        self._show()

    def _answer_player(self, glide: bool = True) -> None:
        self.board.move_to(self.board.position)  # Any glide ends, so the board is never behind the player.
        self._attend()
        self._show(glide)
        paint_now(self, {self._top_line, self.board, self._key_bar})
        if self.table.assistance.waiting:
            self._start_solver()
        if self.table.assistance.question == "play_hint" and not self._hint_played:
            # Keys typed meanwhile are meant for the position after it.
            self._hint_played = asyncio.get_running_loop().create_future()
            self._hint_played.add_done_callback(self._hint_played_or_not)
            self.router.hold_keys(self._hint_played)

    def _hint_played_or_not(self, waited: asyncio.Future[None]) -> None:
        if waited.cancelled():
            self.call_later(self.action_do, "let_go")

    def _release_keys(self) -> None:
        if self._hint_played and self.table.assistance.question != "play_hint":
            if not self._hint_played.done():
                self._hint_played.set_result(None)
            self._hint_played = None

    def _show(self, glide: bool = True) -> None:
        table, board, shown, game = self.table, self.board, self._shown, self.table.session.game
        if game.position is not shown.position or game.index != shown.index:
            board.move_to(game.position, game.positions[shown.index + 1 : game.index], glide)
            self.stop_work()
            self._settle_soon()
        self._shown = game
        self._stock_strip.show(self._seen())
        board.marks, board.overlay = self._marks(), self._overlay()
        if spot := status.centre_of_attention(table):
            board.reveal(spot.pile, spot.cards or 1)
        board.repaint()
        self._top_line.show(*bars.top_line(table))
        self._key_bar.show([self.button(*entry) for entry in bars.key_bar(table)])
        self._release_keys()
        self._meet_request()

    def _meet_request(self) -> None:
        match self.table.take_request():
            case CopyText(text):
                self.app.copy_to_clipboard(text)
            case Ask(choose):
                self.router.ask(choose, self.action_do)
            case DealNext(rules):
                self.router.deal(rules)
            case None:
                pass
            case showing:
                self.router.show(showing)

    def _seen(self) -> Seen | None:
        table, stock = self.table, self.table.stock_list
        if not stock.shown or table.paused or self.board.too_small:
            return None
        chosen = stock.chosen if table.in_stock_list and not table.assistance.hint else None
        return Seen(stock.cards, stock.unseen, chosen.card if chosen else None)

    def _marks(self) -> Marks:
        selection, hint = self.table.selection, self.table.assistance.hint
        targets = tuple(landing(selection.position, move) for move in selection.held_moves())
        return Marks(selection.in_hand(), targets, selection.cursor, hint.moves[0] if hint else None)

    def _overlay(self) -> Overlay:
        table = self.table
        if table.paused:
            return Overlay(box=self._notice(_PAUSED), hidden=True)
        return Overlay(
            message=self._notice(table.message or status.prompt(table, self.context.keys)),
            banner=self._notice(loss_message(table.session)),
            box=self._notice(table.shared or table.win),
            celebrating=table.session.game.won,
            covered=self._stock_strip.rows,
        )

    def _notice(self, message: Message | None) -> Notice | None:
        if not message:
            return None
        details = ("   ".join(message.facts), *message.details) if message.facts else message.details
        return Notice(message.text, message.tone, tuple(map(self._offer, message.offers)), details)

    def _offer(self, offer: Offer) -> Button:
        button = self.button(offer.action, label=offer.label)
        if offer.action == "right":  # Either arrow will do.
            return button._replace(key=self.context.keys.label("left") + button.key)
        return button

    def _settle_soon(self) -> None:
        # `call_after_refresh` would come first: the screen has yet to hear that the board has changed.
        asyncio.get_running_loop().call_later(_PAINTED, self.call_later, self._settle)

    def _settle(self) -> None:
        if not self.is_active:
            return
        table, saved, message = self.table, self.table.session.saved, self.table.message
        table.settle()
        if table.finish or table.session.saved is not saved or table.message != message:
            self._show()
        if self._idle:
            self._idle.stop()
        self._idle = self.set_timer(_IDLE if self.context.solver.pid else _FIRST_IDLE, self._start_solver)

    def _start_solver(self) -> None:
        job = self.table.assistance.job
        if self.may_work and (job is None or job != self._job):
            self._job = job
            self.start_work(self._run_jobs)

    def stop_work(self) -> None:
        self._job = None
        super().stop_work()

    async def _run_jobs(self) -> None:
        try:
            while job := self.table.assistance.job:
                self._job = job
                self.table.take_answer(job, await self.context.solver.run(job))
                self._show()
                if self._job is not job or not self.is_active:
                    return  # The answer has moved a card, or opened another screen.
        except SolverStopped:
            self._job = None
            self.table.solver_stopped()
            self._show()
            return
        self._job = None
        await self._compare_win()
        while await fill_in_verdict(self.library, self.context.solver):
            pass
        while await self.context.review_queue.do_a_piece(self.context.solver):
            pass

    async def _compare_win(self) -> None:
        if not self.table.win:
            return
        reviewer = self.context.review_queue.reviewer_of(self.table.session.saved, self.table.session.game)
        with suppress(SolverStopped):
            while job := reviewer.report_job:
                self.table.compare_win([*reviewer.report_lines, "The coach is playing this deal…"])
                self._show()
                reviewer.take(await self.context.solver.run(job))
        self.table.compare_win(reviewer.report_lines)
        self._show()

    def on_mount(self) -> None:
        self.set_interval(_TICK, self._tick)
        self.watch(self.app, "app_focus", self._attend, init=False)
        self._show()

    def on_screen_resume(self) -> None:
        self.table.come_back()
        self._answer_player()
        self._settle_soon()

    def on_screen_suspend(self) -> None:
        self._attend()
        self.board.cancel_drag()
        self.table.step_away()
        self._release_keys()

    def on_resize(self) -> None:
        self.call_after_refresh(self._attend)
        self.call_after_refresh(self._show)

    def _attend(self) -> None:
        present = self.is_active and self.app.app_focus and not self.table.paused and not self.board.too_small
        self.table.session.attend(present, _LONGEST_GAP)

    def _tick(self) -> None:
        self._attend()
        if not self.is_active:
            return
        if self.table.tick():
            self._show()
        self._top_line.show(*bars.top_line(self.table))
