"""The levels that a player can choose."""

from ..settings import Deals

LEVEL_NAMES: dict[Deals, str] = {"easy": "easy", "medium": "medium", "hard": "hard", "random": "any shuffle"}
