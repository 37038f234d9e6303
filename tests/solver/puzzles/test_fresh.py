import random
from functools import cache, reduce
from itertools import count

import pytest

from dnieper_tui.engine.cards import KING, UNSEEN
from dnieper_tui.engine.catalogue import GAMES, rules_for
from dnieper_tui.engine.view import knowable
from dnieper_tui.solver.lines.steps import steps_of
from dnieper_tui.solver.puzzles import fresh
from dnieper_tui.solver.puzzles.build import from_stored
from dnieper_tui.solver.puzzles.fresh import fresh_puzzle, puzzles_of_deal
from dnieper_tui.solver.results.judgement import HABITS
from dnieper_tui.solver.results.puzzle import LEVELS, Knack, Puzzle, rules_to_train
from dnieper_tui.solver.results.puzzle_words import idea_in_words
from tests.support.following import rearranged

DNIEPER, NATIONALE, DNIPRO, NATION = GAMES.values()
EASY, HARD = (1, 2), (3, 4, 5)
# Each search starts at a deal that spares it a wait.
KINDS = [
    (DNIEPER, EASY, 1),
    (DNIEPER, HARD, 97),
    (NATIONALE, (1,), 28),
    (NATIONALE, HARD, 21),
    (DNIPRO, HARD, 1),
    (NATION, (1,), 21),
    (rules_for("nationale", passes=1), EASY, 1),
    (rules_for("dnieper", passes=3, runs="whole", take_back=True), HARD, 26),
]
ON_HABITS = {
    "too soon": (3, {"wrong twin", "sent up", "regrouped", "wrong king", "covered"}),
    "regrouped": (2, {"regroup", "regrouped"}),
    "sent up": (57, {"sent up"}),
    "wrong twin": (3, {"wrong twin"}),
    "wrong king": (79, {"wrong king"}),
    "covered": (21, {"covered"}),
    "passed": (1, {"passed"}),
    "overlooked": (26, {"split", "take back"}),
}


@cache
def first_found(rules, levels, first, habit=None):
    return next(found for deal in count(first) if (found := puzzles_of_deal(rules, deal, levels, habit)))


def check(puzzle):
    """Check that the solution reaches the goal however the unseen cards lie, and has the idea in it."""
    rules = puzzle.rules
    assert UNSEEN not in puzzle.position.stock
    for seed in range(3):
        start = rearranged(reduce(rules.play, puzzle.moves, rules.deal(puzzle.deal)), seed)
        assert knowable(start) == puzzle.position
        end = reduce(rules.play, puzzle.solution, start)
        assert end.won if puzzle.goal == "win" else sum(end.down) == sum(start.down) - 1
    assert "unseen" not in idea_in_words(puzzle.idea) if puzzle.idea else puzzle.goal == "win"
    if isinstance(puzzle.idea, Knack):
        moved = {each.card for each in steps_of(rules, puzzle.position, puzzle.solution)}
        assert puzzle.idea.cards[0] in moved


@pytest.mark.parametrize(("rules", "levels", "first"), KINDS)
def test_a_puzzle_has_a_level_that_was_wanted_and_a_solution_that_hangs_on_no_unseen_card(
    rules, levels, first
):
    for puzzle in first_found(rules, levels, first):
        assert puzzle.level in levels
        check(puzzle)


@pytest.mark.parametrize("habit", HABITS)
def test_each_habit_has_puzzles_whose_idea_trains_it(habit):
    first, ideas = ON_HABITS[habit]
    for puzzle in first_found(rules_to_train(habit, DNIEPER), LEVELS, first, habit):
        assert puzzle.idea.kind in ideas
        check(puzzle)
        if habit == "wrong king":
            assert puzzle.idea.moved.rank == puzzle.idea.needed.rank == KING


@pytest.mark.parametrize(
    ("habit", "rules", "needed"),
    [
        ("regrouped", NATIONALE, rules_for("nationale", draw=3)),
        ("sent up", NATIONALE, rules_for("nationale", take_back=False)),
        ("passed", DNIEPER, rules_for("dnieper", passes=2)),
        ("overlooked", rules_for("nationale", passes=1), NATIONALE),
        ("wrong king", NATION, DNIEPER),
        (None, NATION, NATION),
    ],
)
def test_a_habit_changes_the_rules_only_as_far_as_it_must(habit, rules, needed):
    assert rules_to_train(habit, rules) == needed


def test_a_fresh_puzzle_that_was_stored_comes_back_the_same():
    puzzle = first_found(DNIEPER, HARD, 97)[0]
    again = from_stored(Puzzle(DNIEPER, puzzle.position, puzzle.solution))
    assert (again.goal, again.level, again.idea) == (puzzle.goal, puzzle.level, puzzle.idea)


def test_nationale_has_both_goals():
    assert [first_found(NATIONALE, *each)[0].goal for each in (((1,), 28), (HARD, 21))] == ["win", "turn up"]


def test_only_some_deals_give_a_hard_puzzle_on_regrouping_unless_that_is_the_habit(monkeypatch):
    def ideas(habit=None):
        return [each.idea.kind for each in puzzles_of_deal(DNIEPER, 97, {3}, habit)]

    assert ideas() == ["regroup"]
    monkeypatch.setattr(fresh, "_SHARE_FOR_COMMON_IDEAS", 0)
    assert (ideas(), ideas("regrouped")) == ([], ["regroup"])


def test_a_search_that_is_out_of_time_gives_the_nearest_level_that_it_has_found():
    puzzle = fresh_puzzle(rules_for("dnieper", passes=1), level=5, rng=random.Random(1), seconds=0)
    assert puzzle.level in range(1, 5)
