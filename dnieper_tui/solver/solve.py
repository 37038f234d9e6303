"""Can this position be won? One call for all four games."""

import time

from ..engine.position import Position
from ..engine.rules.base import Rules
from .klondike.portfolio import decide
from .plain_search import search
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

    if rules.options:
        return decide(rules, rules.options, position, nodes, out_of_time)
    return search(rules, position, nodes, out_of_time)
