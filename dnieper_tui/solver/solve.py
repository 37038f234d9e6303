"""Can this position be won? One call for every game."""

import time

from ..engine.position import Position
from ..engine.rules.base import Rules
from .families import family_of
from .verdict import Stop, Verdict, never


def solve(
    rules: Rules,
    position: Position,
    *,
    seconds: float | None = None,
    nodes: int | None = None,
    stop: Stop = never,
) -> Verdict:
    """Search until there is an answer, `seconds` of CPU time or `nodes` are used up, or `stop` says so."""
    start = time.process_time()

    def out_of_time() -> bool:
        return stop() or (seconds is not None and time.process_time() - start >= seconds)

    return family_of(rules).prover.solve(position, nodes, out_of_time)
