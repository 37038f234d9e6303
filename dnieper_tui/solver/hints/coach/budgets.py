"""How much the coach may think. It is counted in nodes, so that the same view always gives the same hint."""

from typing import NamedTuple

from ....engine.options import Options
from ...klondike import COMPILED


class Budget(NamedTuple):
    # Nodes for a hint. Draw one has more choices to make, and less hangs on each.
    draw_one: int
    draw_three: int
    few_passes: int  # in draw three, where wins are rare and so take more samples to compare
    glance: int  # when the first hint needs no thought
    last_cards: int  # for the solver, shared among the orders of the last few unseen cards
    far_sight: int  # how many steps ahead the quick player looks for a turn-up, in draw three

    def nodes(self, options: Options) -> int:
        if options.draw == 1:
            return self.draw_one
        return self.few_passes if options.passes else self.draw_three


FULL = Budget(500_000, 2_000_000, 4_000_000, glance=100_000, last_cards=100_000, far_sight=4)
SMALL = Budget(25_000, 30_000, 30_000, glance=10_000, last_cards=1_000, far_sight=3)

# A benchmark may set the other before the first hint. Either build gives the same hints on the same budget.
in_use = FULL if COMPILED else SMALL
