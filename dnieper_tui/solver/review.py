"""Finding the move that lost a game."""

from dataclasses import replace

from ..engine.game import Game
from ..engine.position import Position
from ..engine.rules.base import Rules
from .solve import decide, shorten, solve
from .verdict import Moves, Review, Stop, never

# A position that is hard to decide seldom has to be, so the first round passes over those.
_SECONDS_AT_FIRST, _SECONDS_AT_MOST = 0.1, 1.5
_MOST_UNKNOWNS = 4


def turning_point(game: Game, stop: Stop = never, patient: bool = True) -> Review:
    """Only if `patient` does it wait for hard positions, and make the winning line short."""
    if game.won:
        return Review("winnable", last_winnable=game.index)
    review = _narrowed(game, Review("unknown"), _SECONDS_AT_FIRST, stop)
    if not patient:
        return review
    review = _narrowed(game, review, _SECONDS_AT_MOST, stop)
    if review.last_winnable is None:
        return review
    return replace(review, win=shorten(game.rules, game.positions[review.last_winnable], review.win, stop))


def _narrowed(game: Game, review: Review, seconds: float, stop: Stop) -> Review:
    """Halve the line: all before a winnable position are winnable, and all after a lost one are lost."""
    first = game.start if review.last_winnable is None else review.last_winnable + 1
    last = game.index if review.first_lost is None else review.first_lost - 1
    untried, unknowns = list(range(first, last + 1)), 0
    while untried and unknowns < _MOST_UNKNOWNS and not stop():
        # The two ends settle most games.
        ends = [index for index in (game.index, game.start) if index in untried]
        index = ends[0] if ends else untried[len(untried) // 2]
        verdict = decide(game.rules, game.positions[index], seconds=seconds, stop=stop)
        if verdict.outcome == "winnable":
            review = replace(review, deal="winnable", last_winnable=index, win=verdict.moves)
            untried = [each for each in untried if each > index]
        elif verdict.outcome == "unwinnable":
            review = replace(
                review, deal="unwinnable" if index == game.start else review.deal, first_lost=index
            )
            untried = [each for each in untried if each < index]
        else:
            untried.remove(index)
            unknowns += 1
    return review


def winning_line(rules: Rules, position: Position, stop: Stop) -> Moves:
    """Empty if none is found."""
    return solve(rules, position, seconds=_SECONDS_AT_MOST, stop=stop).moves
