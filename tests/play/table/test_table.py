"""What every kind of table does, and that a new kind needs no screen or front end of its own."""

import random

import pytest

from dnieper_tui.cli.plain.front_end import FrontEnd
from dnieper_tui.engine.catalogue import GAMES
from dnieper_tui.engine.game import Game
from dnieper_tui.play.table.cursor import Spot
from dnieper_tui.play.table.game_table import GameTable
from dnieper_tui.play.table.selection import Gesture
from dnieper_tui.play.table.table import Table
from tests.support.formats import rows
from tests.support.guided_table import GuidedTable


@pytest.mark.parametrize("game", GAMES)
def test_the_same_input_moves_the_same_cards_in_memory_as_in_a_stored_game(library, game):
    chance, rules = random.Random(game), GAMES[game]
    stored = GameTable(library, library.deal(rules, 8))
    in_memory = Table(library, Game(rules, (rules.deal(8),)))
    # A stored game undoes a run of draws at once, logs a restart, and has more for Esc to put away.
    actions = sorted(in_memory.actions.keys() - {"undo", "restart", "let_go"})
    for _ in range(300):
        pile = chance.choice(rules.piles)
        method, argument = chance.choice(
            [
                ("do", chance.choice(actions)),
                ("name_pile", pile.group),
                ("point", Gesture(chance.choice(["click", "best"]), Spot(pile, cards=1))),
            ]
        )
        for table in (stored, in_memory):
            getattr(table, method)(argument)
        assert in_memory.position == stored.position
        assert in_memory.message == stored.message
        assert vars(in_memory.selection) == vars(stored.selection)
    assert stored.game.move_count >= 5


def test_a_new_kind_of_play_is_read_out_line_by_line_and_stores_nothing(library, capsys):
    before = rows(library.database.folder.database)
    front_end = FrontEnd(GuidedTable(library))
    for line in ("d 7 f", "7 f", "u", "7-f d"):
        front_end.obey(line)
    said = capsys.readouterr().out.splitlines()
    assert said[:2] == ["That is not the next step.", "Ace of spades to the foundation."]
    assert said.count("Send the Ace up.") == 1
    assert said.count("Now draw from the stock.") == 2
    assert said[-1] == "That is all."
    assert rows(library.database.folder.database) == before
