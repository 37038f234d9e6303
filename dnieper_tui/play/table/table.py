"""The table: a game in play, and all that a key or a click can do to it."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any, Literal

from ...engine.cards import Card
from ...engine.errors import BadInput, IllegalMove
from ...engine.moves import DRAW, WASTE, Move, Pile
from ...engine.stock import draws_to_next_play
from ...solver.process.jobs import Job
from ..errors import CaughtUp, StorageError, refusal_in_words
from ..library import Library
from ..session import Session
from .assistance import Assistance
from .endings import (
    GIVE_UP,
    GIVE_UP_AND_REVIEW,
    REVIEW,
    before_giving_up,
    finish_on_offer,
    lines_to_share,
    win_message,
)
from .messages import Ask, CopyText, DealNext, Message, Offer, Request, ShowCoach, ShowReplay, Tone
from .selection import Gesture, Selection, Spot
from .stock_list import StockList

__all__ = ["ACTIONS", "DAILY_WAITING", "Gesture", "Table"]
_TICKS_A_SAVE = 15
DAILY_WAITING = Message("Today's daily deal is waiting.", offers=(Offer("new_game", "Go to it"),))
Device = Literal["keys", "arrows", "mouse", "drag"]


class Table:
    """No method raises for a refusal, or waits for the solver. A front end calls one, then looks."""

    def __init__(self, library: Library, session: Session) -> None:
        self.library, self.session = library, session
        self.selection = Selection(session.rules, session.game.position)
        self.assistance = Assistance(session, lambda: library.settings)
        self.stock_list = StockList(session)
        self.paused = False
        self.device: Device = "keys"  # the last one used, so that messages can be in its terms
        self.shared: Message | None = None  # a daily's result, until the next action
        self.finish: Message | None = None  # on offer, once the table has settled
        self.win: Message | None = None
        self._plain_win: Message | None = None
        self._note = Message(f"{session.remark}.") if session.remark else None
        self._request: Request | None = None
        self._followed, self._ticks = session.game, 0
        self._follow_game()

    def welcome_back(self, trouble: str) -> None:
        """The player has come straight in to the last game, past any that could not be read."""
        if trouble:
            self._note = Message(f"{trouble}.", "bad")
        elif not self.library.todays_dailies():
            self._note = DAILY_WAITING

    @property
    def message(self) -> Message | None:
        """The answer to the last thing that the player did."""
        return self._note or self.assistance.message

    def take_request(self) -> Request | None:
        request, self._request = self._request, None
        return request

    def do(self, action: str) -> None:
        """One of `ACTIONS`, or an answer to a question that the table has asked."""
        if action == "pause" or (self.paused and action == "pick"):
            self._toggle_pause()
        elif self.paused:
            return
        elif action == "pick" and self.assistance.question == "hint":
            with self._turn(keep_question=True):
                self.assistance.play_hint()
        elif action == "let_go" and not (self.selection.held or self.message or self.shared):
            self._put_away()
        else:
            if action == "give_up" and self._offers_giving_up():
                action = REVIEW.action
            with self._turn(keep_hold=action in _SELECTING, keep_question=action == "hint"):
                self._play(_HANDLERS[action](self))

    def name_pile(self, pile: Pile) -> None:
        if not self.paused:
            self.device = "keys"
            with self._turn(keep_hold=True):
                if not self.session.over:
                    self._play(self.selection.point(Spot(pile)))

    def name_piles(self, source: Pile, target: Pile) -> None:
        with self._turn():
            self.selection.pick_up(Spot(source))
            self._play(self.selection.point(Spot(target)))

    def point(self, gesture: Gesture) -> None:
        self.selection.cursor, self.device = None, "drag" if gesture.kind == "lift" else "mouse"
        if self.paused:
            self._toggle_pause()
            return
        with self._turn(keep_hold=gesture.spot is not None):
            if not self.session.over:
                self._play(self.selection.gesture(gesture, self.library.settings.one_click))

    def draw_to(self, card: Card) -> None:
        """One of the stock cards that have been seen."""
        with self._turn():
            if not self.stock_list.shown:
                self.stock_list.show()
            self._play(self._fetch(card))

    def play_written(self, text: str) -> None:
        """A move in notation."""
        with self._turn():
            self.session.play(self.session.rules.read_move(self.session.game.position, text))

    def take_answer(self, job: Job[Any], answer: object) -> None:
        """To `assistance.job`."""
        with self._changes():
            self.assistance.learn(job, answer)

    def solver_stopped(self) -> None:
        if self.assistance.waiting:
            self.assistance.withdraw()
            self._note = Message("The solver stopped. Ask again to restart it.", "bad")

    def settle(self) -> None:
        """What can wait until a move has been shown."""
        with self._changes():
            self.session.look_for_dead_end()
            if self.assistance.live:
                self.session.use("verdict")
        self.finish = finish_on_offer(self.session)

    def tick(self) -> bool:
        """Each second, while the player is here. Gives what `catch_up` does."""
        self._ticks += 1
        if self._ticks % _TICKS_A_SAVE == 0 and self.session.ticking:
            self.session.save_clock()
        return self.catch_up()

    def catch_up(self) -> bool:
        """With another window. Gives whether there is a message about it."""
        note = self._note
        with self._changes():
            if self.session.catch_up():
                raise CaughtUp
        return self._note is not note

    def step_away(self) -> None:
        self.selection.let_go()
        self.assistance.stop_short()

    def come_back(self) -> None:
        if self.session.over:  # It may have been given up from another screen.
            self._note = None
            self.assistance.forget()
        self._follow_game()

    def compare_win(self, lines: Sequence[str]) -> None:
        """Add to the win's message how the deal went in other hands, in place of what was known before."""
        self._plain_win = self._plain_win or self.win
        if win := self._plain_win:
            self.win = win._replace(details=(*win.details, *lines))

    def say(self, words: str, tone: Tone) -> None:
        self._note = Message(words, tone)

    @contextmanager
    def _turn(self, keep_hold: bool = False, keep_question: bool = False) -> Iterator[None]:
        """Whatever the player does puts the last message away."""
        self._note = self.shared = None
        if not keep_hold:
            self.selection.let_go()
        if not keep_question:
            self.assistance.withdraw()
        with self._changes():
            yield

    @contextmanager
    def _changes(self) -> Iterator[None]:
        """A refusal becomes the message. Afterwards all is in line with the game as it is stored."""
        try:
            yield
            self._follow_game()
            if isinstance(outcome := self.assistance.carry_out(), Message):
                self._note = outcome
            elif outcome:
                self._request = outcome
        except (BadInput, StorageError) as error:
            self._note = Message(refusal_in_words(error), "bad", refusal=True)
        self._follow_game()

    def _follow_game(self) -> None:
        game, followed = self.session.game, self._followed
        if game.position is not followed.position or game.index != followed.index:
            self.selection.update(game.position)
            self.assistance.forget()
            self.finish = None
        self._followed = game
        if game.won and not self.win:
            self.win = win_message(self.library, self.session)

    def _play(self, move: Move | None) -> None:
        if move:
            self.session.play(move)
            if move != DRAW:
                self._note_taught("taught")

    def _toggle_pause(self) -> None:
        self.paused = not self.paused and not self.session.over
        self.step_away()

    def _put_away(self) -> None:
        if self.stock_list.shown:
            self.stock_list.show(False)
        else:
            self.selection.cursor = None
            self._note_taught("taught_draw_on" if self.library.settings.taught else "taught")

    def _note_taught(self, lesson: str) -> None:
        if not getattr(self.library.settings, lesson):
            with suppress(StorageError):  # The lesson then comes once more.
                self.library.change_settings(**{lesson: True})

    @property
    def in_stock_list(self) -> bool:
        """Do the arrows and Enter work there? Up or Down goes to the cards, and Esc or `stock_list` back."""
        return self.stock_list.shown and not (self.selection.held or self.selection.cursor)

    def _arrow(self, across: int, down: int) -> None:
        self.device = "arrows"
        if self.in_stock_list and across:
            self.stock_list.step(across)
        elif not self.session.over:
            self.selection.arrow(across, down)

    def _enter(self) -> Move | None:
        self.device = "arrows"
        if self.in_stock_list and (chosen := self.stock_list.chosen):
            return self._fetch(chosen.card)
        return None if self.session.over else self.selection.enter()

    def _fetch(self, card: Card) -> Move | None:
        """Draw to a card. Chosen again, it is played."""
        if not (draws := self.stock_list.draws_to(card)):
            return self.selection.to_best_place(Spot(WASTE, 1))
        self.session.play(*draws)
        return None

    def _toggle_stock_list(self) -> None:
        self.selection.cursor = None
        self.stock_list.show(not self.stock_list.shown)

    def _draw_on(self) -> None:
        if not self.session.over:
            self.session.play(*[DRAW] * draws_to_next_play(self.session.rules, self.session.game.position))
            self._note_taught("taught_draw_on")

    def _watch_coach(self) -> None:
        self.session.use("demonstration")
        self._request = ShowCoach(self.session.game)

    def _look_back(self) -> None:
        if not self.session.game.index:
            raise IllegalMove("There are no moves to look back on yet")
        self._request = ShowReplay(self.session.saved, self.session.game, at_turning_point=True)

    def _copy_deal(self) -> None:
        # Many terminals ignore the request, and none answers it.
        if self.session.saved.daily and self.session.status != "playing":
            lines = lines_to_share(self.library, self.session)
            self.shared = Message("To share", offers=(Offer("let_go", "Close"),), details=tuple(lines))
            self._request, self._note = (
                CopyText("\n".join(lines)),
                Message("Asked the terminal to copy these lines."),
            )
        elif command := self.session.command:
            self._request, self._note = CopyText(command), Message(f"Asked the terminal to copy: {command}")
        else:
            raise IllegalMove("This game came from a file, so it has no number to share")

    def _offers_giving_up(self) -> bool:
        shown = self.message or self.assistance.ending
        return bool(shown and GIVE_UP_AND_REVIEW in shown.offers)

    def _ask_to_give_up(self) -> None:
        self.session.look_for_dead_end()
        if not self.session.unfinished:
            raise IllegalMove("This game has ended" if self.session.begun else "This game has not begun")
        self._request = Ask(before_giving_up(self.session.saved))

    def _abandon_and_review(self) -> None:
        self.session.give_up()
        self._look_back()

    def _next_deal(self) -> None:
        self._request = DealNext(self.session.rules)


