"""Finding the move that lost a game."""

from dataclasses import replace

from ..engine.game import Game
from ..engine.view import view_of
from .advice import blame
from .solve import solve
from .verdict import Review, Stop, never

_SECONDS_A_POSITION = 1.5
_MOST_UNKNOWNS = 4


def turning_point(game: Game, stop: Stop = never) -> Review:
    """Halve the line: all before a winnable position are winnable, and all after a lost one are lost."""
    review = Review("unknown")
    untried, unknowns = list(range(game.start, game.index + 1)), 0
    while untried and unknowns < _MOST_UNKNOWNS and not stop():
        # The two ends settle most games.
        ends = [index for index in (game.index, game.start) if index in untried]
        index = ends[0] if ends else untried[len(untried) // 2]
        verdict = solve(game.rules, game.positions[index], seconds=_SECONDS_A_POSITION, stop=stop)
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


def review(game: Game, stop: Stop = never) -> Review:
    found = turning_point(game, stop)
    if (index := found.losing_step) is None or not (played := game.log[index].move):
        return found
    return replace(found, blame=blame(game.rules, view_of(game.positions[index]), played, stop))
