"""Puzzles, one after another, and all that a key or a click can do to them. No game is touched."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, Literal

from ...engine.cards import Card
from ...engine.catalogue import title
from ...engine.errors import BadInput, IllegalMove
from ...engine.game import Game
from ...engine.moves import DRAW, WASTE, Move, Pile
from ...engine.position import Position
from ...engine.stock import SeenCard, draws_to_next_play, seen_cards, with_blanks
from ...engine.view import all_seen
from ...engine.words import describe
from ...solver.process.jobs import Job
from ...solver.process.review_jobs import MakePuzzle, MarkAnswer
from ...solver.results.hint import plan_in_words
from ...solver.results.review import Marking, Puzzle, Review
from ...solver.results.verdict import Moves
from ...solver.review.decisions import decides, shows_a_card
from ...solver.review.notes import better_in_words
from ...storage.saved_puzzle import SavedPuzzle
from .. import clock
from ..errors import StorageError, refusal_in_words
from ..library import Library
from ..puzzles import schedule
from ..puzzles.stored import unsaved_puzzle
from ..reviews.queue import ReviewQueue
from ..reviews.reviewer import Reviewer
from .messages import Message, Offer
from .selection import Gesture, Selection, Spot

State = Literal["making", "asking", "marking", "right", "wrong", "shown"]
NEXT, AGAIN, ANSWER = Offer("next_deal", "Next puzzle"), Offer("undo", "Try again"), Offer("hint", "Answer")
SKIP = NEXT._replace(label="Skip")
_MAKING = "No puzzle of yours is due. Making a fresh one…"


class Attempt:
    """At one puzzle. Its game is played on the view, so it has no unseen card to give away."""

    def __init__(self, saved: SavedPuzzle, puzzle: Puzzle) -> None:
        self.saved, self.puzzle = saved, puzzle
        self.game = Game(puzzle.rules, (puzzle.position,))
        self.selection = Selection(puzzle.rules, puzzle.position)
        self.answer: Moves = ()
        self.gave_up = False
        self.marking: Marking | None = None
        self.counted = False  # only the first answer is

    @property
    def position(self) -> Position:
        """As it is shown. A card that the answer would turn up stays face down."""
        game = self.game
        if not game.index or not shows_a_card(game.rules, game.positions[-2], game.moves[-1]):
            return game.position
        before = game.positions[-2]
        return before if game.moves[-1] == DRAW else game.position._replace(down=before.down)

    @property
    def shown(self) -> Game:
        return Game(self.game.rules, (self.position,))

    @property
    def stock(self) -> list[SeenCard]:
        rules = self.game.rules
        return seen_cards(rules, with_blanks(self.position)) if WASTE in rules.piles else []

    @property
    def is_drawing(self) -> bool:
        return self.game.moves[-1:] == [DRAW]

    def play(self, move: Move) -> None:
        rules, before = self.game.rules, self.game.position
        self.go_to(self.game.play(move))
        moves, planned = tuple(self.game.moves), (self.puzzle.played, self.puzzle.better)
        if decides(rules, before, move) or moves in planned:
            self.answer = moves

    def go_to(self, game: Game) -> None:
        self.game, self.answer, self.marking, self.gave_up = game.without_redo(), (), None, False
        self.selection.update(self.position)


class PuzzleTable:
    """As with `Table`, no method raises for a refusal or waits. A front end runs `job`, and looks."""

    def __init__(self, library: Library, review_queue: ReviewQueue) -> None:
        self._library, self._review_queue = library, review_queue
        self._reviewer: Reviewer | None = None  # of a recent game, which may have a puzzle in it
        self._met: set[str] = set()
        self._refusal: Message | None = None
        self.attempt: Attempt | None = None
        self.due = 0
        self._stopped = False
        self.do(NEXT.action)

    @property
    def state(self) -> State:
        if not (attempt := self.attempt):
            return "making"
        if not attempt.marking:
            return "marking" if attempt.answer else "asking"
        return "shown" if attempt.gave_up else "right" if attempt.marking.right else "wrong"

    @property
    def job(self) -> Job[Any] | None:
        if self._stopped:
            return None
        if not self.attempt:
            return self._reviewer.review_job if self._reviewer else MakePuzzle(self._library.settings.rules())
        return MarkAnswer(self.attempt.puzzle, self.attempt.answer) if self.state == "marking" else None

    @property
    def title(self) -> str:
        return f"Puzzle · {title(self.attempt.puzzle.rules)}" if self.attempt else "Puzzle"

    @property
    def named(self) -> tuple[Card, ...]:
        """The cards that the message's explanation names."""
        marking = self.attempt and self.attempt.marking
        return marking.cause.cards if marking and marking.cause else ()

    @property
    def offers(self) -> tuple[Offer, ...]:
        match self.state:
            case "asking":
                return ANSWER, SKIP
            case "wrong":
                return AGAIN, ANSWER, NEXT
            case "shown":
                return AGAIN, NEXT
            case "right":
                return (NEXT,)
        return (NEXT,) if self._stopped else ()

    @property
    def message(self) -> Message:
        if self._refusal:
            return self._refusal
        if not (attempt := self.attempt):
            return Message("Looking through your recent games…" if self._reviewer else _MAKING, "text")
        if attempt.marking:
            return self._marked(attempt, attempt.marking)
        return Message("Weighing that move…", "text") if attempt.answer else _question(attempt)

    def _marked(self, attempt: Attempt, marking: Marking) -> Message:
        puzzle, back = attempt.puzzle, schedule.comes_back(attempt.saved)
        rules, position, cause = puzzle.rules, puzzle.position, marking.cause
        if self.state == "wrong":
            why = "The game cannot be won after it." if all_seen(position) else "Another does clearly better."
            why = cause.words if cause else why
            return Message(_joined("Not that one.", why, back), "bad")
        if self.state == "shown":
            verdict = better_in_words(rules, position, puzzle.played, puzzle.better)
        elif attempt.answer == puzzle.better[: len(attempt.answer)]:
            verdict = "Right."
        else:
            verdict = f"Right: about as good as the coach's {plan_in_words(rules, position, puzzle.better)}."
        played = plan_in_words(rules, position, puzzle.played)
        why = f"Why not {played}? {cause.words}" if cause else ""
        return Message(_joined(verdict, why, back), "hint" if attempt.gave_up else "good")

    def take_answer(self, answer: Review | Puzzle | Marking) -> None:
        """To `job`."""
        if isinstance(answer, Review):
            if self._reviewer:
                self._reviewer.take(answer)
            if answer.done:
                self.do(NEXT.action)
        elif isinstance(answer, Puzzle):
            self.attempt = Attempt(unsaved_puzzle(answer), answer)
        elif attempt := self.attempt:
            attempt.marking = answer
            with self._turn():
                self._count(attempt, answer.right)

    def solver_stopped(self) -> None:
        """Whatever the player does next starts it again."""
        if self._reviewer:
            self._review_queue.give_up(self._reviewer)
        self._stopped = True
        self.say("The solver stopped. Ask again to restart it.")

    def _count(self, attempt: Attempt, right: bool) -> None:
        if attempt.counted:
            return
        tried = schedule.after_a_try(attempt.saved, right)
        # A fresh puzzle is kept only once it has been missed.
        if tried.due_on or tried.source or attempt.saved.tried_at:
            tried = self._library.puzzles.save_try(attempt.saved, tried)
        attempt.saved, attempt.counted = tried, True
        self._count_due()

    def _count_due(self) -> None:
        self.due = self._library.puzzles.count_due(clock.today().isoformat())

    def do(self, action: str) -> None:
        """One of `ACTIONS`. Once an answer has been marked, Enter goes on to what is offered first."""
        if action == "pick" and self.state in ("right", "wrong", "shown"):
            action = self.offers[0].action
        with self._turn():
            if action == NEXT.action:
                self._next()
            elif self.attempt and action in _AT_ANY_TIME:
                _AT_ANY_TIME[action](self.attempt)
            elif attempt := self._open_attempt():
                _play(attempt, _WHILE_ASKED[action](attempt))

    def name_pile(self, pile: Pile) -> None:
        self._move(lambda attempt: attempt.selection.point(Spot(pile)))

    def point(self, gesture: Gesture) -> None:
        if self.attempt:
            self.attempt.selection.cursor = None
        one_click = self._library.settings.one_click
        self._move(lambda attempt: attempt.selection.gesture(gesture, one_click))

    def name_piles(self, source: Pile, target: Pile) -> None:
        def between(attempt: Attempt) -> Move | None:
            attempt.selection.let_go()
            attempt.selection.pick_up(Spot(source))
            return attempt.selection.point(Spot(target))

        self._move(between)

    def play_written(self, text: str) -> None:
        self._move(lambda attempt: attempt.game.rules.read_move(attempt.game.position, text))

    def draw_to(self, card: Card) -> None:
        def draws(attempt: Attempt) -> None:
            if (count := next((each.draws for each in attempt.stock if each.card == card), None)) is None:
                raise IllegalMove(f"No number of draws brings {card} to the top")
            _draw(attempt, count)

        self._move(draws)

    def say(self, words: str) -> None:
        self._refusal = Message(words, "bad", refusal=True)

    def _move(self, meaning: Callable[[Attempt], Move | None]) -> None:
        with self._turn():
            if attempt := self._open_attempt():
                _play(attempt, meaning(attempt))

    def _open_attempt(self) -> Attempt | None:
        return self.attempt if self.state == "asking" else None

    @contextmanager
    def _turn(self) -> Iterator[None]:
        self._refusal, self._stopped = None, False
        try:
            yield
        except (BadInput, StorageError) as error:
            self.say(refusal_in_words(error))

    def _next(self) -> None:
        """One that is skipped stays due, for the next sitting."""
        if self.attempt:
            self._met.add(self.attempt.saved.key)
        self.attempt = self._reviewer = None
        if found := schedule.next_due(self._library, self._met):
            self.attempt = Attempt(*found)
        else:
            self._reviewer = self._review_queue.next_reviewer(with_report=False)
        self._count_due()


