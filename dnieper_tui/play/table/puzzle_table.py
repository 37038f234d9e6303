"""The table in a sitting of puzzles. It touches no game."""

from typing import Any

from ...engine.game import Game
from ...engine.moves import DRAW, WASTE, Move
from ...engine.position import Position
from ...solver.process.jobs import Job
from ...solver.process.review_jobs import MakePuzzle, MarkAnswer
from ...solver.results.review import Marking, Puzzle, Review
from .. import clock
from ..library import Library
from ..puzzles import schedule
from ..puzzles.attempt import Attempt, State, without_new_card
from ..puzzles.stored import unsaved_puzzle
from ..reviews.queue import ReviewQueue
from ..reviews.reviewer import Reviewer
from .bars import draw_button
from .messages import Display, Message, Offer, Tone
from .prompts import KeyNames
from .selection import Selection
from .table import Table

NEXT, SKIP = Offer("next_deal", "Next"), Offer("next_deal", "Skip")
AGAIN, ANSWER = Offer("undo", "Try again"), Offer("hint", "Answer")
_OFFERS: dict[State, tuple[Offer, ...]] = {
    "asking": (ANSWER, SKIP),
    "marking": (),
    "right": (NEXT,),
    "wrong": (AGAIN, ANSWER, NEXT),
    "shown": (AGAIN, NEXT),
}
_TONES: dict[State, Tone] = {"right": "good", "wrong": "bad", "shown": "hint"}