# What each action does. A move that it gives is then played.
_Handler = Callable[[Table], Move | None]
_SELECTING: dict[str, _Handler] = {
    "left": lambda table: table._arrow(-1, 0),
    "right": lambda table: table._arrow(1, 0),
    "up": lambda table: table._arrow(0, -1),
    "down": lambda table: table._arrow(0, 1),
    "pick": Table._enter,
}
_ANSWERS: dict[str, _Handler] = {
    GIVE_UP.action: lambda table: table.session.give_up(),
    REVIEW.action: Table._abandon_and_review,
}
_HANDLERS: dict[str, _Handler] = {
    **_SELECTING,
    **_ANSWERS,
    "let_go": lambda table: table.selection.let_go(),
    "draw": lambda table: None if table.session.over else DRAW,
    "draw_on": Table._draw_on,
    "stock_list": Table._toggle_stock_list,
    "undo": lambda table: table.session.undo(),
    "redo": lambda table: table.session.redo(),
    "restart": lambda table: table.session.restart(),
    "send_up": lambda table: table.session.send_up(),
    "hint": lambda table: table.assistance.ask("hint"),
    "verdict": lambda table: table.assistance.ask("verdict"),
    "rewind": lambda table: table.assistance.ask("rewind"),
    "show_me": lambda table: table.assistance.ask("show_me"),
    "watch_coach": Table._watch_coach,
    "look_back": Table._look_back,
    "copy_deal": Table._copy_deal,
    "give_up": Table._ask_to_give_up,
    "next_deal": Table._next_deal,
}
ACTIONS = frozenset({"pause", *_HANDLERS} - _ANSWERS.keys())
