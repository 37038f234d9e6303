"""Hints and verdicts: the question that is pending, what is known, and what the solver must still find.

Nothing here waits. A front end runs `job`, wherever it likes, and hands the result to `take_answer`. The
message is worked out from the question and what is known, so it can never outlive either.
"""

from collections.abc import Callable, Hashable
from itertools import accumulate, takewhile
from typing import Any, Literal

from ...engine.dead_ends import position_key
from ...engine.errors import IllegalMove
from ...engine.game import Game
from ...engine.moves import DRAW, Move
from ...engine.position import Position
from ...engine.rules.base import Rules
from ...engine.view import View, all_seen
from ...engine.words import counted, sentence
from ...solver.jobs import Job, find_hints, find_turning_point, find_verdict, shorten_win
from ...solver.results.hint import NOTHING_USEFUL, Hint, StandingHint, hints_to_give
from ...solver.results.verdict import Moves, Outcome, TurningPoint, Verdict
from ..session import Session
from ..settings import Settings
from .endings import GIVE_UP_AND_REVIEW, NEXT_DEAL
from .messages import Choose, Message, Offer, ShowWin

Question = Literal["hint", "play_hint", "verdict", "rewind", "show_me"]
_SECONDS_FOR_THE_DEAL = 1.0
OUTCOME_NAMES: dict[Outcome, str] = {"winnable": "Winnable", "unwinnable": "Unwinnable", "unknown": "Unknown"}
_LOOKING = Message("Looking at every card…", "text")
VERDICT = Offer("verdict", "Can it still be won?")


