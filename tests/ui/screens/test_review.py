"""The review's screen: how it opens, and how it plays a better line."""

import re
from dataclasses import replace

import pytest

from dnieper_tui.engine.cards import BY_CODE, UNSEEN
from dnieper_tui.engine.catalogue import GAMES
from dnieper_tui.engine.moves import DRAW
from dnieper_tui.engine.view import view_of
from dnieper_tui.play.reviews.reviewer import Reviewer
from dnieper_tui.solver.results.judgement import HABITS, Cause, Judgement
from dnieper_tui.solver.results.review import Review
from dnieper_tui.solver.results.verdict import TurningPoint
from dnieper_tui.ui.board.motion import flights
from dnieper_tui.ui.screens.watching import viewer
from tests.support.sessions import DNIEPER, give_up, lose, play, reviewed, win

SIZES = [(60, 20), (80, 24), (120, 40)]


def under_the_board(player):
    region = player.app.screen.query_one("ReplayScreen > Commentary").region
    return [line.strip() for line in player.text.split("\n")[region.y : region.bottom] if line.strip()]


def words_under_the_board(player):
    return " ".join(" ".join(under_the_board(player)).split())


def a_card_move(session):
    return next(move for move in session.rules.legal_moves(session.game.positions[0]) if move != DRAW)


def store(library, session, review):
    reviewer = Reviewer(library, session.saved, session.game)
    reviewer.take_answer(review)
    if job := reviewer.puzzle_job:
        reviewer.take_answer([False] * len(job.args[0]))


def given_up_with(library, moves, review):
    session = play(library.deal(DNIEPER, 120270102), moves)
    session.give_up()
    store(library, session, review)
    return session


@pytest.fixture
def two_mistakes(library):
    """Give the reviewed game with a mistake at move 1 too, where drawing and moving a card was better."""
    session = reviewed(library)
    reviewer = Reviewer(library, session.saved, session.game)
    better = DRAW, DRAW, a_card_move(session)
    review, first = reviewer.review, Judgement("mistake", better, chances=(0.6, 0.5))
    store(
        library,
        session,
        replace(review, chances=(0.6, *review.chances[1:]), judged={0: first} | review.judged),
    )
    return session


@pytest.mark.parametrize("size", SIZES)
async def test_it_opens_on_a_sentence_and_its_habit_with_the_rest_a_key_away_or_beside(
    sit, library, two_mistakes, size
):
    note = Reviewer(library, two_mistakes.saved, two_mistakes.game).notes[1]
    rest = ["Better: J♣ onto Q♦", "Chance to win", "The deal could", "18 mistake", "draw ×"]
    async with sit(two_mistakes, size) as player:
        await player.types("l")
        await player.sees("Move 18: You drew")
        assert words_under_the_board(player) == f"{note.sentence} {note.habit} m Show me"
        assert [each for each in rest if each in player.text] == (rest if size == (120, 40) else [])
        await player.types("d")
        await player.until(lambda: all(each in player.text for each in rest))
        await player.clicks_on("Show me")
        await player.sees("Next: J♣ onto Q♦")
        assert player.board.display
        await player.clicks_on("Try again")
        assert (player.session.saved.id, player.session.game.index) == (1, 17)


def at_move_one(judged, **turn):
    return Review("done", TurningPoint("winnable", 0, (DRAW,), 1), judged={0: judged}, **turn)


RISK = Cause("too soon", "regrouped before a look", BY_CODE["AC"])
OPENINGS = {
    "a risk": (
        at_move_one(Judgement("risk", (DRAW,), RISK)),
        f"cost the game. {HABITS['too soon']} m Show me",
    ),
    "bad luck": (at_move_one(Judgement()), "and lost by bad luck. m Show me"),
    "given up": (Review("done", TurningPoint("winnable", 1, (DRAW,))), "be won when it ended. m Show me"),
    "hopeless": (Review("done", TurningPoint("unwinnable")), "however it was played."),
}


@pytest.mark.parametrize("name", OPENINGS)
async def test_every_kind_of_review_opens_on_three_lines_at_most(sit, library, name):
    review, ending = OPENINGS[name]
    async with sit(given_up_with(library, "d", review)) as player:
        await player.types("l")
        await player.until(lambda: words_under_the_board(player).endswith(ending))
        assert len(under_the_board(player)) <= 3 and player.board.region.width == 80


@pytest.mark.parametrize("game", ["dnipro", "nation"])
async def test_a_win_opens_on_one_line_and_says_that_there_is_nothing_to_show(sit, library, game):
    session = win(library, game)
    store(library, session, Review("done"))
    async with sit(session) as player:
        await player.types("l")
        await player.until(lambda: under_the_board(player) == [f"Won in {session.game.index} moves."])
        await player.types("m")
        await player.sees("This review has no better line")


async def test_a_review_that_is_being_worked_out_says_only_that(sit, library, monkeypatch):
    monkeypatch.setattr(Reviewer, "job", None)
    async with sit(give_up(library, 1)) as player:
        await player.types("l", "m", "b", "tab")
        await player.until(lambda: under_the_board(player) == ["Looking for the move that lost the game…"])


