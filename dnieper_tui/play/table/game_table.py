"""The table in a stored game, with its clock, hints, verdicts and ending."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any

from ...engine.catalogue import changed
from ...engine.errors import BadInput, CannotDraw, IllegalMove
from ...engine.game import Game
from ...engine.moves import DRAW, Move, Pile
from ...engine.options import LENIENT
from ...solver.jobs import Job, check_moves
from .. import clock
from ..errors import CaughtUp, StorageError
from ..history.sharing import lines_to_share
from ..learning.suggestions import Suggestion, suggestion_for
from ..library import Library
from ..session import Session
from . import bars, endings, prompts
from .assistance import Assistance, Question, ways_to_get_unstuck
from .coaching import GO_BACK, Coaching
from .messages import CopyText, DealNext, Display, Message, Offer, ShowCoach, ShowReplay, SitDown
from .selection import Gesture
from .table import Table

DAILY_WAITING = Message("Today's daily deal is waiting.", offers=(Offer("new_game", "Go to it"),))
_PAUSED = Message("Paused", offers=(Offer("pause", "Go on"),))
_ALLOWED = {
    "take_back": "From the next deal on, cards can be taken back.",
    "runs": "From the next deal on, runs can be split.",
    "passes": "From the next deal on, passes are unlimited.",
}
_AFTER_A_WIN = ("let_go", "look_back", "copy_deal", "next_deal")
_TICKS_A_SAVE = 15
# A longer silence between two ticks means that the program was stopped.
_LONGEST_GAP_SECONDS = 3.0


class GameTable(Table):
    """The table in a stored game. Every move is saved before the table shows it.

    >>> from contextlib import closing
    >>> with closing(Library()) as library:
    ...     table = GameTable(library, library.deal(library.settings.rules("dnieper"), 10))
    ...     table.do("verdict")
    ...     while table.waiting:
    ...         table.take_answer(table.job, table.job.run())
    >>> table.message.text
    'Unwinnable: this deal could never be won, going by every card.'
    """

    def __init__(self, library: Library, session: Session) -> None:
        super().__init__(library, session.game)
        self.session = session
        self.assistance = Assistance(session, lambda: library.settings)
        self.coaching = Coaching(library, session, self.assistance)
        self.paused = False
        self.shared: Message | None = None  # a daily's result, until the next input
        self.finish: Message | None = None  # the offer to finish, once the table has settled
        self.win: Message | None = None
        self._note = Message(f"{session.remark}.") if session.remark else None
        self._suggestion = suggestion_for(library, session)  # It stands until the first move.
        self._nothing_to_draw: Message | None = None  # the one refusal that a warning takes the place of
        self._ticks = 0
        self._in_the_way = ""  # the option that alone forbade the last move tried
        self.actions |= {
            "undo": session.undo,
            "redo": session.redo,
            "restart": self._restart,
            "send_up": session.send_up,
            "hint": partial(self.assistance.ask, "hint"),
            "stuck": self._stuck,
            "verdict": self._verdict,
            "rewind": self._rewind,
            "show_me": self._show_me,
            "watch_coach": self._watch_coach,
            "look_back": self._look_back,
            "copy_deal": self._copy_deal,
            "give_up": self._ask_to_give_up,
            "next_deal": self._next_deal,
            "pause": self._toggle_pause,
            "allow": self._allow,
            # These two have no key. They answer the question that `give_up` asks.
            endings.GIVE_UP.action: session.give_up,
            endings.REVIEW.action: self._give_up_and_review,
        }
        self._follow_game()

    @property
    def game(self) -> Game:
        return self.session.game

    @property
    def title(self) -> str:
        return self.session.title

    @property
    def message(self) -> Message | None:
        return self._note or self.assistance.message

    @property
    def warning(self) -> Message | None:
        """What the coach has to say unasked, unless the table has other news of how the game will end."""
        warning = self.coaching.warning
        if self.finish or (warning and warning.about == "hopeless" and self.assistance.ending):
            return None
        return self.coaching.message

    @property
    def suggestion(self) -> Message | None:
        if not (suggestion := self._suggestion):
            return None
        return Message(suggestion.words, offers=(Offer("allow", suggestion.label), Offer("let_go", "No")))

    @property
    def takes_moves(self) -> bool:
        return not self.session.over

    @property
    def hidden(self) -> bool:
        return self.paused

    def display(self, keys: prompts.KeyNames) -> Display:
        session, hint = self.session, self.assistance.hint
        headings = bars.top_line(session, self.library.settings, self.assistance)
        display = Display(headings, bars.key_bar(session), self.selection.cursor)
        if self.paused:
            return display._replace(box=_PAUSED)
        if self.win:
            message = None if self.message is endings.ALREADY_WON else self.message
            return display._replace(cursor=None, message=message, box=self.shared or self.win)
        is_covered = self.selection.choices or self._note not in (None, self._nothing_to_draw)
        warning = None if is_covered else self.warning
        return display._replace(
            hint=hint.moves[0] if hint else None,
            named=self.coaching.cards_at_stake if warning and not self.selection.held else (),
            message=warning or self.message or self._prompt(keys),
            banner=endings.loss_message(session),
            box=self.shared,
            stock=None if session.over else self._listed_stock(pointing=not hint),
        )

    def _prompt(self, keys: prompts.KeyNames) -> Message | None:
        """Return what the table says when it has nothing to answer."""
        if self.selection.held:
            return prompts.cards_in_hand(self.selection, self.device, keys)
        if chosen := self._chosen_in_stock:
            return prompts.stock_card(chosen)
        if self.session.status != "playing":
            return None
        news = self.finish or self.assistance.ending or self.suggestion
        return news or prompts.tip_on_keys(self.library.settings, self.game, self.device, keys)

    def welcome_back(self, trouble: str) -> None:
        """Greet a player who came straight to the last game. `trouble` names any that could not be read."""
        if trouble:
            self.say(f"{trouble}.", "bad")
        elif not (self.session.remark or self._suggestion or self.library.dailies_of(clock.today())):
            self._note = DAILY_WAITING

    def do(self, action: str) -> None:
        if self.win and action == "pick" and not self.shared:
            super().do("next_deal")
        elif self.win and action not in _AFTER_A_WIN:
            self._begin_turn(action)
            self._note = endings.ALREADY_WON
        elif self.paused or action == "pause":
            if action in ("pause", "pick"):
                self._toggle_pause()
        elif action == "pick" and self.assistance.question == "hint":
            with self._turn("hint"):
                self.assistance.play_hint()
        elif action == "let_go" and self.warning:
            self.coaching.dismiss()
            super().do(action)
        elif action == "let_go" and not (self.selection.held or self.message or self.shared):
            self._put_away()
        elif action == "give_up" and self._offers_giving_up():
            super().do(endings.REVIEW.action)
        else:
            super().do(action)

    def name_pile(self, pile: Pile) -> None:
        if not self.paused:
            super().name_pile(pile)

    def point(self, gesture: Gesture) -> None:
        if self.paused:  # A click ends the pause, and touches no card.
            self.selection.cursor, self.device = None, "mouse"
            self._toggle_pause()
        else:
            super().point(gesture)

    @property
    def job(self) -> Job[Any] | None:
        return self.coaching.job if self.is_checking else self.assistance.job

    @property
    def is_checking(self) -> bool:
        return not self.waiting and self.coaching.job is not None

    @property
    def waiting(self) -> bool:
        return self.assistance.waiting

    @property
    def holds_keys(self) -> bool:
        return self.assistance.question == "play_hint"

    def take_answer(self, job: Job[Any], answer: Any) -> None:
        with self._changes():
            if job.task is check_moves:
                self.coaching.take_answer(job, answer)
            else:
                self.assistance.take_answer(job, answer)

    def solver_stopped(self) -> None:
        if self.waiting:
            self.assistance.withdraw()
            super().solver_stopped()
        elif self.is_checking:  # Silence would be taken for approval.
            self.coaching.dismiss()
            self.say("The solver stopped, so the coach could not check that move.", "bad")

    def attend(self, present: bool) -> None:
        self.session.attend(present, _LONGEST_GAP_SECONDS)

    def tick(self) -> bool:
        self._ticks += 1
        if self._ticks % _TICKS_A_SAVE == 0 and self.session.ticking:
            self.session.save_clock()
        return self.catch_up()

    def catch_up(self) -> bool:
        """Read the game again if another window has changed it, and return whether the message says so."""
        note = self._note
        with self._changes():
            if self.session.catch_up():
                raise CaughtUp
        return self._note is not note

    def settle(self) -> bool:
        saved, message = self.session.saved, self.message
        with self._changes():
            self.session.look_for_dead_end()
            if self.assistance.live:
                self.session.use("verdict")
            self.coaching.note_aid()
        self.finish = endings.finish_on_offer(self.session)
        return bool(self.finish) or self.session.saved is not saved or self.message != message

    def step_away(self) -> None:
        self.selection.let_go()
        self.assistance.step_away()

    def come_back(self) -> None:
        if self.session.over:  # It may have been given up from another screen.
            self._note = None
            self.assistance.forget()
        self._follow_game()

    def _begin_turn(self, action: str) -> None:
        super()._begin_turn(action)
        self.shared = None
        if action != "hint":
            self.assistance.withdraw()
        if action != "allow":
            self._in_the_way = ""

    def _refuse(self, error: BadInput | StorageError) -> None:
        super()._refuse(error)
        if self._note and isinstance(error, IllegalMove) and error.option:
            self._in_the_way = error.option
            offer = endings.NEXT_DEAL if error.option in self._allowed_next else endings.ALLOW
            self._note = self._note._replace(offers=(offer,))
        if isinstance(error, CannotDraw):  # by whichever key or click
            self._nothing_to_draw = self._note
            self.coaching.check(self.game.index, count=0)
            with suppress(StorageError):  # No move was made, so the table will not settle.
                self.coaching.note_aid()

    @contextmanager
    def _changes(self) -> Iterator[None]:
        with super()._changes():
            yield
            self._follow_game()
            if isinstance(outcome := self.assistance.carry_out(), Message):
                self._note = outcome
            elif outcome:
                self._request = outcome
        self._follow_game()

    def _follow_game(self) -> None:
        """Bring the table into line with the session, which another window or screen can change too."""
        game, followed = self.game, self._game
        if game.position is not followed.position or game.index != followed.index:
            self._go_to(game)
            self.assistance.forget()
            self.coaching.follow()
            self.finish = self._suggestion = None
        if game.won and not self.win:
            self.win = endings.win_message(self.library, self.session)

    def _play(self, *moves: Move) -> None:
        start = self.game.index
        self.session.play(*moves)
        self.coaching.check(start, len(moves))

    def _play_chosen(self, move: Move | None) -> None:
        super()._play_chosen(move)
        if move and move != DRAW:
            self._retire_tip("taught")

    def _draw_on(self) -> None:
        super()._draw_on()
        self._retire_tip("taught_draw_on")

    def _opening_stock_list(self) -> None:
        self.session.use("stock-list")

    def _toggle_pause(self) -> None:
        self.paused = not self.paused and not self.session.over
        self.step_away()

    def _put_away(self) -> None:
        """Close the stock list, decline a suggestion, or else hide the cursor and dismiss the tip."""
        if self.stock_list.is_open and self.takes_moves:
            self.stock_list.close()
        elif self._suggestion:
            self._suggestion = None
        else:
            self.selection.cursor = None
            self._retire_tip("taught_draw_on" if self.library.settings.taught else "taught")

    def _retire_tip(self, setting: str) -> None:
        if not getattr(self.library.settings, setting):
            with suppress(StorageError):  # The tip then comes once more.
                self.library.change_settings(**{setting: True})

    def _restart(self) -> None:
        """Restart the game, or if it is a daily deal that is over, begin another try."""
        if self.session.over and self.session.saved.daily:
            self._request = SitDown(self.library.deal_again(self.session.saved.id or 0))
        else:
            self.session.restart()

    def _stuck(self) -> None:
        if self.session.over:
            raise IllegalMove("This game has ended")
        self.coaching.dismiss()  # The ways that follow are not the warning's.
        self._request = ways_to_get_unstuck(self.session)

    def _verdict(self, question: Question = "verdict") -> None:
        self.coaching.dismiss()  # A verdict has its own Show me and Rewind.
        self.assistance.ask(question)

    def _rewind(self) -> None:
        if (warning := self.warning) and GO_BACK in warning.offers:
            self.coaching.go_back()
        else:
            self._verdict("rewind")

    def _show_me(self) -> None:
        if self.warning:
            hint = self.coaching.take_better_moves()
            self._follow_game()
            self.assistance.lead(hint)
        else:
            self.assistance.ask("show_me")

    def _watch_coach(self) -> None:
        self.session.use("demonstration")
        self._request = ShowCoach(self.game)

    def _look_back(self) -> None:
        if not self.game.index:
            raise IllegalMove("There are no moves to look back on yet")
        self._request = ShowReplay(self.session.saved, self.game)

    def _copy_deal(self) -> None:
        # Many terminals ignore the request, and none answers it.
        if self.session.saved.daily and self.session.status != "playing":
            lines = lines_to_share(self.library, self.session)
            self.shared = Message("To share", offers=(Offer("let_go", "Close"),), details=tuple(lines))
            self._request = CopyText("\n".join(lines))
            self._note = Message("Asked the terminal to copy these lines.")
        elif command := self.session.command:
            self._request, self._note = CopyText(command), Message(f"Asked the terminal to copy: {command}")
        else:
            raise IllegalMove("This game came from a file, so it has no number to share")

    def _offers_giving_up(self) -> bool:
        shown = self.warning or self.message or self.assistance.ending
        return bool(shown and endings.GIVE_UP_AND_REVIEW in shown.offers)

    def _ask_to_give_up(self) -> None:
        self.session.look_for_dead_end()
        if not self.session.unfinished:
            raise IllegalMove("This game has ended" if self.session.begun else "This game has not begun")
        self._request = endings.before_giving_up(self.session.saved)

    def _give_up_and_review(self) -> None:
        self.session.give_up()
        self._look_back()

    def _next_deal(self) -> None:
        lenient = {option: LENIENT[option] for option in self._allowed_next}
        self._request = DealNext(changed(self.game.rules, **lenient))

    @property
    def _allowed_next(self) -> list[str]:
        """The options that the player has asked, during this game, to have lifted for the next deal."""
        uuid, *options = self.library.settings.allowed.split(" ")
        return [each for each in LENIENT if each in options] if uuid == self.session.saved.uuid else []

    def _allow(self) -> None:
        if self._in_the_way:
            self._lift(self._in_the_way)
        elif self._suggestion:
            self._take_up(self._suggestion)
        else:
            raise IllegalMove("Nothing is on offer just now")

    def _take_up(self, suggestion: Suggestion) -> None:
        if suggestion.rules:
            self.library.choose_rules(suggestion.rules)
        else:
            self.library.change_settings(**suggestion.settings)
        self._suggestion = None
        if suggestion.done:
            self.say(suggestion.done, "good")
        else:
            self._request = DealNext(suggestion.rules or self.game.rules)

    def _lift(self, option: str) -> None:
        library = self.library
        library.choose_rules(changed(library.settings.rules(self.game.rules.id), **{option: LENIENT[option]}))
        library.change_settings(allowed=" ".join([self.session.saved.uuid, *self._allowed_next, option]))
        self._note = Message(_ALLOWED[option], "good", (endings.NEXT_DEAL,))
