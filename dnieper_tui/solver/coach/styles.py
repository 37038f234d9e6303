"""The quick player for each set of rules. `scripts/tune_coach.py` learns the weights by playing."""

import json
from pathlib import Path

from ...engine.options import Options
from ..klondike.game import Game
from .player import Player

WEIGHTS = Path(__file__).with_name("weights.json")
_SIGHT = 3
Weights = list[list[int]]


def style_of(options: Options) -> str:
    return "few passes" if options.passes else f"draw {options.draw}"


def read_weights() -> dict[str, Weights]:
    weights: dict[str, Weights] = json.loads(WEIGHTS.read_text())
    return weights


def player_for(options: Options, weights: Weights | None = None) -> Player:
    return Player(Game(options), weights or read_weights()[style_of(options)], _SIGHT)
