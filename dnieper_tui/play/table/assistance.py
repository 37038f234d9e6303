"""Hints and verdicts: the question that is pending, what is known, and what the solver must still find.

Nothing here waits. A front end runs `job`, wherever it likes, and hands the result to `learn`. The message
is worked out from the question and what is known, so it can never outlive either.
"""

from collections.abc import Callable
from typing import Any, Literal

from ...engine.errors import IllegalMove
from ...engine.view import View
from ...engine.words import counted, sentence
from ...solver.hint import NOTHING_USEFUL, Hint
from ...solver.jobs import FindHints, FindTurningPoint, FindVerdict, Job, ShortenWin
from ...solver.verdict import Moves, Outcome, Review, Verdict
from ..session import Session
from ..settings import Settings
from ..verdicts import KnownVerdicts, verdict_in_words, way_to_win
from .messages import Message, Offer, ShowWin

Question = Literal["hint", "verdict", "rewind", "show_me"]
_LOOKING = Message("Looking at every card…", "text")


class Assistance:
    def __init__(self, session: Session, settings: Callable[[], Settings]) -> None:
        self._session, self._settings = session, settings
        self._verdicts = KnownVerdicts(session.rules)
        self.question: Question | None = None
        self._last_shown: tuple[Hint, View] | None = None
        # These four are about the present position.
        self._standing: Hint | None = None  # the rest of the plan that the player is following
        self._hints: list[Hint] | None = None
        self._hints_passed = 0
        self._turning_point: Review | None = None

    def ask(self, question: Question) -> None:
        self._session.use("hint" if question == "hint" else "verdict")
        self._hints_passed = self._hints_passed + 1 if question == self.question == "hint" else 0
        self.question = question

    def withdraw(self) -> None:
        self.question = None

    def stop_short(self) -> None:
        """The player has looked away, so an answer may bring words, but must not move a card or a screen."""
        if self.question in ("rewind", "show_me"):
            self.withdraw()

    def forget(self) -> None:
        """The position has changed."""
        self.question = self._hints = self._turning_point = self._standing = None
        if self._last_shown:
            hint, view = self._last_shown
            self._standing = hint.rest(self._session.rules, view, self._session.game.view)

    @property
    def waiting(self) -> bool:
        """Is the question still without its answer?"""
        match self.question:
            case "hint":
                return self._hints is None and (not self._standing or self._hints_passed > 0)
            case "rewind":
                return self._turning_point is None
            case "verdict":
                return self._verdict is None
            case "show_me":
                return self._verdict is None or self._win_to_shorten is not None
        return False

    @property
    def job(self) -> Job[Any] | None:
        """What the question needs, or else what the player may want next."""
        game, question = self._session.game, self.question if self.waiting else None
        if question == "rewind":
            return FindTurningPoint(game)
        # A verdict of "winnable" offers "show me", so the line is got ready as soon as that is said.
        if self.question in ("verdict", "show_me") and (win := self._win_to_shorten):
            return ShortenWin(game.rules, game.position, win)
        if question in ("verdict", "show_me") or (not question and self._live_allowed and not self._verdict):
            return FindVerdict(game.rules, game.position)
        return FindHints(game.rules, game.view) if self._hints is None and not self._session.over else None

    def learn(self, job: Job[Any], answer: Any) -> None:
        """An answer about an earlier position is dropped."""
        game = self._session.game
        if isinstance(job, FindHints) and job.view == game.view:
            self._hints = answer
        elif isinstance(job, FindVerdict) and job.position == game.position:
            self._verdicts.learn(game, answer)
        elif isinstance(job, ShortenWin) and job.position == game.position:
            self._verdicts.learn(game, Verdict("winnable", answer), short=True)
        elif isinstance(job, FindTurningPoint) and job.game == game:
            self._turning_point = answer

    def carry_out(self) -> Message | ShowWin | None:
        """Do what the question asked for, once its answer is known. Gives what came of it."""
        if self.waiting:
            return None
        if hint := self.hint:
            self._last_shown = hint, self._session.game.view
        if self.question == "rewind" and self._turning_point:
            return self._rewind(self._turning_point)
        if self.question == "show_me" and (verdict := self._verdict):
            self.question = "verdict"
            if verdict.outcome == "winnable":
                self._session.use("demonstration")
                return ShowWin(self._session.game, verdict.moves)
        return None

    def _rewind(self, review: Review) -> Message | None:
        self.withdraw()
        game, index = self._session.game, review.last_winnable
        if index is None:
            hopeless = review.deal == "unwinnable"
            raise IllegalMove(
                "This deal could never be won" if hopeless else "No winnable position was found"
            )
        self._verdicts.learn(game.at(index), Verdict("winnable", review.win), short=True)
        if index == game.index:
            self.question = "verdict"
            return None
        self._session.rewind(index)
        way = way_to_win(game.rules, game.positions[index], review.win)
        return Message(f"Back {counted(game.index - index, 'move')}. {way}", "good", (Offer("show_me"),))

    @property
    def hint(self) -> Hint | None:
        """The one that is showing."""
        hints = self._hints or []
        if standing := self._standing:
            hints = [standing, *(each for each in hints if each.moves != standing.moves)]
        if self.question != "hint" or self.waiting or not hints:
            return None
        return hints[self._hints_passed % len(hints)]

    @property
    def message(self) -> Message | None:
        game = self._session.game
        if not self.question:
            return None
        if self.waiting:
            return Message("Thinking…", "hint") if self.question == "hint" else _LOOKING
        if self.question == "hint":
            words = self.hint.told(game.rules, game.view) if self.hint else f"{sentence(NOTHING_USEFUL)}."
            return Message(words, "hint")
        return self._verdict_message(self._verdict.outcome) if self._verdict else None

    def _verdict_message(self, outcome: Outcome) -> Message:
        game = self._session.game
        words = verdict_in_words(outcome, game.position)
        if outcome == "winnable":
            return Message(words, "good", (Offer("show_me"),))
        if outcome == "unwinnable":
            return Message(words, "bad", (Offer("rewind"),) if game.move_count else ())
        return Message(words)

    @property
    def _verdict(self) -> Verdict | None:
        return self._verdicts.about(self._session.game)

    @property
    def _win_to_shorten(self) -> Moves | None:
        """A known win from here, while it is still as the search found it."""
        verdict = self._verdict
        return verdict.moves if verdict and verdict.moves and not self._verdicts.wins_are_short else None

    @property
    def live(self) -> bool:
        """Is the verdict to be shown at every move?"""
        return self._settings().live_verdict and self._session.begun and not self._session.over

    @property
    def _live_allowed(self) -> bool:
        return self.live and "verdict" in self._session.saved.aids.split()

    @property
    def live_outcome(self) -> Outcome | None:
        """None until it is known, and has been noted as an aid."""
        return self._verdict.outcome if self._live_allowed and self._verdict else None
