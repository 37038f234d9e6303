"""The one way in to hints, whoever gives them."""

from collections.abc import Sequence
from typing import Literal

from ..engine.moves import Move
from ..engine.rules.base import Rules
from ..engine.view import View, all_seen
from . import rule_of_thumb
from .hint import Hint
from .verdict import Stop, never

Blame = Literal["bad luck", "mistake"]


def advise(rules: Rules, trail: Sequence[View], stop: Stop = never) -> list[Hint]:
    """Hints for the last view of `Game.trail()`, best first. Empty when nothing useful is left."""
    return rule_of_thumb.hints(rules, trail)


def blame(rules: Rules, trail: Sequence[View], played: Move, stop: Stop = never) -> Blame | None:
    """Why a move from the trail's last view turned a winnable position into a lost one, if it can tell."""
    return "mistake" if all_seen(trail[-1].known) else None
