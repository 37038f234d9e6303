"""A sitting: a handful of puzzles, first those that are due and then fresh ones, with a tally."""

from dataclasses import dataclass, replace
from typing import Any, Literal

from ...engine.rules.base import Rules
from ...solver.jobs import Job, build_puzzle, find_puzzles
from ...solver.results.judgement import HABITS, Kind
from ...solver.results.puzzle import LEVELS, Puzzle, rules_to_train
from ...solver.results.puzzle_words import stand_in_words
from ...storage.saved import SavedPuzzle
from .. import clock
from ..library import Library
from ..reviews.queue import ReviewQueue
from ..saving_puzzles import unsaved_puzzle
from . import schedule
from .supply import Supply

PUZZLES_A_SITTING = 5
Result = Literal["solved", "missed"]
# Two puzzles solved go up a level, and the level settles where about three in five are solved.
_POINTS_A_LEVEL, _SOLVED, _MISSED = 4, 2, -3
_MOST_POINTS = len(LEVELS) * _POINTS_A_LEVEL - 1


@dataclass
class Round:
    """One puzzle of a sitting, and how the first attempt at it went. One that is skipped has no result."""

    saved: SavedPuzzle
    puzzle: Puzzle
    result: Result | None = None
    idea_name: str = ""  # once the player has been told it


class Sitting:
    """Chooses the puzzles of a sitting, gets each ready while the one before is played, and stores results.

    With `rules`, only that game's puzzles are asked. With a `fixed` level, only fresh ones of that.
    With `habit`, only mistakes of that kind, and fresh puzzles that train it.
    """

    def __init__(
        self,
        library: Library,
        reviews: ReviewQueue,
        rules: Rules | None,
        fixed: int | None,
        habit: Kind | None,
    ) -> None:
        self._library, self._reviews, self._fixed_level = library, reviews, fixed
        self.habit, self._only_game = habit, rules.id if rules else None
        self.rules = rules_to_train(habit, rules or library.settings.rules())
        self._supply = Supply(library, self.rules, habit)
        self._reviewer = reviews.next_reviewer(with_report=False)  # of a game that may have puzzles in it
        self._next_due: Round | None = None
        self._is_built = False  # whether that has been given its goal
        self.rounds, self._keys_met = list[Round](), set[str]()
        self.due, self.first_level = 0, self.level
        self._look_at_the_schedule()

    @property
    def level(self) -> int:
        return self._fixed_level or level_at(self._points(self.rules))

    @property
    def is_full(self) -> bool:
        return len(self.rounds) >= PUZZLES_A_SITTING

    def remark(self, puzzle: Puzzle) -> str:
        """Say that a puzzle is not of the level that was asked for, or else give any habit."""
        if self._fixed_level and self._fixed_level != puzzle.level:
            return stand_in_words(self._fixed_level, puzzle)
        return f"The habit: {HABITS[self.habit]}" if self.habit else ""

    def begin_again(self) -> None:
        """Clear the tally for another sitting. Puzzles that were skipped still stay out."""
        self.rounds, self.first_level = [], self.level

    def job(self, waiting: bool) -> Job[Any] | None:
        """Give what the solver should do next, to have a puzzle ready for a player who may be `waiting`."""
        if self._next_due and not self._is_built:
            puzzle = self._next_due.puzzle  # A fresh one comes back with the idea that it had.
            return build_puzzle(puzzle if puzzle.played else replace(puzzle, habit=self.habit))
        if (reviewer := self._reviewer) and reviewer.puzzle_job and not waiting:
            return reviewer.puzzle_job
        search = self._supply.job(self._likely_levels, self._met, waiting)
        return search or (reviewer.review_job if reviewer else None)

    def take_answer(self, job: Job[Any], answer: Any) -> None:
        if job.task is find_puzzles:
            self._supply.take_answer(job, answer)
        elif job.task is build_puzzle and self._next_due:
            self._next_due.puzzle, self._is_built = answer, True
        elif self._reviewer:
            self._reviewer.take_answer(answer)
            self._reviewer = self._reviews.next_reviewer(with_report=False)
            self._look_at_the_schedule()

    def solver_stopped(self, job: Job[Any] | None) -> None:
        """Give up the review that a job was for, in case that is what stopped the solver."""
        if self._reviewer and job in (self._reviewer.review_job, self._reviewer.puzzle_job):
            self._reviews.give_up(self._reviewer)
            self._reviewer = None

    def next_round(self) -> Round | None:
        """Begin the next puzzle, if it is ready."""
        asked = self._next_due if self._is_built else None
        if not self._next_due:
            fresh = self._supply.take(self.level, self._met, asked_for=bool(self._fixed_level))
            asked = Round(replace(unsaved_puzzle(fresh), kind=self.habit), fresh) if fresh else None
        if asked:
            self.rounds.append(asked)
            self._keys_met.add(asked.saved.key)
            self._next_due, self._is_built = None, False
            self._look_at_the_schedule()
        return asked

    def record(self, asked: Round, result: Result) -> None:
        """Store how the first attempt at a puzzle went, which sets when it comes back and moves the level."""
        saved, puzzle, solved = asked.saved, asked.puzzle, result == "solved"
        asked.result, tried = result, schedule.after_a_try(saved, solved)
        # A fresh puzzle is kept only once it has been missed.
        if tried.due_on or saved.source or saved.tried_at:
            tried = self._library.puzzles.save_try(saved, tried)
        asked.saved = tried
        if puzzle.level and not saved.tried_at:
            points = {puzzle.rules.id: after_a_puzzle(self._points(puzzle.rules), puzzle.level, solved)}
            self._library.change_settings(puzzle_points=self._library.settings.puzzle_points | points)
        self._look_at_the_schedule()

    def _points(self, rules: Rules) -> int:
        points = self._library.settings.puzzle_points.get(rules.id)
        return min(max(points, 0), _MOST_POINTS) if type(points) is int else 0

    @property
    def _met(self) -> list[Puzzle]:
        return [each.puzzle for each in self.rounds]

    @property
    def _likely_levels(self) -> list[int]:
        """The player's level, and those that the result of the present puzzle may lead to."""
        onward = (after_a_puzzle(self._points(self.rules), self.level, solved) for solved in (True, False))
        return [self.level, *(() if self._fixed_level else map(level_at, onward))]

    def _look_at_the_schedule(self) -> None:
        self.due = self._library.puzzles.count_due(clock.today().isoformat())
        if not (self._next_due or self._fixed_level):
            kinds = {each.saved.kind for each in self.rounds}
            found = schedule.next_due(self._library, self._keys_met, kinds, self._only_game, self.habit)
            self._next_due = Round(*found) if found else None


def level_at(points: int) -> int:
    return LEVELS[points // _POINTS_A_LEVEL]


def after_a_puzzle(points: int, level: int, solved: bool) -> int:
    """Give the points after a puzzle. An easier one solved, or a harder one missed, changes nothing."""
    if solved:
        return min(points + _SOLVED, _MOST_POINTS) if level >= level_at(points) else points
    return max(points + _MISSED, 0) if level <= level_at(points) else points
