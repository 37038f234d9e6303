"""What every part of the coach works with: its rules, its budget, and the network for their style."""

from dataclasses import dataclass
from functools import cache
from typing import cast

from ...engine.options import Options
from ...engine.rules.klondike import Klondike
from ..budget import Budget
from ..hints.tactics.klondike import KlondikeTactics
from ..search.klondike import COMPILED
from ..search.klondike.weights import style_of
from .network.files import file_of, read_weights
from .network.lanes import NetworkInLanes
from .network.network import Network
from .sampler import Sampler


@dataclass(frozen=True, eq=False)
class Coach:
    """The coach for one set of Klondike's rules, on one budget. Get it from `family_of(rules).coach`."""

    rules: Klondike
    tactics: KlondikeTactics
    budget: Budget

    @property
    def sampler(self) -> Sampler:
        return sampler_for(self.rules.options, self.budget.turns_for(self.rules.options))


@cache
def network_of(style: str) -> Network:
    return Network(read_weights(file_of(style), style))


@cache
def sampler_for(options: Options, turns: int) -> Sampler:
    network = network_of(style_of(options))
    return Sampler(options, network if COMPILED else cast(Network, NetworkInLanes(network)), turns)
