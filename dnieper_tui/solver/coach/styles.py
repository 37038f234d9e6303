"""Which network serves each set of rules. `scripts/training/coach.py` makes them."""

import zlib
from functools import cache
from pathlib import Path

from ...engine.options import Options
from ..search.klondike.weights import style_of
from .network.network import Network
from .sampler import Sampler


def file_of(style: str) -> Path:
    return Path(__file__).parent / "network/trained" / f"{style.replace(',', '').replace(' ', '-')}.zlib"


@cache
def network_of(style: str) -> Network:
    return Network(zlib.decompress(file_of(style).read_bytes()))


@cache
def sampler_for(options: Options, turns: int) -> Sampler:
    return Sampler(options, network_of(style_of(options)), turns)
