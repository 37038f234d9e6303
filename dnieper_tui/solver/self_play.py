"""Playing by hints alone."""

from collections.abc import Iterator
from math import sqrt

from ..engine.position import Position
from ..engine.rules.base import Rules
from ..engine.view import view_of
from .advice import advise
from .hint import Hint
from .verdict import Stop, never

_Z = 1.96  # standard errors in half a 95% interval


def by_hints(rules: Rules, position: Position, stop: Stop = never) -> Iterator[Hint]:
    """The hint at each move, as it is followed to a win or until nothing useful is left.

    A plan stands until it is done or a new card shows, as it does at the table.
    """
    view, standing = view_of(position), None
    while (hint := standing or next(iter(advise(rules, view, stop)), None)) and not stop():
        yield hint
        position = rules.play(position, hint.moves[0])
        earlier, view = view, view_of(position)
        standing = hint.rest(rules, earlier, view)


def win_rate(won: int, played: int) -> str:
    """In words, with Wilson's interval, which stays sound for few games and for rates near 0 or 1."""
    middle = (won + _Z**2 / 2) / (played + _Z**2)
    spread = _Z * sqrt(won * (played - won) / played + _Z**2 / 4) / (played + _Z**2)
    interval = f"{abs(middle - spread):.1%} to {middle + spread:.1%}"
    return f"Won {won:,} of {played:,}: {won / played:.1%} (95% confidence: {interval})"
