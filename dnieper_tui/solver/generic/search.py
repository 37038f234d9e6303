"""A best-first search over the engine's positions, for any game.

It drops a position only when it has met one with the same key, so running out of them proves a loss.
"""

from collections.abc import Hashable
from dataclasses import dataclass, field
from heapq import heappop, heappush

from ...engine.moves import Move
from ...engine.position import Position
from ..verdict import Outcome, Stop, Verdict
from .guide import Guide
from .shortening import shortened

# Past this many the answer is "unknown", which bounds the memory.
MOST_POSITIONS = 250_000


def search(guide: Guide, position: Position, nodes: int | None, stop: Stop) -> Verdict:
    """`nodes` limits the moves tried."""
    searching = BestFirstSearch(guide, position)
    outcome = searching.run(nodes, stop)
    return Verdict(outcome, shortened(guide, position, searching.line, stop), searching.nodes)


# How a position was reached: the path to the position before and a move, or None for the start.
_Path = tuple["_Path", Move] | None


@dataclass(slots=True)
class _Stage:
    # Each is its distance, its age, the position before its last move, and the path.
    waiting: list[tuple[int, int, Position, _Path]] = field(default_factory=list)
    turns: int = 0

    @property
    def priority(self) -> int:
        """Worse with every turn, so that the endless shuffles of one stage cannot take all the time."""
        return self.waiting[0][0] + self.turns


class BestFirstSearch:
    def __init__(self, guide: Guide, start: Position) -> None:
        self.nodes = 0
        self.line: list[Move] = []  # once it wins
        self._guide = guide
        self._seen: set[Hashable] = set()
        self._stages: dict[Hashable, _Stage] = {}
        self._queue: list[tuple[int, int, _Stage]] = []
        self._meet(start, start, None)

    def run(self, nodes: int | None, stop: Stop) -> Outcome:
        moves, after = self._guide.moves, self._guide.rules.after
        while self._queue:
            priority, _, stage = heappop(self._queue)
            if not stage.waiting or priority < stage.priority:
                continue  # The stage has another place in the queue.
            _, _, position, path = heappop(stage.waiting)
            if path:
                position = after(position, path[1])
            if position.won:
                self.line = _retraced(path)
                return "winnable"
            if (nodes is not None and self.nodes >= nodes) or len(self._seen) > MOST_POSITIONS or stop():
                return "unknown"
            stage.turns += 1
            self._enqueue(stage)
            for move in moves(position):
                self.nodes += 1
                self._meet(after(position, move), position, (path, move))
        return "unwinnable"

    def _meet(self, position: Position, before: Position, path: _Path) -> None:
        if (key := self._guide.key(position)) in self._seen:
            return
        self._seen.add(key)
        name = self._guide.stage(position)
        stage = self._stages.get(name) or self._stages.setdefault(name, _Stage())
        entry = (self._guide.distance(position), -len(self._seen), before, path)
        heappush(stage.waiting, entry)
        if stage.waiting[0] is entry:
            self._enqueue(stage)

    def _enqueue(self, stage: _Stage) -> None:
        if stage.waiting:
            heappush(self._queue, (stage.priority, stage.waiting[0][1], stage))


def _retraced(path: _Path) -> list[Move]:
    moves = []
    while path:
        path, move = path
        moves.append(move)
    return moves[::-1]
