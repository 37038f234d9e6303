"""An attempt at a puzzle: how it stands after the moves made so far, and what is said about that."""

from abc import ABC, abstractmethod
from collections.abc import Collection
from functools import reduce
from typing import Any, Literal

from ...engine.cards import Card
from ...engine.game import Game
from ...engine.moves import DRAW
from ...engine.words import counted, describe, sentence
from ...solver.jobs import Job, check_progress, mark_answer
from ...solver.lines.decisions import decides
from ...solver.lines.steps import steps_of
from ...solver.results.cause_words import cause_in_words
from ...solver.results.hint import plan_in_words
from ...solver.results.judgement import Cause, Judgement
from ...solver.results.percentages import chance_in_words
from ...solver.results.puzzle import Marking, Progress, Puzzle
from ...solver.results.puzzle_words import GOAL_NAMES, IDEA_NAMES, idea_in_words, obstacle_in_words
from ...solver.results.verdict import Moves

# "marking" is the wait for the solver's word on a move that was given as the answer.
State = Literal["asking", "marking", "right", "wrong"]


class Attempt(ABC):
    """The player's attempt at one puzzle. It follows the table's moves, and stores nothing."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.moves: Moves = ()
        self.was_helped = False  # by a hint or the solution, so there is nothing to praise

    def follow(self, game: Game) -> None:
        """Take note of the moves that now stand at the table."""
        self.moves = tuple(game.moves)

    @property
    @abstractmethod
    def state(self) -> State: ...

    @property
    @abstractmethod
    def job(self) -> Job[Any] | None:
        """What the solver must work out about the moves made so far."""

    @abstractmethod
    def take_answer(self, answer: Any) -> Moves:
        """Record the solver's answer to `job`, and return any moves that are to be made for the player."""

    @property
    @abstractmethod
    def line(self) -> tuple[int, Moves]:
        """How many of the moves made are known to be sound, and the moves that solve it after those."""

    @property
    @abstractmethod
    def words(self) -> str:
        """What to tell the player: the question, or how the attempt went and why."""

    @property
    def is_question(self) -> bool:
        """Whether `words` are only the question."""
        return self.state == "asking"

    @property
    @abstractmethod
    def named(self) -> tuple[Card, ...]:
        """The cards that `words` name."""

    @property
    @abstractmethod
    def idea_name(self) -> str:
        """The name of the puzzle's idea, or nothing if that is not known."""


class GoalAttempt(Attempt):
    """An attempt at a goal. The player need never wait: the solver's word on the moves comes when it can."""

    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle)
        self._judged = {Moves(): Progress("winnable", sound_moves=0, line=puzzle.solution)}
        self._reached = self._turned_up = False

    def follow(self, game: Game) -> None:
        super().follow(game)
        self._turned_up = game.position.down != game.positions[0].down
        self._reached = game.won if self.puzzle.goal == "win" else self._turned_up

    @property
    def _progress(self) -> Progress:
        """The solver's word on the moves made, or until that comes, on as many of them as it has seen."""
        starts = (self.moves[:count] for count in range(len(self.moves), -1, -1))
        return next(self._judged[each] for each in starts if each in self._judged)

    @property
    def state(self) -> State:
        return "right" if self._reached else "wrong" if self._progress.outcome == "unwinnable" else "asking"

    @property
    def job(self) -> Job[Progress] | None:
        known = self._reached or self.moves in self._judged
        return None if known else check_progress(self.puzzle, self.moves, self._progress)

    def take_answer(self, answer: Progress) -> Moves:
        if answer.finishes:  # It is not kept, so that the game finishes itself again after an undo.
            return answer.line
        self._judged[self.moves] = answer
        return ()

    @property
    def line(self) -> tuple[int, Moves]:
        return self._progress.sound_moves, self._progress.line

    @property
    def words(self) -> str:
        if self.state == "asking":
            return self._question
        if self.state == "wrong":
            return self._why_lost
        if not (idea := self.puzzle.idea):
            return f"{self._praise}."
        if self._played_all_of(idea.cards):
            return f"{self._praise}. {idea_in_words(idea)}"
        return f"{self._praise}. There was another way too. {idea_in_words(idea)}"

    @property
    def named(self) -> tuple[Card, ...]:
        about = {"wrong": self._progress.obstacle, "right": self.puzzle.idea}.get(self.state)
        return about.cards if about else ()

    @property
    def idea_name(self) -> str:
        return IDEA_NAMES[self.puzzle.idea.kind] if self.puzzle.idea else ""

    @property
    def _question(self) -> str:
        goal, position = self.puzzle.goal, self.puzzle.position
        hidden = [cards[0] for cards, down in zip(position.columns, position.down, strict=True) if down]
        if goal == "win" and hidden and not self._turned_up:
            return f"{GOAL_NAMES[goal]}. The face-down card is the {hidden[0]}."
        return f"{GOAL_NAMES[goal]}."

    @property
    def _why_lost(self) -> str:
        puzzle, progress = self.puzzle, self._progress
        lost = "It cannot be won now" if puzzle.goal == "win" else "No card can be turned up now"
        if progress.obstacle:
            return f"{lost}: {obstacle_in_words(progress.obstacle)}."
        if not progress.blamed:
            return f"{lost}, whatever is played."
        *sound, mistake = self.moves[: progress.sound_moves + 1]
        words = describe(puzzle.rules, reduce(puzzle.rules.after, sound, puzzle.position), mistake)
        return f"{lost}, whatever is played. {sentence(words)} was the move that lost it."

    @property
    def _praise(self) -> str:
        if self.was_helped:
            return "Done, with help"
        if self.puzzle.goal == "win":
            return "Solved"
        made, fewest = (sum(move != DRAW for move in line) for line in (self.moves, self.puzzle.solution))
        if made > fewest:
            return f"Solved in {counted(made, 'move')}, and {fewest} would do"
        return f"Solved in {counted(made, 'move')}, the fewest"

    def _played_all_of(self, cards: Collection[Card]) -> bool:
        """Tell whether the player made each of the solution's steps with some cards."""
        rules, start = self.puzzle.rules, self.puzzle.position
        made, meant = (
            {(each.card, each.goes_up) for each in steps_of(rules, start, line)}
            for line in (self.moves, self.puzzle.solution)
        )
        return all(each in made for each in meant if each[0] in cards)


