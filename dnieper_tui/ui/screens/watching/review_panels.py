"""This module has what lies round the board in a review: the words, the notes and the chance to win."""

import textwrap
from collections.abc import Collection, Sequence
from typing import NamedTuple

from ....engine.cards import Card
from ....engine.stock import SeenCard
from ....play.history import marks
from ....play.table.messages import Tone
from ....solver.review.notes import Label, Note
from ...drawing.cells import Ink, Row, Sprite, cut_short, text_row, text_sprite
from ...drawing.themes import Look
from ...widgets.bars import Button, faded
from ...widgets.canvas import BarCanvas
from ...widgets.charts import upright_bar

_CARD, _GAP = 3, 2  # cells
_GROUP, _MOST_TO_A_ROW = 3, 12  # cards
_LABEL = "Stock "
_MARKS: dict[Label, tuple[str, str]] = {
    "mistake": (marks.MISTAKE, "bad"),
    "losing move": (marks.TURNING_POINT, "accent"),
    "bad luck": (marks.TURNING_POINT, "accent"),
    "last chance": (marks.TURNING_POINT, "accent"),
    "lucky card": (marks.LUCKY, "good"),
    "unlucky card": (marks.UNLUCKY, "accent"),
}
_MARGINS = 2  # a cell on each side
_HEADING_ROWS = 2  # of the graph


class Comment(NamedTuple):
    parts: Sequence[tuple[str, Tone]] = ()
    button: Button | None = None  # It follows the words, and a click on them presses it too.
    stock: Sequence[SeenCard] = ()
    named: Collection[Card] = ()


