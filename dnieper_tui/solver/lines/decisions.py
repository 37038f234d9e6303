"""Tells the moves that decide something from those that only lead up to one that does."""

from ...engine.cards import UNSEEN
from ...engine.moves import DRAW, Move
from ...engine.position import Position
from ...engine.rules.base import Rules
from ...engine.view import view_of
from ..results.verdict import Moves
from .reach import normalized


def shows_a_card(rules: Rules, position: Position, move: Move) -> bool:
    """Return whether the move shows a card that had not been seen."""
    known = view_of(position).known
    return UNSEEN in known.stock if move == DRAW else rules.after(known, move).down != known.down


def can_be_moved_back(rules: Rules, position: Position, move: Move) -> bool:
    after = rules.after(position, move)
    undone = (rules.after(after, back) for back in rules.legal_moves(after) if back != DRAW)
    return any(each._replace(points=position.points) == position for each in undone)


def decides(rules: Rules, position: Position, move: Move) -> bool:
    """Return whether a move is a choice, as no draw over seen cards, safe card or reversible move is."""
    if shows_a_card(rules, position, move):
        return True
    if move == DRAW or (move.target.is_foundation and rules.is_safe(position, move)):
        return rules.after(position, move).won
    return not can_be_moved_back(rules, position, move)


def matters(rules: Rules, known: Position, move: Move) -> bool:
    """Return whether a move can change the chance to win. A draw does if it changes what can come up."""
    if move != DRAW or not (options := rules.options):
        return decides(rules, known, move)
    return normalized(options, known) != normalized(options, rules.after(known, move))


def until_a_card_shows(rules: Rules, known: Position, line: Moves) -> Moves:
    """Return a line as far as the first move that shows an unseen card, or else all of it."""
    for count, move in enumerate(line, 1):
        if shows_a_card(rules, known, move):
            return line[:count]
        known = rules.after(known, move)
    return line


def opening(rules: Rules, position: Position, line: Moves) -> Moves:
    """Return a line as far as its first move of a card that decides something, or else all of it."""
    for count, move in enumerate(line, 1):
        if move != DRAW and decides(rules, position, move):
            return line[:count]
        position = rules.after(position, move)
    return line
