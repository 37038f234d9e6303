"""This module has the base of every widget that draws cards."""

from ..compat.painting import is_overlapped
from ..widgets.canvas import Canvas
from .current_faces import CurrentFaces
from .faces import Faces


class CardCanvas(Canvas):
    def __init__(self, cards: CurrentFaces, id: str | None = None) -> None:
        super().__init__(cards.faces.look, id)
        self.cards = cards

    @property
    def faces(self) -> Faces:
        """Give the faces in use. Keep nothing that they draw, for a change of look replaces them."""
        return self.cards.faces

    def may_be_cut(self) -> bool:
        return bool(self.cards.route) and (not self.screen.is_active or is_overlapped(self))
