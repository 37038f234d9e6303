import pytest
from textual.actions import parse

from dnieper_tui.cli.plain.games import PlainGames
from dnieper_tui.cli.plain.puzzles import PlainPuzzles
from dnieper_tui.play.reviews.queue import ReviewQueue
from dnieper_tui.play.table.endings import GIVE_UP, REVIEW
from dnieper_tui.play.table.game_table import GameTable
from dnieper_tui.play.table.puzzle_table import PuzzleTable
from dnieper_tui.ui.app.application import DnieperApp
from dnieper_tui.ui.app.palette import commands
from dnieper_tui.ui.base.page import call
from dnieper_tui.ui.input.actions import ACTIONS, ANYWHERE, PILES
from dnieper_tui.ui.widgets.canvas import Canvas
from tests.support.sessions import DNIEPER, play, reviewed


def test_every_action_has_a_handler_and_every_handler_an_action(library):
    game, puzzles = GameTable(library, library.deal(DNIEPER, 1)), PuzzleTable(library, ReviewQueue(library))
    at_the_table = ACTIONS.keys() - PILES.keys() - ANYWHERE.keys()
    assert game.actions.keys() - {GIVE_UP.action, REVIEW.action} == at_the_table
    assert puzzles.actions.keys() <= at_the_table
    assert [name for name in ANYWHERE if f"action_{parse(call(name))[1]}" not in vars(DnieperApp)] == []
    assert set(PlainGames.ACTIONS.values()) <= game.actions.keys()
    assert set(PlainPuzzles.ACTIONS.values()) <= puzzles.actions.keys()


@pytest.mark.parametrize("keys", ["", "n", "x", "g", "s", "o", "?", "l", "c", "m", "z"])
async def test_every_key_button_and_command_of_a_screen_has_a_handler(sit, library, keys):
    reviewed(library)
    async with sit(play(library.deal(DNIEPER, 8), "d")) as player:
        await player.types(*keys.split())
        await player.until(lambda: (player.at == "TableScreen") == (not keys))
        await player.settle()
        screen = player.app.screen
        actions = [binding.action for _, binding in screen._bindings]
        actions += [sprite.action for canvas in screen.query(Canvas) for sprite in canvas._buttons]
        if not screen.is_modal:
            actions += [command.callback.args[0] for command in commands(screen)]
        for action in actions:
            namespace, name, _ = parse(action)
            assert hasattr(player.app if namespace == "app" else screen, f"action_{name}"), action
