"""A note's line of better moves, as it is played for the player a step at a time."""

from dataclasses import dataclass, replace
from functools import reduce
from itertools import pairwise
from math import ceil
from typing import NamedTuple, Self

from ...engine.cards import UNSEEN
from ...engine.game import Game
from ...engine.moves import DRAW, WASTE, Move
from ...engine.position import Position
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
    A line of draws alone is the exception, since its whole point is to see the stock.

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
        """Return a note's line, or None if it shows nothing, or is only the start of a win in hindsight."""
        if note.is_hindsight:
            return None
        rules, position = game.rules, game.positions[note.step]
        if set(note.line) == {DRAW}:
            parts = _through_the_stock(game, note) if WASTE in rules.piles else []
        else:
            parts, position = [(moves, "") for moves in _in_steps(note.line)], view_of(position).known
        steps = []
        for moves, wording in parts:
            after = reduce(rules.after, moves, position)
            wording = wording or _what_it_shows(position, after)
            words = wording.format(plan=plan_in_words(rules, position, moves))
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
        words, count = self.steps[self.made - 1].words, len(self.steps)
        return f"Instead, step {self.made} of {count}: {words}." if count > 1 else f"Instead: {words}."

    @property
    def coming(self) -> str:
        """A sentence on the step that comes next, if any does."""
        return f"Next: {self.steps[self.made].words}." if self.next_move else ""

    def stepped(self, by: int) -> Self:
        """Return the line so many steps on or back, as far as its ends allow."""
        return replace(self, made=max(0, min(self.made + by, len(self.steps))))


def _through_the_stock(game: Game, note: Note) -> list[tuple[Moves, str]]:
    """Give each run of draws that shows a card at stake or the one that was taken, with its wording."""
    rules, position = game.rules, game.positions[note.step]
    took = any(move.source == WASTE for move in game.moves[note.step : note.step + 1])
    taken, needed = position.waste[-1] if took else None, note.cause.needed if note.cause else ()
    this_pass = ceil(len(position.stock) / rules.fan)
    one_pass = ceil(len(position.stock + position.waste) / rules.fan)
    is_free = rules.redeals_left(position) is None
    stops: dict[int, str] = {}  # by the number of draws
    for draws in range(1, 1 + this_pass + (1 + one_pass if taken and is_free else 0)):
        position = rules.after(position, DRAW)
        if (top := position.waste[-1] if position.waste else None) in needed and draws <= this_pass:
            stops[draws] = f"{{plan}}, which brings up the {top}"
        elif top and top == taken:
            stops.setdefault(this_pass, "{plan}, to the end of the stock")
            stops[draws] = f"{{plan}}, which brings the {top} round again"
    return [((DRAW,) * (end - start), stops[end]) for start, end in pairwise((0, *stops)) if end]


def _what_it_shows(before: Position, after: Position) -> str:
    if after.down != before.down:
        return "{plan}, which turns up a card"
    shows_more = after.waste.count(UNSEEN) > before.waste.count(UNSEEN)
    return "{plan}, which shows more of the stock" if shows_more else "{plan}"


def _in_steps(line: Moves) -> list[Moves]:
    steps: list[Moves] = []
    for move in line:
        joins = move == DRAW and steps and steps[-1][0] == DRAW
        steps.append((*steps.pop(), move) if joins else (move,))
    return steps
