"""Spends a budget of nodes on making a win short."""

from ....engine.options import Options
from ....engine.position import Position
from ...results.verdict import Moves, Stop
from .beam import BeamSearch
from .layout import Layout
from .tidying import tidied
from .transcript import Transcript, moves_for
from .weights import weights_for

# Each round leaves a share of the line as it is, and has a share of the nodes. The first gives the second a
# length to beat. The others are for when every early departure from the line loses.
_ROUNDS = ((0, 0.1), (0, 0.66), (1 / 8, 0.08), (1 / 4, 0.08), (1 / 2, 0.08))
_STEPS_TRIED = 4  # from a typical position
_MOST_KEPT = 20_000


def short_line(
    options: Options,
    position: Position,
    moves: Moves,
    stop: Stop,
    nodes: int,
) -> Moves:
    """When stopped, the line is the shortest so far."""
    layout = Layout(position)
    search = BeamSearch(options, layout, weights_for(options, "estimate.json"))
    steps = Transcript(options, layout, exact=True).follow(tidied(options, position, moves, stop))
    for settled, share in _ROUNDS:
        start, allowed = int(settled * len(steps)), int(share * nodes)
        width = min(_MOST_KEPT, 1 + allowed // (_STEPS_TRIED * (len(steps) - start + 1)))
        steps = search.shorter(steps, start, width, min(nodes, search.nodes + 2 * allowed), stop)
    return tidied(options, position, moves_for(options, position, steps, exact=True), stop)
