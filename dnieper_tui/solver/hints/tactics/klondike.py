"""Tactics for Dnieper and Nationale.

Fetching any card that draws can bring to the top of the waste is one candidate. With take-back, sending up
a card that could come straight back is only a shift, unless it is safe: no hint takes back a safe card.
"""

from collections.abc import Iterator
from functools import cache

from ....engine.cards import ACE, DECK, KING, UNSEEN, Card, card
from ....engine.moves import DRAW, FOUNDATIONS, WASTE, Move, Pile
from ....engine.position import Cards, Position
from ....engine.rules.klondike import Klondike
from ....engine.stock import within_reach
from ...search.generic.guide import Guide
from .base import Candidate, Plan, Tactics, has_unseen_stock, uncovers

_move = cache(Move)
_KINGS = DECK[-4:]

# What a plan is worth, by its last move. These are chosen for their order, not fitted.
_TURN_UP, _PER_CARD_BURIED = 100, 4
_SPARE_CARD_HOME = 70  # anything worth less waits for a free look at the stock
_FROM_STOCK = 20
_ANY_OTHER_GAIN = 5
_BEFORE_A_LOOK = -100
# A lead is a step towards a turn-up.
_LEAD, _LEAD_PER_CARD_MISSING, _LEAD_PER_CARD_BURIED, _LEAST_LEAD = 80, -12, 2, 30
_ROOM_FOR_STOCK_KING = 40
# Where passes are limited.
_PER_CARD_UNDRAWN, _PER_REDEAL_LEFT = 10, 500
# In draw three, a plan is rated by how few gains lie between it and a turn-up. Its own worth breaks ties.
_FORESIGHT = 3  # gains
_TURN_UP_IN_SIGHT, _PER_GAIN_ON_THE_WAY = 95, -10
_TIE_BREAK_DIVISOR, _NONE_IN_SIGHT_DIVISOR = 20, 2
# How strongly a player expects a move, most strongly first.
_LOW_CARD_UP, _ANY_TURN_UP, _WASTE_CARD_UP, _WASTE_CARD, _CARD_UP, NOT_EXPECTED = range(6)


def expectation(plan: Plan) -> int:
    """Rank a plan by how strongly a player expects it. Only a single card move is expected at all."""
    move = plan.moves[0]
    if len(plan.moves) > 1 or move == DRAW:
        return NOT_EXPECTED
    if plan.goes_up and plan.card.rank <= ACE + 1:
        return _LOW_CARD_UP
    if plan.turns_up:
        return _ANY_TURN_UP
    if plan.goes_up:
        return _WASTE_CARD_UP if move.source == WASTE else _CARD_UP
    return _WASTE_CARD if move.source == WASTE else NOT_EXPECTED


