"""The positions that a search has met, and the moves between them."""

from collections.abc import Callable, Hashable

from ....engine.moves import Move
from ....engine.position import Position
from .guide import Guide

# An engine's position takes about as much memory as this many packed ones.
_BULK = 10


class Space:
    """Holds a search's positions, numbered from 0 as they are met. One equal to an earlier one is dropped."""

    def __init__(self) -> None:
        self.count = 0

    def add(self, position: Position) -> None:
        """Meet a position that lines start from."""
        raise NotImplementedError

    def expand(self, number: int) -> int:
        """Meet every position that the guide's moves lead to, and return the number of moves tried."""
        raise NotImplementedError

    def line_to(self, number: int) -> list[Move]:
        """Return the moves by which a position was first met."""
        raise NotImplementedError

    def is_won(self, number: int) -> bool:
        raise NotImplementedError

    def distance(self, number: int) -> int:
        """Guess how far off a win is, as the game's guide does."""
        raise NotImplementedError

    def stage(self, number: int) -> Hashable:
        """Return a value that is equal for positions that the game's guide puts in the same stage."""
        raise NotImplementedError

    def fingerprint(self, number: int) -> int:
        """Return a hash that is equal for equivalent positions in any space of the same game."""
        raise NotImplementedError

    def bulk(self) -> int:
        """Return the memory in use, counted in packed positions."""
        raise NotImplementedError


NewSpace = Callable[[], Space]


class EngineSpace(Space):
    """Holds the engine's own positions, so it serves any rules."""

    def __init__(self, guide: Guide) -> None:
        super().__init__()
        self._guide = guide
        self._seen: set[Hashable] = set()
        self._positions: list[Position] = []
        self._links: list[tuple[int, Move] | None] = []

    def add(self, position: Position) -> None:
        self._meet(position, link=None)

    def expand(self, number: int) -> int:
        position = self._positions[number]
        moves = self._guide.moves(position)
        for move in moves:
            self._meet(self._guide.rules.after(position, move), (number, move))
        return len(moves)

    def _meet(self, position: Position, link: tuple[int, Move] | None) -> None:
        if (key := self._guide.key(position)) not in self._seen:
            self._seen.add(key)
            self._positions.append(position)
            self._links.append(link)
            self.count += 1

    def line_to(self, number: int) -> list[Move]:
        moves = []
        while link := self._links[number]:
            number, move = link
            moves.append(move)
        return moves[::-1]

    def is_won(self, number: int) -> bool:
        return self._positions[number].won

    def distance(self, number: int) -> int:
        return self._guide.distance(self._positions[number])

    def stage(self, number: int) -> Hashable:
        return self._guide.stage(self._positions[number])

    def fingerprint(self, number: int) -> int:
        return hash(self._guide.key(self._positions[number]))

    def bulk(self) -> int:
        return _BULK * self.count
