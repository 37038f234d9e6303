"""Deals the unseen cards afresh, many times, and plays each sample on without peeking."""

from ...engine.options import Options
from ..search.klondike.cards import ONE, WON
from ..search.klondike.positions import Layout
from ..search.klondike.search import DiveSearch
from ..search.pseudorandom import Lehmer
from .branch import NO_BRANCH
from .lookahead import Lookahead
from .network.network import CERTAIN, Network

_OPTIMISM, _LIMIT = 200, 80  # of each look ahead
# With few passes a missed line is gone for good. So the first turns, mostly cached, look twice as far.
_WIDE_TURNS = 2
_COUNTED = 5  # the last ratings of a sample, whose mean is its result
_SETTLED = 40  # a chance this near to none, or to certainty, is not played on from
_SEARCH_NODES, _SEARCH_NODES_A_NODE = 1000, 30  # the solver's nodes are much the quicker


class Sampler:
    """Plays samples with the look ahead, each until cards have shown `turns` times."""

    def __init__(self, options: Options, network: Network, turns: int) -> None:
        self.search = DiveSearch(options, table=12)
        self.lookahead = Lookahead(self.search.game, self.search.generator, network)
        self.turns = turns
        self.random = Lehmer()
        self.holes = [0] * 52  # places in the layout
        self.cards = [0] * 52
        self.nodes = 0

    def play(self, layout: Layout, unseen: list[int], first: int, samples: int) -> tuple[list[int], int]:
        """Play so many samples from number `first` on. Return each one's chance, and the nodes used.

        The layout's unseen cards are those below 0. A shuffle gives a sample for each, by moving them all
        round a place. So every card turns up equally often, and plans with one sample meet the same luck.
        """
        count = 0
        for place in range(layout.count):
            if layout.cards[place] < 0:
                self.holes[count] = place
                count += 1
        undrawn = self.undrawn(layout)
        self.nodes = 0
        chances = []
        for sample in range(first, first + samples):
            turn = sample % count
            if turn == 0 or sample == first:
                self._shuffle(unseen, sample // count)
            for place in range(count):
                layout.cards[self.holes[place]] = self.cards[(place + turn) % count]
            chances.append(self.played_on(layout, undrawn))
        for place in range(count):
            layout.cards[self.holes[place]] = -1
        return chances, self.nodes

    def undrawn(self, layout: Layout) -> int:
        """Count the stock's cards if they are unseen and a look through them is not free, or else give 0."""
        game = self.search.game
        if layout.cards[layout.count - 1] >= 0 or not (game.passes or layout.waste % game.draw):
            return 0
        return layout.count - layout.waste - sum(layout.heights)

    def played_on(self, layout: Layout, undrawn: int) -> int:
        ahead, unseen = self.lookahead, 0
        for place in range(layout.count - undrawn, layout.count):
            unseen |= ONE << layout.cards[place]
        ahead.load(layout, unseen)
        self.nodes += 1 - ahead.nodes
        total = chance = 0
        left = counted = min(_COUNTED, self.turns)
        for turn in range(self.turns):
            if ahead.all_is_known():
                chance = self.solved()
                break
            width = 2 if turn < _WIDE_TURNS and ahead.game.passes else 1
            end = ahead.search(width * _OPTIMISM, width * _LIMIT)
            chance = ahead.chance(end)
            if (
                end == NO_BRANCH
                or not ahead.branch(end).is_end()
                or not _SETTLED < chance < CERTAIN - _SETTLED
            ):
                break
            if turn >= self.turns - counted:
                total += chance
                left -= 1
            ahead.go_to(end)
        self.nodes += ahead.nodes
        return (total + left * chance) // counted

    def solved(self) -> int:
        """Return the chance from the look ahead's root by search, once every card is known there."""
        search = self.search
        search.game.blind = False
        search.start_from(self.lookahead.root.node)
        won = search.run(_SEARCH_NODES) == WON
        self.nodes += search.nodes // _SEARCH_NODES_A_NODE
        return CERTAIN if won else 0

    def _shuffle(self, unseen: list[int], seed: int) -> None:
        self.random.seed(seed)
        for place in range(len(unseen)):
            other = self.random.below(place + 1)
            self.cards[place] = self.cards[other]
            self.cards[other] = unseen[place]
