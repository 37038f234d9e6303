"""A game's search, with the engine's check on every line that it gives out."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import reduce

from ..engine.position import Position
from ..engine.rules.base import Rules
from .verdict import Moves, Search, Stop, Verdict

# Makes a winning line no longer. When stopped, it gives the best so far.
Shortener = Callable[[Position, Moves, Stop], Moves]


@dataclass(frozen=True)
class Prover:
    """The lines of `find` and `tidy` are only claims. The methods have the engine play them."""

    rules: Rules
    find: Search
    tidy: Shortener  # takes out what is plainly pointless, in about the time of a typical search

    def decide(self, position: Position, nodes: int | None, stop: Stop) -> Verdict:
        """With the line as it was found."""
        verdict = self.find(position, nodes, stop)
        if verdict.outcome == "winnable":
            self._replayed(position, verdict.moves)
        return verdict

    def solve(self, position: Position, nodes: int | None, stop: Stop) -> Verdict:
        """With the line tidied."""
        verdict = self.find(position, nodes, stop)
        if verdict.outcome != "winnable":
            return verdict
        return replace(verdict, moves=self._replayed(position, self.tidy(position, verdict.moves, stop)))

    def _replayed(self, position: Position, moves: Moves) -> Moves:
        if not reduce(self.rules.play, moves, position).won:
            raise AssertionError("The solver's line does not win")
        return moves