class KnownVerdicts:
    """The verdicts found so far in one game. On a known win, or after a known loss, none needs a search."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._wins: dict[Hashable, tuple[Move, ...]] = {}
        self.wins_are_short = False  # and so fit to be shown
        self._loss: tuple[int, Position] | None = None
        self._unknown: Position | None = None

    def learn(self, game: Game, verdict: Verdict, short: bool = False) -> None:
        if verdict.outcome == "winnable":
            self.wins_are_short = short
            line = accumulate(verdict.moves, self._rules.after, initial=game.position)
            self._wins = {position_key(self._rules, each): verdict.moves[n:] for n, each in enumerate(line)}
        elif verdict.outcome == "unwinnable":
            self._loss = game.index, game.position
        else:
            self._unknown = game.position

    def about(self, game: Game) -> Verdict | None:
        if (moves := self._wins.get(position_key(self._rules, game.position))) is not None:
            return Verdict("winnable", moves)
        index, lost = self._loss or (-1, None)
        if game.lost or (game.start <= index <= game.index and game.positions[index] == lost):
            return Verdict("unwinnable")
        return Verdict("unknown") if game.position == self._unknown else None


def _start_of_win(rules: Rules, position: Position, win: tuple[Move, ...]) -> str:
    """Tell the start of a winning line, as far as its first move that is not a draw."""
    draws = len(list(takewhile(DRAW.__eq__, win)))
    return Hint(win[: draws + 1], "keeps the win").told(rules, View(position))


def verdict_in_words(outcome: Outcome, position: Position) -> str:
    if outcome == "unknown":
        return "Unknown: the solver saw every card, and could not tell in time."
    if all_seen(position):
        return f"{OUTCOME_NAMES[outcome]}, going by every card."
    return f"{OUTCOME_NAMES[outcome]}, going by every card, hidden ones too."


def ways_to_get_unstuck(session: Session) -> Choose:
    """Ask a player who is stuck which aid is wanted, since asking must not itself cost a clean win."""
    rewind = [Offer("rewind", "Rewind to where it could be won")] if session.game.index else []
    ways = Offer("show_me", "Show me how to win"), Offer("watch_coach", "Watch the coach play")
    return Choose("Stuck?", "Each of these counts as an aid.", (VERDICT, *rewind, *ways))


class Assistance:
    """The help that a player has asked for in one game, and what the solver has found for it."""

    def __init__(self, session: Session, settings: Callable[[], Settings]) -> None:
        self._session, self._settings = session, settings
        self._verdicts = KnownVerdicts(session.rules)
        self._deal_outcome = session.saved.verdict
        self.question: Question | None = None
        self._plan = StandingHint(session.rules)
        self._leads = False  # The plan is the coach's own, and so shows again after each of its moves.
        # The coach does not object to these. They are the moves that it has shown, or has checked already.
        self.let_be: set[tuple[Position, Move | None]] = set()
        # These four are about the present position.
        self._standing: Hint | None = None  # the rest of the plan that the player is following
        self._hints: list[Hint] | None = None
        self._hints_passed = 0
        self._turning_point: TurningPoint | None = None

    def ask(self, question: Question) -> None:
        self._session.use("hint" if question == "hint" else "verdict")
        self._hints_passed = self._hints_passed + 1 if question == self.question == "hint" else 0
        self.question, self._leads = question, False

    def lead(self, hint: Hint) -> None:
        """Show a warning's better moves as the hint, until they have been made or the player leaves them."""
        self.question, self._standing, self._hints_passed, self._leads = "hint", hint, 0, True

    def play_hint(self) -> None:
        """Have the hint played that is showing, or that the solver is still finding."""
        self.question = "play_hint"

    def withdraw(self) -> None:
        self.question = None

    def step_away(self) -> None:
        """Withdraw any question whose answer would move a card or open a screen while the player is away."""
        if self.question in ("play_hint", "rewind", "show_me"):
            self.withdraw()

    def forget(self) -> None:
        """Drop the question and the answers about the last position, now that it has changed."""
        self.question = self._hints = self._turning_point = None
        self._standing = self._plan.hint_at(self._session.game.view)
        if self._leads and self._standing:
            self.lead(self._standing)
        else:
            self._leads = False

    @property
    def waiting(self) -> bool:
        """Whether the player's question is still without its answer."""
        match self.question:
            case "hint" | "play_hint":
                return self._hints is None and (not self._hints_to_give or self._hints_passed > 0)
            case "rewind":
                return self._turning_point is None
            case "verdict":
                return self._verdict is None or self._needs_deal_verdict
            case "show_me":
                return self._verdict is None or self._needs_deal_verdict or self._win_to_shorten is not None
        return False

    @property
    def job(self) -> Job[Any] | None:
        """The job that the player's question needs, or else one that the player may want next."""
        game, question = self._session.game, self.question if self.waiting else None
        if question == "rewind":
            return find_turning_point(game)
        # A verdict of "winnable" offers "show me", so the line is got ready as soon as that is said.
        if self.question in ("verdict", "show_me") and (win := self._win_to_shorten):
            return shorten_win(game.rules, game.position, win)
        if question in ("verdict", "show_me") or (not question and self._live_allowed):
            if not self._verdict:
                return find_verdict(game.rules, game.position)
            if self._needs_deal_verdict:
                return self._deal_job
        return find_hints(game.rules, game.view) if self._hints is None and not self._session.over else None

    def take_answer(self, job: Job[Any], answer: Any) -> None:
        """Record the solver's answer to a job, unless it is about an earlier position."""
        game = self._session.game
        if job == find_hints(game.rules, game.view):
            self._hints = answer
        elif job == self._deal_job:
            self._deal_outcome = answer.outcome
        elif job == find_verdict(game.rules, game.position):
            self._verdicts.learn(game, answer)
        elif (win := self._win_to_shorten) and job == shorten_win(game.rules, game.position, win):
            self._verdicts.learn(game, Verdict("winnable", answer), short=True)
        elif job == find_turning_point(game):
            self._turning_point = answer

    def carry_out(self) -> Message | ShowWin | None:
        """Do what the question asked for, once its answer is known, and return what is to be shown."""
        if self.waiting:
            return None
        if hint := self.hint:
            self._plan.follow(hint, self._session.game.view)
            self._note_shown(tuple(move for each in (hint, *hint.later) for move in each.moves))
        if self.question == "play_hint":
            self.question = "hint"
            if hint := self.hint:
                self._session.play(*hint.moves)
        if self.question == "rewind" and self._turning_point:
            return self._rewind(self._turning_point)
        if self.question == "show_me" and (verdict := self._verdict):
            self.question = "verdict"
            if verdict.outcome == "winnable":
                self._session.use("demonstration")
                self._note_shown(verdict.moves)
                return ShowWin(self._session.game, verdict.moves)
        return None

    def _note_shown(self, moves: Moves) -> None:
        game = self._session.game
        self.let_be.update(
            zip(accumulate(moves, game.rules.after, initial=game.position), moves, strict=False)
        )

    def _rewind(self, turn: TurningPoint) -> Message | None:
        self.withdraw()
        game, index = self._session.game, turn.last_winnable
        if index is None:
            hopeless, self._deal_outcome = turn.deal == "unwinnable", turn.deal
            raise IllegalMove(
                "This deal could never be won" if hopeless else "No winnable position was found"
            )
        self._verdicts.learn(game.at(index), Verdict("winnable", turn.win), short=True)
        if index == game.index:
            self.question = "verdict"
            return None
        self._session.rewind(index)
        self._note_shown(turn.win)
        way = _start_of_win(game.rules, game.positions[index], turn.win)
        return Message(f"Back {counted(game.index - index, 'move')}. {way}", "good", (Offer("show_me"),))

    @property
    def _hints_to_give(self) -> list[Hint] | None:
        game = self._session.game
        return hints_to_give(game.rules, game.view, self._standing, self._hints)

    @property
    def hint(self) -> Hint | None:
        """The hint that is showing, if the player has asked for one."""
        if self.question != "hint" or self.waiting or not (hints := self._hints_to_give):
            return None
        return hints[self._hints_passed % len(hints)]

    @property
    def message(self) -> Message | None:
        game = self._session.game
        if not self.question:
            return None
        if self.waiting:
            return Message("Thinking…", "hint") if self.question in ("hint", "play_hint") else _LOOKING
        if hint := self.hint:
            return Message(hint.told(game.rules, game.view), "hint", (Offer("pick", "Play it"),))
        if self.question == "hint":
            return self.ending
        return self._verdict_message(self._verdict.outcome) if self._verdict else None

    def _verdict_message(self, outcome: Outcome) -> Message:
        game = self._session.game
        words = verdict_in_words(outcome, game.position)
        if outcome == "winnable":
            return Message(words, "good", (Offer("show_me"),))
        if outcome == "unknown":
            return Message(words)
        if self._deal_outcome == "unwinnable" or not game.move_count:
            return Message(
                "Unwinnable: this deal could never be won, going by every card.", "bad", self.ways_out()
            )
        return Message(words, "bad", self.ways_out(Offer("rewind"), Offer("undo")))

    def ways_out(self, *ways_back: Offer) -> tuple[Offer, ...]:
        if self._session.status != "playing":  # A dead end's banner has them.
            return ()
        return (*ways_back, GIVE_UP_AND_REVIEW, NEXT_DEAL) if self._session.game.index else (NEXT_DEAL,)

    @property
    def ending(self) -> Message | None:
        """The message that playing on is no use, with the ways out, once that is known."""
        if self._hints == [] and self._session.status != "won":
            ways_back = [Offer("undo")] if self._session.game.index else []
            return Message(f"{sentence(NOTHING_USEFUL)}.", "hint", self.ways_out(*ways_back))
        if self.live_outcome == "unwinnable" and not self._needs_deal_verdict:
            return self._verdict_message("unwinnable")
        return None

    @property
    def _deal_job(self) -> Job[Verdict]:
        return find_verdict(
            self._session.rules, self._session.game.positions[0], seconds=_SECONDS_FOR_THE_DEAL
        )

    @property
    def _needs_deal_verdict(self) -> bool:
        """Whether the game is lost, and it is not yet known if there is a win to rewind to."""
        lost = self._verdict is not None and self._verdict.outcome == "unwinnable"
        return lost and self._deal_outcome is None and self._session.game.move_count > 0

    @property
    def _verdict(self) -> Verdict | None:
        return self._verdicts.about(self._session.game)

    @property
    def _win_to_shorten(self) -> Moves | None:
        """The known win from this position, if it is still too long to be shown."""
        verdict = self._verdict
        return verdict.moves if verdict and verdict.moves and not self._verdicts.wins_are_short else None

    @property
    def live(self) -> bool:
        """Whether the verdict is to be shown at every move."""
        return self._settings().live_verdict and self._session.begun and not self._session.over

    @property
    def _live_allowed(self) -> bool:
        return self.live and "verdict" in self._session.saved.aids.split()

    @property
    def live_outcome(self) -> Outcome | None:
        """The live verdict, once it is known and has been noted as an aid."""
        return self._verdict.outcome if self._live_allowed and self._verdict else None
