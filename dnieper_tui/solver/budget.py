"""How much work the solver may do, which is all that differs between a compiled and an uncompiled install.

Work is counted in positions looked at, called nodes, so the same budget gives the same answers on any build.
"""

from dataclasses import dataclass

from ..engine.options import Options
from .search.klondike import COMPILED


@dataclass(frozen=True, kw_only=True)
class Budget:
    """The limits on the solver's work, in full by default. A caller that gives none gets `INSTALLED`."""

    # Searches.
    nodes_a_turn: int = 16_000  # Klondike's searches take turns, of about two milliseconds each
    nodes_to_shorten_klondike: int = 3_000_000
    nodes_to_shorten_others: int = 600_000
    nodes_a_klondike_deal: int = 16_000  # when looking for one that can be won
    nodes_an_open_hint: int = 3_000_000  # for each search behind a hint where nothing is hidden

    # The race behind one of the coach's hints. Draw one has more choices to make, and less hangs on each.
    race_in_draw_one: int = 25_000
    race_in_draw_three: int = 120_000
    race_with_few_passes: int = 300_000  # in draw three
    race_when_obvious: int = 2_000

    # The coach's look ahead, and its samples.
    optimism: int = 1_000  # how far behind the best line's score a position is still looked into
    branches: int = 1_000  # after so many positions the look ahead narrows
    branches_a_plan: int = 40  # the same, for rating a plan that no line starts with
    turns: int = 6  # how many times cards show in a sample
    turns_with_few_passes: int = 9
    few_unseen: int = 4  # with no more unseen cards than this, every order of them is searched
    nodes_for_few_unseen: int = 100_000  # shared among those orders

    # The judgement of a move.
    race_to_choose: int = 6_000  # finds the best line after it
    nodes_to_compare: int = 10_000  # that line with the hint's, on fresh samples
    nodes_to_confirm: int = 16_000  # the same on long samples, where no line is proved to be spoiled
    positions_a_cause: int = 400  # in each search for what it spoiled

    # A review.
    seconds_for_a_closer_look: float = 6  # of CPU time, for the few games whose losing move is hard to prove
    nodes_a_chance: int = 1_000  # for one point of the graph
    chances_a_piece: int = 30  # worked out before the screen fills in again
    lucky_swing: float = 0.15  # in the graph, and more than its samples' noise explains
    nodes_a_swap: int = 2_000  # of two unseen cards, when looking for the one that bad luck hung on
    nodes_for_swaps: int = 400_000  # no round of them starts after so many

    @property
    def races(self) -> bool:
        """Whether the coach races its lines on samples, or just takes the one that the network rates best."""
        return self.race_in_draw_three > 0

    def race_for(self, options: Options) -> int:
        if options.draw == 1:
            return self.race_in_draw_one
        return self.race_with_few_passes if options.passes else self.race_in_draw_three

    def turns_for(self, options: Options) -> int:
        return self.turns_with_few_passes if options.passes else self.turns


FULL = Budget()
SMALL = Budget(
    nodes_a_turn=200,
    nodes_to_shorten_klondike=40_000,
    nodes_to_shorten_others=15_000,
    nodes_a_klondike_deal=4_000,
    nodes_an_open_hint=400_000,
    race_in_draw_one=0,
    race_in_draw_three=0,
    race_with_few_passes=0,
    race_when_obvious=0,
    optimism=200,
    branches=100,
    branches_a_plan=0,
    turns=2,
    turns_with_few_passes=2,
    few_unseen=2,
    nodes_for_few_unseen=1_000,
    seconds_for_a_closer_look=2,
    race_to_choose=0,
    nodes_to_compare=1_000,
    nodes_to_confirm=0,
    positions_a_cause=150,
    nodes_a_chance=0,
    chances_a_piece=10,
    lucky_swing=0.3,
    nodes_a_swap=300,
    nodes_for_swaps=8_000,
)
INSTALLED = FULL if COMPILED else SMALL
