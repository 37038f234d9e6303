"""The one way in to hints, whoever gives them."""

from ..engine.dead_ends import is_dead_end
from ..engine.moves import Move
from ..engine.rules.base import Rules
from ..engine.view import View, all_seen
from .families import family_of
from .hint import Hint
from .hints import rule_of_thumb
from .verdict import Blame, Stop, never


def advise(rules: Rules, view: View, stop: Stop = never) -> list[Hint]:
    """Best first, or none when nothing useful is left. Not to be used once `stop` has said so."""
    if is_dead_end(rules, view.known):
        return []
    return family_of(rules).hints(view, stop)


def quick_hints(rules: Rules, view: View) -> list[Hint]:
    """The rule of thumb's, which take a few milliseconds in any game."""
    return rule_of_thumb.hints(family_of(rules).tactics, view)


def blame(rules: Rules, view: View, played: Move, stop: Stop = never) -> Blame | None:
    """Why a move turned a winnable position into a lost one, if it can tell."""
    if all_seen(view.known):
        return "mistake"
    loss = family_of(rules).loss(view, (played,), stop)
    return None if loss is None else loss.blame
