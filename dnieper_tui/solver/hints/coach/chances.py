"""From the share of samples won to the chance to win by following the hints.

The network plays the samples alone, and the coach plays better than that. The gap grows with the number of
unseen cards. `scripts/benchmark_coach.py fit` fits the corrections.
"""

from typing import NamedTuple

from ....engine.position import Position
from ....engine.rules.klondike import Klondike
from ...klondike.weights import style_of
from ..unseen import unseen_cards
from . import budgets


class Correction(NamedTuple):
    """The odds of winning are those of the samples, to the power of `slope`, times the two factors."""

    slope: float = 1
    factor: float = 1
    factor_a_card: float = 1  # for each that is unseen

    def chance(self, share: float, unseen: int) -> float:
        if not unseen:
            return share
        won: float = share**self.slope * self.factor * self.factor_a_card**unseen
        lost: float = (1 - share) ** self.slope
        return won / (won + lost)


_CORRECTIONS = {
    "draw 1": Correction(),
    "draw 1, few passes": Correction(),
    "draw 3": Correction(),
    "draw 3, few passes": Correction(),
}


def chance_from(rules: Klondike, position: Position, share: float) -> float:
    """On the small budget the network plays alone, so its rating is the chance."""
    correction = _CORRECTIONS[style_of(rules.options)] if budgets.in_use == budgets.FULL else Correction()
    return round(correction.chance(share, len(unseen_cards(rules, position))), 3)
