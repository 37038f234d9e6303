"""Deals the unseen cards afresh, many times, and plays each sample out."""

from ...klondike.cards import WON
from ...klondike.layout import Layout
from ...klondike.lehmer import Lehmer
from ...klondike.search import DiveSearch
from .player import QuickPlayer

_LOADING = 10  # what setting a sample out costs, in nodes
_SEARCH_NODES = 300  # for a sample


class Sampler:
    """Given a search, it has that play the samples, in place of the player."""

    def __init__(self, player: QuickPlayer, search: DiveSearch | None = None) -> None:
        self.player = player
        self.search = search
        self.random = Lehmer()
        self.holes = [0] * 52  # places in the layout
        self.cards = [0] * 52
        self.nodes = 0

    def play(self, layout: Layout, unseen: list[int], first: int, samples: int) -> tuple[int, int]:
        """Play so many samples from a number on. Gives a bit for each, set if it was won, and the nodes used.

        The layout's unseen cards are those below 0. A shuffle gives a sample for each, by moving them all
        round a place. So every card turns up equally often, and plans with one sample meet the same luck.
        """
        count = 0
        for place in range(layout.count):
            if layout.cards[place] < 0:
                self.holes[count] = place
                count += 1
        self.nodes = _LOADING * samples
        won = 0
        for sample in range(first, first + samples):
            turn = sample % count
            if turn == 0 or sample == first:
                self._shuffle(unseen, sample // count)
            for place in range(count):
                layout.cards[self.holes[place]] = self.cards[(place + turn) % count]
            won = won << 1 | self._wins(layout)
        for place in range(count):
            layout.cards[self.holes[place]] = -1
        return won, self.nodes

    def _shuffle(self, unseen: list[int], seed: int) -> None:
        self.random.seed(seed)
        for place in range(len(unseen)):
            other = self.random.below(place + 1)
            self.cards[place] = self.cards[other]
            self.cards[other] = unseen[place]

    def _wins(self, layout: Layout) -> bool:
        if self.search is None:
            self.player.nodes = 0
            won = self.player.wins(layout)
            self.nodes += self.player.nodes
        else:
            self.search.load(layout)
            won = self.search.run(_SEARCH_NODES) == WON
            self.nodes += self.search.nodes
        return won
