"""The way in to causes: first the lines that a mistake spoiled, and then the risks that it took."""

from collections.abc import Iterator

from ...engine.view import View
from ..hints.tactics.klondike import KlondikeTactics
from ..lines.steps import moves_of
from ..results.review import Cause
from ..results.verdict import Moves
from .comparison import Comparison
from .lines import spoiled_lines
from .risks import risks

MOST_POSITIONS = 6_000  # in a search; no line is called spoiled unless the search comes to an end
_POSITIONS_TO_A_PAYOFF, _LONGEST_TO_A_PAYOFF = 200, 4  # the second in card moves


def causes(
    tactics: KlondikeTactics, view: View, played: Moves, better: Moves, most_positions: int = MOST_POSITIONS
) -> Iterator[Cause]:
    """Give all that is known to be wrong with the moves `played`, beside some better ones, best first.

    `played` is one card move or a draw, after any number of draws.
    """
    case = Comparison(tactics, view.known, played, better, most_positions)
    yield from spoiled_lines(case)
    yield from risks(case)


def cause(
    tactics: KlondikeTactics, view: View, played: Moves, better: Moves, most_positions: int = MOST_POSITIONS
) -> Cause | None:
    """Return the first of `causes`, if there is any.

    >>> from dnieper_tui.engine.catalogue import GAMES
    >>> from dnieper_tui.engine.moves import DRAW
    >>> from dnieper_tui.engine.view import view_of
    >>> rules = GAMES["dnieper"]
    >>> position = rules.after(rules.deal(42421), DRAW)
    >>> ace_up = rules.read_move(position, "w-f")
    >>> cause(KlondikeTactics(rules), view_of(position), (ace_up,), (DRAW,)).harm
    'before a look'
    """
    return next(causes(tactics, view, played, better, most_positions), None)


def with_its_payoff(tactics: KlondikeTactics, view: View, played: Moves, better: Moves) -> Moves:
    """Return a better plan carried on to the turn-up that it leads to, if that is near, or else as it is."""
    way = Comparison(tactics, view.known, played, better, _POSITIONS_TO_A_PAYOFF).turn_up_instead
    return moves_of(way) if 0 < len(way) <= _LONGEST_TO_A_PAYOFF else better
