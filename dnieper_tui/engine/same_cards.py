"""Telling from the cards alone whether a position comes from a deal."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Generic, TypeVar

from .cards import Card
from .position import Position

Label = TypeVar("Label")
_Place = tuple[int, int, Card]  # a column, a depth in it, and the card that lies there
# An unrelated deal matches this many face-down cards less than once in 300 million times.
_FEWEST_FACE_DOWN = 5


def _places(position: Position, face_down_only: bool = False) -> Iterator[_Place]:
    for slot, (cards, down) in enumerate(zip(position.columns, position.down, strict=True)):
        for depth, card in enumerate(cards[:down] if face_down_only else cards):
            yield slot, depth, card


class Layouts(Generic[Label]):
    """Positions, each with a label, that can be searched for those which come from a deal.

    One comes from a deal if a third of the cards dealt to the columns still lie where they were dealt, or if
    all its face-down cards do and there are at least five.

    >>> from dnieper_tui.engine.catalogue import GAMES
    >>> rules, layouts = GAMES["dnieper"], Layouts()
    >>> layouts.add(rules.play(rules.deal(1), rules.read_move(rules.deal(1), "7-f")), "a move into deal 1")
    >>> layouts.from_same_cards(rules.deal(1)), layouts.from_same_cards(rules.deal(2))
    (['a move into deal 1'], [])
    """

    def __init__(self) -> None:
        self._added: list[tuple[Label, set[_Place]]] = []  # each with its face-down cards
        self._having: defaultdict[_Place, list[int]] = defaultdict(list)  # indexes into `_added`

    def __len__(self) -> int:
        return len(self._added)

    def add(self, position: Position, label: Label) -> None:
        for place in _places(position):
            self._having[place].append(len(self._added))
        self._added.append((label, set(_places(position, face_down_only=True))))

    def from_same_cards(self, deal: Position) -> list[Label]:
        """Give the labels of the positions that come from a deal."""
        dealt = set(_places(deal))
        in_place = Counter(index for place in dealt for index in self._having.get(place, ()))
        found = []
        for index, count in in_place.items():
            label, face_down = self._added[index]
            if 3 * count >= len(dealt) or (len(face_down) >= _FEWEST_FACE_DOWN and face_down <= dealt):
                found.append(label)
        return found
