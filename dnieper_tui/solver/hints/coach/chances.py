"""From the share of samples won to the chance to win by following the hints.

The two differ because the coach plays better than the quick player, and worse than the solver, which sees the
hidden cards. `scripts/benchmark_coach.py fit` fits the corrections.
"""

from typing import NamedTuple

from ....engine.options import Options
from ....engine.position import Position
from . import budgets


class Correction(NamedTuple):
    """The odds of winning are those of the samples, to the power of `slope`, times the two factors."""

    slope: float = 1
    factor: float = 1
    factor_a_card: float = 1  # for each that is face down
    least_share: float = 0  # for a hint: the coach wins some games in which the quick player wins no sample

    def chance(self, share: float, face_down: int) -> float:
        if not face_down:
            return share
        won: float = share**self.slope * self.factor * self.factor_a_card**face_down
        lost: float = (1 - share) ** self.slope
        return won / (won + lost)


_DRAW_ONE = Correction(factor_a_card=1.021)
_DRAW_THREE = Correction(1.137, 1.823, 1.008, least_share=0.02)
_DRAW_THREE_ON_A_SMALL_BUDGET = Correction(0.938, 1.45, 1.011, least_share=0.02)
_DRAW_THREE_WITH_FEW_PASSES = Correction(0.789, 1.614, 0.942)


def correction_for(options: Options) -> Correction:
    if options.draw == 1:
        return Correction() if options.passes else _DRAW_ONE
    if options.passes:
        return _DRAW_THREE_WITH_FEW_PASSES
    return _DRAW_THREE if budgets.in_use == budgets.FULL else _DRAW_THREE_ON_A_SMALL_BUDGET


def chance_from(options: Options, position: Position, share: float) -> float:
    return round(correction_for(options).chance(share, sum(position.down)), 3)


def chance_for_a_hint(options: Options, position: Position, share: float) -> float:
    least = correction_for(options).least_share if any(position.down) else 0
    return chance_from(options, position, max(share, least))
