"""Turns the share of samples won into the chance to win by following the hints.

The network plays the samples alone, with a short look ahead, and the coach plays better than that.
`scripts.training.corrections` fits the corrections.
"""

from typing import NamedTuple

from ...engine.position import Position
from ..hints.unseen import unseen_cards
from ..search.klondike.weights import style_of
from .coach import Coach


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


# By style of rules.
_ON_THE_FULL_BUDGET = {
    "draw 1": Correction(slope=1.066, factor=0.969, factor_a_card=1.006),
    "draw 1, few passes": Correction(slope=1.007, factor=1.103, factor_a_card=1.0),
    "draw 3": Correction(slope=0.999, factor=1.091, factor_a_card=1.005),
    "draw 3, few passes": Correction(slope=0.985, factor=1.014, factor_a_card=1.005),
}
_ON_THE_SMALL_BUDGET = {
    "draw 1": Correction(slope=1.045, factor=0.821, factor_a_card=1.007),
    "draw 1, few passes": Correction(slope=0.971, factor=0.823, factor_a_card=0.997),
    "draw 3": Correction(slope=0.935, factor=0.919, factor_a_card=1.001),
    "draw 3, few passes": Correction(slope=0.998, factor=0.977, factor_a_card=1.001),
}


def correction_for(coach: Coach) -> Correction:
    fitted = _ON_THE_FULL_BUDGET if coach.budget.races else _ON_THE_SMALL_BUDGET
    return fitted[style_of(coach.rules.options)]


def chance_from(coach: Coach, position: Position, share: float) -> float:
    return round(correction_for(coach).chance(share, len(unseen_cards(coach.rules, position))), ndigits=3)
