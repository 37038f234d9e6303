"""Following lines and hints, and rearranging what hints may not see."""

import random

from dnieper_tui.engine.cards import UNSEEN
from dnieper_tui.engine.dead_ends import position_key
from dnieper_tui.engine.view import view_of
from dnieper_tui.solver.coach import choice, race, rated_lines


def wins(rules, position, moves):
    for move in moves:
        if rules.refusal(position, move):
            return False
        position = rules.after(position, move)
    return position.won


def followed(rules, position, hints):
    """Where the first hint leads, given one view at a time. Every plan is legal, and no position recurs."""
    seen = set()
    while found := hints(view_of(position)):
        key = position_key(rules, position), view_of(position).known.stock
        assert key not in seen
        seen.add(key)
        assert len({hint.moves for hint in found}) == len(found)
        for hint in found:
            planned = position
            for move in hint.moves:
                planned = rules.play(planned, move)
        position = rules.play(position, found[0].moves[0])
    return position


def rearranged(position, seed):
    known = view_of(position).known
    piles = list(zip((*position.columns, position.stock), (*known.columns, known.stock), strict=True))
    hidden = [real for pair in piles for real, shown in zip(*pair, strict=True) if shown == UNSEEN]
    random.Random(seed).shuffle(hidden)
    *columns, stock = (
        tuple(hidden.pop() if each == UNSEEN else each for each in shown) for _, shown in piles
    )
    return position._replace(columns=tuple(columns), stock=stock)


def forget_ratings():
    """Have the coach think afresh."""
    race.trial.cache_clear()
    choice._raced.cache_clear()
    rated_lines._lines_from.cache_clear()


def plan_of(hint):
    return " ".join(map(str, hint.moves))
