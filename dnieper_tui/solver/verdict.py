"""What a search concludes about a position."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from ..engine.moves import Move
from ..engine.position import Position

Outcome = Literal["winnable", "unwinnable", "unknown"]
Moves = tuple[Move, ...]
# Asked every few milliseconds of a search; true ends it with "unknown".
Stop = Callable[[], bool]


def never() -> bool:
    return False


@dataclass(frozen=True)
class Verdict:
    """The outcome "unwinnable" is a proof, and "winnable" comes with `moves` that win."""

    outcome: Outcome
    moves: tuple[Move, ...] = ()
    nodes: int = 0


# Decides a position within so many nodes, or with no limit for None.
Search = Callable[[Position, int | None, Stop], Verdict]
