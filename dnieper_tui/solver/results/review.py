"""Reviews, and reports on deals, as plain values."""

from dataclasses import dataclass, field
from functools import partial
from typing import Literal

from ...engine.cards import Card
from .judgement import Judgement
from .verdict import Moves, TurningPoint

Stage = Literal[
    "losing move", "closer look", "blame", "suspects", "mistakes", "chances", "luck", "short win", "done"
]


@dataclass(frozen=True)
class Review:
    """The review of a game's line of moves, worked out as far as `stage`. Steps count from its start."""

    stage: Stage = "losing move"
    turning_point: TurningPoint = field(default_factory=partial(TurningPoint, "unknown"))
    # By step: the losing move, other mistakes, and at the game's end, a move that was overlooked there.
    judged: dict[int, Judgement] = field(default_factory=dict, hash=False)
    suspects: tuple[
        tuple[float, int], ...
    ] = ()  # moves still to be judged: a guess at the cost, and the step
    looked_at: int = 0  # how many moves have been looked at for suspects
    hung_on: Card | None = None  # the unseen card that made the losing move bad luck
    # The graph, in a game that has estimates: at the deal and after each move, in whole hundredths.
    chances: tuple[float, ...] = ()
    blind_chances: tuple[float, ...] = ()  # after each move, but before any card that it shows
    lucky_steps: tuple[int, ...] = ()  # those that showed a card for better or worse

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

    @property
    def mistakes(self) -> dict[int, Judgement]:
        return {step: each for step, each in sorted(self.judged.items()) if each.is_mistake}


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