class ChoiceAttempt(Attempt):
    """An attempt at a choice of moves. Draws, safe cards and moves that can be moved back answer nothing."""

    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle)
        self._answered = False
        self._marking: Marking | None = None

    def follow(self, game: Game) -> None:
        super().follow(game)
        moves, puzzle, self._marking = self.moves, self.puzzle, None
        is_known = moves == puzzle.solution or (moves == puzzle.played and moves[-1] != DRAW)
        before = game.positions[game.index - 1]
        self._answered = bool(moves) and (is_known or decides(game.rules, before, moves[-1]))

    @property
    def state(self) -> State:
        if not self._marking:
            return "marking" if self._answered else "asking"
        return "right" if self._marking.right else "wrong"

    @property
    def job(self) -> Job[Marking] | None:
        return mark_answer(self.puzzle, self.moves) if self.state == "marking" else None

    def take_answer(self, answer: Marking) -> Moves:
        self._marking = answer
        return ()

    @property
    def line(self) -> tuple[int, Moves]:
        solution, made = self.puzzle.solution, len(self.moves)
        return (made, solution[made:]) if self.moves == solution[:made] != solution else (0, solution)

    @property
    def words(self) -> str:
        if self._marking:
            return self._result(self._marking)
        if self._answered:
            return "Weighing that move…"
        return f"{GOAL_NAMES[None]}." if self.is_question else "That decides nothing yet. Go on."

    @property
    def is_question(self) -> bool:
        return self.state == "asking" and self.moves[-1:] in ((), (DRAW,))

    @property
    def _cause(self) -> Cause | None:
        return self._marking.judged.cause if self._marking and self._marking.judged else None

    @property
    def named(self) -> tuple[Card, ...]:
        return self._cause.cards if self._cause else ()

    @property
    def idea_name(self) -> str:
        return IDEA_NAMES[self._cause.kind] if self._cause and self.state == "right" else ""

    def _result(self, marking: Marking) -> str:
        puzzle, cause = self.puzzle, self._cause
        if not marking.right:
            return f"Not that one. {cause_in_words(cause) if cause else _with_no_cause(marking.judged)}"
        praise = "That is the move." if self.was_helped else "Right."
        if self.moves != puzzle.solution[: len(self.moves)]:
            coachs = plan_in_words(puzzle.rules, puzzle.position, puzzle.solution)
            praise = f"Right: about as good as the coach's {coachs}."
        return f"{praise} {cause_in_words(cause)}" if cause else praise


def _with_no_cause(judged: Judgement | None) -> str:
    if not judged or not judged.chances or not judged.chances[1]:
        return "The game can hardly be won after it."
    best, own = (chance_in_words(each, can_be_certain=False) for each in judged.chances)
    return f"That wins {own} of games, and the best move {best}."
