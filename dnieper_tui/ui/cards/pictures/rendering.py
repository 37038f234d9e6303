"""This module turns SVG into PNG. A table of large cards takes a tenth of a second, so results are cached."""

import os
import shutil
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path

from resvg_py import svg_to_bytes

# About eight packs, or 20 MB.
_MOST_KEPT = 3000


class Renderer:
    def __init__(self, cache: Path) -> None:
        """Keep results in `cache`, a folder for nothing else. Without it all works, but more slowly."""
        self._cache = cache

    def png(self, svg: str) -> bytes:
        """Give a drawing as a PNG, or raise `ValueError` if it cannot be drawn."""
        file = self._cache / f"{blake2b(svg.encode(), digest_size=16).hexdigest()}.png"
        with suppress(OSError):
            # A power cut can leave a file short, and a terminal shows nothing for a broken picture.
            if (kept := file.read_bytes()).endswith(b"IEND\xaeB`\x82"):
                return kept
        png = svg_to_bytes(svg, skip_system_fonts=True)
        with suppress(OSError):
            self._cache.mkdir(parents=True, exist_ok=True)
            file.write_bytes(png)
        return png

    def trim(self) -> None:
        with suppress(OSError):
            if len(os.listdir(self._cache)) > _MOST_KEPT:  # noqa: PTH208
                shutil.rmtree(self._cache)
