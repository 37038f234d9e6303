"""Time how long a screen of our own widgets takes to open, beside one of Textual's nearest.

python -m scripts.benchmarks.widgets
"""

import asyncio
from statistics import median
from time import process_time

from textual.app import App
from textual.screen import Screen
from textual.widgets import DataTable, OptionList, RadioSet

from dnieper_tui.engine.catalogue import GAMES
from dnieper_tui.engine.words import describe
from dnieper_tui.play.saving import unsaved
from dnieper_tui.ui.drawing.themes import Look
from dnieper_tui.ui.screens.games import GameList
from dnieper_tui.ui.screens.watching.move_log import MoveLog
from dnieper_tui.ui.widgets.choice import Choice
from tests.support.known_games import played

RULES = GAMES["dnieper"]
VALUES = {"one": 1, "two": 2, "three": 3}


def choices():
    return [Choice(Look(), "Label", VALUES, value=1, id=f"c{n}") for n in range(16)]


def radio_sets():
    return [RadioSet(*VALUES, compact=True) for _ in range(16)]


def game_list(games):
    widget = GameList(Look())
    widget.games = games
    return [widget]


def data_table(games):
    widget = DataTable(cursor_type="row")
    widget.add_columns(*"abcdef")
    widget.add_rows(("2030-01-31", each.game, each.status, each.deal, "100", "3:00") for each in games)
    return [widget]


def option_list(game):
    return [OptionList(*(describe(RULES, *step) for step in zip(game.positions, game.moves, strict=False)))]


async def opening(pilot, make):
    began, screen = process_time(), Screen()
    await pilot.app.push_screen(screen)
    await screen.mount_all(make())
    await pilot.pause(0)
    spent = process_time() - began
    await pilot.app.pop_screen()
    return spent


async def main():
    game = played(RULES, 1, "d " * 1000)
    games = [unsaved(RULES, 1)._replace(deal=str(deal)) for deal in range(100)]
    pairs = {
        "16 choices, beside RadioSet": (choices, radio_sets),
        "100 games, beside DataTable": (lambda: game_list(games), lambda: data_table(games)),
        "1,000 moves, beside OptionList": (
            lambda: [MoveLog(Look(), game.at(0), True)],
            lambda: option_list(game),
        ),
    }
    async with App().run_test(size=(120, 40)) as pilot:
        for name, makers in pairs.items():
            turns = [[await opening(pilot, make) for make in makers] for _ in range(9)]
            ours, theirs = map(median, zip(*turns, strict=True))
            print(f"{name}: {1000 * ours:.0f} ms against {1000 * theirs:.0f} ms, {ours / theirs:.2f} x")


if __name__ == "__main__":
    asyncio.run(main())
