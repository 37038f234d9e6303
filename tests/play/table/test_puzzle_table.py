from datetime import timedelta

import pytest
from sqlalchemy import text

from dnieper_tui.engine.cards import UNSEEN
from dnieper_tui.engine.catalogue import GAMES
from dnieper_tui.engine.stock import seen_cards
from dnieper_tui.engine.view import shows_unseen, view_of
from dnieper_tui.play.reviews.queue import ReviewQueue
from dnieper_tui.play.reviews.reviewer import Reviewer
from dnieper_tui.play.table.puzzle_table import PuzzleTable
from dnieper_tui.solver.process.review_jobs import MakePuzzle, ReviewFurther
from dnieper_tui.solver.results.review import Puzzle
from tests.support.formats import rows
from tests.support.known_games import played
from tests.support.sessions import DNIEPER, give_up, reviewed
from tests.support.tables import table as laid_out

BETTER, MISTAKE = "better", "d"


def sitting(library):
    return PuzzleTable(library, ReviewQueue(library))


def answer(table, move):
    table.play_written(str(table.attempt.puzzle.better[0]) if move == BETTER else move)
    while table.state == "marking":
        table.take_answer(table.job, table.job.run())
    return table


def fresh(library, position, mistake, better, rules=DNIEPER):
    table, moves = (
        sitting(library),
        (tuple(played(rules, position, each).moves) for each in (mistake, better)),
    )
    assert isinstance(table.job, MakePuzzle)
    table.take_answer(table.job, Puzzle(rules, view_of(position).known, *moves))
    return table


def test_a_mistake_becomes_a_puzzle_that_holds_no_unseen_card(library):
    session = reviewed(library)
    table = sitting(library)
    assert table.due == 1
    assert table.position == view_of(session.game.positions[17]).known._replace(points=0)
    assert "??" in rows(library.database.folder.database)["puzzles"][0]["position"]


def test_one_that_is_right_the_first_time_is_learnt(library):
    reviewed(library)
    assert answer(sitting(library), BETTER).state == "right"
    assert library.puzzles.count_due("9999-01-01") == 0


def test_a_missed_one_comes_back_after_a_growing_interval(library, calendar):
    reviewed(library)
    assert answer(sitting(library), MISTAKE).message.text.endswith("This puzzle comes back tomorrow.")
    for days in (1, 3, 7, 21):
        calendar[0] += timedelta(days=days - 1)
        assert sitting(library).due == 0
        calendar[0] += timedelta(days=1)
        assert answer(sitting(library), BETTER).state == "right"
    assert library.puzzles.count_due("9999-01-01") == 0


def test_only_the_first_answer_counts(library):
    reviewed(library)
    table = answer(sitting(library), MISTAKE)
    table.do("undo")
    assert answer(table, BETTER).message.text.endswith("comes back tomorrow.")


@pytest.mark.parametrize(("first", "second", "due"), [(MISTAKE, BETTER, 1), (BETTER, MISTAKE, 0)])
def test_of_two_windows_at_one_puzzle_the_first_answer_counts(library, other, first, second, due):
    reviewed(library)
    here, there = sitting(library), sitting(other)
    answer(here, first)
    assert ("comes back tomorrow" in answer(there, second).message.text) == bool(due)
    assert library.puzzles.count_due("9999-01-01") == due


def test_two_windows_that_review_one_game_make_one_puzzle_and_keep_its_place(library, other):
    session = reviewed(library)
    review = Reviewer(other, session.saved, session.game).review
    answer(sitting(library), MISTAKE)
    Reviewer(other, session.saved, session.game).take_answer(review)
    assert [each.wait for each in other.puzzles.due("9999-01-01", 5)] == [1]


def test_enter_after_the_answer_is_shown_stays_on_the_puzzle(library):
    reviewed(library)
    table = sitting(library)
    table.do("hint")
    table.take_answer(table.job, table.job.run())
    table.do("pick")
    assert table.state == "asking"
    assert answer(table, BETTER).state == "right"


