"""Decides whether a position of any game can be won, looking at every card."""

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
    """Search until there is a verdict, `seconds` of CPU time or `nodes` are used up, or `stop` says so.

    >>> from dnieper_tui.engine.catalogue import GAMES
    >>> rules = GAMES["dnieper"]
    >>> solve(rules, rules.deal(4), seconds=10).outcome
    'winnable'
    """
    return family_of(rules, budget).prover.solve(position, nodes, _timed(seconds, stop))


def decide(
    rules: Rules,
    position: Position,
    *,
    seconds: float | None = None,
    stop: Stop = never,
    budget: Budget = INSTALLED,
) -> Verdict:
    """Search as `solve` does, but save time by leaving a winning line as it was found, detours and all."""
    return family_of(rules, budget).prover.decide(position, nodes=None, stop=_timed(seconds, stop))


def shorten(
    rules: Rules, position: Position, win: Moves, stop: Stop = never, budget: Budget = INSTALLED
) -> Moves:
    """Turn any win into a short one, in under a second. Unless stopped, it always gives the same line."""
    return family_of(rules, budget).prover.short(position, win, stop)


def _timed(seconds: float | None, stop: Stop) -> Stop:
    start = time.process_time()
    return lambda: stop() or (seconds is not None and time.process_time() - start >= seconds)
