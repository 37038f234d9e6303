"""What every kind of table does."""

import random

import pytest

from dnieper_tui.engine.catalogue import GAMES
from dnieper_tui.engine.game import Game
from dnieper_tui.play.table.cursor import Spot
from dnieper_tui.play.table.game_table import GameTable
from dnieper_tui.play.table.selection import Gesture
from dnieper_tui.play.table.table import Table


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
