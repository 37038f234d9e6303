"""Tells bad luck from a mistake where there is no coach, by searching guesses at the unseen cards."""

import random
from functools import reduce

from ...engine.position import Position
from ...engine.rules.base import Rules
from ...engine.view import View
from ..results.verdict import Blame, Moves, Search, Stop
from .samples import Samples
from .unseen import guessed, unseen_cards

_GUESSES, _FEWEST_WON, _NODES_A_GUESS = 16, 4, 4_000
_HARMLESS_SHARE = 0.15  # of the guesses that can be won


def blame_by_search(rules: Rules, search: Search, view: View, played: Moves, stop: Stop) -> Blame | None:
    """Return the blame for some moves, or None if their cost is neither clearly small nor clearly large."""

    def wins(position: Position) -> bool:
        return search(position, _NODES_A_GUESS, stop).outcome == "winnable"

    rng, unseen = random.Random(0), unseen_cards(rules, view.known)
    best, actual = Samples(), Samples()
    for _ in range(_GUESSES):
        guess = guessed(view.known, rng.sample(unseen, len(unseen)))
        actual.add([kept := wins(reduce(rules.after, played, guess))])
        best.add([kept or wins(guess)])
    return None if stop() or best.total < _FEWEST_WON else blame_between(best, actual)


def blame_between(best: Samples, actual: Samples) -> Blame | None:
    if (cost := best.chance - actual.chance) <= _HARMLESS_SHARE * best.chance:
        return "bad luck"
    return "mistake" if cost >= actual.doubt(best) else None
