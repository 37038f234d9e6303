"""Decides a position by giving turns to the real game's search and to those of easier games."""

from dataclasses import replace

from ...engine.options import Options
from ...engine.position import Position
from ...engine.rules.base import Rules
from ..verdict import Stop, Verdict
from . import COMPILED
from .cards import LOST, WON
from .layout import Layout
from .search import Search
from .tidy import tidied

# A turn lasts about two milliseconds.
_TURN = 16_000 if COMPILED else 200


def _easier(options: Options) -> list[Search]:
    """Searches of games that allow all that this one does, and more. A loss in one is a loss here."""
    loose = replace(options, passes=None, runs="any")
    games = dict.fromkeys([replace(loose, draw=1), loose])
    return [Search(each, table=20) for each in games if each != options]


def decide(rules: Rules, options: Options, position: Position, nodes: int | None, stop: Stop) -> Verdict:
    layout = Layout(position)
    real = Search(options, table=22)
    searches = [real, *_easier(options)]
    for search in searches:
        search.load(layout)
    spent = 0
    while True:
        for search in list(searches):
            if stop() or (nodes is not None and spent >= nodes):
                return Verdict("unknown", nodes=spent)
            before = search.nodes
            result = search.run(_TURN if nodes is None else min(_TURN, nodes - spent))
            spent += search.nodes - before
            if result == LOST:
                return Verdict("unwinnable", nodes=spent)
            if result == WON and search is real:
                return Verdict("winnable", tidied(rules, options, position, real.steps(layout)), spent)
            if result == WON:
                searches.remove(search)
