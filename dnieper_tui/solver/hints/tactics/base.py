"""Plans, and the tactics that find and rate them in any game. A family of games sharpens the tactics."""

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from ....engine.cards import UNSEEN, Card
from ....engine.moves import DRAW, WASTE, Move
from ....engine.position import Position, moved_card
from ....engine.stock import within_reach
from ...search.generic.guide import Guide

_ANY_GAIN = 100_000  # more than any distance, so that a gain comes before new cards


class Candidate(NamedTuple):
    """A move worth a thought. It is a *gain* when no hint would ever undo it, and otherwise a *shift*."""

    move: Move
    gain: Hashable = None  # equal for those that gain the same thing
    draws: int = 0  # needed first, to bring the card to the top of the waste


class Plan(NamedTuple):
    """Some moves that end in a gain or a shift. One with a single card move is also called a step."""

    moves: tuple[Move, ...]
    before: Position  # the last move
    result: Position  # of the last move

    @property
    def card(self) -> Card:
        """The card that the last move plays."""
        return moved_card(self.before, self.moves[-1])

    @property
    def draws(self) -> int:
        """How many draws and redeals the plan takes."""
        return self.moves.count(DRAW)

    @property
    def goes_up(self) -> bool:
        """Whether the last move is to a foundation."""
        return self.moves[-1].target.is_foundation

    @property
    def turns_up(self) -> bool:
        return self.result.down != self.before.down


class Prospects(NamedTuple):
    gains: list[Plan]  # the shortest plan for each, nearest first
    shifts: list[Plan]  # the shortest plan for each other arrangement


class Tactics:
    """What a good player knows about a game: which moves are gains, what each is worth, and why."""

    # How many arrangements a rule of thumb looks through: always, and when it has found no gain.
    near, far = 12, 150

    def __init__(self, guide: Guide) -> None:
        self.guide = guide
        self.rules = guide.rules

    def candidates(self, position: Position) -> Iterator[Candidate]:
        for move in self.guide.moves(position):
            if move.source.is_column:
                gains = move.target.is_foundation or uncovers(position, move)
                yield Candidate(move, moved_card(position, move) if gains else None)
        if WASTE in self.rules.piles:
            for each, draws in within_reach(self.rules, position).items():
                for move in self.guide.moves(self._drawn(position, draws)):
                    if move.source == WASTE:
                        yield Candidate(move, each, draws)

    def gains(self, position: Position, move: Move) -> bool:
        """Return whether a legal move is a gain."""
        return move.source == WASTE or any(
            each.gain and each.move == move for each in self.candidates(position)
        )

    def prospects(self, start: Position, near: int) -> Prospects:
        """Find plans breadth first, through about `near` arrangements, or up to `far` while there is no gain.

        A level is searched whole or not at all. So whatever is found from one position is found again, a move
        nearer, after the first move towards it, and hints keep to a plan without remembering it.
        """
        gains: dict[Hashable, Plan] = {}
        shifts: list[Plan] = []
        seen = {self.guide.key(start)}
        level = [Plan((), start, start)]
        while level and len(seen) <= (near if gains else self.far):
            deeper = []
            for moves, _, position in level:
                for candidate in self.candidates(position):
                    if candidate.gain is None:
                        plan = self.taken(position, candidate, moves)
                        if (key := self.guide.key(plan.result)) not in seen:
                            seen.add(key)
                            deeper.append(plan)
                    elif candidate.gain not in gains:
                        gains[candidate.gain] = self.taken(position, candidate, moves)
            shifts += deeper
            level = deeper
        return Prospects(list(gains.values()), shifts)

    def _drawn(self, position: Position, draws: int) -> Position:
        for _ in range(draws):
            position = self.rules.after(position, DRAW)
        return position

    def look_at_stock(self, position: Position) -> Plan | None:
        """Return the plan of drawing, if that is allowed and the stock has unseen cards."""
        if not has_unseen_stock(position) or self.rules.refusal(position, DRAW):
            return None
        return Plan((DRAW,), position, self.rules.after(position, DRAW))

    def taken(self, position: Position, candidate: Candidate, shifts: tuple[Move, ...] = ()) -> Plan:
        """Return the plan that ends in a candidate. Draws come first, so that no card shifts too soon."""
        position = self._drawn(position, candidate.draws)
        return Plan(
            (*(DRAW,) * candidate.draws, *shifts, candidate.move),
            position,
            self.rules.after(position, candidate.move),
        )

    def is_safe(self, plan: Plan) -> bool:
        """Return whether a plan is a single move to a foundation that cannot spoil anything."""
        move = plan.moves[0]
        return len(plan.moves) == 1 and move.target.is_foundation and self.rules.is_safe(plan.before, move)

    def worth(self, plan: Plan) -> float:
        """Rate a plan that ends in a gain by its last move alone. Below 0, drawing new cards comes first."""
        return _ANY_GAIN - self.guide.distance(plan.result)

    def promise(self, plan: Plan) -> float:
        """Rate a plan as `worth` does, after a look at what can follow it."""
        return self.worth(plan)

    def nearness_home(self, position: Position) -> int:
        """Rate how near a position is to filling the foundations, for when no gain is in sight."""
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
    """Return whether a move turns a card up."""
    slot = move.source.slot
    return move.source.is_column and 0 < position.down[slot] == len(position.columns[slot]) - move.cards


def has_unseen_stock(position: Position) -> bool:
    return UNSEEN in position.stock
