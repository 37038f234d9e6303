"""Where the piles lie in relation to each other, which is what the arrows go by."""

from ...engine.cards import CLUBS, DIAMONDS, HEARTS, SPADES
from ...engine.moves import Pile
from ...engine.rules.base import Rules

_FOUNDATION_ORDER = (CLUBS, DIAMONDS, SPADES, HEARTS)
_GAP = 2  # columns between two groups of foundations
_PITCH = len(_FOUNDATION_ORDER) + _GAP


def top_row(rules: Rules) -> dict[Pile, int]:
    """Return the piles above the columns, left to right, each with the column that it stands over."""
    places = {pile: place for place, pile in enumerate(rules.stock_piles)}
    groups = rules.foundation_groups
    width = _PITCH * len(groups) - _GAP
    first = rules.column_count - width if places else (rules.column_count - width) // 2
    for number, group in enumerate(groups):
        left = first + _PITCH * number
        places |= {Pile(group.kind, suit): left + n for n, suit in enumerate(_FOUNDATION_ORDER)}
    return places
