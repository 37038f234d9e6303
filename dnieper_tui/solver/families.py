"""Which search, hints and grader each kind of rules gets. Nothing else in the solver asks what game it is.

The table goes by exact class. A specialised search leaves out moves for reasons that hold under its own
rules, so for a subclass that changes a rule it could prove a winnable deal lost.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache, partial
from typing import Any

from ..engine.position import Position
from ..engine.rules.base import Rules
from ..engine.rules.dnipro import Dnipro
from ..engine.rules.klondike import Klondike
from ..engine.rules.nation import Nation
from ..engine.view import View
from .coach import choice as coach
from .coach import opinion
from .hints import graders, open_play, rule_of_thumb
from .hints.blame import Loss, loss_by_search
from .hints.tactics.base import Tactics
from .hints.tactics.dnipro import DniproTactics
from .hints.tactics.klondike import KlondikeTactics
from .hints.tactics.nation import NationTactics
from .results.hint import Hint
from .results.verdict import Moves, Stop
from .search.generic.dnipro import DniproGuide
from .search.generic.guide import Guide
from .search.generic.nation import NationGuide
from .search.generic.search import search
from .search.generic.shortening import shortened
from .search.generic.space import EngineSpace, NewSpace
from .search.klondike import COMPILED
from .search.klondike.portfolio import decide
from .search.klondike.short_lines import short_line
from .search.klondike.tidying import tidied
from .search.packed.dnipro import PackedDnipro
from .search.packed.nation import PackedNation
from .search.prover import Prover

_NODES_TO_SHORTEN = 600_000 if COMPILED else 15_000  # in the generic search


@dataclass(frozen=True)
class Family:
    """The solver's parts for one set of rules."""

    tactics: Tactics
    prover: Prover
    hints: Callable[[View, Stop], list[Hint]]
    loss: Callable[[View, Moves, Stop], Loss | None]  # what a move cost, on what could be seen
    grader: Callable[[Position, Stop], float]  # the share of games that a casual player wins
    nodes_a_deal: int  # when looking for a winnable deal, another is cheaper than a longer search
    chance: Callable[[Position, Stop], float] | None = None  # to win, from a view's position


@cache
def family_of(rules: Rules) -> Family:
    return _FAMILIES.get(type(rules), _any_game)(rules)


def _generic(tactics: Tactics, new_space: NewSpace) -> Family:
    rules = tactics.rules
    prover = Prover(
        rules,
        find=partial(search, new_space),
        tidy=partial(shortened, rules, new_space, 0),
        shorten=partial(shortened, rules, new_space, _NODES_TO_SHORTEN),
    )
    return Family(
        tactics,
        prover,
        hints=lambda view, stop: rule_of_thumb.hints(tactics, view),
        loss=partial(loss_by_search, rules, prover.decide),
        grader=partial(graders.by_hints, tactics),
        nodes_a_deal=20_000,
    )


def _any_game(rules: Rules) -> Family:
    guide = Guide(rules)
    return _generic(Tactics(guide), partial(EngineSpace, guide))


def _dnipro(rules: Dnipro) -> Family:
    return _generic(DniproTactics(DniproGuide(rules)), partial(PackedDnipro, rules))


def _nation(rules: Nation) -> Family:
    family = _generic(NationTactics(NationGuide(rules)), partial(PackedNation, rules))
    return replace(
        family,
        hints=partial(open_play.hints, family.tactics, family.prover.solve),
        # The rule of thumb alone hardly ever wins.
        grader=partial(graders.by_short_searches, rules, family.prover.decide),
    )


def _klondike(rules: Klondike) -> Family:
    tactics = KlondikeTactics(rules)
    prover = Prover(
        rules,
        find=partial(decide, rules),
        tidy=partial(tidied, rules.options),
        shorten=partial(short_line, rules.options),
    )
    return Family(
        tactics,
        prover,
        hints=partial(coach.hints, tactics),
        loss=partial(opinion.loss, tactics),
        grader=lambda deal, stop: graders.by_playouts(rules, deal),
        nodes_a_deal=16_000 if COMPILED else 4_000,
        chance=partial(opinion.chance, tactics),
    )


_FAMILIES: dict[type[Rules], Callable[[Any], Family]] = {
    Klondike: _klondike,
    Dnipro: _dnipro,
    Nation: _nation,
}
