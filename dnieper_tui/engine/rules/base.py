"""What all the games share: piles, one legality check, and carrying a move out."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Container, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import ClassVar

from ..cards import ACE, DECK, KING, RANK_NAMES, SUIT_NAMES, Card, card
from ..errors import CannotDraw, IllegalMove
from ..moves import DRAW, FOUNDATIONS, STOCK, WASTE, Move, Pile, column, parse_move
from ..options import Options, Scoring
from ..position import Cards, Position, foundation_index
from ..shuffle import shuffled


@dataclass(frozen=True)
class Rules(ABC):
    """A game with its options. A family of games fills in the abstract parts."""

    id: str
    name: str
    summary: tuple[str, ...]  # the game in a few short phrases
    options: Options | None = None

    column_count: ClassVar[int] = 7
    decks: ClassVar[int] = 1
    stock_piles: ClassVar[tuple[Pile, ...]] = ()
    foundation_groups: ClassVar[tuple[Pile, ...]] = (FOUNDATIONS,)

    @abstractmethod
    def lay_out(self, pack: Cards) -> Position:
        """Deal a pack, first card first."""

    @abstractmethod
    def explain(self) -> list[str]:
        """Put the rules into a player's words, a point at a time."""

    @abstractmethod
    def builds_on(self, moved: Card, top: Card | None) -> bool:
        """Tell whether a card may go on a column with this top card, or with None, on an empty one."""

    @abstractmethod
    def is_safe(self, position: Position, move: Move) -> bool:
        """Tell whether a legal move to a foundation is sure not to turn a winnable game into a lost one."""

    @abstractmethod
    def fault(self, position: Position) -> str | None:
        """Say why a position with the right cards cannot belong to this game, or give None if it can."""

    @abstractmethod
    def _building_rule(self, top: Card | None) -> str:
        """Say what a column takes."""

    @abstractmethod
    def _lift_refusal(self, position: Position, move: Move) -> str | None:
        """Say why a move's face-up cards may not leave their pile, or give None if they may."""

    def _draw_refusal(self, position: Position) -> str | None:
        return f"{self.name} has no stock"

    def _draw(self, position: Position) -> Position:
        return position

    def _foundation_refusal(self, position: Position, moved: Cards, target: Pile) -> str | None:
        if len(moved) > 1:
            return "Cards go to a foundation one at a time"
        suit = moved[0].suit
        needed = position.foundation_needs(target, suit)
        if moved[0].rank == needed:
            return None
        if not ACE <= needed <= KING:
            return f"That foundation has all its {SUIT_NAMES[suit]}"
        if not position.foundations[foundation_index(target, suit)]:
            return f"That foundation starts with the {RANK_NAMES[needed - 1]}, not {moved[0]}"
        name = pile_noun(target.group)
        return f"The {name} needs {card(needed, suit)} next, not {moved[0]}"

    def _points(self, position: Position, move: Move, turned_up: bool) -> int:
        return position.points

    @property
    def fan(self) -> int:
        """This is the number of the waste's cards that show."""
        return 0

    @property
    def scoring(self) -> Scoring:
        return self.options.scoring if self.options else "standard"

    def score(self, position: Position) -> int:
        return position.home

    def redeals_left(self, position: Position) -> int | None:
        """Count the redeals that are left, or give None if there is no limit."""
        return 0

    @cached_property
    def columns(self) -> tuple[Pile, ...]:
        return tuple(column(slot) for slot in range(self.column_count))

    @cached_property
    def foundations(self) -> tuple[Pile, ...]:
        """These are the foundations, in the order of `Position.foundations`."""
        return tuple(Pile(group.kind, suit) for group in self.foundation_groups for suit in range(4))

    @cached_property
    def piles(self) -> tuple[Pile, ...]:
        return (*self.stock_piles, *self.foundations, *self.columns)

    @cached_property
    def _named(self) -> frozenset[Pile]:
        return frozenset((*self.piles, *self.foundation_groups))

    @cached_property
    def _builders(self) -> dict[Card | None, Cards]:
        return {top: tuple(each for each in DECK if self.builds_on(each, top)) for top in (None, *DECK)}

    def pack(self, number: int) -> Cards:
        return shuffled(number, self.decks)

    def deal(self, number: int) -> Position:
        return self.lay_out(self.pack(number))

    def refusal(self, position: Position, move: Move) -> str | None:
        """Say why a move is not allowed, or give None if it is. This is the one legality check."""
        if position.won:
            return "The game is already won"
        if move == DRAW:
            return self._draw_refusal(position)
        source, target, count = move
        if (source, target) not in self._routes:
            return self._route_refusal(source, target)
        loose = position.face_up(source)
        if not loose:
            return f"There is no card to take from {pile_name(source)}"
        if not 1 <= count <= len(loose):
            return "Only face-up cards move" if source.is_column else "Only the top card of that pile plays"
        if reason := self._lift_refusal(position, move):
            return reason
        if not target.is_column:
            return self._foundation_refusal(position, loose[-count:], target)
        cards = position.columns[target.slot]
        top = cards[-1] if cards else None
        return None if self.builds_on(loose[-count], top) else self._building_rule(top)

    def barred_by_options(self, position: Position) -> dict[Move, str]:
        """Give the moves that nothing but one of the options forbids, each with that option's name."""
        return {}

    def refused(self, position: Position, move: Move) -> IllegalMove:
        """Give the error to raise for a move that is not allowed."""
        error = CannotDraw if move == DRAW else IllegalMove
        return error(self.refusal(position, move), self.barred_by_options(position).get(move, ""))

    def _route_refusal(self, source: Pile, target: Pile) -> str | None:
        """Say why no card can ever go from one pile to another, or give None if one can."""
        for pile in (source, target):
            if pile not in self._named:
                return f"{self.name} has no {pile_noun(pile.group)}"
        if target in (STOCK, WASTE):
            return f"Cards cannot go on {pile_name(target)}"
        return "The cards are already there" if source.group == target else None

    @cached_property
    def _routes(self) -> frozenset[tuple[Pile, Pile]]:
        return frozenset(each for each in product(self._named, self._named) if not self._route_refusal(*each))

    def legal_moves(self, position: Position, but_to: Container[Pile] = ()) -> list[Move]:
        """List every move that the rules allow, useless ones too, except those to the piles in `but_to`."""
        moves = (move for move in self._candidates(position) if move.target not in but_to)
        return [move for move in moves if self.refusal(position, move) is None]

    def wanted(self, position: Position) -> set[Card]:
        """Give the cards that would fit on a column or come next on a foundation."""
        ranks = ((position.foundation_needs(pile, pile.slot), pile.slot) for pile in self.foundations)
        due = {card(rank, suit) for rank, suit in ranks if ACE <= rank <= KING}
        return due.union(
            *(self._builders.get(cards[-1] if cards else None, ()) for cards in position.columns)
        )

    def _candidates(self, position: Position) -> Iterator[Move]:
        wanted: defaultdict[Card, list[Pile]] = defaultdict(list)
        for pile, cards in zip(self.columns, position.columns, strict=True):
            for each in self._builders.get(cards[-1] if cards else None, ()):
                wanted[each].append(pile)
        yield from self._foundation_candidates(position)
        for source in self.piles:
            for count, each in enumerate(reversed(position.face_up(source)), 1):
                for target in wanted.get(each, ()):
                    yield Move(source, target, count)
        yield DRAW

    def _foundation_candidates(self, position: Position) -> Iterator[Move]:
        for source in self.piles:
            for top in position.face_up(source)[-1:]:
                for group in self.foundation_groups:
                    if top.rank == position.foundation_needs(group, top.suit):
                        yield Move(source, group)

    def moves_home(self, position: Position) -> list[Move]:
        """List the legal moves that add to the cards on the foundations."""
        moves = self._foundation_candidates(position)
        return [m for m in moves if not m.source.is_foundation and self.refusal(position, m) is None]

    def moves_between(self, position: Position, source: Pile, target: Pile) -> list[Move]:
        """List the legal moves from one pile to another, fewest cards first, or raise why there are none."""
        loose = position.face_up(source) if source in self._named else ()
        moves = [Move(source, target, count) for count in range(1, len(loose) + 1)]
        if legal := [move for move in moves if self.refusal(position, move) is None]:
            return legal
        meant = Move(source, target)
        if target in self.columns:
            # A card that fits shows what was meant, and so which rule to quote.
            top = next(reversed(position.cards(target)), None)
            meant = next((move for move in moves if self.builds_on(loose[-move.cards], top)), meant)
        raise self.refused(position, meant)

    def read_move(self, position: Position, text: str) -> Move:
        """Give the legal move that a player means by some notation, or raise `BadInput`."""
        move, counted = parse_move(text)
        if not self.refusal(position, move):
            return move
        if counted or move == DRAW:
            raise self.refused(position, move)
        return self.moves_between(position, move.source, move.target)[0]

    def play(self, position: Position, move: Move) -> Position:
        if self.refusal(position, move):
            raise self.refused(position, move)
        return self.after(position, move)

    def after(self, position: Position, move: Move) -> Position:
        """Give the position after a move that is known to be legal."""
        if move == DRAW:
            return self._draw(position)
        source, target, count = move
        columns, down, stock, waste, foundations, pass_number, _ = position
        moved, turned_up = position.face_up(source)[-count:], False
        changed = list(columns)
        if source.is_column:
            slot = source.slot
            left = changed[slot] = columns[slot][:-count]
            if turned_up := 0 < len(left) == down[slot]:
                down = _added(down, slot, -1)
        elif source == WASTE:
            waste = waste[:-1]
        else:
            foundations = _added(foundations, foundation_index(source, source.slot), -1)
        if target.is_column:
            changed[target.slot] += moved
        else:
            foundations = _added(foundations, foundation_index(target, moved[0].suit), count)
        points = self._points(position, move, turned_up)
        return Position(tuple(changed), down, stock, waste, foundations, pass_number, points)


def _added(counts: tuple[int, ...], place: int, more: int) -> tuple[int, ...]:
    changed = list(counts)
    changed[place] += more
    return tuple(changed)


def pile_noun(pile: Pile) -> str:
    """Name a pile, as in `column 3` or `hearts foundation`."""
    if pile.is_column:
        return f"column {pile}"
    if not pile.is_foundation:
        return "stock" if pile == STOCK else "waste"
    if pile.slot < 0:
        return "King foundation" if pile.kind == "k" else "foundation"
    suit = SUIT_NAMES[pile.slot]
    return f"{suit} King foundation" if pile.kind == "k" else f"{suit} foundation"


def pile_name(pile: Pile) -> str:
    return pile_noun(pile) if pile.is_column else f"the {pile_noun(pile)}"