def test_asking_for_the_answer_is_a_miss(library):
    reviewed(library)
    table = sitting(library)
    table.do("hint")
    table.take_answer(table.job, table.job.run())
    assert table.message.text.startswith("Better: J♣ onto Q♦.")
    assert table.attempt.saved.wait == 1


def test_a_skipped_one_stays_due(library):
    reviewed(library)
    table = sitting(library)
    table.do("next_deal")
    assert table.hidden
    assert sitting(library).state == "asking"


def test_reviewing_a_game_again_leaves_its_puzzle_where_it_was(library):
    reviewed(library)
    answer(sitting(library), BETTER)
    reviewed(library)
    assert sitting(library).due == 0


def test_puzzles_touch_no_game_and_no_streak(library):
    reviewed(library)
    before = rows(library.database.folder.database)
    answer(sitting(library), MISTAKE)
    after = rows(library.database.folder.database)
    assert [name for name in before if before[name] != after[name]] == ["puzzles"]


def test_recent_games_are_looked_through_before_a_fresh_one_is_made(library):
    give_up(library, 1)
    assert isinstance(sitting(library).job, ReviewFurther)


def test_a_garbled_one_is_passed_over(library):
    reviewed(library)
    with library.database.writing() as connection:
        connection.execute(text("UPDATE puzzles SET position = '{'"))
    assert sitting(library).hidden


@pytest.mark.parametrize(("move", "kept"), [(MISTAKE, 1), (BETTER, 0)])
def test_a_fresh_one_is_kept_only_if_it_is_missed(library, move, kept):
    answer(fresh(library, DNIEPER.deal(1), "d", "7-f"), move)
    assert library.puzzles.count_due("9999-01-01") == kept


@pytest.mark.parametrize(("game", "move"), [("dnieper", "7-f"), ("dnieper", "d"), ("dnipro", "d")])
def test_an_answer_shows_no_card_that_had_not_been_seen(library, game, move):
    rules = GAMES[game]
    table = fresh(library, rules.deal(1), move, move, rules)
    table.play_written(move)
    assert UNSEEN in table.position.stock
    assert not shows_unseen(table.position)


def test_draws_and_moves_that_can_be_moved_back_decide_nothing(library):
    position = laid_out("<2D> 8H 7S", "<3D> 8D", waste="KD", stock="QD JD 7C", pass_number=2)
    table = fresh(library, position, "d d", "d w-2")
    table.play_written("1-2")
    assert table.message.text == "That decides nothing yet. Go on."
    table.play_written("d")
    assert table.state == "asking"
    table.play_written("w-1")
    assert table.state == "marking"


def test_in_the_first_pass_the_cards_that_come_round_again_are_told_apart(library):
    game = reviewed(library).game
    assert sitting(library).stock.cards == seen_cards(DNIEPER, game.positions[17])


def test_a_miss_starts_the_intervals_again_from_one_day(library, calendar):
    reviewed(library)
    waits = []
    for move in (MISTAKE, BETTER, BETTER, MISTAKE, BETTER):
        waits.append(answer(sitting(library), move).attempt.saved.wait)
        calendar[0] += timedelta(days=waits[-1])
    assert waits == [1, 3, 7, 1, 3]


def test_a_fresh_one_that_was_missed_is_learnt_like_any_other(library, calendar):
    answer(fresh(library, DNIEPER.deal(1), "d", "7-f"), MISTAKE)
    for days in (1, 3, 7, 21):
        calendar[0] += timedelta(days=days)
        assert answer(sitting(library), BETTER).state == "right"
    assert library.puzzles.count_due("9999-01-01") == 0


def test_the_marking_of_an_answer_that_was_taken_back_is_dropped(library):
    reviewed(library)
    table = sitting(library)
    table.do("hint")
    job = table.job
    table.do("undo")
    table.take_answer(job, job.run())
    assert table.state == "asking"
    assert table.attempt.saved.tried_at is None
