"""A best-first search, for any game.

It drops a position only when it has met an equivalent one, so running out of them proves a loss.
"""

from collections.abc import Hashable
from heapq import heappop, heappush

from ....engine.moves import Move
from ....engine.position import Position
from ...results.verdict import Outcome, Stop, Verdict
from .space import NewSpace, Space

# Past this bulk, counted in packed positions, the answer is "unknown". That bounds the memory.
MOST_BULK = 1_400_000
_BULK_OF_A_STAGE = 3
_MOVES_BETWEEN_POLLS, _POSITIONS_BETWEEN_POLLS = 200, 100
# An entry in a heap is one int: a priority, then a position's number counted down, so the newest wins a tie.
_NUMBER_BITS = 24
_LAST_NUMBER = (1 << _NUMBER_BITS) - 1


def search(new_space: NewSpace, position: Position, nodes: int | None, stop: Stop) -> Verdict:
    """Decide a position, trying at most `nodes` moves if that is given."""
    searching = BestFirstSearch(new_space(), position)
    outcome = searching.run(nodes, stop)
    return Verdict(outcome, tuple(searching.line), searching.nodes)


class StageQueue:
    def __init__(self) -> None:
        self.waiting: list[int] = []  # a heap of positions, by distance
        self.turns = 0

    def entry(self) -> int:
        """Return the stage's priority. It worsens with every turn, so no stage can take all the time."""
        best = self.waiting[0]
        return best + (self.turns << _NUMBER_BITS)


class BestFirstSearch:
    def __init__(self, space: Space, start: Position) -> None:
        """Start from a position, in a space that must be empty."""
        self.nodes = 0  # moves tried
        self.line: list[Move] = []  # once it wins
        self.space = space
        self.stages: dict[Hashable, StageQueue] = {}
        self.stage_of: list[StageQueue] = []  # by a position's number
        self.queue: list[int] = []  # a heap of stages, each named by one of its positions
        space.add(start)
        self._meet(number=0)

    def run(self, nodes: int | None, stop: Stop) -> Outcome:
        space, next_poll = self.space, 0
        while self.queue:
            entry = heappop(self.queue)
            stage = self.stage_of[_LAST_NUMBER - (entry & _LAST_NUMBER)]
            if not stage.waiting or entry >> _NUMBER_BITS < stage.entry() >> _NUMBER_BITS:
                continue  # The stage has another place in the queue.
            entry = heappop(stage.waiting)
            number = _LAST_NUMBER - (entry & _LAST_NUMBER)
            if space.is_won(number):
                self.line = space.line_to(number)
                return "winnable"
            if nodes is not None and self.nodes >= nodes:
                return "unknown"
            if self.nodes >= next_poll:
                if space.bulk() + _BULK_OF_A_STAGE * len(self.stages) > MOST_BULK or stop():
                    return "unknown"
                next_poll = self.nodes + _MOVES_BETWEEN_POLLS
            stage.turns += 1
            if stage.waiting:
                heappush(self.queue, stage.entry())
            first = space.count
            self.nodes += space.expand(number)
            for number in range(first, space.count):
                self._meet(number)
        return "unwinnable"

    def _meet(self, number: int) -> None:
        name = self.space.stage(number)
        stage = self.stages.get(name)
        if stage is None:
            stage = self.stages[name] = StageQueue()
        self.stage_of.append(stage)
        distance = self.space.distance(number)
        entry = (distance << _NUMBER_BITS) + _LAST_NUMBER - number
        heappush(stage.waiting, entry)
        best = stage.waiting[0]
        if best == entry:
            heappush(self.queue, stage.entry())


def shortest_near(new_space: NewSpace, line: list[Position], nodes: int, stop: Stop) -> list[Move]:
    """Return the shortest win through a line's positions and those nearest them, or none if stopped.

    It takes in as many positions as have about `nodes` moves between them.
    """
    near = new_space()
    for position in line:
        near.add(position)
    on_line, number = near.count, 0
    while nodes > 0 and number < near.count:
        nodes -= near.expand(number)
        number += 1
        if number % _POSITIONS_BETWEEN_POLLS == 0 and stop():
            return []
    allowed = {near.fingerprint(each) for each in range(max(number, on_line))}

    # Breadth first, because positions are numbered as they are met.
    space, number = new_space(), 0
    space.add(line[0])
    while number < space.count and not space.is_won(number):
        if space.fingerprint(number) in allowed:
            space.expand(number)
        number += 1
        if number % _POSITIONS_BETWEEN_POLLS == 0 and (stop() or space.bulk() > MOST_BULK):
            return []
    return space.line_to(number) if number < space.count else []
