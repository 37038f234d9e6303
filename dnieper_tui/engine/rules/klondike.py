"""Dnieper and Nationale: Klondike, with options."""

from dataclasses import dataclass, replace
from functools import cache
from itertools import pairwise

from ..cards import ACE, KING, RANK_NAMES, Card
from ..moves import STOCK, WASTE, Move
from ..options import LENIENT, Options
from ..position import Cards, Position
from .base import Rules

VEGAS_STAKE, VEGAS_PRIZE = 52, 5
_FREE_REDEALS = 3


@dataclass(frozen=True)
class Klondike(Rules):
    options: Options

    stock_piles = (STOCK, WASTE)

    def lay_out(self, pack: Cards) -> Position:
        columns: list[list[Card]] = [[] for _ in range(7)]
        cards = iter(pack)
        for first in (1, 2, 3, 4, 5, 6, 0):
            for slot in range(6, first - 1, -1):
                columns[slot].append(next(cards))
        return Position(tuple(map(tuple, columns)), tuple(range(7)), tuple(cards))

    def builds_on(self, moved: Card, top: Card | None) -> bool:
        if top is None:
            return moved.rank == KING
        return moved.rank == top.rank - 1 and moved.red != top.red

    def _building_rule(self, top: Card | None) -> str:
        if top is None:
            return "Only a King can fill an empty column"
        if top.rank <= ACE:
            return f"Nothing goes on {top}"
        rank = RANK_NAMES[top.rank - 2]
        return f"Only a black {rank} can go on {top}" if top.red else f"Only a red {rank} can go on {top}"

    def _lift_refusal(self, position: Position, move: Move) -> str | None:
        if move.source.is_foundation and not self.options.take_back:
            return "Take-back is off: cards on a foundation stay there"
        if self.options.runs == "whole" and 1 < move.cards < len(position.face_up(move.source)):
            return "Whole runs only: move the top card, or all of them"
        return None

    def barred_by_options(self, position: Position) -> dict[Move, str]:
        return {
            move: name
            for name in LENIENT
            for move in _lenient_in(self, name).legal_moves(position)
            if self.refusal(position, move)
        }

    @property
    def fan(self) -> int:
        return self.options.draw

    def redeals_left(self, position: Position) -> int | None:
        return None if self.options.passes is None else self.options.passes - position.pass_number

    def _draw_refusal(self, position: Position) -> str | None:
        if position.stock:
            return None
        if not position.waste:
            return "The stock and the waste are empty"
        if self.redeals_left(position) == 0:
            return f"No passes are left: the limit is {self.options.passes}"
        return None

    def _draw(self, position: Position) -> Position:
        columns, down, stock, waste, foundations, pass_number, points = position
        if stock:
            count = self.options.draw
            return Position(
                columns, down, stock[count:], waste + stock[:count], foundations, pass_number, points
            )
        cost = 100 if self.options.draw == 1 else 20 if pass_number > _FREE_REDEALS else 0
        return Position(columns, down, waste, (), foundations, pass_number + 1, max(0, points - cost))

    def _points(self, position: Position, move: Move, turned_up: bool) -> int:
        if move.source.is_foundation:
            return max(0, position.points - 15)
        earned = 10 if move.target.is_foundation else 5 if move.source == WASTE else 0
        return position.points + earned + (5 if turned_up else 0)

    def score(self, position: Position) -> int:
        if self.scoring == "vegas":
            return VEGAS_PRIZE * position.home - VEGAS_STAKE
        return position.points if self.scoring == "standard" else 0

    def is_safe(self, position: Position, move: Move) -> bool:
        if move.source == WASTE and self.options.draw > 1:
            return False  # Taking it regroups the stock for the next pass.
        moved = position.face_up(move.source)[-1]
        clubs, diamonds, hearts, spades = position.foundations
        opposite = min(clubs, spades) if moved.red else min(diamonds, hearts)
        partner = position.foundations[3 - moved.suit]
        # Whatever could be built on it, and on that, can go up instead.
        if opposite >= moved.rank - 2 and partner >= moved.rank - 3:
            return True
        return opposite >= moved.rank - 1 and not self.options.take_back

    def fault(self, position: Position) -> str | None:
        if self.options.passes and position.pass_number > self.options.passes:
            return f"pass is {position.pass_number}, but these rules allow {self.options.passes}"
        for pile in self.columns:
            for under, over in pairwise(position.face_up(pile)):
                if not self.builds_on(over, under):
                    return f"column {pile} has {over.code} on a face-up {under.code}, which is not a run"
        return None

    def explain(self) -> list[str]:
        options = self.options
        return [
            "Win by building all four foundations up in suit, from Ace to King.",
            "Columns build down in alternating colours. Only a King, or a run that starts with one, "
            "fills an empty column. A face-down card turns up when it is uncovered.",
            "Any face-up card moves to another column, with the cards on it."
            if options.runs == "any"
            else "Between columns, move the top card alone or all the face-up cards together.",
            self._explain_stock(),
            "A foundation's top card may come back to a column."
            if options.take_back
            else "Cards on the foundations stay there.",
            self._explain_score(),
        ]

    def _explain_stock(self) -> str:
        draw = {
            1: "A draw turns one card onto the waste, whose top card plays.",
            3: "A draw turns three cards onto the waste, whose top card plays.",
        }[self.options.draw]
        passes = {
            None: "You may go through the stock as often as you like.",
            1: "You may go through the stock only once.",
        }.get(self.options.passes, f"You may go through the stock {self.options.passes} times.")
        return f"{draw} {passes}"

    def _explain_score(self) -> str:
        if self.scoring == "none":
            return "No score is kept."
        if self.scoring == "vegas":
            return f"The deal costs {VEGAS_STAKE}, and each foundation card pays {VEGAS_PRIZE}."
        sentences = [
            "Score 10 for a card to a foundation, and 5 for a card turned up or played from the waste to a "
            "column.",
            "Taking a card back costs 15." if self.options.take_back else "",
            "A redeal costs 100." if self.options.draw == 1 else "A redeal costs 20 after the first three.",
        ]
        return " ".join(filter(None, sentences))


@cache  # New rules take milliseconds to work out their tables.
def _lenient_in(rules: Klondike, option: str) -> Klondike:
    return replace(rules, options=replace(rules.options, **{option: LENIENT[option]}))
