"""The weights of `MoveOrder` and of `Estimate`, for each style of rules. The tuning scripts fit them."""

import json
from functools import cache
from pathlib import Path

from ....engine.options import Options

Weights = dict[str, int]  # by name


def style_of(options: Options) -> str:
    return f"draw {options.draw}, few passes" if options.passes else f"draw {options.draw}"


@cache
def weights_for(options: Options, file: str = "weights.json") -> Weights:
    styles: dict[str, Weights] = json.loads(Path(__file__).with_name(file).read_text())
    return styles[style_of(options)]
