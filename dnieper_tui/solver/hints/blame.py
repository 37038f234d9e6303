"""Bad luck or a mistake: what a move cost, over guesses at the cards that the player had not seen."""

import random
from collections import Counter
from functools import reduce
from typing import NamedTuple

from ...engine.rules.base import Rules
from ...engine.view import View
from ..results.verdict import Blame, Moves, Outcome, Search, Stop
from .unseen import guessed, unseen_cards

_GUESSES, _FEWEST_WINNABLE, _NODES_A_GUESS = 16, 4, 4_000
_HARMLESS, _SERIOUS = 0.15, 0.5


class Loss(NamedTuple):
    """The share of its samples that a move lost, with the limits that suit the way they were played."""

    at_least: float
    at_most: float
    harmless: float
    serious: float
    better: Moves = ()  # the plan that it was measured against, if any

    @property
    def blame(self) -> Blame | None:
        if self.at_most <= self.harmless:
            return "bad luck"
        return "mistake" if self.at_least >= self.serious else None


NO_LOSS = Loss(at_least=0, at_most=0, harmless=0, serious=1)


def loss_by_search(rules: Rules, search: Search, view: View, played: Moves, stop: Stop) -> Loss | None:
    """Of the guesses that allow a win, those in which the move spoils it. None if there are too few."""
    rng, unseen = random.Random(0), unseen_cards(rules, view.known)
    outcomes: Counter[Outcome] = Counter()
    for _ in range(_GUESSES):
        guess = guessed(view.known, rng.sample(unseen, len(unseen)))
        outcome = search(reduce(rules.after, played, guess), _NODES_A_GUESS, stop).outcome
        if outcome == "winnable" or search(guess, _NODES_A_GUESS, stop).outcome == "winnable":
            outcomes[outcome] += 1
    if stop() or (total := outcomes.total()) < _FEWEST_WINNABLE:
        return None
    return Loss(outcomes["unwinnable"] / total, 1 - outcomes["winnable"] / total, _HARMLESS, _SERIOUS)
