"""Finds the move that lost a game, by halving its line: all positions before a winnable one are winnable."""

import time
from dataclasses import replace
from functools import reduce
from itertools import groupby

from ...engine.game import Game
from ...engine.position import Position
from ...engine.rules.base import Rules
from ..budget import INSTALLED, Budget
from ..families import family_of
from ..lines.reach import normalized
from ..results.verdict import Moves, Stop, TurningPoint, never
from ..solve import decide, shorten, solve

_SECONDS_AT_A_GLANCE, _SECONDS_AT_MOST = 0.08, 1.5  # for one position


def turning_point(game: Game, stop: Stop = never, budget: Budget = INSTALLED) -> TurningPoint:
    """Find where a game was lost, and a short win from just before that."""
    turn = looked_at_closely(game, at_a_glance(game, stop, budget), stop, budget)
    return with_short_win(game, turn, stop, budget)


def at_a_glance(game: Game, stop: Stop, budget: Budget) -> TurningPoint:
    """Find as much of the turning point as quick verdicts show, which is all of it in most games."""
    if game.won:
        return TurningPoint("winnable", last_winnable=game.index)
    turn = TurningPoint("unknown")
    runs = undecided(game, turn, budget)
    # The two ends settle most games.
    turn = _decided(game, turn, runs[-1], _SECONDS_AT_A_GLANCE, stop, budget)
    if turn.deal == "unknown" and len(runs) > 1:
        turn = _decided(game, turn, runs[0], _SECONDS_AT_A_GLANCE, stop, budget)
    untried = runs[1:-1] if undecided(game, turn, budget) else []
    while untried and not stop():
        middle = len(untried) // 2
        turn = _decided(game, turn, untried[middle], _SECONDS_AT_A_GLANCE, stop, budget)
        # A win is nearly always found sooner than a loss is proved, so an unknown is taken for a loss.
        untried = untried[middle + 1 :] if turn.last_winnable in untried[middle] else untried[:middle]
    return turn


def looked_at_closely(game: Game, turn: TurningPoint, stop: Stop, budget: Budget) -> TurningPoint:
    """Wait for the verdicts that a glance left unknown. The first of them is likeliest to settle the rest."""
    unknown: list[range] = []
    untried, place = undecided(game, turn, budget), 0
    deadline = time.process_time() + budget.seconds_for_a_closer_look
    while untried and (left := deadline - time.process_time()) > 0 and not stop():
        before, turn = turn, _decided(game, turn, untried[place], min(left, _SECONDS_AT_MOST), stop, budget)
        if turn == before:
            unknown.append(untried[place])
        untried = [run for run in undecided(game, turn, budget) if run not in unknown]
        place = len(untried) // 2
    return turn


def undecided(game: Game, turn: TurningPoint, budget: Budget) -> list[range]:
    """Return the indexes that have no verdict yet, in runs that must share one, as draws round a stock do."""
    first = game.start if turn.last_winnable is None else turn.last_winnable + 1
    end = game.index + 1 if turn.first_lost is None else turn.first_lost
    coach, positions = family_of(game.rules, budget).coach, game.positions

    def alike(index: int) -> Position:
        return normalized(coach.rules.options, positions[index]) if coach else positions[index]

    runs = (list(run) for _, run in groupby(range(first, end), alike))
    return [range(run[0], run[-1] + 1) for run in runs]


def _decided(
    game: Game, turn: TurningPoint, run: range, seconds: float, stop: Stop, budget: Budget
) -> TurningPoint:
    """Return the turning point narrowed by the verdict on a run, or as it was if that is unknown."""
    verdict = decide(game.rules, game.positions[run[-1]], seconds=seconds, stop=stop, budget=budget)
    if verdict.outcome == "winnable":
        return replace(turn, deal="winnable", last_winnable=run[-1], win=verdict.moves)
    if verdict.outcome == "unwinnable":
        return replace(turn, deal="unwinnable" if game.start in run else turn.deal, first_lost=run[0])
    return turn


def with_short_win(game: Game, turn: TurningPoint, stop: Stop, budget: Budget, kept: int = 0) -> TurningPoint:
    """Shorten the winning line, but for its first `kept` moves."""
    if turn.last_winnable is None or not (rest := turn.win[kept:]):
        return turn
    position = reduce(game.rules.after, turn.win[:kept], game.positions[turn.last_winnable])
    return replace(turn, win=turn.win[:kept] + shorten(game.rules, position, rest, stop, budget))


def winning_line(rules: Rules, position: Position, stop: Stop, budget: Budget) -> Moves:
    """Return a winning line from a position, or no moves if none is found in time."""
    return solve(rules, position, seconds=_SECONDS_AT_MOST, stop=stop, budget=budget).moves
