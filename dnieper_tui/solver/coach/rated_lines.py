"""The network's view of a position: the best lines to another card showing, and how it rates them."""

from collections.abc import Sequence
from functools import lru_cache, reduce
from typing import NamedTuple

from ...engine.moves import DRAW
from ...engine.options import Options
from ...engine.position import Position
from ...engine.view import guessed, unseen_cards
from ..hints.tactics.base import has_unseen_stock
from ..lines.reach import normalized
from ..results.verdict import Moves
from ..search.klondike.cards import number
from ..search.klondike.positions import Layout
from ..search.klondike.transcript import moves_for
from .branch import DRAW_STEP, NO_BRANCH
from .coach import Coach
from .lookahead import Lookahead
from .network.network import CERTAIN

_MOST_LINES = 24
_FURTHEST_BEHIND = 550  # the best line, in the network's scores


class RatedLine(NamedTuple):
    """All the moves up to the next card that shows, and how the network rates where they lead."""

    steps: tuple[int, ...]
    result: Position
    rating: float  # the network's chance to win from there
    safe_steps: int  # how many of the first steps only send up cards that lose nothing by going


def lines_from(coach: Coach, position: Position) -> list[RatedLine]:
    """Return the best lines from a position, best first, or none if no card can be made to show."""
    return _lines_from(
        coach, position if has_unseen_stock(position) else normalized(coach.rules.options, position)
    )


@lru_cache(maxsize=64)
def _lines_from(coach: Coach, position: Position) -> list[RatedLine]:
    ahead, guess = _looking_at(coach, position)
    best = ahead.search(coach.budget.optimism, coach.budget.branches)
    if best == NO_BRANCH:
        return []
    lines, least = [], ahead.branch(best).score - _FURTHEST_BEHIND
    safe_steps = len(ahead.line_to(0))
    for end in ahead.ends()[:_MOST_LINES] or [best]:
        if ahead.branch(end).score >= least:
            steps = ahead.line_to(end)
            result = reduce(coach.rules.after, moves_along(coach.rules.options, guess, steps), position)
            lines.append(RatedLine(tuple(steps), result, ahead.chance(end) / CERTAIN, safe_steps))
    return lines


def moves_along(options: Options, guess: Position, steps: Sequence[int]) -> Moves:
    """Turn a line's steps into the engine's moves. Only its last step can draw unseen cards."""
    return moves_for(options, guess, [step for step in steps if step != DRAW_STEP]) + (DRAW,) * steps.count(
        DRAW_STEP
    )


def rating(coach: Coach, position: Position) -> float:
    """Return the network's chance to win after a short look ahead. An unseen card may lie face up."""
    ahead, _ = _looking_at(coach, position)
    return ahead.chance(ahead.search(optimism=0, limit=coach.budget.branches_a_plan)) / CERTAIN


def _looking_at(coach: Coach, position: Position) -> tuple[Lookahead, Position]:
    """Load a position into the look ahead, with a guess at the unseen cards, which it never reads."""
    ahead, unseen = coach.sampler.lookahead, unseen_cards(coach.rules, position)
    guess = guessed(position, unseen)
    ahead.load(Layout(guess), sum(1 << number(card) for card in unseen))
    return ahead, guess
