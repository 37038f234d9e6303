from dataclasses import replace

import pytest
from sqlalchemy import text

from dnieper_tui.engine.cards import BY_CODE
from dnieper_tui.play.errors import StorageError
from dnieper_tui.play.history.statistics import Scope, Statistics
from dnieper_tui.play.reviews import queue
from dnieper_tui.play.reviews.queue import ReviewQueue
from dnieper_tui.play.reviews.reviewer import Reviewer
from dnieper_tui.solver.results.review import DealReport, Review
from dnieper_tui.solver.results.verdict import TurningPoint
from dnieper_tui.storage.stores.results import Reviewed
from tests.support.sessions import DNIEPER, give_up, lose, play, reviewed


def reviewer_of(library, game_id=1):
    return Reviewer(library, *library.load(game_id))


def work_through(library):
    """The ids of the games that get reviewed, each with an answer that needs no search."""
    work, done = ReviewQueue(library), []
    while reviewer := work.next_reviewer():
        reviewer.take_answer(Review("done"))
        reviewer.take_answer(DealReport(searched=True, coach_won=False))
        done.append(reviewer.saved.id)
    return done


def test_a_second_look_needs_no_job(library):
    reviewed(library)
    reviewer = reviewer_of(library)
    assert reviewer.job is None
    assert reviewer.review.mistakes[17].cause.kind == "passed"
    assert reviewer.review.chances[-2:] == (0.25, 0)
    assert reviewer.report_lines == ["The coach won this deal"]


def test_a_stored_review_is_the_one_that_was_worked_out(library):
    session = library.deal(library.settings.rules("nation"), 1004)
    play(session, str(session.rules.legal_moves(session.game.position)[0])).give_up()
    assert reviewer_of(library).finish_review() == reviewer_of(library).review


def test_a_game_that_has_changed_is_reviewed_again_but_keeps_its_deal_report(library):
    session = reviewed(library)
    session.undo()
    session.give_up()
    assert not reviewer_of(library).review.done
    assert reviewer_of(library).report.done


@pytest.mark.parametrize("garbled", ["", "[]", '{"edition":1}', '{"edition":0}', "null"])
def test_a_garbled_review_is_worked_out_again(library, garbled):
    reviewed(library)
    with library.database.writing() as connection:
        connection.execute(text("UPDATE reviews SET lesson = :garbled"), {"garbled": garbled})
    assert reviewer_of(library).review == Review()


def test_only_recent_results_are_worked_through_newest_first_and_once(library, monkeypatch):
    monkeypatch.setattr(queue, "RECENT_GAMES", 2)
    give_up(library, 1), give_up(library, 2), give_up(library, 3)
    give_up(library, 3), play(library.deal(DNIEPER, 4), "d")  # practice, and unfinished
    assert work_through(library) == [3, 2]
    assert work_through(library) == []


def test_the_work_ends_when_nothing_can_be_stored_or_a_game_cannot_be_read(library, monkeypatch):
    def refuse(*_):
        raise StorageError("The disk is full.", "")

    give_up(library, 1), give_up(library, 2), give_up(library, 3)
    with library.database.writing() as connection:
        connection.execute(text("UPDATE games SET pack = 'x' WHERE id = 2"))
    monkeypatch.setattr(library.reviews, "save", refuse)
    monkeypatch.setattr(library.reviews, "save_report", refuse)
    assert work_through(library) == [3, 1]


def test_skill_counts_reviewed_results_since_the_last_reset(library):
    reviewed(library), lose(library)
    day = library.load(1)[0].ended_on
    assert Statistics(library).reviewed(Scope()) == [Reviewed(False, True, ["passed"], day)]
    assert Statistics(library).reviewed(Scope("nationale")) == []
    library.reset_statistics()
    assert Statistics(library).reviewed(Scope()) == []


def mistakes(library):
    return [each.mistakes for each in Statistics(library).reviewed(Scope())]


def test_a_mistake_that_was_taken_back_is_counted_no_more(library):
    session = reviewed(library)
    assert mistakes(library) == [["passed"]]
    win = reviewer_of(library).review.turning_point.win
    session.rewind(17)
    play(session, " ".join(map(str, win)))
    assert mistakes(library) == []
    reviewer_of(library).take_answer(Review("done"))
    assert mistakes(library) == [[]]


def test_a_mistake_is_counted_though_a_practice_copy_made_its_puzzle(library):
    reviewed(library)
    with library.database.writing() as connection:
        connection.execute(text("UPDATE puzzles SET source = 'another game'"))
    assert mistakes(library) == [["passed"]]


def test_every_field_of_a_review_is_stored(library):
    reviewed(library)
    review = replace(reviewer_of(library).review, hung_on=BY_CODE["5H"])
    assert [name for name, value in vars(review).items() if value == getattr(Review(), name)] == [
        "suspects",
        "looked_at",
    ]
    (reviewer := reviewer_of(library)).take_answer(review)
    reviewer.take_answer([False])
    assert reviewer_of(library).review == review


@pytest.mark.parametrize(
    ("found", "noted"), [("winnable", "winnable"), ("unwinnable", "unwinnable"), ("unknown", None)]
)
def test_a_review_notes_what_it_proves_about_the_deal(library, found, noted):
    give_up(library, 1)
    reviewer_of(library).take_answer(Review("done", TurningPoint(found)))
    assert library.load(1)[0].verdict == noted
