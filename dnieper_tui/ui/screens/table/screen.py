"""The board's view of a table: it passes input on, shows the state, and runs the solver's jobs."""

import asyncio
from collections.abc import Mapping
from typing import Any, ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.geometry import Region
from textual.strip import Strip
from textual.timer import Timer

from ....engine.cards import BY_CODE
from ....engine.moves import Move, Pile
from ....play.table.cursor import landing
from ....play.table.endings import YOU_WON
from ....play.table.game_table import GameTable
from ....play.table.messages import Choose, CopyText, DealNext, Display, Message, Offer, SitDown, Tone
from ....play.table.table import Table
from ....solver.jobs import Job
from ...base.context import Context, ScreenName
from ...base.page import Page, bound
from ...board.notices import Notice
from ...board.pointer import PlayableBoard
from ...board.scene import Marks
from ...board.widget import Overlay
from ...compat.painting import paint_now
from ...input.actions import ACTIONS, ANYWHERE, CURSOR, PILES, Action, actions_in
from ...widgets.bars import Button, KeyBar, TopLine
from .stock_strip import StockStrip

_TICK_SECONDS = 1.0
_PAINT_SECONDS = 0.02
# The solver works ahead once the keys have stopped for this long. The first time it also starts a process.
_IDLE_SECONDS, _FIRST_IDLE_SECONDS = 0.15, 0.5
# These act at once during a win's cascade, as do the keys that work anywhere. Any other key only ends it.
_NEXT_STEPS = ("next_deal", "look_back", "copy_deal")
# A game often finishes itself while the player is still making moves. For so long, those spare the cascade.
_LAST_MOVES_SECONDS = 0.8


