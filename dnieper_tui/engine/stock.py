"""Going through the stock: which cards draws can bring up, and how many draws that takes."""

from functools import lru_cache
from typing import NamedTuple

from .cards import UNSEEN, Card
from .errors import IllegalMove
from .moves import DRAW, WASTE
from .position import Cards, Position
from .rules.base import Rules

# Like an unseen card it fits nowhere, but draws may pass it.
BLANK = Card(UNSEEN - 4)


def with_blanks(known: Position) -> Position:
    """Adapt a view's position so that `within_reach` counts the seen cards that come round again."""

    def blanked(pile: Cards) -> Cards:
        return tuple(BLANK if each == UNSEEN else each for each in pile)

    return known._replace(stock=blanked(known.stock), waste=blanked(known.waste))


def within_reach(rules: Rules, position: Position) -> dict[Card, int]:
    """Find the seen cards that draws can bring to the top of the waste, with the fewest draws for each.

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


def draws_to_next_play(rules: Rules, position: Position) -> int:
    """Give one draw or more, until the waste's card can be played or the stock is empty."""
    if WASTE not in rules.piles:
        raise IllegalMove(f"{rules.name} has no waste")
    if rules.refusal(position, DRAW):
        raise rules.refused(position, DRAW)
    if not position.stock:
        raise IllegalMove("The stock is empty, and drawing on never redeals")
    wanted, draws = rules.wanted(position), 0
    while position.stock and not (draws and position.waste[-1] in wanted):
        position, draws = rules.after(position, DRAW), draws + 1
    return draws


class SeenCard(NamedTuple):
    card: Card
    draws: int | None  # that bring it to the top of the waste, a redeal included; None if none do
    redeal: bool  # is one needed?
    fits: bool  # on a column or a foundation, as they are now


def seen_cards(rules: Rules, position: Position) -> list[SeenCard]:
    """Give the waste's cards, and after the first pass the stock's too, in the order of drawing."""
    # Where the seen cards come up depends on how many are unseen, never on which they are.
    draws, wanted = within_reach(rules, position), rules.wanted(position)
    this_pass = -(-len(position.stock) // rules.fan)
    cards = position.waste + (position.stock if position.pass_number > 1 else ())
    return [SeenCard(each, draws.get(each), draws.get(each, 0) > this_pass, each in wanted) for each in cards]
