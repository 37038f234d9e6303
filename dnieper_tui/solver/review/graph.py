"""Draws a review's graph of the chance to win, which is the one source of every figure in its notes.

The graph is first drawn roughly. Where a move is then weighed on many more samples, it is redrawn from those.
"""

from dataclasses import replace

from ...engine.game import Game
from ...engine.position import Position
from ...engine.view import all_seen, view_of
from ..coach.coach import Coach
from ..coach.opinion import chance, chances_around
from ..lines.decisions import can_be_moved_back, shows_a_card
from ..results.review import Review
from ..results.verdict import Stop

_HUNDREDTH = 0.01


def drawn_further(coach: Coach, game: Game, review: Review, stop: Stop) -> Review:
    """Return the review with the next few points of its graph. If stopped, discard the answer."""
    rules, moves, turn = game.rules, game.moves, review.turning_point

    def estimate(known: Position) -> float:
        return _in_hundredths(chance(coach, known, stop))

    def chance_at(step: int) -> float:
        position = game.positions[step]
        if all_seen(position) and turn.last_winnable is not None and step <= turn.last_winnable:
            return 1
        if all_seen(position) and turn.first_lost is not None and step >= turn.first_lost:
            return 0
        return estimate(view_of(position).known)

    chances, blind = list(review.chances) or [chance_at(step=0)], list(review.blind_chances)
    for step in range(len(blind), min(len(blind) + coach.budget.chances_a_piece, len(moves))):
        if stop():
            return review
        position, move = game.positions[step], moves[step]
        chances.append(chances[-1] if can_be_moved_back(rules, position, move) else chance_at(step + 1))
        waiting = rules.after(view_of(position).known, move)
        blind.append(estimate(waiting) if _shows_a_card(game, step) else chances[-1])
    return replace(review, chances=tuple(chances), blind_chances=tuple(blind))


def redrawn(coach: Coach, game: Game, review: Review, step: int, stop: Stop) -> Review:
    """Return the review with the graph on each side of a move redrawn from the samples that weigh it.

    A level stretch is one estimate, so it is moved as a whole. The points of a known mistake stay put.
    """
    position, after_it = game.positions[step], review.blind_chances[step]
    if all_seen(position):
        return review
    found = chances_around(coach, view_of(position), (game.moves[step],), stop)
    before, after = map(_in_hundredths, found) if found else (after_it, after_it)
    chances, blind = list(review.chances), list(review.blind_chances)
    fixed = {each.step + side for each in review.moments if each.mistake for side in (0, 1)}

    def is_level(move: int) -> bool:
        return review.chances[move] == review.chances[move + 1] and not _shows_a_card(game, move)

    def lay(stretch: range, value: float) -> None:
        for index in stretch if fixed.isdisjoint(stretch) else ():
            chances[index] = value
            if index and not _shows_a_card(game, index - 1):
                blind[index - 1] = value

    first = next((move + 1 for move in reversed(range(step)) if not is_level(move)), 0)
    lay(range(first, step + 1), before)
    if _shows_a_card(game, step):
        blind[step] = after
    else:
        last = next((move for move in range(step + 1, game.index) if not is_level(move)), game.index)
        lay(range(step + 1, last + 1), after)
    return replace(review, chances=tuple(chances), blind_chances=tuple(blind))


def with_whole_fall(review: Review, step: int) -> Review:
    """Let the graph fall at a mistake by just its cost. The luck of any card that it showed comes next."""
    chances = (*review.chances[: step + 1], review.blind_chances[step], *review.chances[step + 2 :])
    return replace(review, chances=chances)


def can_show_a_fall(game: Game, review: Review, step: int) -> bool:
    """Return whether a mistake here would leave a point, between it and any other, for a card's luck."""
    follows_one = review.mistake_at(step - 1) and _shows_a_card(game, step - 1)
    leads_to_one = review.mistake_at(step + 1) and _shows_a_card(game, step)
    return not (follows_one or leads_to_one)


def _shows_a_card(game: Game, step: int) -> bool:
    return shows_a_card(game.rules, game.positions[step], game.moves[step])


def _in_hundredths(chance: float) -> float:
    """Round a chance, but never to a certainty."""
    return chance if chance in (0, 1) else min(1 - _HUNDREDTH, max(_HUNDREDTH, round(chance, 2)))
