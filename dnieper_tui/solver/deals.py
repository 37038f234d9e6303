"""Deals that can be won, graded by how often a casual player wins them."""

import random
from itertools import count
from typing import Literal

from ..engine.position import Position
from ..engine.rules.base import Rules
from ..engine.shuffle import LAST_RANDOM_DEAL
from ..engine.view import all_seen, view_of
from .klondike import COMPILED
from .klondike.layout import Layout
from .klondike.playouts import Playouts
from .klondike.table import Table
from .plain_search import Search
from .rule_of_thumb import hints
from .solve import solve
from .verdict import Stop, never

Grade = Literal["easy", "medium", "hard"]
_EASY_SHARE, _MEDIUM_SHARE = 1 / 3, 1 / 25
_KLONDIKE_GAMES, _OTHER_GAMES = 50, 8
_HARDER: dict[Grade | None, Grade] = {"easy": "medium", "medium": "hard"}

# Another deal is cheaper than a long search of this one.
_KLONDIKE_NODES = 16_000 if COMPILED else 4_000
_OTHER_NODES = 20_000
# With a single pass hardly any deal is easy. After this many the next grade will do.
_PATIENCE = 1000 if COMPILED else 200


def find_winnable(
    rules: Rules, rng: random.Random, grade: Grade | None = None, stop: Stop = never
) -> tuple[int, Grade] | None:
    """A random deal that has been won, with its grade. None if stopped."""
    for tries in count(1):
        number = rng.randint(1, LAST_RANDOM_DEAL)
        position = rules.deal(number)
        share = _share_won(rules, position, stop)
        if stop():
            break
        if grade in (None, _graded(share)) and (share or _is_soon_won(rules, position, stop)):
            return number, _graded(share)
        if tries % _PATIENCE == 0:
            grade = _HARDER.get(grade, grade)
    return None


def grade(rules: Rules, number: int) -> Grade:
    """Always the same for a deal. One that cannot be won is hard."""
    return _graded(_share_won(rules, rules.deal(number), never))


def _graded(share: float) -> Grade:
    return "easy" if share >= _EASY_SHARE else "medium" if share >= _MEDIUM_SHARE else "hard"


def _is_soon_won(rules: Rules, deal: Position, stop: Stop) -> bool:
    nodes = _KLONDIKE_NODES if rules.options else _OTHER_NODES
    return solve(rules, deal, nodes=nodes, stop=stop).outcome == "winnable"


def _share_won(rules: Rules, deal: Position, stop: Stop) -> float:
    """Of some playouts. Above 0, the engine has played a win."""
    if rules.options:
        wins = Playouts(rules.options).wins(Layout(deal), _KLONDIKE_GAMES)
        if wins:
            Table(rules, deal).replay(wins[0])
        return len(wins) / _KLONDIKE_GAMES
    rng, play = random.Random(0), _look_ahead if all_seen(deal) else _follow_hints
    return sum(play(rules, deal, rng, stop) for _ in range(_OTHER_GAMES)) / _OTHER_GAMES


def _follow_hints(rules: Rules, position: Position, rng: random.Random, stop: Stop) -> bool:
    """Take the best hint, or now and then one of the next two."""
    while not stop() and (best := hints(rules, view_of(position))):
        for move in (best[0] if rng.random() < 0.75 else rng.choice(best[:3])).moves:
            position = rules.after(position, move)
    return position.won


def _look_ahead(rules: Rules, position: Position, rng: random.Random, stop: Stop) -> bool:
    """Open at random and think a little, which is fair where nothing is hidden. Hints alone hardly win."""
    for _ in range(3):
        if moves := rules.legal_moves(position):
            position = rules.after(position, rng.choice(moves))
    return Search(rules, position).run(4_000, stop) == "winnable"
