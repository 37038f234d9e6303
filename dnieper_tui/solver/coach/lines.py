"""The network's view of a position: the best lines to another card showing, and how it rates them."""

from functools import lru_cache, reduce
from typing import NamedTuple

from ...engine.moves import DRAW
from ...engine.position import Position
from ..hints.tactics.base import has_unseen_stock
from ..hints.unseen import guessed, unseen_cards
from ..search.klondike.cards import number
from ..search.klondike.layout import Layout
from ..search.klondike.transcript import moves_for
from .branch import DRAW_STEP, NO_BRANCH
from .coach import Coach
from .lookahead import Lookahead
from .network.network import CERTAIN
from .trials import normalized

_MOST_LINES, _FURTHEST_BEHIND = 24, 550  # the best, in scores


class Line(NamedTuple):
    steps: tuple[int, ...]
    result: Position
    rating: float  # the network's chance to win from there


def lines_from(coach: Coach, position: Position) -> list[Line]:
    """Best first. Empty if no card can be made to show."""
    return _lines_from(
        coach, position if has_unseen_stock(position) else normalized(coach.rules.options, position)
    )


@lru_cache(maxsize=64)
def _lines_from(coach: Coach, position: Position) -> list[Line]:
    ahead, guess = _looking_at(coach, position)
    best = ahead.search(coach.budget.optimism, coach.budget.branches)
    if best == NO_BRANCH:
        return []
    lines, least = [], ahead.branch(best).score - _FURTHEST_BEHIND
    for end in ahead.ends()[:_MOST_LINES] or [best]:
        if ahead.branch(end).score >= least:
            steps = ahead.line_to(end)
            moves = moves_for(coach.rules.options, guess, [step for step in steps if step != DRAW_STEP])
            result = reduce(coach.rules.after, moves + (DRAW,) * steps.count(DRAW_STEP), position)
            lines.append(Line(tuple(steps), result, ahead.chance(end) / CERTAIN))
    return lines


def rating(coach: Coach, position: Position) -> float:
    """The network's chance to win, after a short look ahead. An unseen card may lie face up."""
    ahead, _ = _looking_at(coach, position)
    return ahead.chance(ahead.search(0, coach.budget.branches_a_plan)) / CERTAIN


def _looking_at(coach: Coach, position: Position) -> tuple[Lookahead, Position]:
    """Any guess will do, since the look ahead reads none of it."""
    ahead, unseen = coach.sampler.lookahead, unseen_cards(coach.rules, position)
    guess = guessed(position, unseen)
    ahead.load(Layout(guess), sum(1 << number(card) for card in unseen))
    return ahead, guess
