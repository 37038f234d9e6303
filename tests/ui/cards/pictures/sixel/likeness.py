"""What a cell should show: the card's own PNG, as it is sent to kitty, over the cell's paper."""

from functools import lru_cache

from PIL import Image, ImageChops, ImageStat

from tests.ui.cards.pictures.receiver import opened

from tests.support.sixel import BACKGROUND  # isort: skip

# Of 255. Sixel has few colours, but ink in place of paper is out by 170 or more.
_WORST_ERROR, _MEAN_ERROR = 100, 25
_opened = lru_cache(maxsize=512)(opened)


@lru_cache(maxsize=100_000)
def _is_like(pixels, piece, paper, cell):
    if not (pixels and piece) or len(pixels) != 3 * cell[0] * cell[1]:
        return False
    left, top = piece.column * cell[0], piece.row * cell[1]
    part = _opened(piece.image.png).crop((left, top, left + cell[0], top + cell[1]))
    wanted = Image.alpha_composite(Image.new("RGBA", cell, BACKGROUND if paper == "default" else paper), part)
    errors = ImageStat.Stat(
        ImageChops.difference(wanted.convert("RGB"), Image.frombytes("RGB", cell, pixels))
    )
    return max(most for _, most in errors.extrema) <= _WORST_ERROR and max(errors.mean) <= _MEAN_ERROR


class Likeness:
    """This knows what some rows of a `Receiver`'s cells should look like."""

    def __init__(self, rows, receiver, cell):
        self._cell, self._wanted = (
            cell,
            [
                [(piece, ink.paper) for piece, (_, ink) in zip(pieces, row, strict=True)]
                for pieces, row in zip(receiver.shown(rows), rows, strict=True)
            ],
        )

    def first_fault(self, shown):
        """Give the first place at which the wrong pixels are shown, or None."""
        for y, rows in enumerate(zip(shown, self._wanted, strict=True)):
            for x, (pixels, (piece, paper)) in enumerate(zip(*rows, strict=True)):
                if (pixels or piece) and not _is_like(pixels, piece, paper, self._cell):
                    return x, y
        return None
