"""Boards drawn with no app round them."""

from dnieper_tui.ui.board.geometry import arrange
from dnieper_tui.ui.board.scene import Marks, Scene
from dnieper_tui.ui.drawing.cells import flattened
from dnieper_tui.ui.input.keys import Keys

_KEYS, _UNMARKED = Keys(), Marks()


def board(rules, position, faces, size=(80, 22), marks=_UNMARKED):
    scene = Scene(rules, position, arrange(rules, position, *size, {}, faces.strip_rows), faces, marks)
    return flattened(*size, faces.look.felt, scene.sprites(_KEYS.for_pile))


def lines(rows):
    return ["".join(character for character, _ in row) for row in rows]
