"""The base of every widget that draws cards."""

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
        if not self.cards.route:
            return False
        if not self.screen.is_active:
            return True
        beneath, region = self.ancestors_with_self, self.region
        shown = self.screen._compositor.visible_widgets.items()
        return any(widget not in beneath and other.overlaps(region) for widget, (other, _) in shown)
