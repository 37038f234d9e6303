"""Reviews a whole game a piece at a time, so that what matters most can be shown first."""

from collections.abc import Callable
from dataclasses import replace
from functools import reduce
from heapq import nlargest

from ...engine.game import Game
from ...engine.view import all_seen, view_of
from ..budget import INSTALLED, Budget
from ..coach.opinion import chance
from ..families import Family, family_of
from ..results.review import Mistake, Moment, Review, Stage
from ..results.verdict import Stop, never
from ..solve import shorten
from .decisions import can_be_moved_back, opening, shows_a_card
from .luck import hung_on
from .mistakes import explained, weigh
from .notes import keeping_the_win
from .turning_point import turning_point, winning_line

_COSTLY = 0.05  # the least loss of chance for which a move gets a note
_MOST_MISTAKES, _MOST_LUCK = 3, 3  # notes, besides that on the losing move


def review_game(game: Game, stop: Stop = never, budget: Budget = INSTALLED) -> Review:
    """Return the whole review of a game's present line of moves.

    >>> from dnieper_tui.engine.catalogue import GAMES
    >>> rules = GAMES["nation"]
    >>> game = Game.replayed(rules, rules.deal(13))
    >>> review_game(game.play(rules.read_move(game.position, "10-3"))).turning_point.blame
    'mistake'
    """
    review = Review()
    while not review.done and not stop():
        review = review_further(game, review, stop, budget)
    return review


def review_further(game: Game, review: Review, stop: Stop = never, budget: Budget = INSTALLED) -> Review:
    """Return the review with its next piece added. If stopped, discard the answer."""
    return _STAGES[review.stage](family_of(game.rules, budget), game.line, review, stop)


def _losing_move(family: Family, game: Game, review: Review, stop: Stop) -> Review:
    return replace(review, stage="blame", turning_point=turning_point(game, stop, budget=family.budget))


def blamed(family: Family, game: Game, review: Review, stop: Stop) -> Review:
    """Return the review with its losing move called a mistake or bad luck, where that can be told."""
    turn = review.turning_point
    if (step := turn.losing_step) is None:
        return replace(review, stage="chances")
    rules, position, played = game.rules, game.positions[step], game.moves[step]
    view = view_of(position)
    mistake: Mistake | None
    if all_seen(position):
        cost = 1 if family.coach else None
        mistake = explained(family, view, played, opening(rules, position, turn.win), cost, stop)
        turn = replace(turn, blame="mistake")
    else:
        blame, mistake = weigh(family, view, played, stop)
        turn = replace(turn, blame=blame)
    if mistake and turn.win[: len(mistake.better)] != mistake.better:
        after = reduce(rules.after, mistake.better, position)
        if rest := winning_line(rules, after, stop, family.budget):
            turn = replace(turn, win=mistake.better + rest)
    moments = (Moment(step, mistake),) if mistake else ()
    return replace(review, stage="luck", turning_point=turn, moments=moments, weighed=(step,))


def _luck(family: Family, game: Game, review: Review, stop: Stop) -> Review:
    step, card = review.turning_point.losing_step, None
    if step is not None and review.turning_point.blame == "bad luck":
        card = hung_on(family, game.positions[step], game.moves[step], stop)
    return replace(review, stage="chances", hung_on=card)


def _chances(family: Family, game: Game, review: Review, stop: Stop) -> Review:
    rules, moves, turn = game.rules, game.moves, review.turning_point
    if not (coach := family.coach):
        return replace(review, stage="short win")

    def chance_at(step: int) -> float:
        position = game.positions[step]
        if all_seen(position) and turn.last_winnable is not None and step <= turn.last_winnable:
            return 1
        if all_seen(position) and turn.first_lost is not None and step >= turn.first_lost:
            return 0
        return chance(coach, view_of(position).known, stop)

    chances, blind = list(review.chances) or [chance_at(step=0)], list(review.blind_chances)
    for step in range(len(blind), min(len(blind) + family.budget.chances_a_piece, len(moves))):
        if stop():
            return review
        position, move = game.positions[step], moves[step]
        chances.append(chances[-1] if can_be_moved_back(rules, position, move) else chance_at(step + 1))
        waiting = rules.after(view_of(position).known, move)
        blind.append(chance(coach, waiting, stop) if shows_a_card(rules, position, move) else chances[-1])
    stage: Stage = "moments" if len(blind) == len(moves) else "chances"
    return replace(review, stage=stage, chances=tuple(chances), blind_chances=tuple(blind))


def _moments(family: Family, game: Game, review: Review, stop: Stop) -> Review:
    """Weigh the next move that the graph makes a suspect. With none left, add the lucky and unlucky cards."""
    budget = family.budget
    drops = {step: review.chances[step] - blind for step, blind in enumerate(review.blind_chances)}
    largest = _largest(drops, budget.suspicious_drop, budget.most_suspects)
    suspects = [step for step in largest if step not in review.weighed]
    found = [each for each in review.moments if each.step != review.turning_point.losing_step]
    if suspects and len(found) < _MOST_MISTAKES:
        step = suspects[0]
        _, mistake = weigh(family, view_of(game.positions[step]), game.moves[step], stop)
        costly = [Moment(step, mistake)] if mistake and (mistake.cost or 0) >= _COSTLY else []
        return replace(review, moments=_in_order(*review.moments, *costly), weighed=(*review.weighed, step))
    swings = {step: review.chances[step + 1] - blind for step, blind in enumerate(review.blind_chances)}
    sizes = {step: abs(swing) for step, swing in swings.items() if not review.mistake_at(step)}
    luck = [Moment(step) for step in _largest(sizes, budget.lucky_swing, _MOST_LUCK)]
    return replace(review, stage="short win", moments=_in_order(*review.moments, *luck))


def _short_win(family: Family, game: Game, review: Review, stop: Stop) -> Review:
    """Shorten the winning line, but keep its first moves, which the player may have been shown by now."""
    turn, first = review.turning_point, keeping_the_win(game, review)
    if turn.last_winnable is not None and (rest := turn.win[len(first) :]):
        position = reduce(game.rules.after, first, game.positions[turn.last_winnable])
        turn = replace(turn, win=first + shorten(game.rules, position, rest, stop, family.budget))
    return replace(review, stage="done", turning_point=turn)


def _largest(sizes: dict[int, float], least: float, most: int) -> list[int]:
    return nlargest(most, (step for step in sizes if sizes[step] >= least), key=sizes.__getitem__)


def _in_order(*moments: Moment) -> tuple[Moment, ...]:
    return tuple(sorted(moments, key=lambda each: each.step))


_STAGES: dict[Stage, Callable[[Family, Game, Review, Stop], Review]] = {
    "losing move": _losing_move,
    "blame": blamed,
    "luck": _luck,
    "chances": _chances,
    "moments": _moments,
    "short win": _short_win,
    "done": lambda family, game, review, stop: review,
}
