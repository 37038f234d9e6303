"""From the share of samples won to the chance to win by following the hints.

The network plays the samples alone, with a short look ahead, and the coach plays better than that.
`scripts/benchmark_coach.py fit` fits the corrections.
"""

from typing import NamedTuple

from ....engine.options import Options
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


# By style of rules. One that is not here has not been fitted.
_ON_THE_FULL_BUDGET = {
    "draw 1": Correction(1.017, 1.238, 1.001),
    "draw 3": Correction(1.059, 0.973, 1.012),
    "draw 3, few passes": Correction(1.056, 1.248, 1.008),
}
_ON_THE_SMALL_BUDGET = {
    "draw 3": Correction(0.988, 1.211, 0.996),
    "draw 3, few passes": Correction(0.997, 1.325, 0.998),
}


def correction_for(options: Options) -> Correction:
    fitted = _ON_THE_FULL_BUDGET if budgets.in_use == budgets.FULL else _ON_THE_SMALL_BUDGET
    return fitted.get(style_of(options), Correction())


def chance_from(rules: Klondike, position: Position, share: float) -> float:
    return round(correction_for(rules.options).chance(share, len(unseen_cards(rules, position))), 3)
