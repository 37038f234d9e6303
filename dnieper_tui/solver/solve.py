"""Can this position be won? One call for every game."""

import time

from ..engine.position import Position
from ..engine.rules.base import Rules
from .budget import INSTALLED, Budget
from .families import family_of
from .results.verdict import Moves, Stop, Verdict, never


def solve(
    rules: Rules,
    position: Position,
    *,
    seconds: float | None = None,
    nodes: int | None = None,
    stop: Stop = never,
    budget: Budget = INSTALLED,
) -> Verdict:
    """Search until there is an answer, `seconds` of CPU time or `nodes` are used up, or `stop` says so."""
    return family_of(rules, budget).prover.solve(position, nodes, _timed(seconds, stop))


def decide(
    rules: Rules,
    position: Position,
    *,
    seconds: float | None = None,
    stop: Stop = never,
    budget: Budget = INSTALLED,
) -> Verdict:
    """As `solve`, but a winning line is left as it was found, detours and all."""
    return family_of(rules, budget).prover.decide(position, None, _timed(seconds, stop))


def shorten(
    rules: Rules, position: Position, win: Moves, stop: Stop = never, budget: Budget = INSTALLED
) -> Moves:
    """A short win, from any win, in under a second. The same one always gives the same, unless stopped."""
    return family_of(rules, budget).prover.short(position, win, stop)


def _timed(seconds: float | None, stop: Stop) -> Stop:
    start = time.process_time()
    return lambda: stop() or (seconds is not None and time.process_time() - start >= seconds)
