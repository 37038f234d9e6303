"""This module shows a reviewed game's chance to win move by move, and the moves worth a second look."""

from collections.abc import Sequence

from ...solver.results.chance import percent
from ...solver.review.notes import Label, Note
from ..drawing.cells import Ink, Sprite, shortened, text_row, text_sprite
from ..drawing.themes import Look
from .canvas import BarCanvas
from .charts import upright_bar

# The shapes differ as well as the colours. None is a plain ring, which kitty draws too thin to see.
_MARKS: dict[Label, tuple[str, str]] = {
    "mistake": ("✕", "bad"),
    "losing move": ("✕", "bad"),
    "bad luck": ("●", "accent"),
    "last chance": ("◎", "accent"),
    "lucky card": ("▲", "good"),
    "unlucky card": ("▼", "accent"),
}
_WIDEST_NOTE = 23
_ROWS_OF_WORDS = 2  # the heading, and the marks


def shape_of(note: Note) -> str:
    return _MARKS[note.label][0]


def _mark(note: Note, look: Look) -> tuple[str, Ink]:
    shape, colour = _MARKS[note.label]
    return shape, Ink(getattr(look, colour), look.bar, bold=True)


class ChanceGraph(BarCanvas):
    """This graphs the chance to win. A click goes to the move under it, or to a marked one in its column."""

    def __init__(self, look: Look, moves: int, id: str) -> None:
        super().__init__(look, id)
        self._positions = moves + 1
        self._chances: Sequence[float] = ()
        self._notes: Sequence[Note] = ()
        self._index = 0

    def show(self, chances: Sequence[float], notes: Sequence[Note], index: int) -> None:
        """Show the chances, which may stop short while the rest are worked out, and the move at `index`."""
        self._chances, self._notes, self._index = chances, notes, index
        self.repaint()

    def _indexes(self, x: int, width: int) -> range:
        first = x * self._positions // width
        return range(first, max(first + 1, (x + 1) * self._positions // width))

    def sprites(self, width: int, height: int) -> list[Sprite]:
        look, rows, room = self.look, height - _ROWS_OF_WORDS, width - 2
        here = percent(self._chances[self._index]) if 0 <= self._index < len(self._chances) else "…"
        heading = text_row("Chance to win ", Ink(look.faint, look.bar)) + text_row(
            here, Ink(look.text, look.bar, bold=True)
        )
        sprites, marked = [Sprite(1, 0, [heading])], set()
        for x in range(room):
            indexes = self._indexes(x, room)
            notes = [each for each in self._notes if each.index in indexes]
            note = min(notes, key=lambda each: each.is_luck, default=None)
            index = note.index if note else indexes[0]
            present = self._index in indexes
            shown = self._index if present else index
            chance = self._chances[shown] if shown < len(self._chances) else 0
            ink = Ink(look.accent if present else look.hint, look.panel if present else look.felt)
            bar = [text_row(piece, ink) for piece in upright_bar(chance, rows)]
            foot = _mark(note, look) if note and note not in marked else (" ", Ink(look.bar, look.bar))
            marked.add(note)
            sprites.append(Sprite(1 + x, 1, [*bar, (foot,)], f"go_to_step({index})"))
        return sprites


class MomentList(BarCanvas):
    DEFAULT_CSS = "MomentList { height: 0; }"

    def __init__(self, look: Look) -> None:
        super().__init__(look)
        self._notes: Sequence[Note] = ()
        self._chosen: Note | None = None

    def show(self, notes: Sequence[Note], chosen: Note | None) -> None:
        if len(notes) != len(self._notes):
            self.styles.height = len(notes) + 1
        self._notes, self._chosen = notes, chosen
        self.repaint()

    def sprites(self, width: int, height: int) -> list[Sprite]:
        look, sprites = self.look, []
        for y, note in enumerate(self._notes):
            shape, shape_ink = _mark(note, look)
            change = f"{round(100 * note.change):+}" if note.change else ""
            words = f"{note.step + 1:>3} {note.label}"
            room = min(width - 1, _WIDEST_NOTE) - len(change)
            words = (shortened(words, room - 1).ljust(room) + change).ljust(width - 1)
            ink = Ink(look.text, look.bar)
            if note == self._chosen:
                ink = shape_ink = Ink(look.on_accent, look.accent, bold=True)
            sprites.append(Sprite(0, y, [text_row(shape, shape_ink) + text_row(words, ink)], f"note({y})"))
        return [*sprites, text_sprite(0, len(self._notes), "─" * width, Ink(look.faint, look.bar))]
