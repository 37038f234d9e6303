"""The table: a game in play, and all that a key or a click can do to it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, Literal, NamedTuple

from ...engine.errors import BadInput, IllegalMove
from ...engine.moves import DRAW, Move, Pile
from ...solver.jobs import Job
from ..errors import CaughtUp, StorageError, refusal_in_words
from ..library import Library
from ..session import Session
from .assistance import Assistance
from .endings import finish_on_offer, win_message
from .messages import CopyText, Message, Request, ShowCoach, ShowReplay
from .selection import Selection, Spot

_TICKS_A_SAVE = 15


class Gesture(NamedTuple):
    """`best` is a double or right click. A `drop` lists the piles under the card, likeliest first."""

    kind: Literal["click", "best", "lift", "drop"]
    spot: Spot | None = None
    piles: tuple[Pile, ...] = ()


class Table:
    """No method raises for a refusal, or waits for the solver. A front end calls one, then looks."""

    def __init__(self, library: Library, session: Session, trouble: str = "") -> None:
        self.library, self.session = library, session
        self.selection = Selection(session.rules, session.game.position)
        self.assistance = Assistance(session, lambda: library.settings)
        self.paused = False
        self.finish: Message | None = None  # on offer, once the table has settled
        self.win: Message | None = None
        self._note = Message(f"{session.remark}.") if session.remark else None
        if trouble:
            self._note = Message(f"{trouble}.", "bad")
        self._request: Request | None = None
        self._followed, self._ticks = session.game, 0
        self._follow_game()

    @property
    def message(self) -> Message | None:
        """The answer to the last thing that the player did."""
        return self._note or self.assistance.message

    def take_request(self) -> Request | None:
        request, self._request = self._request, None
        return request

    def do(self, action: str) -> None:
        """One of `ACTIONS`."""
        if action == "pause" or (self.paused and action == "pick"):
            self._toggle_pause()
        elif not self.paused:
            if action == "let_go" and not (self.selection.held or self.message):
                self._put_cursor_and_lesson_away()
            with self._turn(keep_hold=action in _SELECTING, keep_question=action == "hint"):
                self._play((_SELECTING | _OTHERS)[action](self))

    def name_pile(self, pile: Pile) -> None:
        if not self.paused:
            with self._turn(keep_hold=True):
                if not self.session.over and (move := self.selection.point(Spot(pile))):
                    self._play(move)
                    self._note_taught()

    def name_piles(self, source: Pile, target: Pile) -> None:
        with self._turn():
            self.selection.pick_up(Spot(source))
            self._play(self.selection.point(Spot(target)))

    def point(self, gesture: Gesture) -> None:
        self.selection.cursor = None
        if self.paused:
            self._toggle_pause()
            return
        with self._turn(keep_hold=gesture.spot is not None):
            if gesture.spot and not self.session.over:
                self._play(self._meaning(gesture, gesture.spot))

    def play_written(self, text: str) -> None:
        """A move in notation."""
        with self._turn():
            self.session.play(self.session.rules.read_move(self.session.game.position, text))

    def give_up(self) -> None:
        with self._turn():
            self.session.give_up()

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

    def refuse(self, words: str) -> None:
        self._note = Message(words, "bad", refusal=True)

    @contextmanager
    def _turn(self, keep_hold: bool = False, keep_question: bool = False) -> Iterator[None]:
        """Whatever the player does puts the last message away."""
        self._note = None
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
            self.refuse(refusal_in_words(error))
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

    def _meaning(self, gesture: Gesture, spot: Spot) -> Move | None:
        match gesture.kind:
            case "click":
                return self.selection.point(spot)
            case "best":
                return self.selection.to_best_place(spot)
            case "drop":
                return self.selection.drop(gesture.piles)
            case "lift":
                self.selection.pick_up(spot)
        return None

    def _toggle_pause(self) -> None:
        self.paused = not self.paused and not self.session.over
        self.step_away()

    def _put_cursor_and_lesson_away(self) -> None:
        self.selection.cursor = None
        self._note_taught()

    def _note_taught(self) -> None:
        if not self.library.settings.taught:
            with suppress(StorageError):  # The lesson then comes once more.
                self.library.change_settings(taught=True)

    def _arrow(self, across: int, down: int) -> None:
        if not self.session.over:
            self.selection.arrow(across, down)

    def _watch_coach(self) -> None:
        self.session.use("demonstration")
        self._request = ShowCoach(self.session.game)

    def _look_back(self) -> None:
        if not self.session.game.index:
            raise IllegalMove("There are no moves to look back on yet")
        self._request = ShowReplay(self.session.saved, self.session.game, at_turning_point=True)

    def _copy_deal(self) -> None:
        self._request = CopyText(self.session.command)
        # Many terminals ignore the request, and none answers it.
        self._note = Message(f"Asked the terminal to copy: {self.session.command}")


# What each action does. A move that it gives is then played.
_Handler = Callable[[Table], Move | None]
_SELECTING: dict[str, _Handler] = {
    "left": lambda table: table._arrow(-1, 0),
    "right": lambda table: table._arrow(1, 0),
    "up": lambda table: table._arrow(0, -1),
    "down": lambda table: table._arrow(0, 1),
    "pick": lambda table: None if table.session.over else table.selection.enter(),
}
_OTHERS: dict[str, _Handler] = {
    "let_go": lambda table: table.selection.let_go(),
    "draw": lambda table: None if table.session.over else DRAW,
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
}
ACTIONS = frozenset(["pause", *_SELECTING, *_OTHERS])
