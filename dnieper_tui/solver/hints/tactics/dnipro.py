"""Tactics for Dnipro.

A card that lies on the next higher of its suit is *joined* to it. No hint parts them again.
"""

from collections.abc import Iterator

from ....engine.cards import KING
from ....engine.moves import DRAW
from ....engine.position import Position, moved_card
from ...search.generic.dnipro import is_joined
from .base import Candidate, Plan, Tactics, uncovers


class DniproTactics(Tactics):
    near, far = 8, 150

    def candidates(self, position: Position) -> Iterator[Candidate]:
        space = next((pile for pile in self.rules.columns if not position.columns[pile.slot]), None)
        for move in self.guide.moves(position):
            if move == DRAW:
                continue
            cards, moved = position.columns[move.source.slot], moved_card(position, move)
            if move.target.is_foundation:
                yield Candidate(move, move)
            elif position.columns[move.target.slot]:
                gains = moved.rank < KING or uncovers(position, move)
                yield Candidate(move, (position, move) if gains else None)
            elif move.target == space and move.cards < len(cards):
                if uncovers(position, move):
                    yield Candidate(move, (position, move))
                elif not is_joined(cards[-move.cards - 1], moved):
                    yield Candidate(move)

    def reason(self, plan: Plan) -> str:
        move = plan.moves[-1]
        if plan.result.won or plan.turns_up:
            return super().reason(plan)
        if move.target.is_foundation:
            return "clears a finished run"
        if not plan.result.columns[move.source.slot]:
            return "joins two cards in suit and empties a column"
        return f"joins two cards in suit and frees the {plan.result.columns[move.source.slot][-1]}"
