"""Hints for a position in which nothing is hidden, where the search can tell which plans keep the win.

Two searches a move apart find different lines, whose first moves can undo each other. So the line to follow
is chosen by a method that reaches a gain even when it is asked afresh at every move.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from ...engine.cards import UNSEEN
from ...engine.position import Position
from ...engine.rules.base import Rules
from ...engine.view import View, guessed, unseen_cards
from ..results.hint import Hint
from ..results.verdict import Moves, Search, Stop
from .tactics.base import Plan, Tactics


def laid_open(rules: Rules, view: View) -> Position | None:
    """Return the whole position if the player knows every card, as they do with only one face down."""
    if sum(view.known.down) > 1 or UNSEEN in view.known.stock:
        return None
    return guessed(view.known, unseen_cards(rules, view.known))


def hints(tactics: Tactics, win: Moves, position: Position, others: list[Hint]) -> list[Hint]:
    """Return the hint that follows a winning line, if there is one, and then the others as guesses."""
    if not win:
        return [replace(other, outlook="no win found") for other in others]
    first, *later = (
        Hint(plan.moves, tactics.reason(plan), outlook=None if plan.result.won else "wins")
        for plan in _plans_along(tactics, position, win)
    )
    guesses = as_guesses(other for other in others if other.moves[0] != win[0])
    return [replace(first, later=tuple(later)), *guesses]


def as_guesses(hints: Iterable[Hint]) -> list[Hint]:
    """Mark hints whose plans have not been searched."""
    return [replace(hint, outlook="not searched") for hint in hints]


def _plans_along(tactics: Tactics, position: Position, win: Moves) -> Iterator[Plan]:
    """Cut a winning line after each gain, and after each card that goes up."""
    start = 0
    for end, move in enumerate(win, 1):
        before, position = position, tactics.rules.play(position, move)
        if position.home > before.home or position.down != before.down or tactics.gains(before, move):
            yield Plan(win[start:end], before, position)
            start = end


def find_win(tactics: Tactics, search: Search, nodes: int, position: Position, stop: Stop) -> Moves:
    """Return a winning line through the nearest gain that allows one, which a move on is nearer still.

    With no such gain in sight, the line is the search's own. It has no moves if no win is found.
    """
    verdict = search(position, nodes, stop)
    if verdict.outcome != "winnable":
        return ()
    gains = tactics.prospects(position, tactics.near).gains
    for plan in sorted(gains, key=lambda each: (len(each.moves), tactics.guide.distance(each.result))):
        onward = search(plan.result, nodes // len(gains), stop)
        if onward.outcome == "winnable":
            return plan.moves + onward.moves
    return verdict.moves
