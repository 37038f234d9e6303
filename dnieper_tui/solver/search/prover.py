"""A game's search, with the engine's check on every line that it gives out."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import reduce

from ...engine.position import Position
from ...engine.rules.base import Rules
from ..results.verdict import Moves, Search, Stop, Verdict

# A function that makes a winning line no longer. When stopped, it gives the best so far.
Shortener = Callable[[Position, Moves, Stop], Moves]


@dataclass(frozen=True)
class Prover:
    """A game's three searches. Their lines are only claims, so the methods have the engine play them."""

    rules: Rules
    find: Search
    tidy: Shortener  # takes out what is plainly pointless, in about the time of a typical search
    shorten: Shortener  # searches for a short line, for most of a second

    def decide(self, position: Position, nodes: int | None, stop: Stop) -> Verdict:
        """Return a verdict, with a winning line left as it was found."""
        verdict = self.find(position, nodes, stop)
        if verdict.outcome == "winnable":
            replayed(self.rules, position, verdict.moves)
        return verdict

    def solve(self, position: Position, nodes: int | None, stop: Stop) -> Verdict:
        """Return a verdict, with a winning line tidied."""
        verdict = self.find(position, nodes, stop)
        if verdict.outcome != "winnable":
            return verdict
        return replace(
            verdict, moves=replayed(self.rules, position, self.tidy(position, verdict.moves, stop))
        )

    def short(self, position: Position, moves: Moves, stop: Stop) -> Moves:
        """Turn any win into a short one."""
        return replayed(self.rules, position, self.shorten(position, moves, stop))


def replayed(rules: Rules, position: Position, moves: Moves) -> Moves:
    """Return the same moves, once the engine has played them to a win."""
    if not reduce(rules.play, moves, position).won:
        raise AssertionError("The solver's line does not win")
    return moves
