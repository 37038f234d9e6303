"""How cards and columns are numbered. A card is the engine's own int, `rank * 4 + suit`."""

FACE_DOWN = 64  # added to a card
NO_CARDS = 0  # the empty column's number, and its top card
