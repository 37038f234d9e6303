"""How much the coach may think. It is counted in nodes, so that the same view always gives the same hint."""

from typing import NamedTuple

from ...engine.options import Options
from ..search.klondike import COMPILED


class Budget(NamedTuple):
    # Nodes for a hint's samples. Draw one has more choices to make, and less hangs on each.
    draw_one: int
    draw_three: int
    few_passes: int  # in draw three, where most hangs on each
    glance: int  # when the first hint needs no thought

    optimism: int  # of the look ahead for the lines to compare, and
    branches: int  # its limit
    branches_a_plan: int  # for rating each of the other plans
    turns: int  # how many times cards show in a sample, and
    turns_with_few_passes: int
    few_unseen: int  # with no more unseen cards than this, the solver tries every order of them
    last_cards: int  # the solver's nodes, shared among those orders

    def nodes(self, options: Options) -> int:
        if options.draw == 1:
            return self.draw_one
        return self.few_passes if options.passes else self.draw_three

    def turns_for(self, options: Options) -> int:
        return self.turns_with_few_passes if options.passes else self.turns


FULL = Budget(25_000, 120_000, 300_000, 2_000, 1_000, 1_000, 40, 6, 9, few_unseen=4, last_cards=100_000)
SMALL = Budget(0, 0, 0, 0, 200, 100, 0, 2, 2, few_unseen=2, last_cards=1_000)

# A benchmark may set the other before the first hint. Either build gives the same hints on the same budget.
in_use = FULL if COMPILED else SMALL
