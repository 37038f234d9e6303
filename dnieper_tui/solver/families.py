"""Gives each kind of rules its search, hints and players. Nothing else in the solver asks what game it is.

The table goes by exact class. A specialised search leaves out moves for reasons that hold under its own
rules, so for a subclass that changes a rule it could prove a winnable deal lost.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache, partial
from typing import Any

from ..engine.dead_ends import is_dead_end
from ..engine.position import Position
from ..engine.rules.base import Rules
from ..engine.rules.dnipro import Dnipro
from ..engine.rules.klondike import Klondike
from ..engine.rules.nation import Nation
from ..engine.view import View
from .budget import INSTALLED, Budget
from .coach import choice
from .coach.coach import Coach
from .grading import Player, hint_follower, klondike_players, short_searcher
from .hints import open_play, rule_of_thumb
from .hints.anchors import Anchors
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
from .search.generic.shortening import shortened_line
from .search.generic.space import EngineSpace, NewSpace
from .search.klondike.portfolio import decide_in_turns
from .search.klondike.short_lines import short_line
from .search.klondike.tidying import tidied
from .search.packed.dnipro import PackedDnipro
from .search.packed.nation import PackedNation
from .search.prover import Prover


@dataclass(frozen=True)
class Family:
    """The solver's parts for one set of rules, on one budget."""

    rules: Rules
    budget: Budget
    tactics: Tactics
    prover: Prover
    hints: Callable[[View, Stop], list[Hint]]
    players: tuple[Player, ...]  # whose games grade a deal, the casual one first
    nodes_a_deal: int  # when looking for a winnable deal, another is cheaper than a longer search
    find_win: Callable[[Position, Stop], Moves] | None = None  # for hints, once nothing is hidden
    coach: Coach | None = None


@cache
def family_of(rules: Rules, budget: Budget = INSTALLED) -> Family:
    """Return the solver's parts for some rules. Rules that it does not know get the generic ones."""
    return _FAMILIES.get(type(rules), _any_game)(rules, budget)


def hints_for(family: Family, view: View, stop: Stop) -> list[Hint]:
    """Return the family's hints, or the search's where every card is known. They give no why-not."""
    if view.known.won or is_dead_end(family.rules, view.known):
        return []
    hints, position = family.hints(view, stop), open_play.laid_open(family.rules, view)
    # Once every card is known, the coach is certain only of a win that it has found by search.
    if position is None or (hints and hints[0].chance == 1):
        return hints
    if not family.find_win:
        return open_play.as_guesses(hints)
    return open_play.hints(family.tactics, family.find_win(position, stop), position, hints)


def _generic(tactics: Tactics, new_space: NewSpace, budget: Budget) -> Family:
    rules = tactics.rules
    prover = Prover(
        rules,
        find=partial(search, new_space),
        tidy=partial(shortened_line, rules, new_space, nodes=0),
        shorten=partial(shortened_line, rules, new_space, nodes=budget.nodes_to_shorten_others),
    )
    return Family(
        rules,
        budget,
        tactics,
        prover,
        hints=lambda view, stop: rule_of_thumb.hints(tactics, view),
        players=(hint_follower(tactics),),
        nodes_a_deal=20_000,
    )


def _any_game(rules: Rules, budget: Budget) -> Family:
    guide = Guide(rules)
    return _generic(Tactics(guide), partial(EngineSpace, guide), budget)


def _dnipro(rules: Dnipro, budget: Budget) -> Family:
    family = _generic(DniproTactics(DniproGuide(rules)), partial(PackedDnipro, rules), budget)
    return replace(
        family,
        find_win=partial(open_play.find_win, family.tactics, family.prover.solve, budget.nodes_an_open_hint),
    )


def _nation(rules: Nation, budget: Budget) -> Family:
    family = _generic(NationTactics(NationGuide(rules)), partial(PackedNation, rules), budget)
    return replace(
        family,
        find_win=Anchors(family.tactics, family.prover.solve, budget.nodes_an_open_hint).find_win,
        # The rule of thumb alone hardly ever wins.
        players=(short_searcher(rules, family.prover.decide),),
    )


def _klondike(rules: Klondike, budget: Budget) -> Family:
    tactics = KlondikeTactics(rules)
    coach = Coach(rules, tactics, budget)
    prover = Prover(
        rules,
        find=partial(decide_in_turns, rules, budget.nodes_a_turn),
        tidy=partial(tidied, rules.options),
        shorten=partial(short_line, rules.options, nodes=budget.nodes_to_shorten_klondike),
    )
    return Family(
        rules,
        budget,
        tactics,
        prover,
        hints=partial(choice.hints, coach),
        find_win=partial(open_play.find_win, tactics, prover.solve, budget.nodes_an_open_hint),
        players=klondike_players(rules.options),
        nodes_a_deal=budget.nodes_a_klondike_deal,
        coach=coach,
    )


_FAMILIES: dict[type[Rules], Callable[[Any, Budget], Family]] = {
    Klondike: _klondike,
    Dnipro: _dnipro,
    Nation: _nation,
}
