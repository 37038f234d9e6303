"""Tactics that hold for any game. A family of games sharpens them."""

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from ...engine.cards import DECK, UNSEEN, Card
from ...engine.dead_ends import position_key
from ...engine.moves import DRAW, WASTE, Move
from ...engine.position import Position, moved_card
from ...engine.rules.base import Rules


class Step(NamedTuple):
    """A move worth a thought. It is a *gain* when no hint would ever undo it, and otherwise a *shift*."""

    move: Move
    gain: Hashable = None  # equal for steps that gain the same thing
    draws: int = 0  # needed first, to bring the card to the top of the waste


class Plan(NamedTuple):
    moves: tuple[Move, ...]
    before: Position  # the last move
    result: Position

    @property
    def card(self) -> Card:
        """The card that the last move plays."""
        return moved_card(self.before, self.moves[-1])

    @property
    def turns_up(self) -> bool:
        return self.result.down != self.before.down


class Tactics:
    # How many arrangements a rule of thumb looks through: always, and when it has found no gain.
    near, far = 12, 150

    def __init__(self, rules: Rules) -> None:
        self.rules = rules

    def moves(self, position: Position) -> list[Move]:
        """Enough of the legal moves to win whenever any can."""
        return self.rules.legal_moves(position)

    def key(self, position: Position) -> Hashable:
        """Equal only for positions that offer the same play."""
        return position_key(self.rules, position)

    def distance(self, position: Position) -> int:
        """A guess at how far off a win is."""
        return 2 * sum(position.down) + len(position.stock) + len(position.waste) - position.home

    def stage(self, position: Position) -> tuple[int, ...]:
        """What only a move that cannot be taken back will change. The search shares its time among stages."""
        return (*position.down, len(position.stock) + len(position.waste))

    def steps(self, position: Position) -> Iterator[Step]:
        for move in self.moves(position):
            if move != DRAW and not move.source.is_foundation:
                gains = move.source == WASTE or move.target.is_foundation or uncovers(position, move)
                yield Step(move, moved_card(position, move) if gains else None)

    def taken(self, position: Position, step: Step, shifts: tuple[Move, ...] = ()) -> Plan:
        """The plan that ends in a step. Its draws come first, so no card is shifted before it is needed."""
        for _ in range(step.draws):
            position = self.rules.after(position, DRAW)
        return Plan(
            (*(DRAW,) * step.draws, *shifts, step.move), position, self.rules.after(position, step.move)
        )

    def is_safe(self, plan: Plan) -> bool:
        """Is it one move to a foundation that cannot spoil anything?"""
        move = plan.moves[0]
        return len(plan.moves) == 1 and move.target.is_foundation and self.rules.is_safe(plan.before, move)

    def worth(self, plan: Plan) -> float:
        """Of a plan that ends in a gain, judged by its last move alone. Below 0, new cards come first."""
        return 1000 - self.distance(plan.result)

    def promise(self, plan: Plan) -> float:
        """The plan's worth after a look at what can follow it."""
        return self.worth(plan)

    def tidiness(self, position: Position) -> int:
        """What is left to aim for when there is no gain."""
        return position.home

    def reason(self, plan: Plan) -> str:
        move, down = plan.moves[-1], plan.before.down
        if plan.result.won:
            return "wins the game"
        if plan.turns_up:
            if sum(down) == 1:
                return "turns up the last face-down card"
            deepest = down[move.source.slot] == max(down) > 1
            return "turns up a card in the deepest column" if deepest else "turns up a card"
        if move.source.is_column and not plan.result.columns[move.source.slot]:
            return "empties a column"
        if move.source.is_column:
            return f"frees the {plan.result.columns[move.source.slot][-1]}"
        return "gets a card home" if move.target.is_foundation else "brings a card into play"


def uncovers(position: Position, move: Move) -> bool:
    """Does the move turn a card up?"""
    slot = move.source.slot
    return move.source.is_column and 0 < position.down[slot] == len(position.columns[slot]) - move.cards


def unseen_cards(position: Position) -> list[Card]:
    """Those of a single deck that the player cannot place."""
    seen = {*position.stock, *position.waste}.union(*position.columns)
    return [each for each in DECK if each not in seen and each.rank > position.foundations[each.suit]]


def has_unseen_stock(position: Position) -> bool:
    return UNSEEN in position.stock
