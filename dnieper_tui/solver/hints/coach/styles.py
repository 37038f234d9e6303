"""The quick player for each set of rules. `scripts/tune_coach.py` fits its weights."""

import json
from pathlib import Path

from ....engine.options import Options
from ...klondike.bit_game import BitGame
from .evaluator import CoachWeights
from .player import QuickPlayer

_SIGHT = 3


def style_of(options: Options) -> str:
    return "few passes" if options.passes else f"draw {options.draw}"


def weights_for(options: Options) -> CoachWeights:
    styles: dict[str, CoachWeights] = json.loads(Path(__file__).with_name("weights.json").read_text())
    return styles[style_of(options)]


def player_for(options: Options, weights: CoachWeights | None = None) -> QuickPlayer:
    return QuickPlayer(BitGame(options), weights or weights_for(options), _SIGHT)
