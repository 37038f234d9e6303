"""Finds the move that lost a game."""

from dataclasses import replace

from ...engine.game import Game
from ...engine.position import Position
from ...engine.rules.base import Rules
from ..budget import INSTALLED, Budget
from ..results.verdict import Moves, Stop, TurningPoint, never
from ..solve import decide, shorten, solve

# A position that is hard to decide seldom has to be, so the first round passes over those.
_SECONDS_AT_FIRST, _SECONDS_AT_MOST = 0.1, 1.5
_MOST_UNKNOWNS = 4


def turning_point(
    game: Game, stop: Stop = never, patient: bool = True, budget: Budget = INSTALLED
) -> TurningPoint:
    """Find where a game was lost. Only if `patient` does it wait for hard positions and shorten the win."""
    if game.won:
        return TurningPoint("winnable", last_winnable=game.index)
    turn = _narrowed(game, TurningPoint("unknown"), _SECONDS_AT_FIRST, stop, budget)
    if not patient:
        return turn
    turn = _narrowed(game, turn, _SECONDS_AT_MOST, stop, budget)
    if turn.last_winnable is None:
        return turn
    return replace(turn, win=shorten(game.rules, game.positions[turn.last_winnable], turn.win, stop, budget))


def _narrowed(game: Game, turn: TurningPoint, seconds: float, stop: Stop, budget: Budget) -> TurningPoint:
    """Halve the line: all before a winnable position are winnable, and all after a lost one are lost."""
    first = game.start if turn.last_winnable is None else turn.last_winnable + 1
    last = game.index if turn.first_lost is None else turn.first_lost - 1
    untried, unknowns = list(range(first, last + 1)), 0
    while untried and unknowns < _MOST_UNKNOWNS and not stop():
        # The two ends settle most games.
        ends = [index for index in (game.index, game.start) if index in untried]
        index = ends[0] if ends else untried[len(untried) // 2]
        verdict = decide(game.rules, game.positions[index], seconds=seconds, stop=stop, budget=budget)
        if verdict.outcome == "winnable":
            turn = replace(turn, deal="winnable", last_winnable=index, win=verdict.moves)
            untried = [each for each in untried if each > index]
        elif verdict.outcome == "unwinnable":
            turn = replace(turn, deal="unwinnable" if index == game.start else turn.deal, first_lost=index)
            untried = [each for each in untried if each < index]
        else:
            untried.remove(index)
            unknowns += 1
    return turn


def winning_line(rules: Rules, position: Position, stop: Stop, budget: Budget) -> Moves:
    """Return a winning line from a position, or no moves if none is found in time."""
    return solve(rules, position, seconds=_SECONDS_AT_MOST, stop=stop, budget=budget).moves
