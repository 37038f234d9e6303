"""Questions for the solver, as values that can be compared, and sent to its process.

Each task imports its search only when it runs, because the board, which only asks, starts sooner without it.
"""

from __future__ import annotations

import random
import time
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from itertools import takewhile
from typing import TYPE_CHECKING, Any, Concatenate, Generic, ParamSpec, TypeVar, cast

from ..engine.game import Game
from ..engine.moves import DRAW
from ..engine.position import Position
from ..engine.rules.base import Rules
from ..engine.view import View, view_of
from .results.verdict import Grade, Moves, Stop, TurningPoint, Verdict, never

if TYPE_CHECKING:
    from .results.hint import Hint
    from .results.judgement import CoachWarning, Kind
    from .results.puzzle import Marking, Progress, Puzzle
    from .results.review import DealReport, Review

Answer = TypeVar("Answer")
Arguments = ParamSpec("Arguments")

SECONDS_A_PIECE = 0.2  # of CPU time in search of puzzles, since a key that interrupts a piece loses all of it


class Task(Generic[Arguments, Answer]):
    """Decorates a function of this module, so that calling it, without its `stop`, gives a `Job`."""

    def __init__(self, function: Callable[Concatenate[Stop, Arguments], Answer]) -> None:
        self.function = function

    def __call__(self, *args: Arguments.args, **kwargs: Arguments.kwargs) -> Job[Answer]:
        return Job(self, args, tuple(kwargs.items()))

    def __reduce__(self) -> str:
        """Have the task pickled by its name, as a function is."""
        return self.function.__name__


@dataclass(frozen=True)
class Job(Generic[Answer]):
    """A task with its arguments. Run it on the spot, or send it to the solver's process.

    >>> from dnieper_tui.engine.catalogue import GAMES
    >>> rules = GAMES["dnieper"]
    >>> job = find_verdict(rules, rules.deal(263))
    >>> job == find_verdict(rules, rules.deal(263)), job.task is find_verdict, job.run().outcome
    (True, True, 'unwinnable')
    """

    task: Task[..., Answer]
    args: tuple[Any, ...]
    keywords: tuple[tuple[str, Any], ...]

    def run(self, stop: Stop = never) -> Answer:
        return self.task.function(stop, *self.args, **dict(self.keywords))

    def run_quickly(self) -> Answer | None:
        """Return a rougher answer that is quick enough to need no process of its own. Only hints have one."""
        if self.task is not find_hints:
            return None
        from .advice import quick_hints

        return cast(Answer, quick_hints(*self.args))


@Task
def find_verdict(stop: Stop, rules: Rules, position: Position, *, seconds: float = 5.0) -> Verdict:
    """Ask whether a position can be won. Put the line through `shorten_win` before showing it."""
    from .solve import decide

    return decide(rules, position, seconds=seconds, stop=stop)


@Task
def shorten_win(stop: Stop, rules: Rules, position: Position, win: Moves) -> Moves:
    from .solve import shorten

    return shorten(rules, position, win, stop)


@Task
def find_hints(stop: Stop, rules: Rules, view: View, /) -> list[Hint]:
    from .advice import advise

    return advise(rules, view, stop)


@Task
def check_moves(
    stop: Stop, rules: Rules, views: tuple[View, ...], moves: Moves, went_round: bool
) -> CoachWarning | None:
    from .families import family_of
    from .warning import warning

    return warning(family_of(rules), views, moves, went_round, stop)


def check_moves_since(index: int, game: Game, *, went_round: bool = False) -> Job[CoachWarning | None]:
    """Ask whether the coach has anything to say of a game's moves from an index, which follows any restart.

    With no moves, the player has tried to draw and there was nothing to draw. That counts as going round
    the stock, and so it does after some moves if `went_round` says so.

    >>> from dnieper_tui.engine.catalogue import GAMES
    >>> game = Game.replayed(GAMES["dnieper"], GAMES["dnieper"].deal(1))
    >>> check_moves_since(game.index, game.play(DRAW)).run()
    """
    views = tuple(map(view_of, game.positions[index : game.index + 1]))
    moves = tuple(game.moves[index - game.start :])
    went_round = went_round or not moves or _went_round(game, len(moves))
    return check_moves(game.rules, views, moves, went_round=went_round)


def _went_round(game: Game, count: int) -> bool:
    """Return whether the last few moves end a whole pass through the seen stock with no card moved."""
    draws = sum(1 for _ in takewhile(DRAW.__eq__, reversed(game.moves)))
    wastes = [
        each.waste for each in game.positions[game.index - draws : game.index + 1] if each.pass_number > 1
    ]
    repeats = len(wastes) - len(set(wastes))
    return 0 < repeats <= count


@Task
def find_turning_point(stop: Stop, game: Game) -> TurningPoint:
    from .review.turning_point import turning_point

    return turning_point(game, stop)


@Task
def find_deal(stop: Stop, rules: Rules, grade: Grade | None) -> tuple[int, Grade] | None:
    """Ask for the number and grade of a random deal that can be won."""
    from .deals import find_winnable

    return find_winnable(rules, random.Random(), grade, stop)


@Task
def find_unlisted_daily(stop: Stop, rules: Rules, day: date) -> int | None:
    from .deals import find_daily

    return find_daily(rules, day, stop)


@Task
def extend_review(stop: Stop, game: Game, review: Review) -> Review:
    """Ask for a review with its next piece added."""
    from .review.stages import review_further

    return review_further(game, review, stop)


@Task
def extend_report(stop: Stop, rules: Rules, deal: Position, report: DealReport) -> DealReport:
    """Ask for a report on a deal with its next piece added."""
    from .review.deal_report import report_further

    return report_further(rules, deal, report, stop)


@Task
def find_puzzles(
    stop: Stop, rules: Rules, levels: frozenset[int], deals: tuple[int, ...], habit: Kind | None = None
) -> list[Puzzle]:
    """Ask for the puzzles of the first deal that has any of some levels. It soon gives up, with none."""
    from .puzzles.fresh import puzzles_of_deal

    end = time.process_time() + SECONDS_A_PIECE
    for deal in deals:
        found = puzzles_of_deal(rules, deal, levels, habit, stop)
        if found or stop() or time.process_time() > end:
            return found
    return []


@Task
def sift_mistakes(stop: Stop, mistakes: tuple[Puzzle, ...]) -> list[bool]:
    """Ask which of some mistakes make puzzles."""
    from .puzzles.build import makes_a_puzzle

    return [makes_a_puzzle(each, stop) for each in mistakes]


@Task
def build_puzzle(stop: Stop, stored: Puzzle) -> Puzzle:
    """Ask for a stored puzzle's goal, level and idea."""
    from .puzzles.build import from_stored

    return from_stored(stored, stop)


@Task
def check_progress(stop: Stop, puzzle: Puzzle, moves: Moves, last: Progress) -> Progress:
    """Ask whether a puzzle's goal is still in reach. `last` is the answer for some of the first moves."""
    from .puzzles.goals import progress

    return progress(puzzle, moves, last, stop)


@Task
def mark_answer(stop: Stop, puzzle: Puzzle, answer: Moves) -> Marking:
    """Ask whether the move chosen in a puzzle with no goal is right."""
    from .puzzles.choices import mark

    return mark(puzzle, answer, stop)
