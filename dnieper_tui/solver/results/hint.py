"""A hint, and the words in which a player is told it."""

from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import Literal

from ...engine.moves import DRAW, Move
from ...engine.position import Position
from ...engine.rules.base import Rules
from ...engine.view import View
from ...engine.words import counted, describe, sentence
from .chance import percent

NOTHING_USEFUL = "nothing useful is left"
LINE = 78  # the room for a message at 80x24

# What the search says of a plan, in a position where nothing is hidden.
Outlook = Literal["wins", "no win found", "not searched"]
# What each adds to a hint's reason, in full and then where room is short.
_OUTLOOKS: dict[Outlook | None, tuple[str, ...]] = {
    None: ("",),
    "wins": (", on the way to a win", ""),
    "no win found": ("; a guess, as no win was found", " (a guess)"),
    "not searched": (" (a guess)",),
}


@dataclass(frozen=True)
class Hint:
    """A plan of one or more moves that the player is advised to make, and the reason for it."""

    moves: tuple[Move, ...]  # the first is the one to make now
    purpose: str  # a lower-case clause: "turns up a card in the deepest column"
    chance: float | None = None  # an estimate of the chance to win, from 0 to 1
    outlook: Outlook | None = None
    # The plans that go on to the win, so that one which has been found need not be found again.
    later: tuple["Hint", ...] = field(default=(), repr=False)

    @property
    def reason(self) -> str:
        """What the plan does and, where nothing is hidden, whether it keeps the win or is a guess."""
        return self.purpose + _OUTLOOKS[self.outlook][0]

    @property
    def is_guess(self) -> bool:
        """Whether the plan is not known to win, although nothing is hidden."""
        return self.outlook in ("no win found", "not searched")

    def rest(self, rules: Rules, view: View, now: View) -> "Hint | None":
        """Return the hint that stands `now`, if this one was followed from `view` and no new card shows."""
        position = view.known
        for made, move in enumerate(self.moves, 1):
            position = rules.after(position, move)
            if position == now.known and made < len(self.moves):
                return replace(self, moves=self.moves[made:])
        if position == now.known and self.later:
            return replace(self.later[0], later=self.later[1:])
        return None

    def told(self, rules: Rules, view: View) -> str:
        """Return the message for a player, in the fullest wording that fits a line, or else the shortest."""
        steps = _steps(rules, view.known, self.moves)
        plans = [_listed(steps)]
        if len(steps) > 1 and self.moves[:2] == (DRAW, DRAW):
            # A redeal takes the same key as a draw, so it can be counted as one.
            draws = next((index for index, move in enumerate(self.moves) if move != DRAW), 0)
            steps = [f"{draws} draws", *steps[len(_steps(rules, view.known, self.moves[:draws])) :]]
            plans.append(_listed(steps))
        if len(steps) > 2:
            plans.append(f"{steps[0]}, then {counted(len(steps) - 1, 'more step')}")
        lines = [f"{sentence(plan)}: {self.purpose}{ending}" for plan in plans for ending in self._endings()]
        return next((line for line in lines if len(line) <= LINE), min(lines, key=len))

    def _endings(self) -> list[str]:
        if self.outlook or self.chance is None:
            return [f"{words}." for words in _OUTLOOKS[self.outlook]]
        figure = percent(self.chance, can_be_certain=False)
        return [f". Estimated chance to win: {figure}", f". Est. win: {figure}"]


class StandingHint:
    """The hint that is being followed. It stands until its moves are made or a new card shows."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._given: tuple[Hint, View] | None = None

    def follow(self, hint: Hint, view: View) -> None:
        self._given = hint, view

    def hint_at(self, now: View) -> Hint | None:
        """Return what is left of the hint, or None if it no longer stands and a fresh one is needed."""
        return self._given and self._given[0].rest(self._rules, self._given[1], now)


def plan_in_words(rules: Rules, position: Position, moves: tuple[Move, ...]) -> str:
    return _listed(_steps(rules, position, moves))


def _listed(steps: list[str]) -> str:
    return f"{', '.join(steps[:-1])}, then {steps[-1]}" if len(steps) > 1 else steps[0]


def _steps(rules: Rules, position: Position, moves: tuple[Move, ...]) -> list[str]:
    words = []
    for move in moves:
        words.append(describe(rules, position, move))
        position = rules.after(position, move)
    steps = []
    for word, run in groupby(words):
        times = len(list(run))
        steps.append(word + {1: "", 2: " twice"}.get(times, f" {times} times"))
    return steps
