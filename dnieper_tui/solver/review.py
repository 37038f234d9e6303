"""Finding the move that lost a game."""

from dataclasses import dataclass, replace

from ..engine.game import Game
from ..engine.moves import Move
from ..engine.view import view_of
from .advice import blame
from .hints.blame import Blame
from .solve import solve
from .verdict import Outcome, Stop, never

_SECONDS_A_POSITION = 1.5
_MOST_UNKNOWNS = 4


@dataclass(frozen=True)
class Review:
    """About a game's present line of moves. Indexes are those of `Game.positions`."""

    deal: Outcome
    last_winnable: int | None = None
    win: tuple[Move, ...] = ()  # from there
    first_lost: int | None = None
    blame: Blame | None = None

    @property
    def losing_step(self) -> int | None:
        """The index from which the losing move was made, when one move is proved to be it."""
        pinned = self.last_winnable is not None and self.first_lost == self.last_winnable + 1
        return self.last_winnable if pinned else None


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
