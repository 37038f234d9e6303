"""What the coach says of one move, as plain values."""

from dataclasses import dataclass
from typing import Literal

from ...engine.cards import Card

# The kinds of cause. These are stored, so none may be renamed.
Kind = Literal[
    "too soon", "regrouped", "sent up", "wrong twin", "wrong king", "covered", "passed", "overlooked"
]
KIND_NAMES: dict[Kind, str] = {
    "too soon": "Played a card too soon",
    "regrouped": "Regrouped the stock",
    "sent up": "Sent up a card still needed",
    "wrong twin": "Used the wrong twin",
    "wrong king": "Gave a space to the wrong King",
    "covered": "Covered a card",
    "passed": "Passed a card",
    "overlooked": "Overlooked a move",
}
# The habit that avoids each kind. These are the tips too, and each fits on one row beside a button.
HABITS: dict[Kind, str] = {
    "too soon": "See the stock, and turn up what you can, before you commit a card.",
    "regrouped": "In draw three, take a card only if those you need still come up.",
    "sent up": "Keep a card down while another may need to lie on it.",
    "wrong twin": "When two cards fit one place, keep it for the one that frees more.",
    "wrong king": "Keep the last space for the King that frees the most cards.",
    "covered": "Build on a card only if that helps, and it need not move first.",
    "passed": "Draw past a card that you need only if it will come round again.",
    "overlooked": "When you are stuck, look for cards to move across or take back.",
}

# What a move can spoil. Those that a review also finds have the names of its kinds of cause.
Trap = Literal[
    "regrouped", "sent up", "wrong king", "wrong twin", "passed", "covered", "filled space", "tangled"
]


@dataclass(frozen=True)
class Obstacle:
    """What a move put in the way of a line that would have reached the goal."""

    kind: Trap
    moved: Card | None  # None for a draw
    needed: Card  # the card that the line can no longer play
    place: Card | None = None  # the card that it had to lie on, where the words name that

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(each for each in (self.moved, self.needed, self.place) if each)