class TableScreen(Page):
    """The screen for any kind of table. One with a name lies over the player's game, until Esc."""

    DEFAULT_CSS = "TableScreen { layers: default over; }"
    BINDINGS: ClassVar[list[BindingType]] = bound(ACTIONS)

    def __init__(self, context: Context, table: Table, screen_name: ScreenName | None = None) -> None:
        super().__init__(context)
        self.table, self._shown, self.screen_name = table, table.game, screen_name
        self.board = PlayableBoard(context.cards, self._pile_label, table.game.rules, table.position)
        self._top_line, self._key_bar = TopLine(self.look), KeyBar(self.look)
        self._stock_strip = StockStrip(self.look)
        self._keys_held: asyncio.Future[None] | None = None  # they wait until it is done
        self._job: Job[Any] | None = None  # the one that the solver is on
        self._idle: Timer | None = None
        self._won_earlier = table.game.won
        if self._won_earlier:  # It has had its cascade.
            self.board.end_cascade()

    def compose(self) -> ComposeResult:
        yield from (self._top_line, self.board, self._key_bar, self._stock_strip)

    @property
    def in_palette(self) -> Mapping[str, Action]:
        return ANYWHERE if self.screen_name else actions_in(self.table.game.rules)

    def render_lines(self, crop: Region) -> list[Strip]:
        """Skip the background, which the widgets cover but Textual would still paint for every frame."""
        return [Strip.blank(crop.width)] * crop.height

    def action_do(self, name: str) -> None:
        """Pass a key or a button to the table, and show what came of it."""
        table = self.table
        if self.board.celebrating:
            self._go_on(could_be_a_move=name not in ("let_go", *_NEXT_STEPS))
            if name not in _NEXT_STEPS:
                return
        if name == "pick" and self._has_just_won:
            return
        if name == "let_go" and self.screen_name and not table.selection.held:
            self.action_back()
            return
        if self.board.too_small:
            return
        self.board.cancel_drag()
        if name in CURSOR:
            table.selection.crowded = self.board.crowded_columns()
        if name in PILES:
            table.name_pile(PILES[name])
        elif name in table.actions:
            table.do(name)
        self._answer_player()

    @property
    def _has_just_won(self) -> bool:
        """Whether a game was won a moment ago, with no cascade to take an Enter that was meant for it."""
        won_here = isinstance(self.table, GameTable) and self.table.game.won and not self._won_earlier
        return won_here and not self.look.motion and self.board.cascade_seconds < _LAST_MOVES_SECONDS

    def action_draw_to(self, code: str) -> None:
        self.table.draw_to(BY_CODE[code])
        self._answer_player()

    def on_playable_board_pointed(self, event: PlayableBoard.Pointed) -> None:
        if self.is_active and self.board.celebrating:
            self._go_on(could_be_a_move=True)
        elif self.is_active:
            self.table.point(event.gesture)
            self._answer_player(glide=event.gesture.kind != "drop")

    def on_key(self) -> None:
        """Let a key that has no job end the cascade too."""
        if self.board.celebrating:
            self._go_on(could_be_a_move=False)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        """Let a click on the bars end the cascade too. One on a button also does that button's job."""
        if self.board.celebrating and not self.board.region.contains(event.screen_x, event.screen_y):
            self._go_on(could_be_a_move=True)

    def _go_on(self, could_be_a_move: bool) -> None:
        """Answer a key or a click during a win's cascade, by going on to the box."""
        if not could_be_a_move or self.board.cascade_seconds >= _LAST_MOVES_SECONDS:
            self.board.end_cascade()
        self._answer_player()

    def on_board_cascade_ended(self) -> None:
        self._show()

    def say(self, text: str, tone: Tone = "accent") -> None:
        self.table.say(text, tone)
        self._show()

    def _answer_player(self, glide: bool = True) -> None:
        self.board.move_to(self.board.position)  # Any glide ends, so the board is never behind the player.
        self._attend()
        self._show(glide)
        paint_now(self, {self._top_line, self.board, self._key_bar})
        if self.table.waiting or self.table.is_checking:
            self._start_solver()

    def _show(self, glide: bool = True) -> None:
        display = self.table.display(self.context.keys)
        self._move_cards(glide)
        self._show_board(display)
        self._show_top_line(display)
        buttons = [self._offer(each) for each in display.buttons]
        if self.screen_name:
            buttons += [
                Button(self.context.keys.label("let_go"), "Leave", "back"),
                self.button("quit", rank=3),
            ]
        self._key_bar.show(buttons)
        self._hold_or_release_keys()
        self._meet_request()

    def _show_top_line(self, display: Display) -> None:
        headings = display.headings
        if self.board.overlay.cascade:
            news = "You won · any key goes on" if self.board.celebrating else YOU_WON
            headings = [(title, news) for title, _ in headings]
        self._top_line.show(*headings)

    def _move_cards(self, glide: bool) -> None:
        board, shown, game = self.board, self._shown, self.table.game
        if game.position is not shown.position or game.index != shown.index:
            if (game.rules, game.positions[0]) != (shown.rules, shown.positions[0]):
                board.deal(game.rules, self.table.position)
            board.move_to(self.table.position, game.positions[shown.index + 1 : game.index], glide)
            self.stop_work()
            self._settle_soon()
        self._shown = game

    def _show_board(self, display: Display) -> None:
        table, board, selection = self.table, self.board, self.table.selection
        self._stock_strip.show(None if board.too_small else display.stock)
        targets = tuple(landing(selection.position, move) for move in self._moves_to_light())
        board.marks = Marks(selection.in_hand(), targets, display.cursor, display.hint, display.named)
        board.overlay = Overlay(
            message=self._notice(display.message),
            banner=self._notice(display.banner),
            box=self._notice(display.box),
            hidden=table.hidden,
            bare=display.bare,
            cascade=table.game.won and bool(display.box),
            covered=self._covered_rows,
        )
        if move := selection.choices[0] if selection.choices else display.hint:
            board.reveal(move.source, move.cards)
        elif display.cursor:
            board.reveal(display.cursor.pile, display.cursor.cards or 1)
        board.repaint()

    def _moves_to_light(self) -> list[Move]:
        return self.table.selection.held_moves()

    def _pile_label(self, pile: Pile) -> str:
        return self.context.keys.for_pile(pile)

    @property
    def _covered_rows(self) -> int:
        """The rows at the foot of the board that the cards must keep clear of."""
        return self._stock_strip.rows

    def _notice(self, message: Message | None) -> Notice | None:
        if not message:
            return None
        buttons = tuple(map(self._offer, message.offers))
        facts = "   ".join(message.facts)
        return Notice(
            message.text, message.tone, buttons, message.details, facts, message.is_list, message.is_win
        )

    def _offer(self, offer: Offer) -> Button:
        button = self.button(offer.action, offer.rank, offer.label)
        button = button._replace(enabled=offer.enabled)
        if offer.action == "right":  # Either arrow will do.
            return button._replace(key=self.context.keys.label("left") + button.key)
        return button._replace(key=self.context.keys.label(offer.key_of or offer.action) or button.key)

    def _meet_request(self) -> None:
        match self.table.take_request():
            case CopyText(text):
                self.app.copy_to_clipboard(text)
            case Choose() as choose:
                self.router.ask(choose, self.action_do)
            case DealNext(rules, level):
                self.router.deal(rules, level=level)
            case SitDown(session):
                self.router.sit_down(session)
            case None:
                pass
            case showing:
                self.router.show(showing)

    def _hold_or_release_keys(self) -> None:
        wanted = self.table.holds_keys and self.may_work
        if wanted and not self._keys_held:
            self._keys_held = asyncio.get_running_loop().create_future()
            self._keys_held.add_done_callback(lambda held: self.call_later(self._keys_freed, held))
            self.router.hold_keys(self._keys_held)
        elif self._keys_held and not wanted:
            if not self._keys_held.done():
                self._keys_held.set_result(None)
            self._keys_held = None

    def _keys_freed(self, held: asyncio.Future[None]) -> None:
        if held.cancelled():  # Esc ended the wait, and has not reached the table.
            self.table.do("let_go")
            self._answer_player()

    def _settle_soon(self) -> None:
        # `call_after_refresh` would come first: the screen has yet to hear that the board has changed.
        asyncio.get_running_loop().call_later(_PAINT_SECONDS, self.call_later, self._settle)

    def _settle(self) -> None:
        if not self.is_active:
            return
        if self.table.settle():
            self._show()
        if self.table.is_checking:
            self._start_solver()
        if self._idle:
            self._idle.stop()
        wait = _IDLE_SECONDS if self.context.solver.pid else _FIRST_IDLE_SECONDS
        self._idle = self.set_timer(wait, self._start_solver)

    def _start_solver(self) -> None:
        job = self.table.job
        if self.may_work and (job is None or job != self._job):
            self._job = job
            self.start_work(self._run_jobs)

    def stop_work(self) -> None:
        self._job = None
        super().stop_work()

    def solver_stopped(self) -> None:
        self._job = None
        self.table.solver_stopped()
        self._show()

    async def _run_jobs(self) -> None:
        while job := self.table.job:
            self._job = job
            self.table.take_answer(job, await self.context.solver.run(job))
            self._show()
            if self._job is not job or not self.is_active:
                return  # The answer has moved a card, or opened another screen.
        self._job = None
        if isinstance(self.table, GameTable):
            await self.get_deals_ready(self.table.game.rules)
            while await self.context.review_queue.do_a_piece(self.context.solver):
                pass

    def on_mount(self) -> None:
        self.set_interval(_TICK_SECONDS, self._tick)
        self.watch(self.app, "app_focus", self._attend, init=False)
        self._show()

    def on_screen_resume(self) -> None:
        self.table.come_back()
        self._answer_player()
        self._settle_soon()

    def on_screen_suspend(self) -> None:
        self._attend()
        self.board.cancel_drag()
        if self.board.celebrating:
            self.board.end_cascade()
        self.table.step_away()
        self._hold_or_release_keys()

    def on_resize(self) -> None:
        self.call_after_refresh(self._attend)
        self.call_after_refresh(self._show)

    def _attend(self) -> None:
        in_view = self.is_active and self.app.app_focus and not self.board.too_small
        self.table.attend(in_view and not self.table.hidden)

    def _tick(self) -> None:
        self._attend()
        if not self.is_active:
            return
        if self.table.tick():
            self._show()
        self._show_top_line(self.table.display(self.context.keys))