class KlondikeTactics(Tactics):
    near, far = 12, 400
    rules: Klondike

    def __init__(self, rules: Klondike) -> None:
        super().__init__(Guide(rules))
        self._takes = {top: [each for each in DECK if rules.builds_on(each, top)] for top in (UNSEEN, *DECK)}

    def candidates(self, position: Position) -> Iterator[Candidate]:
        places = self._places(position)
        yield from self._column_candidates(position, places)
        if within := within_reach(self.rules, position):
            for each, targets in places.items():
                if each in within:
                    for target in targets:
                        yield Candidate(
                            _move(WASTE, target), self._gain(position, each, target), within[each]
                        )
        if self.rules.options.take_back:
            for pile in self.rules.foundations:
                for top in position.face_up(pile):
                    if top in places and not self.rules.is_safe(position, _move(pile, FOUNDATIONS)):
                        yield from (Candidate(_move(pile, target)) for target in places[top])

    def _places(self, position: Position) -> dict[Card, list[Pile]]:
        """Return where each card could go. One empty column stands for all."""
        places = {
            card(count + 1, suit): [FOUNDATIONS]
            for suit, count in enumerate(position.foundations)
            if count < KING
        }
        space = False
        for pile, cards in zip(self.rules.columns, position.columns, strict=True):
            if space and not cards:
                continue
            for each in self._takes[cards[-1]] if cards else _KINGS:
                places.setdefault(each, []).append(pile)
            space = space or not cards
        return places

    def _column_candidates(self, position: Position, places: dict[Card, list[Pile]]) -> Iterator[Candidate]:
        options = self.rules.options
        for pile, cards, down in zip(self.rules.columns, position.columns, position.down, strict=True):
            for index in range(down, len(cards)):
                each, count = cards[index], len(cards) - index
                for target in places.get(each, ()):
                    move = _move(pile, target, count)
                    settled = index > down or (not down and each.rank == KING)
                    if target is FOUNDATIONS:
                        if count > 1:
                            continue
                        settled = settled and options.take_back and not self.rules.is_safe(position, move)
                    elif index > down:
                        if count > 1 and options.runs == "whole":
                            continue
                    elif not down and (settled or not self._needs_space(position)):
                        continue
                    yield Candidate(move, None if settled else self._gain(position, each, target))

    def _gain(self, position: Position, moved: Card, target: Pile) -> tuple[Card, Cards | bool]:
        # Which of two twins takes a card matters only if the run cannot hop across later.
        if target is not FOUNDATIONS and self.rules.options.runs == "whole":
            return moved, position.columns[target.slot][-1:]
        return moved, target is FOUNDATIONS

    def _needs_space(self, position: Position) -> bool:
        """Return whether there are more Kings to house than empty columns."""
        columns = zip(position.columns, position.down, strict=True)
        housed = sum(not cards or (not down and cards[0].rank == KING) for cards, down in columns)
        if not self.rules.options.take_back:
            housed += position.foundations.count(KING)
        return housed < len(_KINGS)

    def expected(self, position: Position) -> list[Plan]:
        """List the moves that a player would expect, the most expected first."""
        steps = (self.taken(position, each) for each in self.candidates(position) if not each.draws)
        found = (step for step in steps if expectation(step) != NOT_EXPECTED)
        return sorted(found, key=lambda step: (expectation(step), -self.worth(step)))

    def can_look_ahead(self, position: Position) -> bool:
        """Return whether the stock has unseen cards that cost only points to look at.

        That ends once a card from the waste is played, as the next pass would then offer other cards.
        """
        options = self.rules.options
        return not options.passes and has_unseen_stock(position) and len(position.waste) % options.draw == 0

    def is_unrivalled_turn_up(self, plan: Plan) -> bool:
        """Return whether a plan turns a card up and takes no place that another card wants."""
        move, before = plan.moves[-1], plan.before
        if len(plan.moves) > 1 or not plan.turns_up or move.target.is_foundation or plan.card.rank == KING:
            return False
        twin = card(plan.card.rank, 3 - plan.card.suit)
        return not any(before.face_up(pile)[:1] == (twin,) for pile in self.rules.columns)

    def worth(self, plan: Plan) -> float:
        """Rate turn-ups highest, then cards that no column needs, and then steps towards a turn-up."""
        move, result = plan.moves[-1], plan.result
        if plan.turns_up:
            worth = _TURN_UP + _PER_CARD_BURIED * plan.before.down[move.source.slot]
        elif self.is_spare(plan):
            worth = _SPARE_CARD_HOME
        elif (lead := self._lead(plan)) is not None:
            worth = lead
        elif move.source == WASTE:
            worth = _FROM_STOCK
            if self.rules.options.draw > 1:
                worth -= len(result.stock) // 2  # A late card regroups fewer of the others.
        else:
            worth = _ANY_OTHER_GAIN
        if worth < _SPARE_CARD_HOME and self.can_look_ahead(plan.before):
            return worth + _BEFORE_A_LOOK
        return worth + self.worth_of_stock(result)

    def promise(self, plan: Plan) -> float:
        """Rate a plan by how soon a turn-up can follow, as in draw three the order of plays settles that."""
        options, worth = self.rules.options, self.worth(plan)
        if options.draw == 1 or options.passes or plan.turns_up or has_unseen_stock(plan.result):
            return worth
        level = [plan.result]
        for gains in range(_FORESIGHT):
            onward = [
                (each, candidate) for each in level for candidate in self.candidates(each) if candidate.gain
            ]
            if any(uncovers(each, candidate.move) for each, candidate in onward):
                return _TURN_UP_IN_SIGHT + _PER_GAIN_ON_THE_WAY * gains + worth / _TIE_BREAK_DIVISOR
            if gains + 1 < _FORESIGHT:
                level = list({self.taken(each, candidate).result: None for each, candidate in onward})
        return worth / _NONE_IN_SIGHT_DIVISOR

    def worth_of_stock(self, position: Position) -> int:
        """Rate what is left to draw. Where passes are few, this has cards played as they come."""
        left = self.rules.redeals_left(position)
        return 0 if left is None else _PER_CARD_UNDRAWN * len(position.stock) + _PER_REDEAL_LEFT * left

    def is_spare(self, plan: Plan) -> bool:
        """Return whether a plan ends by sending up a card that the columns have no use for."""
        top = _move(self.rules.foundations[plan.card.suit], FOUNDATIONS)
        return plan.goes_up and self.rules.is_safe(plan.result, top)

    def _lead(self, plan: Plan) -> int | None:
        """Return the worth of the best turn-up that a plan leads towards, with more cards from the stock."""
        move, result = plan.moves[-1], plan.result
        spare = {*result.stock, *result.waste}
        bases = result.depths
        # Each rung holds the cards that could be played next, after one from the rung before.
        if move.target.is_foundation:
            spare.update(cards[-1] for cards in result.columns if cards)
            bases = {each: down for each, down in bases.items() if each in spare}
            rungs = [[card(rank, plan.card.suit)] for rank in range(plan.card.rank + 1, KING + 1)]
        elif move.source == WASTE:
            rungs = [self._takes[plan.card]]
            while rungs[-1]:
                rungs.append(self._takes[rungs[-1][0]])
        elif bases.keys().isdisjoint(_KINGS):
            return _ROOM_FOR_STOCK_KING if spare.intersection(_KINGS) else None
        else:
            rungs = [list(_KINGS)]
        for missing, rung in enumerate(rungs):
            if depth := max((bases.get(each, 0) for each in rung), default=0):
                lead = _LEAD + _LEAD_PER_CARD_MISSING * missing + _LEAD_PER_CARD_BURIED * depth
                return max(_LEAST_LEAD, lead)
            if spare.isdisjoint(rung):
                break
        return None

    def reason(self, plan: Plan) -> str:
        move, result = plan.moves[-1], plan.result
        if result.won or plan.turns_up:
            return super().reason(plan)
        if self.is_spare(plan):
            return "no column needs it"
        if move.source.is_column and not result.columns[move.source.slot] and self._needs_space(plan.before):
            return "makes room for a King"
        if move.source == WASTE and self.rules.options.draw > 1 and self.rules.redeals_left(result) != 0:
            if plan.goes_up:
                return "gets a card home, and regroups the stock"
            return "brings a card into play, and regroups the stock"
        return super().reason(plan)
