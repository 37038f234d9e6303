"""This module draws the designs on the backs, each either a repeating pattern or one scene.

A scene lies round a circle of radius 10 at the origin, which holds the count of cards. It reaches far enough
to cover a card of any shape.
"""

from collections.abc import Callable

from ....drawing.themes import Back, Motif
from ...design import DARK_PETAL, GOLD, LEAF, PETAL, RIVER, SEEDS, SHORE, SUN
from .svg import both, disc, dots, line, mirrored, patch, placed

_CORNERS = ((0, 0), (24, 0), (0, 24), (24, 24))
_RADIUS, _PETALS, _RAYS, _FULL_TURN = 10, 14, 16, 360
_EVERYWHERE = "M-99-99H99V99H-99Z"


def _tile(back: Back) -> str:
    """Draw a square of side 24 that joins up with itself."""
    thread, light = back.thread, back.light
    match back.motif:
        case "embroidery":
            star = "M12 9 15 5V9H19L15 12 19 15H15V19L12 15 9 19V15H5L9 12 5 9H9V5Z"
            knots = "".join(f"M{x} {y - 3}l3 3-3 3-3-3Z" for x, y in _CORNERS)
            lattice = line("M12-4 28 12 12 28-4 12Z", thread, width=1)
            return lattice + patch(star, thread) + patch(knots, GOLD) + dots(light, (12, 12), width=2.4)
        case "stars":
            small = "".join(
                f"M{x} {y - 4}q.5 3.5 4 4q-3.5 .5-4 4q-.5-3.5-4-4q3.5-.5 4-4" for x, y in _CORNERS
            )
            return (
                patch("M12 4Q13 11 20 12Q13 13 12 20Q11 13 4 12Q11 11 12 4Z", thread)
                + patch(small, GOLD)
                + dots(light, (12, 0), (0, 12), (24, 12), (12, 24), width=1.2)
            )
        case "quatrefoils":
            leaves = "M6 6A6 6 0 0 1 18 6A6 6 0 0 1 18 18A6 6 0 0 1 6 18A6 6 0 0 1 6 6Z"
            return (
                line(leaves, thread, width=1.5)
                + patch("M12 8l3 4-3 4-3-4Z", GOLD)
                + dots(light, *_CORNERS, width=2.4)
            )
        case "waves":
            wave = "q6-6 12 0t12 0t12 0t12 0"
            return line(f"M-12 4{wave}M-12 12{wave}", thread, width=2) + line(
                f"M-12 20{wave}", light, width=1.2
            )
        case "scales":
            rows = "M0 0A12 12 0 0 0 24 0M-12 12A12 12 0 0 0 12 12A12 12 0 0 0 36 12"
            inner = "M5 0A7 7 0 0 0 19 0M-7 12A7 7 0 0 0 7 12M17 12A7 7 0 0 0 31 12"
            return line(rows + inner, thread, width=1.3) + dots(GOLD, (12, 2), (0, 14), (24, 14), width=2.6)
        case "tartan":
            bands = patch("M6-1H18V25H6Z", thread + "90") + patch("M-1 6H25V18H-1Z", thread + "90")
            stripes = line("M12-1V25M-1 12H25", light + "70", width=0.8)
            return bands + stripes + line("M0-1V25M24-1V25M-1 0H25M-1 24H25", GOLD + "d0", width=1.2)
        case _:  # the lattice
            return line("M0 0 24 24M24 0 0 24M12 0 24 12 12 24 0 12Z", thread, width=1.4)


def tiled_fill(back: Back, pitch: int, x: int, y: int) -> str:
    """Define the fill `url(#motif)`, with a tile's corner at a point. Whole pixels keep it sharp."""
    return (
        f'<pattern id="motif" patternUnits="userSpaceOnUse" x="{x}" y="{y}" width="{pitch}" height="{pitch}" '
        f'viewBox="0 0 24 24">{patch("M-1-1H25V25H-1Z", back.ground)}{_tile(back)}</pattern>'
    )


def _round_about(shape: str, times: int, offset: float = 0) -> str:
    """Repeat a shape round the origin. The `offset` is a share of the turn from one to the next."""
    return "".join(placed(shape, x=0, y=0, turn=_FULL_TURN * (n + offset) / times) for n in range(times))


def _sunflower(back: Back) -> str:
    petal, leaf = (
        "M0-8C-4-11-3-16 0-19.5C3-16 4-11 0-8Z",
        patch("M0 27C2 20 9 19 16 21C12 27 6 29 0 27Z", LEAF),
    )
    return (
        _round_about(patch("M0 0-9-99H9Z", back.thread + "50"), _RAYS, offset=1 / 2)
        + patch("M-99 22H-30Q-12 18 4 22T30 21H99V99H-99Z", GOLD)
        + line("M0 10V99", LEAF, width=1.8)
        + leaf
        + mirrored(placed(leaf, x=0, y=-1.5))
        + _round_about(patch(petal, DARK_PETAL), _PETALS, offset=1 / 2)
        + _round_about(patch(petal, PETAL), _PETALS)
        + disc(x=0, y=0, radius=_RADIUS, fill=SEEDS)
        + _round_about(disc(x=0, y=-8.7, radius=0.55, fill=DARK_PETAL), 2 * _PETALS)
    )


def _sunset(back: Back) -> str:
    boat = patch("M-4 0H4L2.5 1.8H-2.5ZM.3-.6V-8L4-.6ZM-.5-.6V-6L-3.4-.6Z", back.light)
    birds = "M-17-19q2-2 3.5 .5q1.5-2.5 3.5-.5M9-15q1.5-1.5 2.5 .4q1-1.9 2.5-.4"
    return (
        _round_about(patch("M0 0-10-99H10Z", back.thread + "a0"), _RAYS)
        + disc(x=0, y=0, radius=16, fill=back.thread + "b0")
        + disc(x=0, y=0, radius=13.5, fill=GOLD + "c0")
        + disc(x=0, y=0, radius=11, fill=SUN)
        + line(birds, SHORE, width=0.7)
        + both(patch("M9 8.5Q15 7 18 4T30 2H99V9H9Z", SHORE))
        + patch("M-99 8H99V99H-99Z", RIVER)
        + line("M-9 10.5H9M-7 13.5H4M-3 16.5H6M-4 19.5H2M-1 22.5H3M-1.5 25.5H.5", GOLD, width=1.1)
        + line("M-19 13h5M-16 19h6M-18 24h4M9 24h6", back.light + "50", width=0.7)
        + placed(boat, x=13, y=17.5)
    )


SCENES: dict[Motif, Callable[[Back], str]] = {"sunflower": _sunflower, "sunset": _sunset}


def scene_fill(back: Back, width: int, height: int, radius: float) -> str:
    """Define the fill `url(#motif)` for a card of a size, whose count lies in a circle of this `radius`."""
    scene = patch(_EVERYWHERE, back.ground) + SCENES[back.motif](back)
    return (
        f'<pattern id="motif" patternUnits="userSpaceOnUse" width="{width}" height="{height}">'
        f"{placed(scene, width / 2, height / 2, radius / _RADIUS)}</pattern>"
    )
