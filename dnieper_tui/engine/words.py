"""Moves and cards in a player's words."""

import re

from .cards import RANK_NAMES, SUIT_NAMES, SUIT_SYMBOLS
from .moves import DRAW, KING_FOUNDATIONS, WASTE, Move
from .position import Position
from .rules.base import Rules, pile_name

_CARD = re.compile(f"(10|[2-9AJQK])([{SUIT_SYMBOLS}])")


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def either(words: list[str]) -> str:
    """Join some words as in `a, b or c`."""
    return f"{', '.join(words[:-1])} or {words[-1]}" if len(words) > 1 else words[0]


def describe(rules: Rules, position: Position, move: Move, brief: bool = False) -> str:
    """Put a legal move into words, such as `7♥ onto 8♠`. They name no card that it brings to light."""
    if move == DRAW:
        if WASTE not in rules.piles:
            return "deal a row"
        return "draw" if position.stock else "redeal"
    moved = position.face_up(move.source)[-move.cards :]
    card, target = moved[0], move.target
    if target.is_foundation:
        if brief:
            return f"{card} down" if target == KING_FOUNDATIONS else f"{card} up"
        pile = pile_name(target)
        return f"{card} to {moved[-1]}, up to {pile}" if move.cards > 1 else f"{card} to {pile}"
    cards = position.cards(target)
    if brief:
        return f"{card} on {cards[-1]}" if cards else f"{card} to space"
    if move.source.is_foundation:
        return f"{card} back onto {cards[-1]}" if cards else f"{card} back to empty column {target}"
    return f"{card} onto {cards[-1]}" if cards else f"{card} to empty column {target}"


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def spelled_out(text: str) -> str:
    """Give a text with each card spelled out, so that `Q♥` becomes `Queen of hearts`."""
    ranks = {name if name.isdigit() else name[0]: name for name in RANK_NAMES}
    return _CARD.sub(lambda found: f"{ranks[found[1]]} of {SUIT_NAMES[SUIT_SYMBOLS.index(found[2])]}", text)


def passes_left(rules: Rules, position: Position, room: int = 99) -> str:
    """Say how many passes follow this one, in the fullest words that fit, or nothing if there is no waste."""
    if WASTE not in rules.piles:
        return ""
    if (left := rules.redeals_left(position)) is None:
        wordings = ["unlimited passes", "no pass limit", "unlimited", "endless"]
    elif left:
        wordings = [counted(left, "more pass", "more passes"), counted(left, "redeal"), f"{left} more"]
    else:
        wordings = ["last pass", "last"]
    return next((each for each in wordings if len(each) <= room), wordings[-1])
