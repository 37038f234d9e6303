"""A game's search, with the engine's check on every line that it gives out."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import reduce

from ...engine.position import Position
from ...engine.rules.base import Rules
from ..results.verdict import Moves, Search, Stop, Verdict

# Makes a winning line no longer. When stopped, it gives the best so far.
Shortener = Callable[[Position, Moves, Stop], Moves]


@dataclass(frozen=True)
class Prover:
    """The lines of the three fields are only claims. The methods have the engine play them."""

    rules: Rules
    find: Search
    tidy: Shortener  # takes out what is plainly pointless, in about the time of a typical search
    shorten: Shortener  # searches for a short line, for most of a second

    def decide(self, position: Position, nodes: int | None, stop: Stop) -> Verdict:
        """With the line as it was found."""
        verdict = self.find(position, nodes, stop)
        if verdict.outcome == "winnable":
            replayed(self.rules, position, verdict.moves)
        return verdict

    def solve(self, position: Position, nodes: int | None, stop: Stop) -> Verdict:
        """With the line tidied."""
        verdict = self.find(position, nodes, stop)
        if verdict.outcome != "winnable":
            return verdict
        return replace(
            verdict, moves=replayed(self.rules, position, self.tidy(position, verdict.moves, stop))
        )

    def short(self, position: Position, moves: Moves, stop: Stop) -> Moves:
        """A short win, from any win."""
        return replayed(self.rules, position, self.shorten(position, moves, stop))


def replayed(rules: Rules, position: Position, moves: Moves) -> Moves:
    """The same moves, once the engine has played them to a win."""
    if not reduce(rules.play, moves, position).won:
        raise AssertionError("The solver's line does not win")
    return moves