def _joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


def _question(attempt: Attempt) -> Message:
    puzzle = attempt.puzzle
    if attempt.game.index and not attempt.is_drawing:
        return Message("That decides nothing yet. Go on.", "text")
    mistake = describe(puzzle.rules, puzzle.position, puzzle.played[0])
    return Message(
        f"{'Your move' if attempt.saved.source else 'The move played'} was: {mistake}. Find a better move."
    )


def _play(attempt: Attempt, move: Move | None) -> None:
    if move:
        attempt.play(move)


def _draw(attempt: Attempt, times: int) -> None:
    for _ in range(times):
        if not attempt.answer:
            attempt.play(DRAW)


def _draw_on(attempt: Attempt) -> None:
    game = attempt.game
    _draw(attempt, draws_to_next_play(game.rules, game.position))


def _undo(attempt: Attempt) -> None:
    """After an answer, all the way."""
    if not (attempt.game.index or attempt.answer):
        raise IllegalMove("There is nothing to undo")
    attempt.go_to(attempt.game.at(0) if attempt.answer else attempt.game.undo())


def _show_answer(attempt: Attempt) -> None:
    attempt.go_to(attempt.game.at(0))
    attempt.answer, attempt.gave_up = attempt.puzzle.played, True


_AT_ANY_TIME: dict[str, Callable[[Attempt], None]] = {
    AGAIN.action: _undo,
    ANSWER.action: _show_answer,
    "restart": lambda attempt: attempt.go_to(attempt.game.at(0)),
}
_WHILE_ASKED: dict[str, Callable[[Attempt], Move | None]] = {
    "left": lambda attempt: attempt.selection.arrow(-1, 0),
    "right": lambda attempt: attempt.selection.arrow(1, 0),
    "up": lambda attempt: attempt.selection.arrow(0, -1),
    "down": lambda attempt: attempt.selection.arrow(0, 1),
    "pick": lambda attempt: attempt.selection.enter(),
    "let_go": lambda attempt: attempt.selection.let_go(),
    "draw": lambda attempt: DRAW,
    "draw_on": _draw_on,
}
ACTIONS = frozenset({NEXT.action, *_AT_ANY_TIME, *_WHILE_ASKED})
