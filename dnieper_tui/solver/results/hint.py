"""A hint, and the words in which a player is told it."""

from dataclasses import dataclass, field, replace
from itertools import accumulate, groupby, pairwise
from typing import Literal, NamedTuple

from ...engine.moves import DRAW, WASTE, Move
from ...engine.position import Position
from ...engine.rules.base import Rules
from ...engine.view import View
from ...engine.words import counted, describe, sentence
from .percentages import chance_in_words

NOTHING_USEFUL = "nothing useful is left"
LINE = 78  # the room for a message at 80x24
# What fits beside the button that plays a hint, in two lines at 80x24 and in three at 60x20.
TWO_LINES = 132

# What the search says of a plan, in a position where nothing is hidden.
Outlook = Literal["wins", "no win found", "not searched"]
# A hint's reason for each, in full and then where room is short.
_REASONS: dict[Outlook | None, tuple[str, str]] = {
    None: ("{purpose}", "{purpose}"),
    "wins": ("{purpose}, on the way to a win", "{purpose}"),
    "no win found": ("{purpose}; a guess, as no win was found", "{purpose} (a guess)"),
    "not searched": ("{purpose} (a guess)", "{purpose} (a guess)"),
}


class PassedOver(NamedTuple):
    """A move that a player would expect in place of a hint, and why it is not the hint."""

    move: Move
    why: str  # a lower-case clause: "the 4♦ would not come up"
    compares_chances: bool = False  # so it gives the hint's own


@dataclass(frozen=True)
class Hint:
    """A plan of one or more moves that the player is advised to make, and the reason for it."""

    moves: tuple[Move, ...]  # the first is the one to make now
    purpose: str  # a lower-case clause: "turns up a card in the deepest column"
    chance: float | None = None  # an estimate of the chance to win, from 0 to 1
    outlook: Outlook | None = None
    # The plans that go on to the win, so that one which has been found need not be found again.
    later: tuple["Hint", ...] = field(default=(), repr=False)
    aim: str = ""  # what the purpose leads to in turn: "to get under the 5♣"
    passed_over: PassedOver | None = None

    @property
    def reason(self) -> str:
        """What the plan does and, where nothing is hidden, whether it keeps the win or is a guess."""
        in_full, _ = _REASONS[self.outlook]
        return in_full.format(purpose=f"{self.purpose}, {self.aim}" if self.aim else self.purpose)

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
                return replace(self, moves=self.moves[made:], passed_over=None)
        if position == now.known and self.later:
            return replace(self.later[0], later=self.later[1:])
        return None

    def redeal_cost(self, rules: Rules, view: View) -> int:
        """Return how many points of the player's score the plan's redeals take."""
        scores = map(rules.score, accumulate(self.moves, rules.after, initial=view.known))
        changes = zip(self.moves, pairwise(scores), strict=True)
        return sum(before - after for move, (before, after) in changes if move == DRAW)

    def told(self, rules: Rules, view: View) -> str:
        """Return the message for a player: in one line if all of it fits, or else as much as fits in two."""
        spelt_out, counted_draws, brief_plan, first_step = _wordings(rules, view.known, self.moves)
        notes, short_notes = (self._notes(rules, view, brief) for brief in (False, True))
        chance, short_chance = self._chances()
        short_reason = _REASONS[self.outlook][-1].format(purpose=self.purpose)

        def worded(plan: str, reason: str, *sentences: str) -> str:
            return " ".join(filter(None, (f"{sentence(plan)}: {reason}.", *sentences)))

        whole = [
            worded(spelt_out, self.reason, notes, chance),
            worded(spelt_out, self.reason, notes, short_chance),
            worded(counted_draws, self.reason, notes, short_chance),
        ]
        shortened = [
            worded(counted_draws, self.reason, short_notes, short_chance),
            worded(counted_draws, self.reason, short_notes),
            worded(counted_draws, short_reason, short_notes),
            worded(brief_plan, short_reason, short_notes),
            worded(first_step, short_reason, short_notes),
        ]
        fitting = [each for each in whole if len(each) <= LINE]
        fitting += [each for each in whole[1:] + shortened if len(each) <= TWO_LINES]
        return fitting[0] if fitting else shortened[-1]

    def _notes(self, rules: Rules, view: View, brief: bool) -> str:
        """Say what the plan's redeals cost, and why the plan is not the move that a player would expect."""
        notes = []
        if cost := self.redeal_cost(rules, view):
            notes.append(f"Redeal: -{cost} points." if brief else f"Redealing costs {cost} points.")
        if passed := self.passed_over:
            move = describe(rules, view.known, passed.move, brief and passed.move.target.is_foundation)
            notes.append(f"Why not {move}? {sentence(passed.why)}.")
        return " ".join(notes)

    def _chances(self) -> tuple[str, str]:
        """Give the chance to win in full and in short, unless there is none or it is told already."""
        if self.outlook or self.chance is None or (self.passed_over and self.passed_over.compares_chances):
            return "", ""
        chance = chance_in_words(self.chance, can_be_certain=False)
        return f"Estimated chance to win: {chance}", f"Est. win: {chance}"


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


def hints_to_give(
    rules: Rules, view: View, standing: Hint | None, fresh: list[Hint] | None
) -> list[Hint] | None:
    """Return the hints with any `standing` one first, or None if the `fresh` ones are needed and not known.

    A plan that is about to draw past a card which can be played needs them, to say why it does so.
    """
    if not standing:
        return fresh
    if fresh is None:
        playable = rules.wanted(view.known).intersection(view.known.waste[-1:])
        return None if playable and standing.moves[0] == DRAW else [standing]
    alike = (each.passed_over for each in fresh if each.moves == standing.moves)
    others = (each for each in fresh if each.moves != standing.moves)
    return [replace(standing, passed_over=next(alike, None)), *others]


def plan_in_words(rules: Rules, position: Position, moves: tuple[Move, ...]) -> str:
    return _listed(_steps(rules, position, moves))


def _wordings(rules: Rules, position: Position, moves: tuple[Move, ...]) -> tuple[str, str, str, str]:
    """Word a plan in full, with its draws counted, with "up" for a foundation too, and by its first step."""
    draws = next((index for index, move in enumerate(moves) if move != DRAW), 0)
    opening = _steps(rules, position, moves[:draws], brief=True)
    in_full, brief = (_steps(rules, position, moves, each) for each in (False, True))
    # The draws and any redeal among them are never cut short.
    first, *others = [", ".join(opening), *brief[len(opening) :]] if opening else brief
    cut_short = [first, counted(len(others), "more step")] if others[1:] else brief
    return _listed(in_full), _listed(opening + in_full[len(opening) :]), _listed(brief), _listed(cut_short)


def _listed(steps: list[str]) -> str:
    return f"{', '.join(steps[:-1])}, then {steps[-1]}" if len(steps) > 1 else steps[0]


def _steps(rules: Rules, position: Position, moves: tuple[Move, ...], brief: bool = False) -> list[str]:
    """Put moves into words, with a run of the same move told once."""
    told = []
    for move in moves:
        is_draw = move == DRAW and WASTE in rules.piles and bool(position.stock)
        told.append((describe(rules, position, move, brief and move.target.is_foundation), is_draw))
        position = rules.after(position, move)
    steps = []
    for (words, is_draw), run in groupby(told):
        times = len(list(run))
        spelt_out = {1: words, 2: f"{words} twice"}.get(times, f"{words} {times} times")
        steps.append(counted(times, "draw") if brief and is_draw and times > 1 else spelt_out)
    return steps
