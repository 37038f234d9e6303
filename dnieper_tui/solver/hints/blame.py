"""Tells bad luck from a mistake, by what a move costs over guesses at the cards that were unseen."""

import random
from functools import reduce
from typing import NamedTuple

from ...engine.position import Position
from ...engine.rules.base import Rules
from ...engine.view import View
from ..results.verdict import Blame, Moves, Search, Stop
from .samples import Samples
from .unseen import guessed, unseen_cards

_GUESSES, _FEWEST_WON, _NODES_A_GUESS = 16, 4, 4_000
_HARMLESS_SHARE = 0.15  # of the guesses that can be won


class Loss(NamedTuple):
    """What a move cost, in chance to win, beside the best that could have been done."""

    cost: float = 0
    doubt: float = 0  # a cost below this may be only the luck of the guesses
    harmless: float = 0  # a move that costs no more than this is about as good as the best
    better: Moves = ()  # the plan that it was measured against, if any

    @classmethod
    def between(cls, best: Samples, actual: Samples, harmless: float, better: Moves = ()) -> "Loss":
        return cls(best.chance - actual.chance, actual.doubt(best), harmless, better)

    @property
    def blame(self) -> Blame | None:
        """Why the move lost a game, or None if its cost is neither clearly small nor clearly large."""
        if self.cost <= self.harmless:
            return "bad luck"
        return "mistake" if self.cost >= self.doubt else None


def loss_by_search(rules: Rules, search: Search, view: View, played: Moves, stop: Stop) -> Loss | None:
    """Measure a loss where there is no coach to play the guesses. Return None if too few can be won."""

    def wins(position: Position) -> bool:
        return search(position, _NODES_A_GUESS, stop).outcome == "winnable"

    rng, unseen = random.Random(0), unseen_cards(rules, view.known)
    best, actual = Samples(), Samples()
    for _ in range(_GUESSES):
        guess = guessed(view.known, rng.sample(unseen, len(unseen)))
        actual.add([kept := wins(reduce(rules.after, played, guess))])
        best.add([kept or wins(guess)])
    if stop() or best.total < _FEWEST_WON:
        return None
    return Loss.between(best, actual, harmless=_HARMLESS_SHARE * best.chance)
