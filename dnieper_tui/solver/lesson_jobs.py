"""The jobs behind reviews and puzzles. They stand apart from those that the board loads at start-up."""

import random
from dataclasses import dataclass

from ..engine.game import Game
from ..engine.position import Position
from ..engine.rules.base import Rules
from .jobs import Job
from .lesson import Lesson, Marking, Par, Puzzle
from .verdict import Moves, Stop, never


@dataclass(frozen=True)
class StudyFurther(Job[Lesson]):
    game: Game
    lesson: Lesson

    def run(self, stop: Stop = never) -> Lesson:
        from .lessons.study import study_further

        return study_further(self.game, self.lesson, stop)


@dataclass(frozen=True)
class FindPar(Job[Par]):
    """Its next piece."""

    rules: Rules
    deal: Position
    par: Par

    def run(self, stop: Stop = never) -> Par:
        from .lessons.par import par_further

        return par_further(self.rules, self.deal, self.par, stop)


@dataclass(frozen=True)
class MarkAnswer(Job[Marking]):
    puzzle: Puzzle
    answer: Moves

    def run(self, stop: Stop = never) -> Marking:
        from .lessons.puzzles import mark

        return mark(self.puzzle, self.answer, stop)


@dataclass(frozen=True)
class MakePuzzle(Job[Puzzle | None]):
    rules: Rules

    def run(self, stop: Stop = never) -> Puzzle | None:
        from .lessons.puzzles import fresh_puzzle

        return fresh_puzzle(self.rules, random.Random(), stop)
