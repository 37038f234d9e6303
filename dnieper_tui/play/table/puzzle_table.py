"""The table in a sitting of puzzles. It touches no game."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial, reduce
from typing import Any, Literal

from ...engine.automatic import sent_up, why_none_is_safe
from ...engine.cards import UNSEEN
from ...engine.errors import IllegalMove
from ...engine.game import Game
from ...engine.moves import DRAW, WASTE, Move
from ...engine.position import Position
from ...engine.rules.base import Rules
from ...engine.view import shows_unseen, view_of
from ...solver.jobs import Job
from ...solver.results.hint import plan_in_words
from ...solver.results.judgement import Kind
from ...solver.results.puzzle_words import GOAL_NAMES, IDEA_NAMES, first_step, line_in_words
from ...solver.results.verdict import Moves
from ..library import Library
from ..puzzles import schedule, tally
from ..puzzles.attempts import Attempt, ChoiceAttempt, GoalAttempt, State
from ..puzzles.sitting import PUZZLES_A_SITTING, Round, Sitting
from ..reviews.queue import ReviewQueue
from .bars import draw_button
from .messages import Display, Message, Offer, Tone
from .prompts import KeyNames, cards_in_hand, stock_card
from .selection import Selection
from .table import Table

NEXT, SKIP = Offer("next_deal", "Next"), Offer("next_deal", "Skip", sense="skip")
AGAIN, HINT, SHOW_ME = Offer("undo", "Try again"), Offer("hint"), Offer("show_me")
PLAY_IT, MORE = Offer("pick", "Play it"), Offer("next_deal", "More puzzles", sense="more")
_OFFERS: dict[State, tuple[Offer, ...]] = {
    "asking": (HINT, SHOW_ME, SKIP),
    "marking": (),
    "right": (NEXT,),
    "wrong": (AGAIN, HINT, SHOW_ME, NEXT),
}
_TONES: dict[State, Tone] = {"asking": "accent", "marking": "text", "right": "good", "wrong": "bad"}


class PuzzleTable(Table):
    """The table in a sitting of puzzles. The player may have asked for `rules`, a `level` or a `habit`.

    >>> from contextlib import closing
    >>> with closing(Library()) as library:
    ...     table = PuzzleTable(library, ReviewQueue(library), level=1)
    ...     while table.waiting:
    ...         table.take_answer(table.job, table.job.run())
    >>> table.state, table.attempt.puzzle.level
    ('asking', 1)
    """

    def __init__(
        self,
        library: Library,
        reviews: ReviewQueue,
        rules: Rules | None = None,
        level: int | None = None,
        habit: Kind | None = None,
    ) -> None:
        self.sitting = Sitting(library, reviews, rules, level, habit)
        rules = self.sitting.rules
        super().__init__(library, Game(rules, (rules.deal(1),)))  # It lies face down until a puzzle comes.
        self.attempt: Attempt | None = None
        self.is_over = False  # the sitting is, and its summary is showing
        self._help: Literal["hint", "show_me"] | None = None  # that the player has asked for
        self._is_browsing = False  # in the stock list, with the arrows
        self._stopped = False  # the solver has, and the next input starts it again
        self.actions |= {
            NEXT.action: self._next,
            HINT.action: partial(self._ask_for_help, "hint"),
            SHOW_ME.action: partial(self._ask_for_help, "show_me"),
            "redo": self._redo,
            "send_up": self._send_up,
        }

    # What a front end shows.

    @property
    def state(self) -> State | None:
        """How far the attempt has come, or None between puzzles."""
        return self.attempt.state if self.attempt else None

    @property
    def position(self) -> Position:
        return as_shown(self.game).position

    @property
    def title(self) -> str:
        return self._titles[0]

    @property
    def takes_moves(self) -> bool:
        return self.state == "asking"

    @property
    def hidden(self) -> bool:
        return not self.attempt

    @property
    def offers(self) -> tuple[Offer, ...]:
        """What the player can do next. Unless it is their move, Enter does the first."""
        if self.is_over:
            return (MORE,)
        return (_OFFERS[self.state] if self.state else ()) or ((NEXT,) if self._stopped else ())

    @property
    def shown_line(self) -> Moves:
        """The moves that the player has asked to be shown, once the solver has found them."""
        if not (self._help and self.attempt) or self.attempt.job:
            return ()
        return self.attempt.line[1] if self._help == "show_me" else first_step(self.attempt.line[1])

    @property
    def message(self) -> Message:
        if self._note:
            return self._note
        if self.is_over:
            sitting = self.sitting
            results, outlook = tally.results(sitting), tally.outlook(sitting)
            return Message(tally.headline(sitting), "good", (), results, outlook, is_list=True)
        if not self.attempt:
            return Message("Setting a puzzle.", "text")
        if line := self.shown_line:
            return Message(line_in_words(self.game.rules, self.position, line), "hint", (PLAY_IT,))
        state, words = self.attempt.state, self.attempt.words
        if state == "right":
            words = " ".join(
                filter(None, (words, self._own_mistake, schedule.comes_back(self._current.saved)))
            )
        elif state == "asking" and not self.game.index:
            words = f"{words} {self.sitting.remark(self.attempt.puzzle)}".strip()
        offers = (self.offers[0]._replace(action="pick"),) if state in ("right", "wrong") else ()
        return Message(words, _TONES[state], offers)

    @property
    def has_news(self) -> bool:
        """Whether the message is more than the puzzle's question."""
        return bool(self._note or self.shown_line) or not (self.attempt and self.attempt.is_question)

    def display(self, keys: KeyNames) -> Display:
        marks = tally.marks(self.sitting, self.is_over or not self.attempt)
        due = f"{self.sitting.due:,} due   " if self.sitting.due else ""
        display = Display([(each, due + marks) for each in self._titles], self._buttons, bare=self.hidden)
        if not self.attempt:
            if self.is_over and not self._note:
                offers = (MORE._replace(action="pick"), Offer("let_go", "Leave"))
                return display._replace(box=self.message._replace(offers=offers))
            return display._replace(message=self.message)
        prompt = cards_in_hand(self.selection, self.device, keys)
        if self._is_browsing and not self._note and (chosen := self._chosen_in_stock):
            prompt = stock_card(chosen)
        return display._replace(
            cursor=self.selection.cursor if self.takes_moves else None,
            hint=next(iter(self.shown_line), None),
            named=self.attempt.named,
            message=prompt or self.message,
            stock=self._listed_stock(pointing=not self._help),
        )

    @property
    def _current(self) -> Round:
        return self.sitting.rounds[-1]

    @property
    def _titles(self) -> list[str]:
        """The wordings of the title, fullest first."""
        if not self.attempt:
            habit = self.sitting.habit
            return [*([f"Puzzles · {IDEA_NAMES[habit]}"] if habit else []), "Puzzles"]
        puzzle, place = self.attempt.puzzle, f"Puzzle {len(self.sitting.rounds)} of {PUZZLES_A_SITTING}"
        task = GOAL_NAMES[puzzle.goal] + (f" · level {puzzle.level}" if puzzle.level else "")
        game = f"Your game of {super().title}" if self._current.saved.source else super().title
        return [f"{place} · {task} · {game}", f"{task} · {game}", f"{task} · {puzzle.rules.name}", task]

    @property
    def _own_mistake(self) -> str:
        puzzle = self._current.puzzle
        if not self._current.saved.source:
            return ""
        return f"In your game you chose: {plan_in_words(puzzle.rules, puzzle.position, puzzle.played)}."

    @property
    def _buttons(self) -> list[Offer]:
        rules, offers, playing = self.game.rules, self.offers, self.takes_moves
        has_waste = bool(self.attempt) and WASTE in rules.piles
        can_undo = self.state in ("asking", "right", "wrong") and self.game.index > 0
        return [
            draw_button(rules)._replace(enabled=playing and not self._draw_refusal(self.position)),
            Offer("undo", enabled=can_undo),
            HINT._replace(enabled=HINT in offers),
            SHOW_ME._replace(enabled=SHOW_ME in offers, rank=1),
            SKIP if SKIP in offers and not self._current.result else NEXT._replace(enabled=bool(offers)),
            Offer("restart", rank=4, enabled=bool(self.attempt) and self.game.index > 0),
            Offer("draw_on", rank=5, enabled=playing and has_waste),
            Offer("send_up", rank=5, enabled=playing),
            Offer("stock_list", rank=2, enabled=has_waste),
        ]

    # The player's input.

    def do(self, action: str) -> None:
        if not self.attempt:
            if self.is_over and action not in ("pick", MORE.action):
                return
            action = NEXT.action  # Otherwise all that a key can do is look for a puzzle again.
        elif action == "pick" and self.state in ("right", "wrong"):
            action = self.offers[0].action
        elif action == "pick" and (line := self.shown_line):
            with self._turn(SHOW_ME.action):  # A solution stays showing, and a hint does not.
                self._play(*first_step(line))
            return
        super().do(action)

    # The solver's work.

    @property
    def job(self) -> Job[Any] | None:
        if self._stopped:
            return None
        return (self.attempt and self.attempt.job) or self.sitting.job(waiting=self._wants_a_puzzle)

    @property
    def waiting(self) -> bool:
        return not self._stopped and (bool(self.attempt.job) if self.attempt else self._wants_a_puzzle)

    @property
    def holds_keys(self) -> bool:
        return self.waiting and (self.state == "marking" or bool(self._help))

    def take_answer(self, job: Job[Any], answer: Any) -> None:
        if job != self.job:
            return
        with self._changes():
            if self.attempt and job == self.attempt.job:
                for move in self.attempt.take_answer(answer):
                    self._go_to(self.game.play(move, automatic=True))
            else:
                self.sitting.take_answer(job, answer)

    def solver_stopped(self) -> None:
        self.sitting.solver_stopped(self.job)
        if self.waiting:
            super().solver_stopped()
        self._stopped = True

    # The steps of a turn.

    @property
    def _wants_a_puzzle(self) -> bool:
        return not (self.attempt or self.is_over)

    def _begin_turn(self, action: str) -> None:
        super()._begin_turn(action)
        self._stopped, self._is_browsing = False, action in ("left", "right")
        if action != self._help:
            self._help = None

    @contextmanager
    def _changes(self) -> Iterator[None]:
        with super()._changes():
            yield
        with super()._changes():
            self._catch_up()

    def _catch_up(self) -> None:
        """Do what follows from how things stand: set a puzzle, count a result, or go back for help."""
        if self._wants_a_puzzle and (asked := self.sitting.next_round()):
            self._begin(asked)
        if not (attempt := self.attempt):
            return
        attempt.was_helped |= bool(self._help)
        if attempt.state == "right":
            self._help, self._current.idea_name = None, attempt.idea_name
        elif self._help and not attempt.job:
            self._go_to(self.game.at(attempt.line[0]))
        if not self._current.result and (self._help or attempt.state in ("right", "wrong")):
            self.sitting.record(self._current, "solved" if attempt.state == "right" else "missed")

    def _begin(self, asked: Round) -> None:
        puzzle, rules = asked.puzzle, asked.puzzle.rules
        # A fresh puzzle has its deal, so the card that is turned up can be shown.
        start = reduce(rules.after, puzzle.moves, rules.deal(puzzle.deal)) if puzzle.deal else puzzle.position
        self.attempt = GoalAttempt(puzzle) if puzzle.goal else ChoiceAttempt(puzzle)
        self._game, self.selection = Game(rules, (start,)), Selection(rules, start)
        self.stock_list.close()
        if self.stock.cards:
            self.stock_list.open()

    def _next(self) -> None:
        """Go on to the next puzzle, or to the summary after the last. One that is skipped stays due."""
        if self.is_over:
            self.sitting.begin_again()
        self.attempt, self.is_over = None, self.sitting.is_full
        self._go_to(self.game.at(0))

    def _draw_refusal(self, position: Position) -> str | None:
        # A choice that an earlier release stored can have a draw for its answer.
        line = (*self.game.moves, DRAW)
        is_the_answer = self.attempt and self.attempt.puzzle.solution[: len(line)] == line
        if UNSEEN in view_of(position).known.stock and not is_the_answer:
            return "The cards to come had not been seen, so a draw is no answer here"
        return self.game.rules.refusal(position, DRAW)

    def _play(self, *moves: Move) -> None:
        for move in moves:
            if self.takes_moves:
                if move == DRAW and (reason := self._draw_refusal(self.position)):
                    raise IllegalMove(reason)
                super()._play(move)

    def _go_to(self, game: Game) -> None:
        super()._go_to(game)
        if self.attempt:
            self.attempt.follow(game)

    def _undo(self) -> None:
        """Take back one move, or after a wrong one, all since the last that is known to be sound."""
        if self.attempt and self.state == "wrong":
            self._go_to(self.game.at(self.attempt.line[0]))
        else:
            super()._undo()

    def _redo(self) -> None:
        if self.game.index == len(self.game.log):
            raise IllegalMove("There is nothing to redo")
        self._go_to(self.game.redo())

    def _send_up(self) -> None:
        rules, position = self.game.rules, self.position
        if not (moves := sent_up(rules, view_of(position).known, "safe")):
            raise IllegalMove(why_none_is_safe(rules, position))
        self._play(*moves)

    def _ask_for_help(self, kind: Literal["hint", "show_me"]) -> None:
        """Show the next move from here, or the whole solution from the start. Either counts as a miss."""
        if kind == "show_me" or self.state == "right":
            self._go_to(self.game.at(0))
        self._help = kind


def as_shown(game: Game) -> Game:
    """Give a game as the player is to see it. A stored puzzle knows no unseen card, so each stays hidden."""
    if not shows_unseen(game.position):
        return game
    if game.moves[-1] == DRAW:
        return game.at(game.index - 1)
    hidden = game.position._replace(down=game.positions[game.index - 1].down)
    return replace(game, positions=(*game.positions[: game.index], hidden))
