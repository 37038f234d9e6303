"""Finds the unseen card that a piece of bad luck hung on."""

import random
from collections import Counter

from ...engine.cards import Card
from ...engine.moves import Move
from ...engine.position import Cards, Position
from ...engine.view import unseen_cards, view_of
from ..families import Family
from ..results.verdict import Stop

_SWAPS_A_ROUND, _ROUNDS = 48, 4


def hung_on(family: Family, position: Position, losing: Move, stop: Stop) -> Card | None:
    """Return the card that most often saves the game when it changes places with another unseen one.

    Each round keeps the better half of the suspects. The answer is None if no swap that was tried wins.
    """
    rules = family.rules
    unseen, rng = unseen_cards(rules, view_of(position).known), random.Random(0)
    after, decide = rules.after(position, losing), family.prover.decide
    wins: dict[frozenset[Card], bool] = {}
    saves: Counter[Card] = Counter()
    suspects, nodes_left = list(unseen), family.budget.nodes_for_swaps
    for _ in range(_ROUNDS if len(unseen) > 1 else 0):
        for suspect in suspects * max(1, _SWAPS_A_ROUND // len(suspects)):
            if stop():
                return None
            other = rng.choice([each for each in unseen if each != suspect])
            if (pair := frozenset((suspect, other))) not in wins:
                verdict = decide(swapped(after, suspect, other), family.budget.nodes_a_swap, stop)
                wins[pair] = verdict.outcome == "winnable"
                nodes_left -= verdict.nodes
            saves[suspect] += wins[pair]
        if nodes_left <= 0:
            break
        if saves.total():
            suspects = sorted(suspects, key=saves.__getitem__, reverse=True)[: len(suspects) // 2 + 1]
    return max(suspects, key=saves.__getitem__) if saves.total() else None


def swapped(position: Position, one: Card, other: Card) -> Position:
    def with_swap(pile: Cards) -> Cards:
        return tuple({one: other, other: one}.get(each, each) for each in pile)

    return position._replace(
        columns=tuple(map(with_swap, position.columns)),
        stock=with_swap(position.stock),
        waste=with_swap(position.waste),
    )
