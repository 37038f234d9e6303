"""Decides a position by giving turns to the real game's search and to those of easier games."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import repeat
from typing import NamedTuple

from ....engine.options import Options
from ....engine.position import Position
from ....engine.rules.klondike import Klondike
from ...results.verdict import Stop, Verdict
from .cards import LOST, WHOLE_STOCK, WON
from .positions import Layout
from .search import DiveSearch
from .transcript import moves_for

_TURNS_TO_FOLLOW_A_WIN = 20


class _Turn(NamedTuple):
    search: DiveSearch
    is_real: bool  # by the game's own rules, so that a win counts


def decide_in_turns(
    rules: Klondike, nodes_a_turn: int, position: Position, nodes: int | None, stop: Stop
) -> Verdict:
    options, layout = rules.options, Layout(position)
    spent = 0
    for search, is_real in _turns(options, layout):
        if stop() or (nodes is not None and spent >= nodes):
            break
        before = search.nodes
        search.run(nodes_a_turn if nodes is None else min(nodes_a_turn, nodes - spent))
        spent += search.nodes - before
        if search.result == LOST:
            return Verdict("unwinnable", nodes=spent)
        if is_real and search.result == WON:
            return Verdict("winnable", moves_for(options, position, search.steps(layout)), spent)
    return Verdict("unknown", nodes=spent)


def _turns(options: Options, layout: Layout) -> Iterator[_Turn]:
    """Yield the real game in turn with the easiest game not yet won. A loss there is a loss in the real one.

    A win there with the real stock is often near to a real win, so a search then follows it for a while.
    """
    real = DiveSearch(options, table=22)
    real.load(layout)
    yield _Turn(real, is_real=True)
    for easier, drawn in _easier_games(options):
        search = DiveSearch(easier, table=20, drawn=drawn)
        search.load(layout)
        while search.result != WON:
            yield _Turn(search, is_real=False)
            yield _Turn(real, is_real=True)
        if drawn == WHOLE_STOCK:
            follower = DiveSearch(options)
            follower.follow(search.steps(layout))
            follower.load(layout)
            yield from repeat(_Turn(follower, is_real=True), _TURNS_TO_FOLLOW_A_WIN)
    yield from repeat(_Turn(real, is_real=True))


def _easier_games(options: Options) -> list[tuple[Options, int]]:
    """Return games that allow all that the real one does, as options and how many cards must be drawn."""
    stocks = (0, 6, 12, WHOLE_STOCK) if options.draw == 3 else (WHOLE_STOCK,)
    games = [(replace(options, passes=None, runs="any"), drawn) for drawn in stocks]
    if options.passes:
        games.append((replace(options, runs="any"), WHOLE_STOCK))
    games += [(replace(options, passes=None), drawn) for drawn in stocks]
    return [game for game in dict.fromkeys(games) if game != (options, WHOLE_STOCK)]
