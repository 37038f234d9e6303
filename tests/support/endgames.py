"""Positions small enough to search with no pruning at all, and that search."""

import os
import random
from itertools import product

from dnieper_tui.engine.cards import DECK
from dnieper_tui.engine.catalogue import rules_for
from dnieper_tui.engine.position import Position
from dnieper_tui.solver.search.klondike import COMPILED

EVERY_RULES = [
    rules_for("dnieper", draw=draw, passes=passes, runs=runs, take_back=take_back)
    for draw, passes, runs, take_back in product((1, 3), (None, 1, 2, 3), ("any", "whole"), (False, True))
]
FEW_RULES = [EVERY_RULES[n] for n in (0, 7, 9, 14, 19, 20, 26, 29)]  # Any two options meet in one of these.
VARIED_RULES = EVERY_RULES if COMPILED or "DNIEPER_EFFORT" in os.environ else FEW_RULES


def endgame(rules, rng: random.Random, lowest=4, longest_stock=9):
    """Uneven foundations, crowded columns and a short stock, which is where the options tell."""
    level = rng.randint(lowest, 8)
    heights = [max(0, level + rng.randint(-3, 2)) for _ in range(4)]
    if rng.random() < 0.4:
        heights[rng.randrange(4)] = rng.randint(10, 13)
    foundations = tuple(heights)
    cards = [each for each in DECK if each.rank > foundations[each.suit]]
    rng.shuffle(cards)
    talon = [cards.pop() for _ in range(min(len(cards) - 7, rng.randint(0, longest_stock)))]
    runs = [[cards.pop()] for _ in range(7)]
    for _ in range(rng.randint(0, 3)):
        for run in runs:
            fitting = [each for each in cards if rules.builds_on(each, run[-1])]
            if fitting and rng.random() < 0.7:
                run.append(fitting[0])
                cards.remove(fitting[0])
    hidden = [[] for _ in runs]
    deep = rng.randint(2, 7)
    for each in cards:
        hidden[rng.randrange(deep)].append(each)
    if rng.random() < 0.7:
        for pile in hidden:
            pile.sort(key=lambda each: each.rank + rng.random() * 8)
    waste = rng.randint(0, len(talon))
    return Position(
        tuple(tuple(down + up) for down, up in zip(hidden, runs, strict=True)),
        tuple(map(len, hidden)),
        tuple(talon[waste:]),
        tuple(talon[:waste]),
        foundations,
        rng.randint(1, rules.options.passes or 2),
    )


def exhaust(rules, start, limit):
    """The outcome by trying every legal move, or "unknown" past `limit` positions."""

    def key(position):
        columns = frozenset(zip(position.columns, position.down, strict=True))
        return columns, position.stock, position.waste, rules.redeals_left(position)

    seen, waiting = {key(start)}, [start]
    while waiting:
        position = waiting.pop()
        if position.won:
            return "winnable"
        if len(seen) > limit:
            return "unknown"
        later = [rules.after(position, move) for move in rules.legal_moves(position)]
        for after in sorted(later, key=lambda each: each.home - 2 * sum(each.down)):
            if key(after) not in seen:
                seen.add(key(after))
                waiting.append(after)
    return "unwinnable"
