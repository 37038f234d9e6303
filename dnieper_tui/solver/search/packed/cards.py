"""How cards and columns are numbered. A card is the engine's own int, `rank * 4 + suit`."""

from ....engine.cards import Card
from ..generic.dnipro import PARENT
from ..generic.nation import NEIGHBOURS

FACE_DOWN = 64  # added to a card
NO_CARDS = 0  # the empty column's number, and its top card

# For each card, those that it may be built on: in Dnipro, and the two in The Nation.
PARENTS = [PARENT.get(Card(value), NO_CARDS) for value in range(FACE_DOWN)]
BELOW = [NEIGHBOURS.get(Card(value), (NO_CARDS, NO_CARDS))[0] for value in range(56)]
ABOVE = [NEIGHBOURS.get(Card(value), (NO_CARDS, NO_CARDS))[1] for value in range(56)]
