"""A small kind of play that stores nothing, as a pattern for a new one."""

from dnieper_tui.engine.catalogue import GAMES
from dnieper_tui.engine.errors import IllegalMove
from dnieper_tui.engine.game import Game
from dnieper_tui.play.table.messages import Message
from dnieper_tui.play.table.table import Table

STEPS = [("7-f", "Send the Ace up."), ("d", "Now draw from the stock."), (None, "That is all.")]


class GuidedTable(Table):
    """It tells the player what to do next, and takes no other move."""

    def __init__(self, library):
        rules = GAMES["dnieper"]
        super().__init__(library, Game(rules, (rules.deal(1),)))

    @property
    def message(self):
        return super().message or Message(STEPS[self.game.index][1])

    def _play(self, *moves):
        if [str(move) for move in moves] != [STEPS[self.game.index][0]]:
            raise IllegalMove("That is not the next step")
        super()._play(*moves)
