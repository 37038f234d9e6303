"""The keys that make a move, for the tests, benchmarks and screenshots."""

from dnieper_tui.engine.moves import DRAW
from dnieper_tui.play.table.cursor import Spot
from dnieper_tui.play.table.selection import Selection
from dnieper_tui.ui.input.keys import Keys

_KEYS = Keys()


def keys_for(rules, position, move):
    """Give a move's two pile keys, then `right` and `enter` if they leave a choice."""
    if move == DRAW:
        return ["d"]
    selection = Selection(rules, position)
    selection.point(Spot(move.source.group))
    keys = [_KEYS.for_pile(move.source), _KEYS.for_pile(move.target)]
    if selection.point(Spot(move.target)):
        return keys
    return [*keys, *["right"] * selection.choices.index(move), "enter"]


def typed(game):
    """Give what a terminal sends for each of a game's moves."""
    named = {"right": "\x1b[C", "enter": "\r"}
    steps = zip(game.positions, game.moves, strict=False)
    return ["".join(named.get(key, key) for key in keys_for(game.rules, *step)) for step in steps]
