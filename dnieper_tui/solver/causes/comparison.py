"""The two positions that a cause is checked on: with the move that was played, and with the better one."""

from collections.abc import Callable, Set
from functools import cached_property, reduce

from ...engine.cards import DECK, KING, Card, card
from ...engine.moves import DRAW, WASTE
from ...engine.position import Position
from ...engine.stock import with_blanks
from ..hints.tactics.base import Plan
from ..hints.tactics.klondike import KlondikeTactics
from ..hints.unseen import unseen_cards
from ..lines.reach import Reach, freed_by, reach_after
from ..lines.steps import Line, lands_on, moves_of, pruned, same_step
from ..results.verdict import Moves

_POSITIONS_AT_FIRST = 1_500  # in each search; most come to an end long before


class Comparison:
    """A mistake set beside a better plan, with all that can still be done after each."""

    def __init__(
        self, tactics: KlondikeTactics, start: Position, played: Moves, better: Moves, most_positions: int
    ) -> None:
        self.tactics, self.rules, self.start = tactics, tactics.rules, start
        self.played, self.better = self._plan(played), self._plan(better)
        self.move, self.depths = played[-1], start.depths
        self.most_positions = most_positions

    def _plan(self, moves: Moves) -> Plan:
        before = reduce(self.rules.after, moves[:-1], self.start)
        return Plan(moves, before, self.rules.after(before, moves[-1]))

    def reach_after(self, moves: Moves) -> Reach:
        return reach_after(self.tactics, self.start, moves, min(self.most_positions, _POSITIONS_AT_FIRST))

    @cached_property
    def kept(self) -> Reach:
        """This is what is within reach after the mistake. The search goes further if a card looks lost."""
        found = self.reach_after(self.played.moves)
        if found.complete or self.most_positions <= _POSITIONS_AT_FIRST or self.offered.freed <= found.freed:
            return found
        return reach_after(self.tactics, self.start, self.played.moves, self.most_positions)

    @cached_property
    def offered(self) -> Reach:
        """This is what is within reach after the better plan."""
        return self.reach_after(self.better.moves)

    def way_to(self, way: Line, reaches_goal: Callable[[Line], bool]) -> Line:
        """Return a way from before the mistake, with only the steps that its goal needs."""
        return pruned(self.rules, with_blanks(self.start), way, reaches_goal)

    def way_to_free(self, way: Line, cards: Set[Card]) -> Line:
        return self.way_to(way, lambda each: cards <= freed_by(each))

    @cached_property
    def helps(self) -> Card | None:
        """This is the nearest card that the mistake's move helps to get off its face-down cards, if any."""
        left = set(self.depths) if self.moved else set()
        for freed, way in self.kept.lines.items():
            for each in sorted(freed & left):
                if any(step.card == self.moved for step in self.way_to_free(way, {each})):
                    return each
            left -= freed
        return None

    @cached_property
    def turn_up_instead(self) -> Line:
        """This is the better plan carried on to its nearest turn-up without the mistake's card, if any."""
        better = self.better.moves

        def turns_up(way: Line) -> bool:
            return any(step.turns_up for step in way) and moves_of(way)[: len(better)] == better

        ways = (way for way in self.offered.lines.values() if all(step.card != self.moved for step in way))
        return next((self.way_to(way, turns_up) for way in ways if any(step.turns_up for step in way)), ())

    def waits_through(self, moves: Moves) -> bool:
        """Return whether the mistake's move can be made after some others, with nothing but draws first."""
        after = reduce(self.rules.after, moves, with_blanks(self.start))
        again = self.move != DRAW and same_step(self.rules, after, self.played)
        return bool(again and again.moves[-1].source == self.move.source and lands_on(again) == self.covered)

    @cached_property
    def unseen(self) -> list[Card]:
        return unseen_cards(self.rules, self.start)

    @property
    def moved(self) -> Card | None:
        """This is the card that the mistake played, unless it only drew."""
        return None if self.move == DRAW else self.played.card

    @property
    def better_card(self) -> Card | None:
        return None if self.better.moves[-1] == DRAW else self.better.card

    @property
    def covered(self) -> Card | None:
        """This is the card that the mistake put another on, if any."""
        return lands_on(self.played)

    @property
    def rivals(self) -> list[Card]:
        """These are the other cards that could have had the place in a column that the mistake took."""
        if not self.move.target.is_column:
            return []
        moved = self.played.card
        alike = DECK[-4:] if moved.rank == KING else (card(moved.rank, 3 - moved.suit),)
        return [each for each in alike if each != moved]

    @property
    def takes(self) -> bool:
        """This is whether the mistake took a card from the stock."""
        return self.move.source == WASTE

    @property
    def regroups(self) -> bool:
        return self.takes and self.rules.options.draw > 1

    @property
    def after_draws(self) -> Position:
        """This is the position once the mistake's draws have been made, and before any card moves."""
        return self.played.result if self.move == DRAW else self.played.before
