"""What the solver concludes about a position, a deal or a game."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from ...engine.moves import Move
from ...engine.position import Position

Outcome = Literal["winnable", "unwinnable", "unknown"]
Moves = tuple[Move, ...]
Blame = Literal["bad luck", "mistake"]
Grade = Literal["easy", "medium", "hard"]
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


@dataclass(frozen=True)
class TurningPoint:
    """About a game's present line of moves. Indexes are those of `Game.positions`."""

    deal: Outcome
    last_winnable: int | None = None
    win: tuple[Move, ...] = ()  # from there
    first_lost: int | None = None
    blame: Blame | None = None

    @property
    def losing_step(self) -> int | None:
        """The index from which the losing move was made, when one move is proved to be it."""
        pinned = self.last_winnable is not None and self.first_lost == self.last_winnable + 1
        return self.last_winnable if pinned else None


# Decides a position within so many nodes, or with no limit for None.
Search = Callable[[Position, int | None, Stop], Verdict]
