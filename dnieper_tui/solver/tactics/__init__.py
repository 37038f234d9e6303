"""What a good player knows about each family of games, for the hints and the plain search."""

from functools import cache

from ...engine.rules.base import Rules
from ...engine.rules.dnipro import Dnipro
from ...engine.rules.klondike import Klondike
from ...engine.rules.nation import Nation
from .base import Tactics
from .dnipro import DniproTactics
from .klondike import KlondikeTactics
from .nation import NationTactics


@cache
def tactics_for(rules: Rules) -> Tactics:
    if isinstance(rules, Klondike):
        return KlondikeTactics(rules)
    if isinstance(rules, Dnipro):
        return DniproTactics(rules)
    return NationTactics(rules) if isinstance(rules, Nation) else Tactics(rules)