class Commentary(BarCanvas):
    """The commentary never cuts a word. It takes as many rows as its words need."""

    DEFAULT_CSS = "Commentary { height: 0; }"

    def __init__(self, look: Look) -> None:
        super().__init__(look)
        self._comment = Comment()

    def show(self, comment: Comment, width: int, least_rows: int) -> int:
        """Show a comment, and return how many rows it takes."""
        self._comment = comment
        rows = max(least_rows, len(self._words(width)) + len(self._stock_rows(width)))
        if not self.styles.height or self.styles.height.value != rows:
            self.styles.height = rows
        self.repaint()
        return rows

    def _words(self, width: int) -> list[tuple[str, Tone]]:
        """Wrap the comment, each part on lines of its own, and leave room on the last for the button."""
        room, button = max(1, width - 2), self._comment.button
        lines = [
            (line, tone)
            for text, tone in self._comment.parts
            for line in textwrap.wrap(text, room, break_on_hyphens=False)
        ]
        return [*lines, ("", "text")] if button and len(lines[-1][0]) + _GAP + button.width > room else lines

    def _stock_rows(self, width: int) -> list[Sequence[SeenCard]]:
        cards = self._comment.stock
        to_a_row = max(1, (width - 1 - len(_LABEL)) // (_CARD * _GROUP + 1) * _GROUP)
        if len(cards) > to_a_row:
            to_a_row = min(to_a_row, _MOST_TO_A_ROW)
        return [cards[first : first + to_a_row] for first in range(0, len(cards), to_a_row)]

    def _ink(self, seen: SeenCard) -> Ink:
        look = self.look
        if seen.card in self._comment.named:
            return Ink(look.suit_colour(seen.card), look.held_face, bold=True, underline=look.colourless)
        return (
            Ink(look.faint, look.bar) if seen.draws is None else Ink(look.suit_colour(seen.card), look.face)
        )

    def sprites(self, width: int, height: int) -> list[Sprite]:
        comment, rows, sprites = self._comment, self._stock_rows(width), []
        longest = len(rows[0]) if rows else 0
        # Where there is no room for a gap after each card, there is one after each three.
        to_a_gap = 1 if len(_LABEL) + longest * (_CARD + 1) < width else _GROUP
        if rows:
            sprites.append(text_sprite(1, 0, _LABEL, Ink(self.look.faint, self.paper)))
        for y, row in enumerate(rows):
            for place, seen in enumerate(row):
                x = 1 + len(_LABEL) + place * _CARD + place // to_a_gap
                sprites.append(text_sprite(x, y, f"{seen.card!s:>{_CARD}}", self._ink(seen)))
        button, line = comment.button, ""
        for y, (line, tone) in enumerate(self._words(width), len(rows)):
            ink = Ink(getattr(self.look, tone), self.paper)
            sprites.append(text_sprite(1, y, line, ink, button.action if button else ""))
        if button:
            sprites.append(button.sprite(1 + len(line) + _GAP * bool(line), y, self.look))
        return sprites


def shape_of(note: Note) -> str:
    return _MARKS[note.label][0]


def _mark(note: Note, look: Look) -> tuple[str, Ink]:
    shape, colour = _MARKS[note.label]
    return shape, Ink(getattr(look, colour), look.bar, bold=True)


class ChanceGraph(BarCanvas):
    """This graphs the chance to win. A click goes to the move under it, or to a marked one in its column."""

    def __init__(self, look: Look, moves: int) -> None:
        super().__init__(look)
        self._positions = moves + 1
        self._chances: Sequence[float] = ()
        self._notes: Sequence[Note] = ()
        self._index = 0
        self._first_lost: int | None = None

    def show(
        self, chances: Sequence[float], notes: Sequence[Note], index: int, first_lost: int | None = None
    ) -> None:
        """Show the chances worked out so far, with the position at `index` lit, and shade the lost ones."""
        self._chances, self._notes, self._index, self._first_lost = chances, notes, index, first_lost
        self.repaint()

    def _indexes(self, x: int, width: int) -> range:
        first = x * self._positions // width
        return range(first, max(first + 1, (x + 1) * self._positions // width))

    def _heading(self) -> list[Sprite]:
        faint, plain = Ink(self.look.faint, self.paper), Ink(self.look.text, self.paper, bold=True)
        here = f"{self._chances[self._index]:.0%}" if 0 <= self._index < len(self._chances) else "…"
        start = text_row("Chance to win ", faint) + text_row(here, plain)
        return [Sprite(1, 0, [start]), text_sprite(1, 1, "on the cards seen", faint)]

    def sprites(self, width: int, height: int) -> list[Sprite]:
        look, room = self.look, width - _MARGINS
        sprites, marked, top = self._heading(), set(), _HEADING_ROWS
        for x in range(room):
            indexes = self._indexes(x, room)
            notes = [each for each in self._notes if each.index in indexes]
            note = min(notes, key=lambda each: each.is_luck, default=None)
            index = note.index if note else indexes[0]
            bar = self._bar(self._index if self._index in indexes else index, rows=height - top - 1)
            foot = _mark(note, look) if note and note not in marked else (" ", Ink(look.bar, look.bar))
            marked.add(note)
            sprites.append(Sprite(1 + x, top, [*bar, (foot,)], f"go_to_step({index})"))
        return sprites

    def _bar(self, index: int, rows: int) -> list[Row]:
        look = self.look
        pieces = upright_bar(self._chances[index] if index < len(self._chances) else 0, rows)
        if index == self._index:
            return [text_row(piece, Ink(look.accent, look.panel)) for piece in pieces]
        if self._first_lost is None or index < self._first_lost:
            return [text_row(piece, Ink(look.hint, look.felt)) for piece in pieces]
        bar, shade = Ink(look.faint, look.bar), text_row("░", faded(look))
        return [shade if piece == " " else text_row(piece, bar) for piece in pieces]


class NoteList(BarCanvas):
    """A review's summary, over its notes with what each cost in points of chance. A click goes to one."""

    DEFAULT_CSS = "NoteList { height: 0; }"

    def __init__(self, look: Look) -> None:
        super().__init__(look)
        self._summary: list[str] = []
        self._notes: Sequence[Note] = ()
        self._chosen: Note | None = None

    def show(
        self, summary: str, notes: Sequence[Note], chosen: Note | None, width: int, spaced: bool
    ) -> None:
        """Show the summary and the notes, and if `spaced`, a blank row under each."""
        gap = [""] * (spaced and bool(notes))
        self._summary = textwrap.wrap(summary, max(1, width - _MARGINS)) + gap
        self.styles.height = len(self._summary) + len(notes) + len(gap)
        self._notes, self._chosen = notes, chosen
        self.repaint()

    def sprites(self, width: int, height: int) -> list[Sprite]:
        look, bold = self.look, Ink(self.look.text, self.paper, bold=True)
        sprites = [text_sprite(1, y, line, bold) for y, line in enumerate(self._summary)]
        for y, note in enumerate(self._notes, len(self._summary)):
            shape, shape_ink = _mark(note, look)
            change = f" {round(100 * note.change):+}" if note.change else ""
            room = width - _MARGINS - len(shape + change)
            label = "risk" if note.label == "bad luck" and note.cause else note.label
            name = " still winnable" if note.is_at_the_end else f"{note.number:>3} {label}"
            words = cut_short(name, room).ljust(room) + change
            ink = Ink(look.text, look.bar)
            if note == self._chosen:
                ink = shape_ink = Ink(look.on_accent, look.accent, bold=True)
            row = text_row(f" {shape}", shape_ink) + text_row(f"{words} ", ink)
            sprites.append(Sprite(0, y, [row], f"go_to_step({note.step})"))
        return sprites
