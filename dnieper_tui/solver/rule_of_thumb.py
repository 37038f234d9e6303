"""Quick hints from what the player has seen."""

from collections.abc import Sequence

from ..engine.dead_ends import is_progress
from ..engine.moves import DRAW
from ..engine.rules.base import Rules
from ..engine.view import View
from .hint import Hint


def hints(rules: Rules, trail: Sequence[View]) -> list[Hint]:
    """Best first. Empty when nothing useful is left."""
    position = trail[-1].known
    found = [
        Hint((move,), "makes progress")
        for move in rules.legal_moves(position)
        if is_progress(position, move, rules.after(position, move), position.home)
    ]
    if position.stock and position.pass_number == 1:
        found.append(Hint((DRAW,), "shows new cards"))
    return found
