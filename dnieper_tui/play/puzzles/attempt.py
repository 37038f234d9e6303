"""One attempt at a puzzle: how it stands after the moves made so far, and what is said about that."""

from abc import ABC, abstractmethod
from typing import Any, Literal

from ...engine.cards import Card
from ...engine.game import Game
from ...solver.process.jobs import Job
from ...solver.results.puzzle import Puzzle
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
    @abstractmethod
    def named(self) -> tuple[Card, ...]:
        """The cards that `words` name."""

    @property
    @abstractmethod
    def idea_name(self) -> str:
        """The name of the puzzle's idea, or nothing if that is not known."""
