import re

import pytest

from dnieper_tui.engine.cards import BY_CODE
from dnieper_tui.engine.moves import WASTE
from dnieper_tui.play.folders import keys_file
from dnieper_tui.play.history.statistics import Scope, Statistics
from tests.support.known_games import played
from tests.support.sessions import give_up, reviewed
from tests.support.tables import LAST_PASS, rules_from

TWO_PASSES = rules_from("dnieper", "--draw 1 --passes 2")
SIZES = [(60, 20), (80, 24), (120, 40)]


def words_on(player):
    return " ".join(player.text.split())


async def test_a_game_is_lost_and_reviewed(sit, library):
    async with sit(library.deal_position(TWO_PASSES, LAST_PASS)) as player:
        await player.types("d", "1", "f", "1", "f", "2", "f")
        await player.sees("No useful moves left")
        await player.types("l")
        await player.sees("Move 1: You drew past the 9♠")
        assert BY_CODE["9S"] in player.board.marks.named
        # Nearly any move would have done, so the mistake makes no puzzle.
        await player.until(lambda: library.reviews.load(player.session.saved).lesson)
        assert not library.puzzles.count_due("9999-01-01")


async def test_a_summary_that_is_also_the_note_is_said_once(sit, library):
    async with sit(give_up(library, 1, rules_from("dnipro", "")), size=(120, 40)) as player:
        await player.types("l")
        await player.sees("still winnable")
        await player.sees("won when it ended.  m Show me")
        assert player.text.count("The game could still be") == 1


async def test_the_review_and_a_puzzle_by_mouse_alone(sit, library):
    async with sit(reviewed(library)) as player:
        await player.clicks_on("Review")
        await player.clicks_on("More")
        await player.clicks_on("▼")
        await player.sees("Unlucky: move 19 showed")
        await player.clicks_on("Notes")
        await player.clicks_on("Less")
        await player.sees("Move 18: You drew")
        await player.clicks_on("Leave")
        await player.clicks_on("New")
        await player.clicks_on("Puzzles")
        await player.sees("Find the best move")
        await player.clicks(player.cell(WASTE), button=3)
        await player.sees("Right")
        await player.clicks_on("Leave")
        assert player.at == "TableScreen"


@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
async def test_a_click_on_the_graph_jumps_to_its_move(sit, library, size):
    async with sit(reviewed(library), size) as player:
        await player.types("l", "d")
        await player.sees("Chance to win 50%")
        graph = player.app.screen.query_one("ChanceGraph").region
        await player.clicks((graph.right - 2, graph.y + 2))
        assert player.app.screen.game.index == 19
        await player.clicks((graph.x + 1, graph.y + 2))
        assert player.app.screen.game.index == 0


async def test_a_wins_review_sets_the_player_beside_the_shortest_line_and_the_coach(sit, library):
    ending = played(TWO_PASSES, LAST_PASS, "1-f 1-f 2-f").position
    async with sit(library.deal_position(TWO_PASSES, ending)) as player:
        await player.types("w", "f", "l", "d")
        await player.until(lambda: "The coach won this deal too" in words_on(player))
        assert "No shorter win than yours was found" in words_on(player)
        await player.types("escape")
        assert "Next deal" in player.text and not re.search("coach|[sS]hort", player.text)


async def test_recent_games_are_worked_out_at_the_table_and_then_the_solver_rests(sit, library, monkeypatch):
    monkeypatch.setattr("dnieper_tui.play.reviews.queue.RECENT_GAMES", 20)
    give_up(library, 10)  # It cannot be won, so the coach need not play it.
    async with sit(library.deal(library.settings.rules("dnipro"), 1)) as player:
        await player.until(lambda: not library.reviews.wanting(20))
        await player.until(lambda: not any(worker.is_running for worker in player.app.workers))
    assert Statistics(library).reviewed(Scope())[0].coach_won is False


async def test_a_players_own_key_wins_over_the_one_for_puzzles(sit, library):
    keys_file().write_text('undo = "z"')
    async with sit(reviewed(library)) as player:
        await player.types("z")
        assert player.session.game.index == 18
        await player.types("n")
        await player.clicks_on("Puzzles")
        await player.sees("Find the best move")
