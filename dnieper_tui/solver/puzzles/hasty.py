"""A simulated player who takes every move in sight. Its games are where puzzles are found, and their measure.

It plays any card that gains something, a turn-up first, and draws only when there is none. When the stock
has none either, it shifts cards about at random before it gives up.
"""

import random
from collections.abc import Iterator
from functools import cache

from ...engine.automatic import finish
from ...engine.cards import DECK
from ...engine.position import Position
from ...engine.rules.base import Rules
from ...engine.view import all_seen
from ..budget import SMALL
from ..families import family_of
from ..hints.tactics.base import Candidate, Plan, uncovers
from ..results.puzzle import Goal
from ..results.verdict import Moves, never

_MOST_SHIFTS, _MOST_CARDS_IN_AN_ENDING = 40, 70
_STEPS_TO_SPOIL_A_WIN, _TRIES_FOR_ROUTINE = 8, 6
_NODES_FOR_A_LOSS, _NODES_FOR_A_WIN = 400, 2_000


class HastyPlayer:
    """The player who takes every move in sight. It remembers what it saw, so a second try costs little."""

    def __init__(self, rules: Rules) -> None:
        self.rules, self.family = rules, family_of(rules, SMALL)  # so that compiling changes no puzzle
        self._tactics, self._options = self.family.tactics, cache(self._gains_and_shifts)
        self._finishes = cache(lambda position: finish(rules, position, redeal=True))
        self.outcome = cache(lambda each: self.family.prover.decide(each, _NODES_FOR_A_LOSS, never).outcome)
        self.routine = cache(self._routine)

    def gains(self, position: Position, further_on: bool = False) -> list[Plan]:
        """List the steps that gain something after the fewest draws, and if asked, those `further_on` too."""
        nearest, every, _ = self._options(position)
        return [self._tactics.taken(position, each) for each in (every if further_on else nearest)]

    def steps(self, position: Position, rng: random.Random) -> Iterator[Plan]:
        """Play on from a position, to a win or until the player gives up. It keeps no score."""
        met, shifts_left = {position := position._replace(points=0)}, _MOST_SHIFTS
        while shifts_left:
            gains, _, shifts = self._options(position)
            if not (step := self._chosen(position, gains, met, rng)):
                step, shifts_left = self._chosen(position, shifts, met, rng), shifts_left - 1
            if not step:
                return
            yield step
            met.add(position := step.result._replace(points=0))

    def solves(self, goal: Goal | None, position: Position, rng: random.Random) -> bool:
        """Have one try at a goal. With every card on the table, only a plain loss is a failure."""
        if goal == "turn up":
            return any(step.turns_up for step in self.steps(position, rng))
        for count, step in enumerate(self.steps(position, rng), 1):
            if self._finishes(position := step.result) is not None:
                return True
            if count >= _STEPS_TO_SPOIL_A_WIN and _is_open(position):
                break
        return _is_open(position) and self.outcome(position) != "unwinnable"

    def _routine(self, position: Position) -> Moves:
        """Give the rest of a win if the cards can simply go up, or if even this player never goes wrong.

        Without a stock or a space it has too few moves for that to mean much.
        """
        if moves := self._finishes(position):
            return tuple(moves)
        rng, has_room = random.Random(0), position.stock or position.waste or () in position.columns
        tries = (self.solves("win", position, rng) for _ in range(_TRIES_FOR_ROUTINE))
        is_safe = has_room and all_seen(position) and is_ending(self.rules, position) and all(tries)
        return self.family.prover.solve(position, _NODES_FOR_A_WIN, never).moves if is_safe else ()

    def _chosen(
        self, position: Position, options: list[Candidate], met: set[Position], rng: random.Random
    ) -> Plan | None:
        """Choose an option that leads to a position not met before: a turn-up first, and a space last."""

        def order(option: Candidate) -> tuple[bool, bool, float]:
            fills = option.move.target.is_column and not position.cards(option.move.target)
            return not uncovers(position, option.move), fills, rng.random()

        steps = (self._tactics.taken(position, each) for each in sorted(options, key=order))
        return next((each for each in steps if each.result._replace(points=0) not in met), None)

    def _gains_and_shifts(self, position: Position) -> tuple[list[Candidate], ...]:
        gains, shifts = list[Candidate](), list[Candidate]()
        for each in self._tactics.candidates(position):
            goes_up = each.move.source.is_column and each.move.target.is_foundation
            (gains if each.gain is not None or goes_up else shifts).append(each)
        fewest = min((each.draws for each in gains), default=0)
        return [each for each in gains if each.draws == fewest], gains, shifts


def is_ending(rules: Rules, position: Position) -> bool:
    """Tell whether so few cards are left that the rest of a win may be routine."""
    return rules.decks * len(DECK) - position.home <= _MOST_CARDS_IN_AN_ENDING


def _is_open(position: Position) -> bool:
    return not (any(position.down) or position.stock or position.waste)
