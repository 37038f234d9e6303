"""The table, where a game is played."""

import asyncio
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType

from ...engine.errors import IllegalMove
from ...engine.moves import DRAW, Move
from ...play.errors import CaughtUp, StorageError
from ...play.reports import finish_in_words, win_in_words
from ...play.session import Session
from ..bars import KeyBar, TopLine
from ..board.notices import Notice, Tone
from ..board.pointer import Gesture, PlayableBoard
from ..board.scene import Marks, landing
from ..board.selection import Selection, Spot
from ..board.widget import Overlay
from ..input.actions import ACTIONS, ANYWHERE, AT_THE_TABLE, CURSOR, PILES, Action
from . import table_words as words
from .counsel import Counsel
from .page import Page, bound

_TICK, _TICKS_A_SAVE = 1.0, 15
# A longer silence between two ticks means that the program was stopped.
_LONGEST_GAP = 3.0
_PAINTED = 0.02  # seconds
_ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


class TableScreen(Page):
    BINDINGS: ClassVar[list[BindingType]] = [
        *bound({name: ACTIONS[name] for name in PILES}, "pile('{}')"),
        *bound({name: CURSOR[name] for name in _ARROWS}, "arrow('{}')"),
        *bound({name: CURSOR[name] for name in CURSOR if name not in _ARROWS} | AT_THE_TABLE),
    ]
    IN_PALETTE: ClassVar[Mapping[str, Action]] = AT_THE_TABLE | ANYWHERE

    def __init__(self, session: Session, notice: str = "") -> None:
        super().__init__()
        self.session, self.paused = session, False
        self.selection = Selection(session.rules, session.game.position)
        self.counsel = Counsel(self)
        self.board = PlayableBoard(session.rules, session.game.position, self._gesture)
        self._top_line, self._key_bar = TopLine(), KeyBar()
        self._shown = session.game
        self._notice = (
            Notice(f"{notice}.", "bad")
            if notice
            else Notice(f"{session.remark}.")
            if session.remark
            else None
        )
        self._finish = ""
        self._win: list[str] = []
        self._ticks = 0

    def compose(self) -> ComposeResult:
        yield self._top_line
        yield self.board
        yield self._key_bar

    def on_mount(self) -> None:
        self.set_interval(_TICK, self._tick)
        self.watch(self.app, "app_focus", self._attend, init=False)
        self.redraw()

    def on_screen_resume(self) -> None:
        if self.session.over:  # It may have been given up from another screen.
            self._notice = None
            self.counsel.forget()
        self._attend()
        self.redraw()
        self._settle_soon()

    def on_screen_suspend(self) -> None:
        self._attend()
        self.counsel.rest()
        self.board.loosen_grip()
        self.selection.let_go()

    def on_resize(self) -> None:
        self.call_after_refresh(self._attend)

    def _attend(self) -> None:
        present = self.is_active and self.app.app_focus and not self.paused and not self.board.too_small
        self.session.attend(present, _LONGEST_GAP)

    def _tick(self) -> None:
        self._attend()
        if not self.is_active:
            return
        self._ticks += 1
        if self._ticks % _TICKS_A_SAVE == 0 and self.session.ticking:
            self.session.save_clock()
        with self.refusals():
            if self.session.catch_up():
                raise CaughtUp
        self._top_line.show(*words.top_line(self))

    def say(self, text: str, tone: Tone = "accent") -> None:
        self.tell(Notice(text, tone))

    def tell(self, notice: Notice) -> None:
        self._notice = notice
        self.redraw()

    def redraw(self, glide: bool = True) -> None:
        """Bring the screen into line with the session."""
        game, shown, board, selection = self.session.game, self._shown, self.board, self.selection
        if game.position is not shown.position or game.index != shown.index:
            onward = game.positions[shown.index + 1 : game.index]
            board.move_to(game.position, onward, glide)
            selection.update(game.position)
            self.counsel.forget()
            self._finish = ""
            self._settle_soon()
        self._shown = game
        if game.won and not self._win:
            with suppress(StorageError):  # The win is saved, even if the records cannot be read.
                self._win = win_in_words(self.session)
        targets = tuple(landing(game.position, move) for move in selection.held_moves())
        board.marks = Marks(selection.in_hand(), targets, selection.cursor, self.counsel.hinted)
        board.overlay = Overlay(
            message=None if self.paused else self._notice or words.prompt(self, self._finish),
            banner=None if self.paused else words.banner(self),
            box=words.box(self, self._win),
            hidden=self.paused,
            celebrating=game.won,
        )
        board.repaint()
        self._top_line.show(*words.top_line(self))
        self._key_bar.show(words.key_bar(self))

    def _settle_soon(self) -> None:
        # `call_after_refresh` would come first: the screen has yet to hear that the board has changed.
        asyncio.get_running_loop().call_later(_PAINTED, self.call_later, self._settle)

    def _settle(self) -> None:
        """What can wait until the move has been painted."""
        if not self.is_active:
            return
        before = self.session.game
        with self.refusals():
            self.session.look_for_dead_end()
        self._finish = finish_in_words(self.session)
        if self._finish or self.session.game is not before:
            self.redraw()
        self.counsel.think()

    def act(self, action: Callable[[], Move | None], keep_hold: bool = False, glide: bool = True) -> None:
        """Do what the player asked, and make the move if that gives one. Nothing acts on unseen cards."""
        if self.paused or self.board.too_small:
            return
        self._notice = None
        self.board.move_to(self.session.game.position)
        if not keep_hold:
            self.board.loosen_grip()
            self.selection.let_go()
        self._attend()
        with self.refusals():
            if move := action():
                self.session.play(move)
        self.redraw(glide)

    def _select(self, choose: Callable[[], Move | None], glide: bool = True) -> None:
        def select() -> Move | None:
            self.counsel.put_away()
            move = None if self.session.over else choose()
            self._reveal()
            return move

        self.act(select, keep_hold=True, glide=glide)

    def _reveal(self) -> None:
        if choices := self.selection.choices:
            self.board.reveal(choices[0].source, choices[0].cards)
        elif cursor := self.selection.cursor:
            self.board.reveal(cursor.pile, cursor.cards or 1)

    def _learned(self) -> None:
        if not self.library.settings.taught:
            with self.refusals():
                self.library.change_settings(taught=True)

    def action_pile(self, name: str) -> None:
        moves = self.session.game.index
        self.board.loosen_grip()
        self._select(lambda: self.selection.point(Spot(PILES[name])))
        if self.session.game.index > moves and not self.library.settings.taught:
            self.action_got_it()

    def action_got_it(self) -> None:
        self._learned()
        self.redraw()

    def action_arrow(self, name: str) -> None:
        self._select(lambda: self.selection.arrow(*_ARROWS[name]))

    def action_pick(self) -> None:
        self.action_pause() if self.paused else self._select(self.selection.enter)

    def action_let_go(self) -> None:
        if not (self.selection.held or self._notice or self.paused):
            self.selection.cursor = None
            self._learned()
        self.act(self.counsel.put_away)

    def _gesture(self, gesture: Gesture) -> None:
        selection, spot = self.selection, gesture.spot
        selection.cursor = None
        if self.paused:
            self.action_pause()
        elif not spot:
            self.act(self.counsel.put_away)
        elif gesture.kind == "drop":
            self._select(lambda: selection.drop(gesture.piles), glide=False)
        else:
            meanings = {"click": selection.point, "best": selection.to_best_place, "lift": selection.pick_up}
            self._select(lambda: meanings[gesture.kind](spot))

    def action_draw(self) -> None:
        self.act(lambda: None if self.session.over else DRAW)

    def action_undo(self) -> None:
        self.act(self.session.undo)

    def action_redo(self) -> None:
        self.act(self.session.redo)

    def action_restart(self) -> None:
        self.act(self.session.restart)

    def action_send_up(self) -> None:
        self.act(self.session.send_up)

    def action_hint(self) -> None:
        self.act(self.counsel.hint)

    def action_verdict(self) -> None:
        self.act(self.counsel.verdict)

    def action_rewind(self) -> None:
        self.act(self.counsel.rewind)

    def action_show_me(self) -> None:
        self.act(self.counsel.show_me)

    def action_watch_coach(self) -> None:
        self.act(self.counsel.watch_coach)

    def action_look_back(self) -> None:
        def look_back() -> None:
            from .replay import ReplayScreen

            if not self.session.game.index:
                raise IllegalMove("There are no moves to look back on yet")
            self.app.push_screen(ReplayScreen(self.session.saved, self.session.game, to_turning_point=True))

        self.act(look_back)

    def action_pause(self) -> None:
        self.board.loosen_grip()
        self.selection.let_go()
        self.paused = not self.paused and not self.session.over
        self._attend()
        self.redraw()

    def action_copy_deal(self) -> None:
        def copy() -> None:
            self.app.copy_to_clipboard(self.session.command)
            # Many terminals ignore the request, and none answers it.
            self.say(f"Asked the terminal to copy: {self.session.command}")

        self.act(copy)

    def action_quit(self) -> None:
        with self.refusals():
            self.session.look_for_dead_end()
        super().action_quit()
