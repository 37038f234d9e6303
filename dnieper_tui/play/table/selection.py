"""What keys and clicks mean: the cursor, the cards in hand, and the move that they add up to."""

from collections.abc import Collection
from typing import Literal, NamedTuple

from ...engine.automatic import best_places, likeliest_first
from ...engine.errors import IllegalMove
from ...engine.moves import DRAW, STOCK, Move, Pile
from ...engine.position import Position
from ...engine.rules.base import Rules, pile_name, pile_noun
from .cursor import Spot, Stops, landing, next_target


class Gesture(NamedTuple):
    """Something done with the mouse. `best` is a double or right click; `lift` and `drop` make a drag."""

    kind: Literal["click", "best", "lift", "drop"]
    spot: Spot | None = None
    piles: tuple[Pile, ...] = ()  # under a dropped card, likeliest first


class Selection:
    """The cursor and the cards in hand.

    A method that completes a move returns it. A refusal raises `IllegalMove`, and lets go of the cards.
    """

    def __init__(self, rules: Rules, position: Position) -> None:
        self.rules, self.position = rules, position
        self.cursor: Spot | None = None  # hidden until an arrow is pressed
        self.held: Spot | None = None
        self.choices: list[Move] = []  # when two keys leave several; the first is ready
        self.crowded: Collection[Pile] = ()  # columns too long to show whole

    def update(self, position: Position) -> None:
        if position != self.position and self.cursor:
            self.cursor = Spot(self.cursor.pile, cards=1)
        self.position = position
        self.let_go()

    def let_go(self) -> None:
        self.held, self.choices = None, []

    def _sources(self, pile: Pile) -> list[Pile]:
        """Return the piles that a name stands for. One key names all the foundations of a kind."""
        return [each for each in self.rules.piles if pile in (each, each.group)]

    def held_moves(self) -> list[Move]:
        if self.choices or not self.held:
            return self.choices
        sources, cards = self._sources(self.held.pile), self.held.cards
        return [
            m
            for m in self.rules.legal_moves(self.position)
            if m.source in sources and cards in (None, m.cards)
        ]

    def in_hand(self) -> dict[Pile, int]:
        """Count each pile's cards to show as held. With no count chosen, it is the most that can move."""
        if self.choices:
            return {self.choices[0].source: self.choices[0].cards}
        if not self.held:
            return {}
        cards = self.held.cards or max((move.cards for move in self.held_moves()), default=1)
        return {pile: cards for pile in self._sources(self.held.pile) if self.position.face_up(pile)}

    def gesture(self, gesture: Gesture, one_click: bool) -> Move | None:
        if not (spot := gesture.spot):
            self.let_go()
            return None
        match gesture.kind:
            case "click" if one_click and self._plays_at_one_click(spot):
                return self.to_best_place(spot)
            case "click":
                return self.point(spot)
            case "best":
                return self.to_best_place(spot)
            case "drop":
                return self.drop(gesture.piles)
            case "lift":
                self.pick_up(spot)
        return None

    def _plays_at_one_click(self, spot: Spot) -> bool:
        """Return whether one click plays these cards. A stray click must take none off a foundation."""
        if self.held or spot.pile.is_foundation or not spot.cards:
            return False
        return bool(best_places(self.rules, self.position, spot.pile, spot.cards))

    def point(self, spot: Spot) -> Move | None:
        """Pick cards up or put them down, for a pile's key, a click, or Enter at the cursor."""
        if self.choices:
            return self._choose(spot.pile)
        if spot.pile == STOCK:
            self.let_go()
            return DRAW
        if not self.held:
            self.pick_up(spot)
        elif spot.pile != self.held.pile:
            return self.put_down(spot.pile)
        elif spot.cards is None:
            return self.to_best_place(self.held)
        else:
            self.held = None if spot == self.held else spot
        return None

    def pick_up(self, spot: Spot) -> None:
        self.let_go()
        if not (sources := self._sources(spot.pile)):
            raise IllegalMove(f"{self.rules.name} has no {pile_noun(spot.pile)}")
        if not any(map(self.position.face_up, sources)):
            raise IllegalMove(f"There is no card to take from {pile_name(spot.pile)}")
        self.held = spot

    def put_down(self, pile: Pile) -> Move | None:
        assert self.held
        held, target = self.held, pile.group
        moves = [move for move in self.held_moves() if move.target == target]
        self.let_go()
        if not moves:
            self._refuse(held, target)
        return self._offer(held, likeliest_first(self.rules, self.position, moves))

    def drop(self, piles: tuple[Pile, ...]) -> Move | None:
        """End a drag over some piles, likeliest first. Any of them that takes the cards will do."""
        held, targets = self.held, {move.target for move in self.held_moves()}
        if not held or not piles or piles[0] == held.pile:
            self.let_go()
            return None
        return self.put_down(next((pile for pile in piles if pile.group in targets), piles[0]))

    def _refuse(self, held: Spot, target: Pile) -> None:
        if barred := self.barred(held, target):
            raise barred
        source = next(filter(self.position.face_up, self._sources(held.pile)))
        if held.cards:
            raise self.rules.refused(self.position, Move(source, target, held.cards))
        self.rules.moves_between(self.position, source, target)

    def barred(self, spot: Spot, target: Pile | None = None) -> IllegalMove | None:
        """Return the refusal of a move of these cards that only an option forbids, if there is one."""
        for move in self.rules.barred_by_options(self.position):
            if (
                move.source in self._sources(spot.pile)
                and spot.cards in (None, move.cards)
                and target in (None, move.target)
            ):
                return self.rules.refused(self.position, move)
        return None

    def to_best_place(self, spot: Spot) -> Move | None:
        self.pick_up(spot)
        self.let_go()
        moves = [
            m
            for pile in self._sources(spot.pile)
            for m in best_places(self.rules, self.position, pile, spot.cards)
        ]
        if not moves:
            if barred := self.barred(spot):
                raise barred
            if spot.cards:
                raise IllegalMove(f"There is no place for {self.position.face_up(spot.pile)[-spot.cards]}")
            raise IllegalMove(f"There is no place for anything from {pile_name(spot.pile)}")
        moves = likeliest_first(self.rules, self.position, moves)
        return self._offer(spot, [move for move in moves if move.target.is_foundation] or moves[:1])

    def _offer(self, held: Spot, moves: list[Move]) -> Move | None:
        if len(moves) == 1:
            return moves[0]
        self.held, self.choices = held, moves
        return None

    def _choose(self, pile: Pile) -> Move | None:
        """Settle a choice of moves by a pile that it names. The target again takes the first choice."""
        named = [move for move in self.choices if pile.group == move.target or pile == move.source]
        self.let_go()
        if not named:
            raise IllegalMove("That was not one of the choices")
        return named[0]

    def enter(self) -> Move | None:
        if self.choices:
            return self._choose(self.choices[0].target)
        if not self.cursor:
            self.arrow(across=0, down=0)
            return None
        if self.held and self.held.pile == self.cursor.pile and self.held.cards in (None, self.cursor.cards):
            return self.to_best_place(self.held)
        return self.point(self.cursor)

    def arrow(self, across: int, down: int) -> None:
        if self.choices:
            # Up and down follow the column; left and right go from the likeliest choice to the least.
            order = sorted(self.choices, key=lambda move: -move.cards) if down else self.choices
            turn = self.choices.index(order[(order.index(self.choices[0]) + across + down) % len(order)])
            self.choices = self.choices[turn:] + self.choices[:turn]
        elif self.held and (targets := [landing(self.position, move) for move in self.held_moves()]):
            start = self.cursor.pile if self.cursor else self._sources(self.held.pile)[0]
            self.cursor = next_target(self.rules, targets, start, across + down)
        else:
            self.let_go()
            self.cursor = Stops(self.rules, self.position, self.crowded).next(self.cursor, across, down)
