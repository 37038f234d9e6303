"""The weights of `MoveOrder`, for each style of rules. `scripts/tune_move_order.py` fits them."""

import json
from functools import cache
from pathlib import Path

from ...engine.options import Options

Weights = dict[str, int]  # by name


def style_of(options: Options) -> str:
    return f"draw {options.draw}, few passes" if options.passes else f"draw {options.draw}"


@cache
def weights_for(options: Options) -> Weights:
    styles: dict[str, Weights] = json.loads(Path(__file__).with_name("weights.json").read_text())
    return styles[style_of(options)]
