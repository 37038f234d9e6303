"""What every part of the coach works with."""

from dataclasses import dataclass

from ...engine.rules.klondike import Klondike
from ..budget import Budget
from ..hints.tactics.klondike import KlondikeTactics
from .sampler import Sampler
from .styles import sampler_for


@dataclass(frozen=True, eq=False)
class Coach:
    """The coach for one set of Klondike's rules, on one budget. Get it from `family_of(rules).coach`."""

    rules: Klondike
    tactics: KlondikeTactics
    budget: Budget

    @property
    def sampler(self) -> Sampler:
        return sampler_for(self.rules.options, self.budget.turns_for(self.rules.options))
