"""Works out the shortest win of a deal, and whether the coach wins it."""

from dataclasses import replace
from functools import reduce
from itertools import islice

from ...engine.position import Position
from ...engine.rules.base import Rules
from ..advice import by_hints
from ..budget import INSTALLED, Budget
from ..results.review import DealReport
from ..results.verdict import Stop, never
from ..solve import shorten, solve

_SECONDS = 2.0
_MOVES_A_PIECE = 15


def report_further(
    rules: Rules, deal: Position, report: DealReport, stop: Stop = never, budget: Budget = INSTALLED
) -> DealReport:
    """Add the next piece to a report: a short win, then the coach's moves. If stopped, discard it."""
    if not report.searched:
        verdict = solve(rules, deal, seconds=_SECONDS, stop=stop, budget=budget)
        coach_won = False if verdict.outcome == "unwinnable" else None
        shortest = len(shorten(rules, deal, verdict.moves, stop, budget)) if verdict.moves else None
        return DealReport(searched=True, shortest=shortest, coach_won=coach_won)
    position = reduce(rules.after, report.coach_line, deal)
    moves = tuple(hint.moves[0] for hint in islice(by_hints(rules, position, stop, budget), _MOVES_A_PIECE))
    line = report.coach_line + moves
    if reduce(rules.after, moves, position).won:
        shortest = min(report.shortest or len(line), len(line))
        return DealReport(searched=True, shortest=shortest, coach_won=True)
    return replace(report, coach_line=line) if moves else replace(report, coach_line=(), coach_won=False)
