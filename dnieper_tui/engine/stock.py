"""Which cards of the stock and the waste draws can bring up."""

from functools import lru_cache

from .cards import UNSEEN, Card
from .moves import DRAW
from .position import Cards, Position
from .rules.base import Rules


def within_reach(rules: Rules, position: Position) -> dict[Card, int]:
    """The seen cards that draws can bring to the top of the waste, with the fewest draws for each.

    A redeal counts as a draw. The answer is shared between callers, so it must not be changed.
    """
    return _within_reach(rules, position.stock, position.waste, position.pass_number)


@lru_cache(maxsize=256)
def _within_reach(rules: Rules, stock: Cards, waste: Cards, pass_number: int) -> dict[Card, int]:
    position = Position((), (), stock, waste, pass_number=pass_number)
    found: dict[Card, int] = {}
    draws = 0
    while True:
        for top in position.waste[-1:]:
            found.setdefault(top, draws)
        # One whole pass shows all that later ones would.
        seen_all = not position.stock and position.pass_number > pass_number
        if seen_all or UNSEEN in position.stock or rules.refusal(position, DRAW):
            return found
        position, draws = rules.after(position, DRAW), draws + 1
