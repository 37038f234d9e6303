"""Reviews a whole game a piece at a time, so that its first words need not wait for the rest."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import reduce
from heapq import nlargest

from ...engine.game import Game
from ...engine.view import all_seen, view_of
from ..budget import INSTALLED, Budget
from ..families import Family, family_of
from ..lines.decisions import opening
from ..results.review import Mistake, Moment, Review, Stage
from ..results.verdict import Blame, Stop, never
from .graph import can_show_a_fall, drawn_further, redrawn, with_whole_fall
from .luck import hung_on
from .mistakes import explained, weigh
from .turning_point import at_a_glance, looked_at_closely, undecided, winning_line, with_short_win

# The least that a move must take off the chance to win to be called a mistake.
_LOSING_COST, _COST_WITH_A_CAUSE, _COST_WITH_NO_CAUSE = 0.01, 0.05, 0.08
_MOST_MISTAKES, _MOST_LUCK = 3, 3  # besides the losing move


def review_game(game: Game, stop: Stop = never, budget: Budget = INSTALLED) -> Review:
    """Return the whole review of a game's present line of moves.

    >>> from dnieper_tui.engine.catalogue import GAMES
    >>> rules = GAMES["nation"]
    >>> game = Game.replayed(rules, rules.deal(13))
    >>> review_game(game.play(rules.read_move(game.position, "10-3"))).turning_point.blame
    'mistake'
    """
    *_, review = growing_review(game, stop, budget)
    return review


def growing_review(game: Game, stop: Stop = never, budget: Budget = INSTALLED) -> Iterator[Review]:
    """Yield a game's review as it starts, and again as each piece is added."""
    yield (review := Review())
    while not review.done and not stop():
        yield (review := review_further(game, review, stop, budget))


def review_further(game: Game, review: Review, stop: Stop = never, budget: Budget = INSTALLED) -> Review:
    """Return the review with its next piece added. If stopped, discard the answer."""
    return _STAGES[review.stage](family_of(game.rules, budget), game.line, review, stop)


def _losing_move(family: Family, game: Game, review: Review, stop: Stop) -> Review:
    turn = at_a_glance(game, stop, family.budget)
    return Review("closer look" if undecided(game, turn, family.budget) else "chances", turn)


def _closer_look(family: Family, game: Game, review: Review, stop: Stop) -> Review:
    return Review("chances", looked_at_closely(game, review.turning_point, stop, family.budget))


def _chances(family: Family, game: Game, review: Review, stop: Stop) -> Review:
    if family.coach:
        review = drawn_further(family.coach, game, review, stop)
        if len(review.blind_chances) < game.index:
            return review
    return replace(review, stage="blame")


def _blame(family: Family, game: Game, review: Review, stop: Stop) -> Review:
    """Call the losing move a mistake or bad luck, where that can be told."""
    turn, review = review.turning_point, replace(review, stage="moments")
    if (step := turn.losing_step) is None:
        return review
    rules, position, played = game.rules, game.positions[step], game.moves[step]
    blame: Blame | None
    mistake: Mistake | None
    if all_seen(position):
        turn = with_short_win(game, turn, stop, family.budget)
        better, cost = opening(rules, position, turn.win), 1 if family.coach else None
        blame, mistake = "mistake", explained(family, view_of(position), played, better, cost, stop)
    else:
        blame, mistake = weigh(family, view_of(position), played, stop)
    review = _weighed(family, game, review, step, mistake, stop)
    if mistake and not review.mistake_at(step):  # It cost too little to be called one.
        blame = None
    elif mistake and not turn.starts_with(mistake.better):
        after = reduce(rules.after, mistake.better, position)
        if rest := winning_line(rules, after, stop, family.budget):
            turn = replace(turn, win=mistake.better + rest)
    return replace(review, turning_point=replace(turn, blame=blame))


def _moments(family: Family, game: Game, review: Review, stop: Stop) -> Review:
    """Weigh the next move that the graph makes a suspect. With none left, add the lucky and unlucky cards."""
    budget, losing = family.budget, review.turning_point.losing_step
    drops = {
        step: review.cost_at(step) or 0
        for step in range(len(review.blind_chances))
        if step not in review.weighed and can_show_a_fall(game, review, step)
    }
    tried = [step for step in review.weighed if step != losing]
    found = [step for step in tried if review.mistake_at(step)]
    wants_more = len(tried) < budget.most_suspects and len(found) < _MOST_MISTAKES
    if wants_more and (suspects := _largest(drops, budget.suspicious_drop, most=1)):
        (step,) = suspects
        _, mistake = weigh(family, view_of(game.positions[step]), game.moves[step], stop)
        return _weighed(family, game, review, step, mistake, stop)
    swings = {step: abs(review.chances[step + 1] - blind) for step, blind in enumerate(review.blind_chances)}
    luck = [Moment(step) for step in _largest(swings, budget.lucky_swing, _MOST_LUCK)]
    return replace(review, stage="luck", moments=_in_order(*review.moments, *luck))


def _weighed(
    family: Family, game: Game, review: Review, step: int, mistake: Mistake | None, stop: Stop
) -> Review:
    """Redraw the graph at a move that has been weighed, and note its mistake if the fall there is enough."""
    review = replace(review, weighed=(*review.weighed, step))
    if family.coach:
        review = redrawn(family.coach, game, review, step, stop)
    if not mistake or _repeats_a_risk(review, mistake):
        return review
    if (cost := review.cost_at(step)) is not None:
        with_a_cause = _LOSING_COST if step == review.turning_point.losing_step else _COST_WITH_A_CAUSE
        if cost < (with_a_cause if mistake.cause else _COST_WITH_NO_CAUSE):
            return review
        review = with_whole_fall(review, step)
    return replace(review, moments=_in_order(*review.moments, Moment(step, replace(mistake, cost=cost))))


def _repeats_a_risk(review: Review, mistake: Mistake) -> bool:
    """Return whether a mistake only took a risk that has a note already, in much the same words."""
    noted = (each.mistake.cause for each in review.moments if each.mistake)
    risks = {cause.harm for cause in noted if cause and not cause.line}
    return mistake.cause is not None and mistake.cause.harm in risks


def _luck(family: Family, game: Game, review: Review, stop: Stop) -> Review:
    step, card = review.turning_point.losing_step, None
    if step is not None and review.turning_point.blame == "bad luck":
        card = hung_on(family, game.positions[step], game.moves[step], stop)
    return replace(review, stage="short win", hung_on=card)


def _short_win(family: Family, game: Game, review: Review, stop: Stop) -> Review:
    """Shorten the winning line. If it starts with a mistake's better moves, it keeps them."""
    turn, mistake = review.turning_point, review.mistake_at(review.turning_point.last_winnable)
    kept = len(mistake.better) if mistake and turn.starts_with(mistake.better) else 0
    return replace(review, stage="done", turning_point=with_short_win(game, turn, stop, family.budget, kept))


def _largest(sizes: dict[int, float], least: float, most: int) -> list[int]:
    return nlargest(most, (step for step in sizes if sizes[step] >= least), key=sizes.__getitem__)


def _in_order(*moments: Moment) -> tuple[Moment, ...]:
    return tuple(sorted(moments, key=lambda each: each.step))


_STAGES: dict[Stage, Callable[[Family, Game, Review, Stop], Review]] = {
    "losing move": _losing_move,
    "closer look": _closer_look,
    "chances": _chances,
    "blame": _blame,
    "moments": _moments,
    "luck": _luck,
    "short win": _short_win,
    "done": lambda family, game, review, stop: review,
}
