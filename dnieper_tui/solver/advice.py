"""Hints and blame for every game. They work from a view, so they use only the cards that have been seen."""

from collections.abc import Callable, Iterator

from ..engine.moves import Move
from ..engine.position import Position
from ..engine.rules.base import Rules
from ..engine.view import View, all_seen, view_of
from .budget import INSTALLED, Budget
from .coach import choice
from .families import family_of, hints_for
from .hints import open_play, rule_of_thumb
from .judgement import judge
from .results.hint import Hint, StandingHint
from .results.verdict import Blame, Stop, never
from .why_not import with_why_not


def advise(rules: Rules, view: View, stop: Stop = never, budget: Budget = INSTALLED) -> list[Hint]:
    """Return the hints, best first, or none if nothing useful is left. If stopped, discard the answer.

    >>> from dnieper_tui.engine.catalogue import GAMES
    >>> rules = GAMES["dnipro"]
    >>> view = view_of(rules.deal(1))
    >>> advise(rules, view)[0].told(rules, view)
    '3♣ onto 4♣: turns up a card in the deepest column.'
    """
    family = family_of(rules, budget)
    return with_why_not(family, view, hints_for(family, view, stop), stop)


def quick_hints(rules: Rules, view: View) -> list[Hint]:
    """Return the rule of thumb's hints, which take only a few milliseconds in any game."""
    hints = rule_of_thumb.hints(family_of(rules).tactics, view)
    return open_play.as_guesses(hints) if open_play.laid_open(rules, view) else hints


def by_hints(
    rules: Rules, position: Position, stop: Stop = never, budget: Budget = INSTALLED
) -> Iterator[Hint]:
    """Play by hints alone, and yield the hint at each move, until a win or nothing useful is left.

    To save time, the hints do not say what they pass over.
    """
    family = family_of(rules, budget)
    return _followed(rules, position, stop, lambda view: next(iter(hints_for(family, view, stop)), None))


def hints_win(rules: Rules, position: Position, stop: Stop = never, budget: Budget = INSTALLED) -> bool:
    """Return whether playing by hints alone wins. If stopped, discard the answer.

    It is quicker than `by_hints`: it words no hint of the coach's, and ends once every card is known and a
    hint has proved the win.

    >>> from dnieper_tui.engine.catalogue import GAMES
    >>> hints_win(GAMES["dnipro"], GAMES["dnipro"].deal(900000))
    True
    """
    family = family_of(rules, budget)
    coach = family.coach

    def first_hint(view: View) -> Hint | None:
        if coach and not open_play.laid_open(rules, view):
            return choice.first_hint(coach, view, stop)
        return next(iter(hints_for(family, view, stop)), None)

    for hint in _followed(rules, position, stop, first_hint):
        if (hint.outlook == "wins" or hint.chance == 1) and open_play.laid_open(rules, view_of(position)):
            return True
        position = rules.after(position, hint.moves[0])
    return position.won


def _followed(
    rules: Rules, position: Position, stop: Stop, first_hint: Callable[[View], Hint | None]
) -> Iterator[Hint]:
    plan, view = StandingHint(rules), view_of(position)
    while (hint := plan.hint_at(view) or first_hint(view)) and not stop():
        yield hint
        plan.follow(hint, view)
        position = rules.play(position, hint.moves[0])
        view = view_of(position)


def blame(
    rules: Rules, view: View, played: Move, stop: Stop = never, budget: Budget = INSTALLED
) -> Blame | None:
    """Say whether a move that lost a winnable game was a mistake or bad luck, or return None if unclear.

    >>> from dnieper_tui.engine.catalogue import GAMES
    >>> rules = GAMES["nation"]
    >>> deal = rules.deal(639617)
    >>> blame(rules, view_of(deal), rules.read_move(deal, "8-f"))
    'mistake'
    """
    if all_seen(view.known):
        return "mistake"
    judged = judge(family_of(rules, budget), view, played, stop)
    return None if stop() else judged.blame
