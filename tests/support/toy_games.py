"""Games that the solver has never heard of. docs/architecture.md offers them as patterns."""

from dnieper_tui.engine.cards import KING
from dnieper_tui.engine.catalogue import GAMES
from dnieper_tui.engine.position import Position
from dnieper_tui.engine.rules.base import Rules
from dnieper_tui.engine.rules.klondike import Klondike


class OpenSpaces(Klondike):
    """A variant: Klondike, but any card fills an empty column."""

    def builds_on(self, moved, top):
        return top is None or super().builds_on(moved, top)


class Castle(Rules):
    """A whole game: ten columns, each with a face-down card, built down in suit."""

    column_count = 10

    def lay_out(self, pack):
        return Position(tuple(pack[slot::10] for slot in range(10)), down=(1,) * 10)

    def explain(self):
        return [
            "Win by building the foundations up in suit.",
            "Any face-up card moves, with all that is on it, to the next higher of its suit.",
            "Only a King fills an empty column.",
        ]

    def builds_on(self, moved, top):
        if top is None:
            return moved.rank == KING
        return moved.suit == top.suit and moved.rank == top.rank - 1

    def is_safe(self, position, move):
        return True  # The one card that could be built on it is up already.

    def fault(self, position):
        return None

    def _building_rule(self, top):
        return f"Only the next lower of its suit can go on {top}" if top else "Only a King fills a space"

    def _lift_refusal(self, position, move):
        return "Cards on a foundation stay there" if move.source.is_foundation else None


OPEN_SPACES = OpenSpaces(
    "spaces", "Open Spaces", "Dnieper, but any card fills a space", GAMES["dnieper"].options
)
CASTLE = Castle("castle", "Castle", ("Ten columns", "Built down in suit"))
