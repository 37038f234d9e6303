"""This module says where a number card's pips lie."""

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
