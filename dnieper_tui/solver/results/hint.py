"""A hint, and how it is told."""

from dataclasses import dataclass, replace
from itertools import groupby

from ...engine.moves import DRAW, Move
from ...engine.position import Position
from ...engine.rules.base import Rules
from ...engine.view import View
from ...engine.words import counted, describe, sentence

NOTHING_USEFUL = "nothing useful is left"
LINE = 78  # the room for a message at 80x24


@dataclass(frozen=True)
class Hint:
    moves: tuple[Move, ...]  # the plan; its first move is the one to make now
    reason: str  # a lower-case clause: "turns up a card in the deepest column"
    chance: float | None = None  # an estimate of the chance to win, from 0 to 1

    def rest(self, rules: Rules, view: View, later: View) -> "Hint | None":
        """What is left of the plan at a later view, if it has been followed there and no new card shows."""
        position = view.known
        for made, move in enumerate(self.moves[:-1], 1):
            position = rules.after(position, move)
            if position == later.known:
                return replace(self, moves=self.moves[made:])
        return None

    def told(self, rules: Rules, view: View) -> str:
        """The whole line for a player, in the fullest wording that fits, or else the shortest."""
        steps = _steps(rules, view.known, self.moves)
        plans = [_listed(steps)]
        if len(steps) > 1 and self.moves[:2] == (DRAW, DRAW):
            # A redeal takes the same key as a draw, so it can be counted as one.
            draws = next((index for index, move in enumerate(self.moves) if move != DRAW), 0)
            steps = [f"{draws} draws", *steps[len(_steps(rules, view.known, self.moves[:draws])) :]]
            plans.append(_listed(steps))
        if len(steps) > 2:
            plans.append(f"{steps[0]}, then {counted(len(steps) - 1, 'more step')}")
        lines = [f"{sentence(plan)}: {self.reason}.{ending}" for plan in plans for ending in self._endings()]
        return next((line for line in lines if len(line) <= LINE), min(lines, key=len))

    def _endings(self) -> list[str]:
        if self.chance is None:
            return [""]
        # Sampling is no finer than this, and never proves a win or a loss.
        percent = 5 * round(20 * self.chance)
        figure = {0: "<5%", 100: ">95%"}.get(percent, f"{percent}%")
        return [f" Estimated chance to win: {figure}", f" Est. win: {figure}"]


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
