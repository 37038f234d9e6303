"""Deals the unseen cards afresh, many times, and plays each sample out."""

from ...klondike.layout import Layout
from ...klondike.lehmer import Lehmer
from .player import QuickPlayer

_LOADING = 10  # what setting a sample out costs, in nodes


class Sampler:
    def __init__(self, player: QuickPlayer) -> None:
        self.player = player
        self.random = Lehmer()
        self.holes = [0] * 52  # places in the layout
        self.cards = [0] * 52

    def play(self, layout: Layout, unseen: list[int], seed: int, shuffles: int) -> tuple[int, int]:
        """A bit for each sample, set if it was won, and the nodes used.

        The layout's unseen cards are those below 0. A shuffle gives a sample for each, by moving them all
        round a place. So every card turns up equally often, and plans with one seed meet the same luck.
        """
        player = self.player
        count = 0
        for place in range(layout.count):
            if layout.cards[place] < 0:
                self.holes[count], self.cards[count] = place, unseen[count]
                count += 1
        self.random.seed(seed)
        player.nodes = 0
        won = 0
        for _ in range(shuffles):
            for place in range(count - 1, 0, -1):
                other = self.random.below(place + 1)
                self.cards[place], self.cards[other] = self.cards[other], self.cards[place]
            for turn in range(count):
                for place in range(count):
                    layout.cards[self.holes[place]] = self.cards[(place + turn) % count]
                player.nodes += _LOADING
                won = won << 1 | player.wins(layout)
        for place in range(count):
            layout.cards[self.holes[place]] = -1
        return won, player.nodes