class PuzzleTable(Table):
    """The table in a sitting of puzzles: first those that are due, and then fresh ones.

    >>> from contextlib import closing
    >>> with closing(Library()) as library:
    ...     PuzzleTable(library, ReviewQueue(library)).message.text
    'No puzzle of yours is due. Making a fresh one…'
    """

    def __init__(self, library: Library, review_queue: ReviewQueue) -> None:
        rules = library.settings.rules()
        super().__init__(library, Game(rules, (rules.deal(1),)))  # It lies face down until a puzzle comes.
        self._review_queue = review_queue
        self._reviewer: Reviewer | None = None  # of a recent game, which may have a puzzle in it
        self._met: set[str] = set()  # the keys of this sitting's puzzles
        self._stopped = False  # the solver has, and the next input starts it again
        self.attempt: Attempt | None = None
        self.due = 0
        self.actions |= {NEXT.action: self._next} | dict.fromkeys(
            (ANSWER.action, "show_me"), self._show_answer
        )
        self.do(NEXT.action)

    @property
    def state(self) -> State | None:
        """How far the attempt has come, or None while a puzzle is being found."""
        return self.attempt.state if self.attempt else None

    @property
    def position(self) -> Position:
        return without_new_card(self.game)

    @property
    def title(self) -> str:
        return f"Puzzle · {super().title}" if self.attempt else "Puzzle"

    @property
    def takes_moves(self) -> bool:
        return self.state == "asking"

    @property
    def hidden(self) -> bool:
        return not self.attempt

    @property
    def offers(self) -> tuple[Offer, ...]:
        """What the player can do next. Once an answer has been marked, Enter does the first."""
        return (_OFFERS[self.state] if self.state else ()) or ((NEXT,) if self._stopped else ())

    @property
    def message(self) -> Message:
        if self._note:
            return self._note
        if not (attempt := self.attempt):
            making = "No puzzle of yours is due. Making a fresh one…"
            return Message("Looking through your recent games…" if self._reviewer else making, "text")
        if attempt.marking:
            return Message(attempt.result_in_words(attempt.marking), _TONES[attempt.state])
        if attempt.answer:
            return Message("Weighing that move…", "text")
        if self.game.index and self.game.moves[-1] != DRAW:
            return Message("That decides nothing yet. Go on.", "text")
        return Message(attempt.question)

    def display(self, keys: KeyNames) -> Display:
        display, game, attempt = super().display(keys), self.game, self.attempt
        has_stock = attempt is not None and WASTE in game.rules.piles
        cause = attempt.marking.cause if attempt and attempt.marking else None
        return display._replace(
            headings=[(self.title, f"{self.due:,} due" if self.due else "None due")],
            buttons=self._buttons(has_stock),
            cursor=display.cursor if self.takes_moves else None,
            hint=attempt.puzzle.better[0] if attempt and attempt.state == "shown" else None,
            named=cause.cards if cause else (),
            stock=self.stock if has_stock else None,
        )

    def _buttons(self, has_stock: bool) -> list[Offer]:
        game, offers = self.game, self.offers
        can_draw = self.takes_moves and game.rules.refusal(game.position, DRAW) is None
        undo = Offer("undo", enabled=self.takes_moves and game.index > 0, room=len(AGAIN.label))
        return [
            draw_button(game.rules)._replace(enabled=can_draw),
            AGAIN if AGAIN in offers else undo,
            ANSWER._replace(enabled=ANSWER in offers),
            NEXT if NEXT in offers else SKIP._replace(enabled=SKIP in offers),
            Offer("stock_list", rank=1, enabled=has_stock),
        ]

    def do(self, action: str) -> None:
        if not self.attempt:
            action = NEXT.action  # All that a key can do is look for a puzzle again.
        elif action == "pick" and self.attempt.marking:
            action = self.offers[0].action
        super().do(action)

    @property
    def job(self) -> Job[Any] | None:
        if self._stopped:
            return None
        if not self.attempt:
            return self._reviewer.review_job if self._reviewer else MakePuzzle(self.library.settings.rules())
        return MarkAnswer(self.attempt.puzzle, self.attempt.answer) if self.state == "marking" else None

    @property
    def holds_keys(self) -> bool:
        return isinstance(self.job, MarkAnswer)

    def take_answer(self, job: Job[Any], answer: Review | Puzzle | Marking) -> None:
        if job != self.job:
            return
        with self._changes():
            if isinstance(answer, Puzzle):
                self._begin(Attempt(unsaved_puzzle(answer), answer))
            elif isinstance(answer, Review) and self._reviewer:
                self._reviewer.take_answer(answer)
                if answer.done:
                    self._next()
            elif isinstance(answer, Marking) and self.attempt:
                self.attempt.mark(self.library, answer)
                self._count_due()

    def solver_stopped(self) -> None:
        if self._reviewer:
            self._review_queue.give_up(self._reviewer)
        self._stopped = True
        super().solver_stopped()

    def _begin_turn(self, action: str) -> None:
        self._note, self._stopped = None, False  # A refused key leaves the cards in hand.

    def _play(self, *moves: Move) -> None:
        for move in moves:
            if self.attempt and self.takes_moves:
                super()._play(move)
                self.attempt.consider(self.game)

    def _go_to(self, game: Game) -> None:
        super()._go_to(game)
        if self.attempt:
            self.attempt.take_back_answer()

    def _undo(self) -> None:
        """Take back one move, or the whole of an answer."""
        if self.takes_moves:
            super()._undo()
        else:
            self._go_to(self.game.at(0))

    def _show_answer(self) -> None:
        self._go_to(self.game.at(0))
        if self.attempt:
            self.attempt.give_up()

    def _next(self) -> None:
        """Go on to the next puzzle. One that is skipped stays due, for the next sitting."""
        self.attempt = self._reviewer = None
        if found := schedule.next_due(self.library, self._met):
            self._begin(Attempt(*found))
        else:
            self._reviewer = self._review_queue.next_reviewer(with_report=False)
        self._count_due()

    def _begin(self, attempt: Attempt) -> None:
        rules, position = attempt.puzzle.rules, attempt.puzzle.position
        self.attempt, self.selection = attempt, Selection(rules, position)
        self._game = Game(rules, (position,))
        self._met.add(attempt.saved.key)

    def _count_due(self) -> None:
        self.due = self.library.puzzles.count_due(clock.today().isoformat())
