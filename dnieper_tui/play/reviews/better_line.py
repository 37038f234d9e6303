"""A note's line of better moves, as it is played for the player a step at a time."""

from dataclasses import dataclass, replace
from functools import reduce
from math import ceil
from typing import NamedTuple, Self

from ...engine.cards import UNSEEN, Card
from ...engine.game import Game
from ...engine.moves import DRAW, WASTE, Move
from ...engine.position import Position
from ...engine.rules.base import Rules
from ...engine.stock import with_blanks, within_reach
from ...engine.view import view_of
from ...solver.results.hint import plan_in_words
from ...solver.results.verdict import Moves
from ...solver.review.notes import Note


class LineStep(NamedTuple):
    """One move of cards, or a run of draws."""

    moves: Moves
    before: Position
    after: Position
    words: str


@dataclass(frozen=True)
class BetterLine:
    """The steps of a note's line, and how many have been `made`.

    A mistake is judged on the cards that had been seen, so its line shows no others: they stay `UNSEEN`.

    >>> from dnieper_tui.engine.catalogue import GAMES
    >>> rules = GAMES["dnieper"]
    >>> game = Game(rules, (rules.deal(1),))
    >>> note = Note(0, "mistake", "", line=(rules.read_move(game.position, "7-f"), DRAW, DRAW))
    >>> BetterLine.of(game, note).stepped(1).progress
    'Instead, step 1 of 2: A♠ to the foundation, which turns up a card.'
    """

    steps: tuple[LineStep, ...]
    made: int = 0

    @classmethod
    def of(cls, game: Game, note: Note) -> Self | None:
        """Return a note's line, or None if there is nothing to show.

        Draws over unseen cards show nothing, unless they bring round again the card that was taken.
        """
        rules, start = game.rules, game.positions[note.step]
        position = start if note.is_hindsight else view_of(start).known
        parts, taken = _in_steps(note.line), None
        if set(note.line) == {DRAW} and not note.is_hindsight:
            taken = position.waste[-1] if game.moves[note.step].source == WASTE else None
            parts = _round_the_stock(rules, position, taken) if taken else []
        steps = []
        for moves in parts:
            after = reduce(rules.after, moves, position)
            words = plan_in_words(rules, position, moves) + _what_it_shows(position, after, taken)
            steps.append(LineStep(moves, position, after, words))
            position = after
        return cls(tuple(steps)) if steps else None

    @property
    def position(self) -> Position:
        return self.steps[self.made - 1].after if self.made else self.steps[0].before

    @property
    def next_move(self) -> Move | None:
        return self.steps[self.made].moves[0] if self.made < len(self.steps) else None

    @property
    def progress(self) -> str:
        """A sentence on the step that has just been made."""
        if not self.made:
            return "Instead…"
        count = f", step {self.made} of {len(self.steps)}" if len(self.steps) > 1 else ""
        return f"Instead{count}: {self.steps[self.made - 1].words}."

    @property
    def coming(self) -> str:
        """A sentence on the step that comes next, if any does."""
        return f"Next: {self.steps[self.made].words}." if self.next_move else ""

    def stepped(self, by: int) -> Self:
        """Return the line so many steps on or back, as far as its ends allow."""
        return replace(self, made=max(0, min(self.made + by, len(self.steps))))


def _round_the_stock(rules: Rules, position: Position, card: Card) -> list[Moves]:
    """Give the draws that end this pass, and those that bring a card up in the next, if a pass is free."""
    if rules.redeals_left(position) is not None:
        return []
    this_pass = (DRAW,) * ceil(len(position.stock) / rules.fan)
    redealt = reduce(rules.after, (*this_pass, DRAW), position)
    if (draws := within_reach(rules, with_blanks(redealt)).get(card)) is None:
        return []
    return [each for each in (this_pass, (DRAW,) * (1 + draws)) if each]


def _what_it_shows(before: Position, after: Position, taken: Card | None) -> str:
    if after.waste[-1:] == (taken,):
        return f", which brings the {taken} round again"
    if after.down != before.down:
        return ", which turns up a card"
    return ", which shows more of the stock" if after.waste.count(UNSEEN) > before.waste.count(UNSEEN) else ""


def _in_steps(line: Moves) -> list[Moves]:
    steps: list[Moves] = []
    for move in line:
        joins = move == DRAW and steps and steps[-1][0] == DRAW
        steps.append((*steps.pop(), move) if joins else (move,))
    return steps
