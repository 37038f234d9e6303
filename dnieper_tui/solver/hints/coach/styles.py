"""Who plays the samples under each set of rules. `scripts/tune_coach.py` fits the quick player."""

import json
from pathlib import Path

from ....engine.options import Options
from ...klondike.bit_game import BitGame
from ...klondike.search import DiveSearch
from . import budgets
from .evaluator import CoachWeights
from .player import QuickPlayer
from .sampler import Sampler

_FAR_SIGHT_IN_DRAW_ONE = 3


def style_of(options: Options) -> str:
    return "few passes" if options.passes else f"draw {options.draw}"


def weights_for(options: Options) -> CoachWeights:
    styles: dict[str, CoachWeights] = json.loads(Path(__file__).with_name("weights.json").read_text())
    return styles[style_of(options)]


def player_for(options: Options, weights: CoachWeights | None = None) -> QuickPlayer:
    if options.passes:
        far_sight = 1  # A turn-up some steps off is not worth drawing past every other card for.
    else:
        far_sight = budgets.in_use.far_sight if options.draw == 3 else _FAR_SIGHT_IN_DRAW_ONE
    return QuickPlayer(BitGame(options), weights or weights_for(options), far_sight)


def sampler_for(options: Options, weights: CoachWeights | None = None) -> Sampler:
    # In draw three with few passes, a win takes more planning than the quick player is capable of.
    search = DiveSearch(options, table=12) if options.passes and options.draw == 3 else None
    return Sampler(player_for(options, weights), search)
