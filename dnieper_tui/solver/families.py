"""Which search, hints and grader each kind of rules gets. Nothing else in the solver asks what game it is.

The table goes by exact class. A specialised search leaves out moves for reasons that hold under its own
rules, so for a subclass that changes a rule it could prove a winnable deal lost.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache, partial
from typing import Any

from ..engine.moves import Move
from ..engine.position import Position
from ..engine.rules.base import Rules
from ..engine.rules.dnipro import Dnipro
from ..engine.rules.klondike import Klondike
from ..engine.rules.nation import Nation
from ..engine.view import View
from . import graders
from .generic.dnipro import DniproGuide
from .generic.guide import Guide
from .generic.nation import NationGuide
from .generic.search import search
from .hint import Hint
from .hints import open_play, rule_of_thumb
from .hints.blame import Loss, loss_by_search
from .hints.coach import choice as coach
from .hints.tactics.base import Tactics
from .hints.tactics.dnipro import DniproTactics
from .hints.tactics.klondike import KlondikeTactics
from .hints.tactics.nation import NationTactics
from .klondike import COMPILED
from .klondike.portfolio import decide
from .verdict import Search, Stop


@dataclass(frozen=True)
class Family:
    """The solver's parts for one set of rules."""

    tactics: Tactics
    search: Search
    hints: Callable[[View, Stop], list[Hint]]
    loss: Callable[[View, Move, Stop], Loss | None]  # what a move cost, on what could be seen
    grader: Callable[[Position, Stop], float]  # the share of games that a casual player wins
    nodes_a_deal: int  # when looking for a winnable deal, another is cheaper than a longer search


@cache
def family_of(rules: Rules) -> Family:
    return _FAMILIES.get(type(rules), _any_game)(rules)


def _generic(tactics: Tactics) -> Family:
    generic_search = partial(search, tactics.guide)
    return Family(
        tactics,
        search=generic_search,
        hints=lambda view, stop: rule_of_thumb.hints(tactics, view),
        loss=partial(loss_by_search, tactics.rules, generic_search),
        grader=partial(graders.by_hints, tactics),
        nodes_a_deal=20_000,
    )


def _any_game(rules: Rules) -> Family:
    return _generic(Tactics(Guide(rules)))


def _dnipro(rules: Dnipro) -> Family:
    return _generic(DniproTactics(DniproGuide(rules)))


def _nation(rules: Nation) -> Family:
    tactics = NationTactics(NationGuide(rules))
    return replace(
        _generic(tactics),
        hints=partial(open_play.hints, tactics),
        # The rule of thumb alone hardly ever wins.
        grader=partial(graders.by_short_searches, tactics.guide),
    )


def _klondike(rules: Klondike) -> Family:
    tactics, klondike_search = KlondikeTactics(rules), partial(decide, rules)
    family = replace(
        _generic(tactics),
        search=klondike_search,
        loss=partial(loss_by_search, rules, klondike_search),
        grader=lambda deal, stop: graders.by_playouts(rules, deal),
        nodes_a_deal=4_000,
    )
    if not COMPILED:
        return family  # The coach would keep the player waiting.
    return replace(
        family, hints=partial(coach.hints, tactics), loss=partial(coach.loss, tactics), nodes_a_deal=16_000
    )


_FAMILIES: dict[type[Rules], Callable[[Any], Family]] = {
    Klondike: _klondike,
    Dnipro: _dnipro,
    Nation: _nation,
}