@pytest.mark.parametrize("keys", ["b m", "home m", "b h"])
async def test_the_win_is_shown_after_b_and_away_from_any_note(sit, library, keys):
    async with sit(reviewed(library)) as player:
        await player.types("l", *keys.split())
        await player.sees("A way to win")
        assert player.app.screen.first == 17
        await player.types("escape", "tab")
        await player.sees("Move 18: You drew")


async def test_at_80x24_nothing_beside_or_under_the_board_touches_an_edge(sit, two_mistakes):
    async with sit(two_mistakes) as player:
        await player.types("l", "d")
        await player.sees("18 mistake +-25")
        lines, screen = player.text.split("\n"), player.app.screen
        for x, y, width, height in (screen._side.region, screen._under.region):
            assert {line[x] + line[x + width - 1] for line in lines[y:23][:height]} <= {"  "}
        assert all(label in lines[-1] for label in ("Notes", "Try again", "Less", "Leave"))


async def test_a_long_note_hides_no_card(sit, two_mistakes):
    async with sit(two_mistakes, (60, 22)) as player:
        await player.types("l", "tab", "tab")
        await player.sees("Move 18: You drew")
        lowest = max(slots[-1].box.bottom for slots in player.board.arranged().slots.values())
        assert player.board.region.y + lowest <= player.app.screen._under.region.y


async def test_tab_goes_round_the_notes_and_a_lucky_card_is_told_only_from_the_graph(sit, two_mistakes):
    async with sit(two_mistakes, (120, 40)) as player:
        await player.types("l")
        for key, number in (("tab", 1), ("tab", 18), ("shift+tab", 1)):
            await player.types(key)
            await player.sees(f"Move {number}[:,] ")
        await player.clicks_on("▼")
        await player.sees("Unlucky: move 19 showed")
        await player.types("left")
        await player.sees("No win was left here")


@pytest.mark.parametrize("key", "mh")
async def test_one_key_plays_the_line_and_returns_by_itself(sit, library, monkeypatch, key):
    monkeypatch.setattr(viewer, "STEP_SECONDS", 0.05)
    async with sit(reviewed(library)) as player:
        await player.types("l")
        await player.sees("m Show me")
        before = player.board.position
        await player.types(key)
        await player.until(lambda: len(player.board.position.waste) < len(before.waste))
        await player.sees("m Show me")
        assert (player.board.position, player.app.screen.playing) == (before, False)


@pytest.mark.parametrize("size", SIZES)
async def test_a_line_is_stepped_by_mouse_and_shows_no_unseen_card(sit, two_mistakes, size):
    async with sit(two_mistakes, size) as player:
        await player.types("l", "tab")
        await player.clicks_on("Move 1, ")
        await player.clicks_on("Forward")
        await player.sees("Instead, step 1 of 2: draw twice")
        assert player.board.position.waste == (UNSEEN,) * 6
        await player.clicks_on("Leave")
        await player.sees("Move 1, ")
        assert player.board.position == two_mistakes.game.positions[0]


async def test_a_row_that_a_line_deals_stays_face_down_and_nothing_flies(sit, library):
    session = give_up(library, 13, GAMES["dnipro"])
    store(library, session, Review("done", judged={0: Judgement("mistake", (a_card_move(session), DRAW))}))
    async with sit(session) as player:
        await player.types("l", "h", "right", "right")
        await player.sees("step 2 of 2: deal a row")
        assert player.board.position.columns[0][-1] == UNSEEN
        before = session.rules.after(view_of(session.game.positions[0]).known, a_card_move(session))
        assert not flights(session.rules, before, player.board.position)


@pytest.mark.parametrize(("key", "index"), [("enter", 17), ("l", 0)])
async def test_from_the_games_screen_a_review_opens_on_its_note_and_a_replay_at_the_deal(
    sit, library, key, index
):
    async with sit(reviewed(library)) as player:
        await player.types("g", key)
        await player.sees("Move 18: " if index else "The deal could be")
        assert player.app.screen.game.index == index


async def test_the_board_and_both_lists_mark_the_move_of_the_note_and_a_lone_draw_is_not_offered(
    sit, library
):
    review = Review("done", judged={3: Judgement("mistake", (DRAW,))})
    async with sit(given_up_with(library, "d d w-f w-f", review)) as player:
        await player.types("l")
        await player.sees("Move 4, 2♣")
        assert "Show me" not in player.text
        await player.types("d", "m")
        await player.sees("This move has no better line")
        assert re.search("4♥.*2♥.*► ?2♣.*◄", player.text)
        assert player.board.marks.named == (BY_CODE["2C"],)
        gold = player.board.look.accent.lower()
        lit = [
            "".join(each.text for each in strip if each.style.bgcolor and each.style.bgcolor.name == gold)
            for strip in player.strips
        ]
        assert [row.split()[:2] for row in lit if row] == [["✕", "4"], ["✕", "4"]]


async def test_a_game_that_could_still_be_won_lists_no_move_past_its_last(sit, library):
    review = Review("done", TurningPoint("winnable", 1, (DRAW,)))
    async with sit(given_up_with(library, "d", review)) as player:
        await player.types("l", "d")
        await player.sees("! still winnable")


async def test_a_deal_that_cannot_be_won_invites_no_other_try(sit, library):
    async with sit(lose(library)) as player:
        await player.types("l")
        await player.sees("Enter Go back")
