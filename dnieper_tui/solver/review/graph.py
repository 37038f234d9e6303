"""Draws a review's graph of the chance to win.

Each point is a rough estimate, but for those on either side of a move that was judged on many more samples.
"""

from dataclasses import replace

from ...engine.game import Game
from ...engine.position import Position
from ...engine.view import all_seen, view_of
from ..coach.coach import Coach
from ..coach.opinion import chance
from ..judgement import in_hundredths
from ..lines.decisions import matters, shows_a_card
from ..lines.reach import normalized
from ..results.review import Review
from ..results.verdict import Stop


def drawn_further(coach: Coach, game: Game, review: Review, stop: Stop) -> Review:
    """Return the review with the next few points of its graph. If stopped, discard the answer."""
    rules, turn = coach.rules, review.turning_point
    known = [view_of(position).known for position in game.positions[: game.index + 1]]
    # Mistakes come last, so that theirs stand where two judged moves meet.
    judged = sorted(review.judged.items(), key=lambda each: each[1].is_mistake)
    measured = {step + side: each.chances[side] for step, each in judged if each.chances for side in (0, 1)}
    alike = {normalized(rules.options, known[step]): each.chances[0] for step, each in judged if each.chances}

    def estimate(position: Position) -> float:
        return alike.get(normalized(rules.options, position)) or in_hundredths(chance(coach, position, stop))

    def chance_at(step: int) -> float:
        if all_seen(known[step]) and turn.last_winnable is not None and step <= turn.last_winnable:
            return 1
        if all_seen(known[step]) and turn.first_lost is not None and step >= turn.first_lost:
            return 0
        return estimate(known[step])

    chances, blind = (
        list(review.chances) or [measured.get(0) or chance_at(step=0)],
        list(review.blind_chances),
    )
    for step in range(len(blind), min(len(blind) + coach.budget.chances_a_piece, game.index)):
        if stop():
            return review
        position, move = known[step], game.moves[step]
        shows, is_level = shows_a_card(rules, position, move), not matters(rules, position, move)
        # The point after a judged move leaves out any card that it showed.
        is_behind = (
            step in measured and step > 0 and shows_a_card(rules, known[step - 1], game.moves[step - 1])
        )
        if step + 1 in measured:
            chances.append(measured[step + 1])
        else:
            chances.append(chances[-1] if is_level and not (shows or is_behind) else chance_at(step + 1))
        has_luck = shows and not (step in review.judged and review.judged[step].chances)
        blind.append(estimate(rules.after(position, move)) if has_luck else chances[-1])
    return replace(review, chances=tuple(chances), blind_chances=tuple(blind))
