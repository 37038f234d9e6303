"""Where the piles lie in relation to each other, which is what the arrows go by."""

from ...engine.cards import CLUBS, DIAMONDS, HEARTS, SPADES
from ...engine.moves import Pile
from ...engine.rules.base import Rules

_FOUNDATION_ORDER = (CLUBS, DIAMONDS, SPADES, HEARTS)


def top_row(rules: Rules) -> dict[Pile, int]:
    """The piles above the columns, left to right, each with the column that it stands over."""
    places = {pile: place for place, pile in enumerate(rules.stock_piles)}
    groups = rules.foundation_groups
    width = 6 * len(groups) - 2
    first = rules.column_count - width if places else (rules.column_count - width) // 2
    for number, group in enumerate(groups):
        places |= {Pile(group.kind, suit): first + 6 * number + n for n, suit in enumerate(_FOUNDATION_ORDER)}
    return places
