"""What the coach says of one move, as plain values."""

from dataclasses import dataclass
from typing import Literal

from ...engine.cards import Card
from .verdict import Blame, Moves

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
    "wrong twin": "Before you use a place, check if the card's twin needs it more.",
    "wrong king": "Keep the last space for the King that frees the most cards.",
    "covered": "Build on a card only if that helps, and it need not move first.",
    "passed": "Draw past a card that you need only if it will come round again.",
    "overlooked": "When you are stuck, try every card: stock, runs and foundations.",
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


# What came of a move, or may come of it. `cause_words.py` has a sentence for each.
Harm = Literal[
    "sent up",
    "wrong twin",
    "wrong king",
    "hidden",
    "regrouped",
    "out of order",
    "passed",
    "covered",
    "no place",
    "never built",
    "only place",
    "last space",
    "twin may need",
    "king may need",
    "deeper twin",
    "deeper king",
    "for nothing",
    "costs a pass",
    "regrouped before a look",
    "place before a look",
    "deeper twin before a look",
    "space before a look",
    "regrouped before a turn-up",
    "place before a turn-up",
    "space before a turn-up",
    "overlooked",
]
# What the needed card is for. `cause_words.py` has the words for each.
Aim = Literal[
    "turn-up", "more turn-ups", "gets under", "gets out", "leaves the stock", "comes up", "makes a place"
]


@dataclass(frozen=True)
class Cause:
    """What a move spoiled on the seen cards, or else the risk that it ran."""

    kind: Kind
    harm: Harm
    moved: Card | None = None  # None for a draw
    needed: tuple[Card, ...] = ()  # the card that the move is in the way of, or those that it may be
    line: Moves = ()  # from before the move, on seen cards alone; it avoids the harm
    is_proved: bool = False  # On the seen cards, what the line gains cannot be had after the move.
    aim: Aim | None = None
    freed: Card | None = None  # the card that the aim is about
    instead: Card | None = None  # the stock card that the line takes to bring up the needed one

    @property
    def is_vague(self) -> bool:
        """This is whether the cause only names a rival, which is too little to stop a player for."""
        return self.harm in ("twin may need", "king may need") and not self.aim

    @property
    def cards(self) -> tuple[Card, ...]:
        """These are the cards at stake, whether or not the player has seen them."""
        return tuple(dict.fromkeys(each for each in (*self.needed, self.instead, self.freed) if each))


@dataclass(frozen=True)
class Judgement:
    """The one opinion of a move, which hints, warnings, reviews and puzzles all give. It never peeks."""

    rating: Literal["fine", "risk", "mistake"] = "fine"
    better: Moves = ()  # for a risk or a mistake
    cause: Cause | None = None  # A risk always has one.
    chances: tuple[float, float] | None = None  # to win, before and after it, if they were measured
    is_close: bool = False  # It may be a mistake, but the samples cannot show that.

    @property
    def is_mistake(self) -> bool:
        return self.rating == "mistake"

    @property
    def has_a_lesson(self) -> bool:
        """This is whether the move is a mistake with a cause that is worth telling unasked."""
        return self.is_mistake and self.cause is not None and not self.cause.is_vague

    @property
    def cost(self) -> float:
        """This is what the move took off the chance to win, or 0 if that was not measured."""
        return round(self.chances[0] - self.chances[1], 2) if self.chances else 0

    @property
    def blame(self) -> Blame | None:
        """This is why the move lost a game, if it did. It is None if that cannot be told."""
        if self.is_mistake:
            return "mistake"
        return None if self.is_close and not self.cause else "bad luck"


@dataclass(frozen=True)
class CoachWarning:
    """What the coach says unasked. After a mistake, `better` starts from before the player's moves."""

    about: Literal["mistake", "overlooked", "hopeless"]
    sentence: str
    better: Moves = ()
    cause: Cause | None = None
