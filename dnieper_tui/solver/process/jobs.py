"""Questions for the solver, as values that can be compared, and sent to its process.

Each imports its search only when it runs, because the board, which only asks, starts sooner without them.
"""

import random
from abc import ABC, abstractmethod
from dataclasses import dataclass
from datetime import date
from itertools import takewhile
from typing import Generic, Self, TypeVar

from ...engine.game import Game
from ...engine.moves import DRAW
from ...engine.position import Position
from ...engine.rules.base import Rules
from ...engine.view import View, view_of
from ..results.hint import Hint
from ..results.judgement import CoachWarning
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
class CheckMoves(Job[CoachWarning | None]):
    """Asks whether the coach has anything to say of the moves that the player has just made.

    >>> from dnieper_tui.engine.catalogue import GAMES
    >>> from dnieper_tui.engine.moves import DRAW
    >>> game = Game.replayed(GAMES["dnieper"], GAMES["dnieper"].deal(1))
    >>> CheckMoves.since(game.index, game.play(DRAW)).run()
    """

    rules: Rules
    views: tuple[View, ...]  # before each move, and then the present one
    moves: Moves
    went_round: bool

    @classmethod
    def since(cls, index: int, game: Game) -> Self:
        """Ask about a game's moves from the position with this index, which must follow any restart.

        With no moves, the player has tried to draw and there was nothing to draw.
        """
        views = tuple(map(view_of, game.positions[index : game.index + 1]))
        moves = tuple(game.moves[index - game.start :])
        return cls(game.rules, views, moves, not moves or _went_round(game, len(moves)))

    def run(self, stop: Stop = never) -> CoachWarning | None:
        from ..families import family_of
        from ..warning import warning

        return warning(family_of(self.rules), self.views, self.moves, self.went_round, stop)


def _went_round(game: Game, count: int) -> bool:
    """Return whether the last few moves end a whole pass through the seen stock with no card moved."""
    draws = sum(1 for _ in takewhile(DRAW.__eq__, reversed(game.moves)))
    wastes = [
        each.waste for each in game.positions[game.index - draws : game.index + 1] if each.pass_number > 1
    ]
    repeats = len(wastes) - len(set(wastes))
    return 0 < repeats <= count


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
