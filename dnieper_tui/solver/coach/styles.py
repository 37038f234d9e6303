"""The coach's sampler for each set of rules, with the network that was trained for their style."""

from functools import cache

from ...engine.options import Options
from ..search.klondike.weights import style_of
from .network.files import file_of, read_weights
from .network.network import Network
from .sampler import Sampler


@cache
def network_of(style: str) -> Network:
    return Network(read_weights(file_of(style), style))


@cache
def sampler_for(options: Options, turns: int) -> Sampler:
    return Sampler(options, network_of(style_of(options)), turns)
