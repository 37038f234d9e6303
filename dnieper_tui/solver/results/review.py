"""Reviews, and reports on deals, as plain values."""

from dataclasses import dataclass, field
from functools import partial
from typing import Literal

from ...engine.cards import Card
from .judgement import Kind
from .verdict import Moves, TurningPoint

# What came of a mistake. The first four go with a spoiled line; the rest are risks.
Harm = Literal[
    "never comes up",
    "stuck",
    "cannot go up",
    "fewer turn-ups",
    "before a turn-up",
    "before a look",
    "for nothing",
    "rival",
    "rival before a look",
    "deeper rival",
    "no place",
    "costs a pass",
]


@dataclass(frozen=True)
class Cause:
    """The line that a mistake spoiled, or else the risk that it took. `cause_words.py` has its words."""

    kind: Kind
    harm: Harm
    cards: tuple[Card, ...]  # seen ones: those that the line frees and the mistake lost, or those at risk
    line: Moves | None = None  # from just before the mistake, on seen cards alone
    unseen: tuple[Card, ...] = ()  # those at risk that had not been seen, wherever they may lie
    instead: Moves = ()  # for a risk, a way to turn up a card without taking it
    could_wait: bool = False  # the mistake's move could still be made after the better ones
    helps: bool = False  # the mistake's move does lead to a turn-up


@dataclass(frozen=True)
class Mistake:
    """A move that was worse than another on what could be seen. No unseen card has any bearing on it."""

    better: Moves
    cost: float | None = None  # in chance to win, from 0 to 1, where there is an estimate
    cause: Cause | None = None


@dataclass(frozen=True)
class Moment:
    """A move worth a second look: a mistake, or else one that showed a card for better or worse."""

    step: int  # how many moves came before it
    mistake: Mistake | None = None


Stage = Literal["losing move", "closer look", "chances", "blame", "moments", "luck", "short win", "done"]


@dataclass(frozen=True)
class Review:
    """The review of a game's line of moves, worked out as far as `stage`. Steps count from its start."""

    stage: Stage = "losing move"
    turning_point: TurningPoint = field(default_factory=partial(TurningPoint, "unknown"))
    hung_on: Card | None = None  # the unseen card that made the losing move bad luck
    # The graph, in a game that has estimates: at the deal and after each move, in whole hundredths.
    chances: tuple[float, ...] = ()
    blind_chances: tuple[float, ...] = ()  # after each move, but before any card that it shows
    moments: tuple[Moment, ...] = ()  # in the order of play
    weighed: tuple[int, ...] = ()  # the steps that have been looked at as possible mistakes

    @property
    def done(self) -> bool:
        return self.stage == "done"

    @property
    def has_turning_point(self) -> bool:
        """Whether the search for the losing move is over, whatever it found."""
        return self.stage not in ("losing move", "closer look")

    @property
    def has_graph(self) -> bool:
        return bool(self.chances)

    def cost_at(self, step: int) -> float | None:
        """Return how far a move took the graph down, leaving out any card that it showed."""
        return round(self.chances[step] - self.blind_chances[step], 2) if self.has_graph else None

    def mistake_at(self, step: int | None) -> Mistake | None:
        return next((each.mistake for each in self.moments if each.step == step), None)


@dataclass(frozen=True)
class DealReport:
    """The shortest win found for a deal, and whether the coach wins it, as far as those are worked out."""

    searched: bool = False
    shortest: int | None = None  # moves in the shortest win found
    coach_line: Moves = ()  # while it is still playing
    coach_won: bool | None = None

    @property
    def done(self) -> bool:
        return self.coach_won is not None
