"""The base of every widget that draws cards."""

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
        """Ask in `sprites`, and keep nothing that it gives: a restyle replaces it, pictures and all."""
        return self.cards.faces

    def may_be_cut(self) -> bool:
        return bool(self.cards.route) and (not self.screen.is_active or is_overlapped(self))
