"""Spends a budget of nodes on making a win short."""

from typing import NamedTuple

from ....engine.options import Options
from ....engine.position import Position
from ...results.verdict import Moves, Stop
from .beam import BeamSearch
from .layout import Layout
from .tidying import tidied
from .transcript import Transcript, moves_for
from .weights import weights_for


class _Round(NamedTuple):
    settled: float  # the share of the line that is left as it is
    share: float  # of the nodes


# The first gives the second a length to beat. The others are for when every early departure loses.
_ROUNDS = (
    _Round(settled=0, share=0.1),
    _Round(settled=0, share=0.66),
    *(_Round(settled, share=0.08) for settled in (1 / 8, 1 / 4, 1 / 2)),
)
_STEPS_TRIED = 4  # from a typical position
_MOST_KEPT = 20_000


def short_line(options: Options, position: Position, moves: Moves, stop: Stop, nodes: int) -> Moves:
    """Turn any win into a short one. If stopped, return the shortest so far."""
    layout = Layout(position)
    search = BeamSearch(options, layout, weights_for(options, "estimate.json"))
    steps = Transcript(options, layout, exact=True).follow(tidied(options, position, moves, stop))
    for settled, share in _ROUNDS:
        start, allowed = int(settled * len(steps)), int(share * nodes)
        width = min(_MOST_KEPT, 1 + allowed // (_STEPS_TRIED * (len(steps) - start + 1)))
        steps = search.shorter(steps, start, width, min(nodes, search.nodes + 2 * allowed), stop)
    return tidied(options, position, moves_for(options, position, steps, exact=True), stop)
