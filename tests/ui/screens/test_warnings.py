"""The coach that speaks up, on the painted board."""

import asyncio
import re

import pytest

from dnieper_tui.engine.cards import BY_CODE
from dnieper_tui.engine.moves import STOCK
from dnieper_tui.play.table.coaching import GO_BACK, PLAY_ON, SHOW_BETTER
from dnieper_tui.solver.jobs import check_moves
from dnieper_tui.solver.results.cause_words import _WORDS, cause_in_words
from dnieper_tui.solver.results.judgement import Cause
from dnieper_tui.ui.board.notices import Notice, _message_lines
from tests.support.known_games import THROWN_AWAY
from tests.support.sessions import DNIEPER, before_the_wrong_king, nothing_to_draw, play, won_with_the_coach

WARNING = "The K♠ took the space that the K♦ needed"


@pytest.fixture(autouse=True)
def coach(library):
    library.change_settings(coach=True, taught=True, taught_draw_on=True, motion=False)


@pytest.mark.parametrize("by", ["keys", "mouse"])
async def test_show_me_takes_a_mistake_back_and_leads_through_the_better_moves(sit, library, by):
    async def takes(key, label):
        await (player.types(key) if by == "keys" else player.clicks_on(label))

    async with sit(before_the_wrong_king(library)) as player:
        await player.plays("w-4", by)
        await player.sees(f"(?s){WARNING}.*u Undo +m Show me +Esc Play on")
        assert player.board.marks.named == (BY_CODE["QS"],)  # The K♦ lies deep in the waste.
        await takes("m", "Show me")
        await player.sees("(?s)Moves 2 .*then Q♠ onto K♦.*Enter Play it")
        await player.plays("d", by)
        await player.sees("(?s)Moves 3 .*then Q♠ onto K♦.*Enter Play it")
        await takes("enter", "Play it")
        await player.until(lambda: player.session.game.position.down[6] == 5)
        assert "Play it" not in player.text
        assert (player.at, player.session.saved.aids) == ("TableScreen", "coach undo")


async def test_a_move_that_is_taken_back_and_made_again_is_let_be(sit, library):
    async with sit(before_the_wrong_king(library)) as player:
        await player.plays("w-4")
        await player.sees(WARNING)
        await player.clicks_on("Undo", last=False)
        await player.sees("Moves 2 ")
        assert WARNING not in player.text
        await player.types("r", "u", "w", "4")
        assert not player.app.screen.table.is_checking
        assert WARNING not in player.text


async def test_keys_never_wait_for_a_check_and_its_warning_outlasts_draws(sit, library, monkeypatch):
    async with sit(before_the_wrong_king(library)) as player:
        solver, answers, asked = player.app.context.solver, asyncio.Event(), []
        run = solver.run

        async def slowly(job):
            asked.append(job.task)
            await answers.wait()
            return await run(job)

        monkeypatch.setattr(solver, "run", slowly)
        await player.types("w", "4", "d")
        await player.sees("Moves 4 ")
        await player.until(lambda: asked[-1:] == [check_moves])
        answers.set()
        await player.sees(f"(?s){WARNING}.*b Back +m Show me")
        await player.types("b")
        await player.sees("Moves 2 ")
        assert player.session.saved.aids == "coach undo"


async def test_the_player_may_play_on_and_is_then_shown_the_ways_out(sit, library):
    async with sit(before_the_wrong_king(library)) as player:
        await player.plays("w-4")
        await player.sees(WARNING)
        await player.clicks_on("Play on")
        assert WARNING not in player.text
        await player.types("d")
        await player.sees("(?s)next to no chance is left.*b Rewind +u Undo +x Give up and review +Tab Next")
        await player.types("x")
        await player.until(lambda: player.session.status == "abandoned")


async def test_going_round_the_stock_past_a_move_is_told_and_the_card_is_lit(sit, library):
    async with sit(play(library.deal(DNIEPER, 1), "d " * 17)) as player:
        await player.types("d", "d")
        await player.sees("(?s)You have gone round the stock past a move that helps: A. up.*m Show me")
        assert [card.rank for card in player.board.marks.named] == [1]


async def test_a_draw_from_nothing_is_answered_with_the_move_that_helps(sit, library):
    async with sit(nothing_to_draw(library)) as player:
        await player.clicks(player.cell(STOCK))
        await player.sees("(?s)There is nothing to draw, but there is a move that helps.*m Show me")
        await player.clicks(player.cell(STOCK))
        await player.clicks_on("Show me")
        await player.sees("turns up a card.*Enter Play it")


async def test_nothing_is_said_over_a_dead_ends_banner(sit, library):
    deal, moves = THROWN_AWAY
    async with sit(play(library.deal(DNIEPER, deal), moves[:-2])) as player:
        await player.types("d")
        await player.sees("No useful moves left")
        assert not re.search("next to no chance|Show me", player.text)


async def test_every_sentence_fits_two_rows_beside_its_buttons(sit, library):
    async with sit(before_the_wrong_king(library)) as player:
        buttons = tuple(map(player.app.screen._offer, (GO_BACK, SHOW_BETTER, PLAY_ON)))
    moved, needed, freed = (BY_CODE[code] for code in ("9H", "JC", "TD"))
    for harm in _WORDS:
        sentence = cause_in_words(Cause("passed", harm, moved, (needed,), (), True, "gets out", freed, moved))
        assert len(_message_lines(Notice(sentence, buttons=buttons), 80)) <= 2, sentence


async def test_the_setting_turns_the_coach_off_and_the_game_stays_clean(sit, library):
    async with sit(before_the_wrong_king(library)) as player:
        await player.types("o")
        await player.clicks_on("keeps quiet")
        await player.types("escape", "w", "4", "ctrl+p", *"warnings")
        await player.sees("Warnings from the coach: turn on")
        await player.types("enter")
        await player.until(lambda: library.settings.coach)
        assert WARNING not in player.text
        assert player.session.saved.clean


@pytest.mark.parametrize("by", ["keys", "mouse"])
async def test_a_suggestion_stands_until_one_key_or_click_takes_it(sit, library, by):
    for deal in (1, 2, 3):
        won_with_the_coach(library, DNIEPER, deal)
    async with sit(library.deal(DNIEPER, 4), size=(60, 20)) as player:
        await player.clicks((1, 16))
        await player.sees(r"(?s)Shall the coach step back\?.*\+ Play alone +Esc No")
        await (player.types("+") if by == "keys" else player.clicks_on("Play alone"))
        await player.sees("The coach will keep quiet")
        assert not library.settings.coach
