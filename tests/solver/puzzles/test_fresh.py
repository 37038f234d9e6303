import random
from functools import cache, reduce
from itertools import count

import pytest

from dnieper_tui.engine.cards import UNSEEN
from dnieper_tui.engine.catalogue import GAMES, rules_for
from dnieper_tui.engine.moves import DRAW
from dnieper_tui.engine.view import knowable
from dnieper_tui.solver.families import family_of
from dnieper_tui.solver.lines.steps import steps_of
from dnieper_tui.solver.puzzles.fresh import fresh_puzzle, puzzles_of_deal
from dnieper_tui.solver.puzzles.hasty import HastyPlayer
from dnieper_tui.solver.puzzles.posing import posed
from dnieper_tui.solver.results.puzzle import Knack, Puzzle
from dnieper_tui.solver.results.puzzle_words import idea_in_words
from tests.support.following import rearranged

DNIEPER, NATIONALE, DNIPRO, NATION = GAMES.values()
EASY, HARD = (1, 2), (3, 4, 5)
KINDS = [
    *((rules, EASY) for rules in GAMES.values()),
    (rules_for("nationale", passes=1), EASY),
    (DNIEPER, HARD),
    (NATIONALE, HARD),
    (rules_for("dnieper", passes=3, runs="whole", take_back=True), HARD),
]


@cache
def first_found(rules, levels):
    return next(found for deal in count(1) if (found := puzzles_of_deal(rules, deal, levels)))


def real_position(puzzle):
    return reduce(puzzle.rules.play, puzzle.moves, puzzle.rules.deal(puzzle.deal))


@pytest.mark.parametrize(("rules", "levels"), KINDS)
def test_a_solution_reaches_the_goal_however_the_unseen_cards_lie(rules, levels):
    for puzzle in first_found(rules, levels):
        assert puzzle.level in levels and UNSEEN not in puzzle.position.stock
        for seed in range(3):
            start = rearranged(real_position(puzzle), seed)
            assert knowable(start) == puzzle.position
            end = reduce(rules.play, puzzle.solution, start)
            assert end.won if puzzle.goal == "win" else sum(end.down) == sum(start.down) - 1


@pytest.mark.parametrize("rules", [rules for rules, levels in KINDS if levels == HARD])
def test_from_level_3_it_takes_three_card_moves_and_the_hasty_player_seldom_solves_it(rules):
    for puzzle in first_found(rules, HARD):
        player, rng = HastyPlayer(family_of(rules)), random.Random("not the tries that graded it")
        assert sum(move != DRAW for move in puzzle.solution) >= 3
        assert sum(player.reaches(puzzle.goal, real_position(puzzle), rng) for _ in range(20)) <= 4


@pytest.mark.parametrize(("rules", "levels"), KINDS)
def test_an_idea_names_only_seen_cards_and_its_own_are_played_in_the_solution(rules, levels):
    for puzzle in first_found(rules, levels):
        assert "unseen" not in idea_in_words(puzzle.idea)
        if isinstance(puzzle.idea, Knack):
            assert puzzle.idea.cards[0] in {
                each.card for each in steps_of(rules, puzzle.position, puzzle.solution)
            }


def test_a_fresh_puzzle_that_was_stored_comes_back_the_same():
    puzzle = first_found(DNIEPER, HARD)[0]
    again = posed(Puzzle(DNIEPER, puzzle.position, puzzle.solution))
    assert (again.goal, again.level, again.idea) == (puzzle.goal, puzzle.level, puzzle.idea)


def test_nationale_has_both_goals():
    goals = set()
    for deal in range(1, 100):
        goals |= {each.goal for each in puzzles_of_deal(NATIONALE, deal, {2})}
        if len(goals) == 2:
            return
    pytest.fail(f"It has only {goals}")


def test_a_search_that_is_out_of_time_gives_the_nearest_level_that_it_has_found():
    puzzle = fresh_puzzle(rules_for("dnieper", passes=1), level=5, rng=random.Random(1), seconds=0)
    assert puzzle.level in range(1, 5)
