"""The two positions that a cause is checked on: after the move that was played, and after a better plan."""

from collections.abc import Callable, Set
from functools import cached_property, reduce

from ...engine.cards import DECK, KING, Card, card
from ...engine.moves import DRAW, WASTE, Move
from ...engine.position import Position
from ...engine.stock import with_blanks
from ...engine.view import unseen_cards
from ..hints.tactics.base import Plan
from ..hints.tactics.klondike import KlondikeTactics
from ..lines.reach import Reach, freed_by, reach_after
from ..lines.steps import Line, lands_on, moves_of, pruned, same_step, steps_of
from ..results.verdict import Moves


class Comparison:
    """A move set beside a better plan, with all that can still be done after each.

    `onward` is the coach's whole line, as far as the next card that shows. Each search for what is within
    reach looks at up to `most_positions`.
    """

    def __init__(
        self,
        tactics: KlondikeTactics,
        known: Position,
        move: Move,
        better: Moves,
        onward: Moves = (),
        most_positions: int = 400,
    ) -> None:
        self.tactics, self.rules, self.start = tactics, tactics.rules, known
        self.played, self.better = self._plan((move,)), self._plan(better)
        self.onward = steps_of(self.rules, with_blanks(known), onward or better)
        self.move, self.depths, self.most_positions = move, known.depths, most_positions
        self.moved = None if move == DRAW else self.played.card
        self.covered = lands_on(self.played)
        self.regroups = move.source == WASTE and self.rules.options.draw > 1

    def _plan(self, moves: Moves) -> Plan:
        before = reduce(self.rules.after, moves[:-1], self.start)
        return Plan(moves, before, self.rules.after(before, moves[-1]))

    def reach_after(self, moves: Moves) -> Reach:
        return reach_after(self.tactics, self.start, moves, self.most_positions)

    @cached_property
    def kept(self) -> Reach:
        """This is what is within reach after the move."""
        return self.reach_after(self.played.moves)

    @cached_property
    def offered(self) -> Reach:
        """This is what is within reach after the better plan."""
        return self.reach_after(self.better.moves)

    def pruned(self, line: Line, reaches_goal: Callable[[Line], bool]) -> Line:
        """Return a line from before the move, with only the steps that its goal needs."""
        return pruned(self.rules, with_blanks(self.start), line, reaches_goal)

    def line_to_free(self, line: Line, cards: Set[Card]) -> Line:
        return self.pruned(line, lambda each: cards <= freed_by(each))

    def redeals(self, line: Line) -> int:
        return line[-1].result.pass_number - self.start.pass_number if line else 0

    @cached_property
    def helps(self) -> Card | None:
        """This is the nearest card that the move helps to get off its face-down cards, if any."""
        left = set(self.depths) if self.moved else set()
        for freed, line in self.kept.lines.items():
            for each in sorted(freed & left):
                if any(step.card == self.moved for step in self.line_to_free(line, {each})):
                    return each
            left -= freed
        return None

    @cached_property
    def turn_up_instead(self) -> Line:
        """This is the better plan carried on to its nearest turn-up without the played card, if any."""
        better = self.better.moves

        def turns_up(line: Line) -> bool:
            return any(step.turns_up for step in line) and moves_of(line)[: len(better)] == better

        without = (
            line for line in self.offered.lines.values() if all(step.card != self.moved for step in line)
        )
        return next(
            (self.pruned(line, turns_up) for line in without if any(step.turns_up for step in line)), ()
        )

    def waits_through(self, moves: Moves) -> bool:
        """Return whether the move can be made after some others, with nothing but draws first."""
        after = reduce(self.rules.after, moves, with_blanks(self.start))
        again = self.moved and same_step(self.rules, after, self.played)
        return bool(again and again.moves[-1].source == self.move.source and lands_on(again) == self.covered)

    @cached_property
    def served(self) -> set[Card]:
        """These are the cards that the better plan plays, or leaves with a place."""
        played = steps_of(self.rules, self.start, self.better.moves)
        return {*self.rules.wanted(self.better.result), *(step.card for step in played)}

    @cached_property
    def unseen(self) -> list[Card]:
        return unseen_cards(self.rules, self.start)

    @property
    def rivals(self) -> list[Card]:
        """These are the other cards that could have had the place in a column that the move took."""
        if not (self.moved and self.move.target.is_column):
            return []
        alike = DECK[-4:] if self.moved.rank == KING else (card(self.moved.rank, 3 - self.moved.suit),)
        return [each for each in alike if each != self.moved]
