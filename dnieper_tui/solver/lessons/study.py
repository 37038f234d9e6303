"""Reviewing a whole game, a piece at a time, so that what matters most can be shown first."""

from collections.abc import Callable
from dataclasses import replace
from functools import reduce

from ...engine.game import Game
from ...engine.position import Position
from ...engine.view import all_seen, view_of
from ..decisions import can_be_moved_back, opening, shows_a_card
from ..families import family_of
from ..klondike import COMPILED
from ..lesson import Lesson, Mistake, Moment, Stage
from ..notes import keeping_the_win
from ..review import turning_point, winning_line
from ..solve import shorten
from ..verdict import Stop, never
from .luck import hung_on
from .mistakes import explained, weigh

_MOVES_A_PIECE = 30 if COMPILED else 10
# A drop in the graph only makes a move a suspect. It is then weighed on fresh samples.
_SUSPICIOUS_DROP, _MOST_SUSPECTS = (0.04, 6) if COMPILED else (0.08, 3)
_COSTLY, _MOST_MISTAKES = 0.05, 3  # besides the losing move
# More than sampling explains, with the samples that each build can afford.
_LUCKY, _MOST_LUCK = 0.15 if COMPILED else 0.3, 3


def study(game: Game, stop: Stop = never) -> Lesson:
    """The whole review of the game's present line."""
    lesson = Lesson()
    while not lesson.done and not stop():
        lesson = study_further(game, lesson, stop)
    return lesson


def study_further(game: Game, lesson: Lesson, stop: Stop = never) -> Lesson:
    """The lesson with its next piece. Not to be used once `stop` has said so."""
    return _STAGES[lesson.stage](game.line, lesson, stop)


def _losing_move(game: Game, lesson: Lesson, stop: Stop) -> Lesson:
    return replace(lesson, stage="blame", review=turning_point(game, stop))


def blamed(game: Game, lesson: Lesson, stop: Stop) -> Lesson:
    """With the losing move found to be a mistake or bad luck, where that can be told."""
    review = lesson.review
    if (step := review.losing_step) is None:
        return replace(lesson, stage="chances")
    rules, position, played = game.rules, game.positions[step], game.moves[step]
    view = view_of(position)
    mistake: Mistake | None
    if all_seen(position):
        cost = 1 if family_of(rules).chance else None
        mistake = explained(rules, view, played, opening(rules, position, review.win), cost, stop)
        review = replace(review, blame="mistake")
    else:
        blame, mistake = weigh(rules, view, played, stop)
        review = replace(review, blame=blame)
    if mistake and review.win[: len(mistake.better)] != mistake.better:
        after = reduce(rules.after, mistake.better, position)
        if rest := winning_line(rules, after, stop):
            review = replace(review, win=mistake.better + rest)
    moments = (Moment(step, mistake),) if mistake else ()
    return replace(lesson, stage="luck", review=review, moments=moments, weighed=(step,))


def _luck(game: Game, lesson: Lesson, stop: Stop) -> Lesson:
    step, card = lesson.review.losing_step, None
    if step is not None and lesson.review.blame == "bad luck":
        card = hung_on(game.rules, game.positions[step], game.moves[step], stop)
    return replace(lesson, stage="chances", hung_on=card)


def _chances(game: Game, lesson: Lesson, stop: Stop) -> Lesson:
    rules, moves, review = game.rules, game.moves, lesson.review
    if not (estimate := family_of(rules).chance):
        return replace(lesson, stage="short win")

    def chance_at(step: int) -> float:
        position = game.positions[step]
        if all_seen(position) and review.last_winnable is not None and step <= review.last_winnable:
            return 1
        if all_seen(position) and review.first_lost is not None and step >= review.first_lost:
            return 0
        return estimate(_known(position), stop)

    chances, blind = list(lesson.chances) or [chance_at(0)], list(lesson.blind_chances)
    for step in range(len(blind), min(len(blind) + _MOVES_A_PIECE, len(moves))):
        if stop():
            return lesson
        position, move = game.positions[step], moves[step]
        chances.append(chances[-1] if can_be_moved_back(rules, position, move) else chance_at(step + 1))
        shows = shows_a_card(rules, position, move)
        blind.append(estimate(rules.after(_known(position), move), stop) if shows else chances[-1])
    stage: Stage = "moments" if len(blind) == len(moves) else "chances"
    return replace(lesson, stage=stage, chances=tuple(chances), blind_chances=tuple(blind))


def _known(position: Position) -> Position:
    return view_of(position).known


def _moments(game: Game, lesson: Lesson, stop: Stop) -> Lesson:
    """Weigh the next suspect. With none left, add the luck."""
    drops = {step: lesson.chances[step] - blind for step, blind in enumerate(lesson.blind_chances)}
    suspects = [
        step for step in _largest(drops, _SUSPICIOUS_DROP, _MOST_SUSPECTS) if step not in lesson.weighed
    ]
    found = [each for each in lesson.moments if each.step != lesson.review.losing_step]
    if suspects and len(found) < _MOST_MISTAKES:
        step = suspects[0]
        _, mistake = weigh(game.rules, view_of(game.positions[step]), game.moves[step], stop)
        costly = [Moment(step, mistake)] if mistake and (mistake.cost or 0) >= _COSTLY else []
        return replace(lesson, moments=_in_order(*lesson.moments, *costly), weighed=(*lesson.weighed, step))
    swings = {step: lesson.chances[step + 1] - blind for step, blind in enumerate(lesson.blind_chances)}
    sizes = {step: abs(swing) for step, swing in swings.items() if not lesson.mistake_at(step)}
    luck = [Moment(step) for step in _largest(sizes, _LUCKY, _MOST_LUCK)]
    return replace(lesson, stage="short win", moments=_in_order(*lesson.moments, *luck))


def _short_win(game: Game, lesson: Lesson, stop: Stop) -> Lesson:
    """The better moves have been shown by now, so they stay as they are."""
    review, first = lesson.review, keeping_the_win(game, lesson)
    if review.last_winnable is not None and (rest := review.win[len(first) :]):
        position = reduce(game.rules.after, first, game.positions[review.last_winnable])
        review = replace(review, win=first + shorten(game.rules, position, rest, stop))
    return replace(lesson, stage="done", review=review)


def _largest(sizes: dict[int, float], least: float, most: int) -> list[int]:
    return sorted((step for step in sizes if sizes[step] >= least), key=sizes.__getitem__, reverse=True)[
        :most
    ]


def _in_order(*moments: Moment) -> tuple[Moment, ...]:
    return tuple(sorted(moments, key=lambda each: each.step))


_STAGES: dict[Stage, Callable[[Game, Lesson, Stop], Lesson]] = {
    "losing move": _losing_move,
    "blame": blamed,
    "luck": _luck,
    "chances": _chances,
    "moments": _moments,
    "short win": _short_win,
    "done": lambda game, lesson, stop: lesson,
}
