"""Three players of the real program in a pseudo-terminal. They do the same things, each in their own way."""

import re
import sys

import pytest

from dnieper_tui.engine.moves import DRAW, STOCK
from dnieper_tui.play.table.cursor import landing
from dnieper_tui.ui.board.geometry import arrange
from tests.journeys import words
from tests.support.gestures import typed
from tests.support.known_games import DAILY_DAY

pytest.importorskip("termios")

from tests.support.window import ENTER, Window, mouse

# It is always the day whose daily deal has known lines.
_PROGRAM = f"""
from datetime import datetime
from dnieper_tui.play import clock
clock.now = lambda: datetime.fromisoformat("{DAILY_DAY}T09:00Z")
from dnieper_tui.cli.main import main
main()
"""
_WIDTH, _HEIGHT = 80, 24
_MOST_DRAGS = 16


class Route(Window):
    """A player can `see` a pattern, `take` a step from `words`, and `play` a game's moves."""

    def __init__(self, *arguments):
        super().__init__(sys.executable, "-c", _PROGRAM, *arguments, size=(_WIDTH, _HEIGHT))

    def sees(self, *patterns):
        for pattern in patterns:
            self.shows(pattern)

    def button(self, label):
        """Wait for the lowest button with a label, and give its key and its place."""

        def find():
            rows = reversed(list(enumerate(self.screen.display)))
            found = ((re.search(rf"(\S+) +({label})\b", row), y) for y, row in rows)
            return next(((each[1], (each.start(2), y)) for each, y in found if each), None)

        self.until(find)
        return find()

    def wins(self):
        """Go past the cascade."""
        self.sees(words.CASCADE)
        self.type("\x1b[27u")


class Keys(Route):
    def takes(self, step):
        key, _ = self.button(step.label)
        self.type({"Enter": ENTER, "Tab": "\t"}.get(key, key))

    def plays(self, game, start=0):
        self.type("".join(typed(game)[start:]))


class Mouse(Route):
    def clicks(self, *cells):
        self.type("".join(mouse(action, *cell) for cell in cells for action in ("down", "up")))

    def takes(self, step):
        self.clicks(self.button(step.label)[1])

    def plays(self, game, start=0):
        """Drag the first moves, and type the rest of a long line, which is far quicker."""
        rest = start + _MOST_DRAGS
        for position, move in zip(game.positions[start:rest], game.moves[start:rest], strict=False):
            layout = arrange(game.rules, position, _WIDTH, _HEIGHT - 2, {})
            if move == DRAW:
                self.clicks(_inside(layout.slots[STOCK][-1]))
                continue
            source = _inside(layout.slot_of(move.source, len(position.cards(move.source)) - move.cards))
            target = _inside(layout.slots[landing(position, move)][-1])
            self.type(mouse("down", *source) + mouse("move", *target) + mouse("up", *target))
            self.listen(0)
        self.type("".join(typed(game)[rest:]))


def _inside(slot):
    return slot.box.x + 1, slot.box.y + 1  # The top line is above the board.


class Plain(Route):
    """This player hears only what was said since their last line."""

    _heard = 0

    def __init__(self, *arguments):
        super().__init__(*arguments, "--plain")

    @property
    def text(self):
        return self.output[self._heard :].decode(errors="replace")

    def says(self, line):
        self.shows(r"\S \Z")  # a prompt
        self._heard = len(self.output)
        self.type(f"{line}\n")

    def takes(self, step):
        self.says(step.command)

    def plays(self, game, start=0):
        self.says(" ".join(map(str, game.moves[start:])))

    def wins(self):
        self.sees("You won")


every_route = pytest.mark.parametrize("route", [Keys, Mouse, Plain])
