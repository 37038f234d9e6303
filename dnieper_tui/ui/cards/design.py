"""This module has what pictures and text cards both draw from: the backs' colours and the pips' places."""

GOLD = "#e2ac35"
PETAL, DARK_PETAL, SEEDS, LEAF = "#f9cb2f", "#e29a17", "#4d2c14", "#2c7a3f"
SUN, RIVER, SHORE = "#ffe08a", "#232e72", "#3a1d33"
# The colour of the count of cards, and of the middle of the scene that it lies on.
COUNT_IN_SCENES = {"sunflower": ("#f6f2e6", SEEDS), "sunset": ("#b03620", SUN)}


# How far down the card the pairs lie, and how far down the ones in the middle.
_PIPS: dict[int, tuple[tuple[float, ...], tuple[float, ...]]] = {
    1: ((), (1 / 2,)),
    2: ((), (0, 1)),
    3: ((), (0, 1 / 2, 1)),
    4: ((0, 1), ()),
    5: ((0, 1), (1 / 2,)),
    6: ((0, 1 / 2, 1), ()),
    7: ((0, 1 / 2, 1), (1 / 4,)),
    8: ((0, 1 / 2, 1), (1 / 4, 3 / 4)),
    9: ((0, 1 / 3, 2 / 3, 1), (1 / 2,)),
    10: ((0, 1 / 3, 2 / 3, 1), (1 / 6, 5 / 6)),
}


def pip_places(rank: int) -> list[tuple[int, float]]:
    """Give each pip's column (-1, 0 or 1) and how far down it is, from 0 to 1."""
    pairs, singles = _PIPS[rank]
    return [(0, down) for down in singles] + [(side, down) for down in pairs for side in (-1, 1)]
