"""Questions for the solver, as values that can be compared, and sent to its process.

Each imports its search only when it runs, because the board, which only asks, starts sooner without them.
"""

import random
from abc import ABC, abstractmethod
from dataclasses import dataclass
from datetime import date
from typing import Generic, TypeVar

from ...engine.game import Game
from ...engine.position import Position
from ...engine.rules.base import Rules
from ...engine.view import View
from ..results.hint import Hint
from ..results.verdict import Grade, Moves, Stop, TurningPoint, Verdict, never

Answer = TypeVar("Answer")


class Job(ABC, Generic[Answer]):
    """A question for the solver. Run it on the spot, or send it to the solver's process.

    >>> from dnieper_tui.engine.catalogue import GAMES
    >>> rules = GAMES["dnieper"]
    >>> FindVerdict(rules, rules.deal(263)).run().outcome
    'unwinnable'
    """

    @abstractmethod
    def run(self, stop: Stop = never) -> Answer: ...

    def run_quickly(self) -> Answer | None:
        """Return a rougher answer that is quick enough to need no process of its own, if there is one."""
        return None


@dataclass(frozen=True)
class FindVerdict(Job[Verdict]):
    """Asks whether a position can be won. Put the line through `ShortenWin` before showing it."""

    rules: Rules
    position: Position
    seconds: float = 5.0

    def run(self, stop: Stop = never) -> Verdict:
        from ..solve import decide

        return decide(self.rules, self.position, seconds=self.seconds, stop=stop)


@dataclass(frozen=True)
class ShortenWin(Job[Moves]):
    rules: Rules
    position: Position
    win: Moves

    def run(self, stop: Stop = never) -> Moves:
        from ..solve import shorten

        return shorten(self.rules, self.position, self.win, stop)


@dataclass(frozen=True)
class FindHints(Job[list[Hint]]):
    rules: Rules
    view: View

    def run(self, stop: Stop = never) -> list[Hint]:
        from ..advice import advise

        return advise(self.rules, self.view, stop)

    def run_quickly(self) -> list[Hint]:
        from ..advice import quick_hints

        return quick_hints(self.rules, self.view)


@dataclass(frozen=True)
class FindTurningPoint(Job[TurningPoint]):
    game: Game

    def run(self, stop: Stop = never) -> TurningPoint:
        from ..review.turning_point import turning_point

        return turning_point(self.game, stop)


@dataclass(frozen=True)
class FindDeal(Job[tuple[int, Grade] | None]):
    """Asks for the number and grade of a random deal that can be won."""

    rules: Rules
    grade: Grade | None

    def run(self, stop: Stop = never) -> tuple[int, Grade] | None:
        from ..deals import find_winnable

        return find_winnable(self.rules, random.Random(), self.grade, stop)


@dataclass(frozen=True)
class FindDaily(Job[int | None]):
    """Asks for the daily deal of a day that is not listed."""

    rules: Rules
    day: date

    def run(self, stop: Stop = never) -> int | None:
        from ..deals import find_daily

        return find_daily(self.rules, self.day, stop)
