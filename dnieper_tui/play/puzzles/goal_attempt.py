"""An attempt at a puzzle that has a goal. Any line that reaches the goal is right."""

from collections.abc import Collection
from functools import reduce

from ...engine.cards import Card
from ...engine.game import Game
from ...engine.moves import DRAW
from ...engine.words import counted, describe, sentence
from ...solver.lines.steps import steps_of
from ...solver.process.jobs import Job, check_progress
from ...solver.results.puzzle import Progress, Puzzle
from ...solver.results.puzzle_words import GOAL_NAMES, IDEA_NAMES, idea_in_words, obstacle_in_words
from ...solver.results.verdict import Moves
from .attempt import Attempt, State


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
        lead = "" if self._played_all_of(idea.cards) else "There was another way too. "
        return f"{self._praise}. {lead}{idea_in_words(idea)}"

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
        beside = f"and {fewest} would do" if made > fewest else "the fewest"
        return f"Solved in {counted(made, 'move')}, {beside}"

    def _played_all_of(self, cards: Collection[Card]) -> bool:
        """Tell whether the player made each of the solution's steps with some cards."""
        rules, start = self.puzzle.rules, self.puzzle.position
        made, meant = (
            {(each.card, each.goes_up) for each in steps_of(rules, start, line)}
            for line in (self.moves, self.puzzle.solution)
        )
        return all(each in made for each in meant if each[0] in cards)
