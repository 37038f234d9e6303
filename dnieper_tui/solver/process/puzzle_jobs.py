"""The jobs behind puzzles, kept apart from those that the board loads at start-up."""

import time
from dataclasses import dataclass

from ...engine.rules.base import Rules
from ..results.judgement import Kind
from ..results.puzzle import Marking, Progress, Puzzle
from ..results.verdict import Moves, Stop, never
from .jobs import Job

SECONDS_A_PIECE = 0.2  # of CPU time, since a key that interrupts a piece loses all of it


@dataclass(frozen=True)
class FindPuzzles(Job[list[Puzzle]]):
    """Asks for the puzzles of the first deal that has any of some levels. It soon gives up, with none."""

    rules: Rules
    levels: frozenset[int]
    deals: tuple[int, ...]
    habit: Kind | None = None

    def run(self, stop: Stop = never) -> list[Puzzle]:
        from ..puzzles.fresh import puzzles_of_deal

        end = time.process_time() + SECONDS_A_PIECE
        for deal in self.deals:
            found = puzzles_of_deal(self.rules, deal, self.levels, self.habit, stop)
            if found or stop() or time.process_time() > end:
                return found
        return []


@dataclass(frozen=True)
class SiftMistakes(Job[list[bool]]):
    """Asks which of some mistakes make puzzles."""

    mistakes: tuple[Puzzle, ...]

    def run(self, stop: Stop = never) -> list[bool]:
        from ..puzzles.build import is_worth_asking

        return [is_worth_asking(each, stop) for each in self.mistakes]


@dataclass(frozen=True)
class BuildPuzzle(Job[Puzzle]):
    """Asks for a stored puzzle's goal, level and idea."""

    stored: Puzzle

    def run(self, stop: Stop = never) -> Puzzle:
        from ..puzzles.build import from_stored

        return from_stored(self.stored, stop)


@dataclass(frozen=True)
class JudgeMoves(Job[Progress]):
    """Asks whether a puzzle's goal is still in reach. `last` is the answer for some of the first moves."""

    puzzle: Puzzle
    moves: Moves
    last: Progress

    def run(self, stop: Stop = never) -> Progress:
        from ..puzzles.goals import progress

        return progress(self.puzzle, self.moves, self.last, stop)


@dataclass(frozen=True)
class MarkAnswer(Job[Marking]):
    """Asks whether the move chosen in a puzzle with no goal is right."""

    puzzle: Puzzle
    answer: Moves

    def run(self, stop: Stop = never) -> Marking:
        from ..puzzles.choices import mark

        return mark(self.puzzle, self.answer, stop)
