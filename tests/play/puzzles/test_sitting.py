import random
from dataclasses import replace

import pytest

from dnieper_tui.play.puzzles.sitting import after_a_puzzle, level_at
from dnieper_tui.play.reviews.queue import ReviewQueue
from dnieper_tui.play.table.puzzle_table import PuzzleTable
from dnieper_tui.solver.jobs import extend_review, find_puzzles
from dnieper_tui.solver.results.judgement import HABITS
from dnieper_tui.ui.input.keys import Keys
from tests.support.puzzles import SOURCE, settled, store, two_kings
from tests.support.sessions import DNIEPER, give_up


@pytest.fixture(autouse=True)
def same_deals():
    random.seed(1)


def sitting(library, **choices):
    return settled(PuzzleTable(library, ReviewQueue(library), **choices))


def solve(table):
    for move in table.attempt.puzzle.solution:
        if table.takes_moves:
            table.play_written(str(move))
    assert settled(table).state == "right"


def then(table, action):
    table.do(action)
    return settled(table)


def idle(table):
    """Run the jobs of a table whose player is thinking, and give their kinds."""
    kinds = set()
    while job := table.job:
        kinds.add(job.task)
        table.take_answer(job, job.run())
    return kinds


def test_a_sitting_ends_after_five_with_a_tally_and_keeps_only_the_fresh_one_that_was_missed(library):
    table = sitting(library, level=1)
    for step in (solve, solve, lambda _: then(table, "hint"), lambda _: None, solve):
        assert table.attempt.puzzle.level == 1
        step(table)
        then(table, "next_deal")
    display = table.display(Keys())
    assert (display.box.text, display.headings[0][1]) == ("3 of 4 solved at the first try", "●●✕-●")
    rows = display.box.details
    assert {row.split(":")[0] for row in rows[:-1]} == {"Solved", "Missed"} and len(set(rows)) == len(rows)
    assert (rows[-1], display.box.facts[1]) == ("Skipped: 1 puzzle", "1 comes back tomorrow")
    assert display.bare
    assert library.puzzles.count_due("9999-01-01") == 1
    assert then(table, "pick").title.startswith("Puzzle 1 of 5")


def test_the_level_follows_the_results_and_is_kept(library):
    table = sitting(library)
    for _ in range(2):
        solve(table)
        then(table, "next_deal")
    assert PuzzleTable(library, ReviewQueue(library)).sitting.level == 2


@pytest.mark.parametrize(
    ("points", "level", "solved", "then_at"),
    [
        (6, 2, True, 3),
        (8, 3, False, 2),
        (6, 1, True, 2),
        (8, 5, False, 3),
        (0, 1, False, 1),
        (19, 5, True, 5),
    ],
)
def test_an_easier_puzzle_solved_or_a_harder_one_missed_moves_no_level(points, level, solved, then_at):
    assert level_at(after_a_puzzle(points, level, solved)) == then_at


def test_the_next_is_found_while_the_player_thinks_and_so_is_the_first_of_the_next_sitting(library):
    table = sitting(library, level=2)
    idle(table)
    later = PuzzleTable(library, ReviewQueue(library), level=2)
    assert len(later.job.args[2]) == 1 and later.job.run()
    ideas = {table.attempt.puzzle.idea.kind}
    table.do("next_deal")
    assert not table.waiting and table.attempt.puzzle.idea.kind not in ideas


@pytest.mark.parametrize("garbled", [7, [7, ["x", 1], [0, 1], [1, 2, 3]]])
def test_garbled_spares_and_points_are_passed_over(library, garbled):
    sitting(library, level=1)
    spares = dict.fromkeys(library.settings.spare_puzzles, garbled)
    library.change_settings(spare_puzzles=spares, puzzle_points={"dnieper": "x"})
    assert sitting(library).attempt.puzzle.level == 1


def test_a_game_or_a_level_that_is_asked_for_leaves_other_due_puzzles_out(library):
    store(library, two_kings())
    assert sitting(library, rules=DNIEPER).attempt.puzzle.rules == DNIEPER
    assert sitting(library, level=1).attempt.puzzle.deal


def test_a_sitting_on_a_habit_has_own_mistakes_of_that_kind_first_and_then_puzzles_that_train_it(library):
    store(
        library, replace(two_kings(), position=two_kings().position._replace(pass_number=3)), kind="covered"
    )
    store(library, two_kings(), kind="passed", source=SOURCE, made_on="2001-01-01")
    table = sitting(library, habit="passed")
    assert table.message.text == f"Turn up a card. The habit: {HABITS['passed']}"
    assert "Your game of Nationale" in table.title and library.puzzles.count_due("9999-01-01") == 2
    for _ in range(4):
        assert then(table, "next_deal").attempt.puzzle.idea.kind == "passed"
        assert table.title.endswith("Dnieper · draw 3 · 2 passes")
    missed = then(table, "hint").attempt.puzzle
    assert then(table, "next_deal").is_over and table.title == "Puzzles · Do not pass a card"
    (kept,) = (each for each in library.puzzles.due("9999-01-01", 9) if each.tried_at)
    assert (kept.kind, kept.better.split()) == ("passed", [str(move) for move in missed.solution])


def test_spare_puzzles_of_a_habit_are_kept_apart_from_the_others(library):
    sitting(library, level=1)
    sitting(library, level=1, habit="passed")
    assert len(library.settings.spare_puzzles) == 2


def test_recent_games_are_reviewed_while_the_player_thinks_and_not_before_the_first_puzzle(library):
    give_up(library, 10)
    table = sitting(library, level=1)
    assert library.reviews.wanting(20, with_report=False)
    assert extend_review in idle(table) and not library.reviews.wanting(20, with_report=False)


def test_a_level_that_is_never_found_gives_way_to_the_nearest_and_the_player_is_told(library):
    table, waits = PuzzleTable(library, ReviewQueue(library), level=5), []
    found = [each for deal in range(1, 9) for each in find_puzzles(DNIEPER, frozenset({1}), (deal,)).run()]
    for _ in range(2):
        waits.append(0)
        while table.waiting:
            table.take_answer(table.job, [found.pop()] if waits[-1] == 0 else [])
            waits[-1] += 1
        assert table.message.text.endswith("No puzzle of level 5 was found in time, so this is level 1.")
        table.do("next_deal")
    assert waits == [40, 3]
