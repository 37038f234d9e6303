from dataclasses import replace
from functools import reduce

import pytest

from dnieper_tui.engine.cards import BY_CODE
from dnieper_tui.engine.catalogue import GAMES, rules_for
from dnieper_tui.engine.moves import KING_FOUNDATIONS
from dnieper_tui.engine.words import describe
from dnieper_tui.play.saving_puzzles import read_moves
from dnieper_tui.solver.families import family_of
from dnieper_tui.solver.puzzles.build import from_stored, makes_a_puzzle
from dnieper_tui.solver.puzzles.choices import is_a_choice, mark
from dnieper_tui.solver.puzzles.goals import AT_LENGTH, line_to, progress
from dnieper_tui.solver.puzzles.hasty import HastyPlayer
from dnieper_tui.solver.results.puzzle import Progress
from dnieper_tui.solver.results.puzzle_words import idea_in_words, line_in_words, obstacle_in_words
from dnieper_tui.solver.results.verdict import never
from tests.support.puzzles import TWO_KINGS, WRONG_KING, puzzle_at, two_kings
from tests.support.tables import table

DNIEPER, NATIONALE, DNIPRO, NATION = GAMES.values()
FAR = ("9C", "9D", "9H", "9S")


def seen(*columns, **more):
    return table(*columns, pass_number=2, **more)


# The 10♣ can go up, but the 9♥ must lie on it first.
ONE_TEN_LEFT = seen("KH QC JH TC", "KC QH", "JC TH", "KS 8H", stock="7H 9H", foundations=(9, 13, 6, 12))


def turn_up(rules, position):
    known = puzzle_at(rules, position, "").position
    line = line_to(HastyPlayer(rules), "turn up", known, AT_LENGTH, never).moves
    return replace(puzzle_at(rules, position, "", goal="turn up"), solution=line)


def after(puzzle, moves):
    line = read_moves(puzzle.rules, puzzle.position, moves)
    return progress(puzzle, line, Progress("winnable", 0, puzzle.solution))


@pytest.mark.parametrize(
    ("rules", "position", "words"),
    [
        (NATIONALE, seen("<2C> 7H", "9D", stock="8S"), "Build a bridge: the 8♠ made a place for the 7♥."),
        (
            NATIONALE,
            seen("<9C> 3H", stock="2H AH"),
            "Climb the foundation: the A♥ and 2♥ went to a foundation, and so the 3♥",
        ),
        (NATIONALE, seen("<9C> 3H", "5D", foundations=(4, 0, 0, 0)), "Take a card back: the 4♣ comes down"),
        (
            DNIEPER,
            seen("<2C> 7H", "9D", stock="JC 8S AH"),
            "Regroup the stock: taking the A♥ brings up the 8♠.",
        ),
        (
            DNIEPER,
            seen("<9C> 5C", "4C 3H", "4S", foundations=(3, 0, 0, 0)),
            "Split a run: the 3♥ moves across",
        ),
        (
            DNIEPER,
            seen("<2C> KH", "5S", "6H", "9C", "9S", "JC", "JS"),
            "Make a space: the 5♠ leaves its column",
        ),
        (
            DNIEPER,
            seen("<2C> KH", "7S 6D 5C", "6H", "9C", "9S", "JC", "JS", foundations=(0, 5, 0, 0)),
            "Make a space: the 6♥ leaves its column to the K♥.",
        ),
        (
            DNIPRO,
            table("<KC> 5H", "6H 2S", "3S", *FAR),
            "Clear the way: moving the 2♠ lets the 5♥ be played.",
        ),
        (NATIONALE, TWO_KINGS, "Give the space to the right King: the K♦ needed the space, and not the K♠."),
    ],
)
def test_an_idea_is_what_the_solution_does(rules, position, words):
    assert idea_in_words(from_stored(turn_up(rules, position)).idea).startswith(words)


@pytest.mark.parametrize(
    ("rules", "position", "moves", "words"),
    [
        (NATIONALE, TWO_KINGS, WRONG_KING, "the K♠ took the space that the K♦ needed"),
        (
            DNIEPER,
            seen("<9C> 3S", "5C", stock="4H", foundations=(4, 0, 0, 0)),
            "2-f",
            "the 5♣ went to a foundation, and the 4♥ needed to lie on it",
        ),
        (
            DNIEPER,
            seen("<2C> 7H", "TC", stock="JC QC AH JS QS 8S 5C 5S 9D"),
            "d w-f",
            "taking the A♥ regrouped the stock, so the 8♠ does not come up when it is needed",
        ),
        (
            rules_for("nationale", passes=2),
            seen("<2C> 7H", "9D", stock="8S JC"),
            "d d",
            "drawing on passed the 8♠, which does not come round again",
        ),
        (
            DNIEPER,
            seen("<2C> 7H", "9D", stock="JC QC 8S JS QS 7D"),
            "d w-2 d w-2",
            "the 7♦ took the place on the 8♠ that its twin, the 7♥, needed",
        ),
    ],
)
def test_a_lost_goal_is_blamed_on_one_move_with_what_it_spoiled(rules, position, moves, words):
    found = after(turn_up(rules, position), moves)
    assert (found.outcome, found.blamed) == ("unwinnable", True)
    assert obstacle_in_words(found.obstacle) == words


def test_moves_typed_after_the_one_that_lost_the_goal_are_not_blamed():
    assert after(two_kings(goal="turn up"), f"{WRONG_KING} d d").sound_moves == 2


def test_a_detour_keeps_the_goal_and_gets_a_line_of_its_own():
    found = after(two_kings(goal="turn up"), "d d")
    assert (found.outcome, found.sound_moves, str(found.line[-1])) == ("winnable", 2, "7-4x10")


def test_a_mistake_that_put_a_turn_up_out_of_reach_becomes_that_goal():
    mistake = puzzle_at(
        DNIEPER, seen("<2C> 7H", "9D", stock="JS QS 8S KD KH", waste="JC QC AH"), "d w-2", "w-f"
    )
    assert from_stored(mistake).goal is None  # The 8♠ still comes up in this pass.
    mistake = puzzle_at(DNIEPER, seen("<9C> 3S", "5C", stock="4H", foundations=(4, 0, 0, 0)), "d w-2", "2-f")
    assert (from_stored(mistake).goal, len(from_stored(mistake).solution)) == ("turn up", 3)
    assert makes_a_puzzle(mistake)


def test_a_mistake_whose_answer_is_a_draw_is_not_asked():
    assert not makes_a_puzzle(puzzle_at(DNIEPER, DNIEPER.deal(1), "d", "7-f"))


def test_a_choice_is_not_asked_where_most_moves_are_right():
    position = seen("<KH> KD", "<QS> KC", "TS", "KS", waste="9S", stock="JS", foundations=(12, 12, 12, 8))
    assert not makes_a_puzzle(puzzle_at(DNIEPER, position, "w-f", "d"))


def test_any_choice_that_is_about_as_good_is_right_and_the_mistake_is_not():
    puzzle = puzzle_at(DNIEPER, ONE_TEN_LEFT, "d w-1", "1-f")
    assert mark(puzzle, read_moves(DNIEPER, ONE_TEN_LEFT, "d d d w-1")).right
    assert not mark(puzzle, puzzle.played).right


def test_a_choice_is_asked_where_most_moves_are_wrong():
    """In the last pass the 9♠ must go up at once. Each later card that could be played lies past it."""
    rules = rules_for("dnieper", draw=1, passes=2)
    position = seen("KS", waste="9S", stock="QS JS TS QH KH", foundations=(13, 13, 11, 8))
    puzzle = puzzle_at(rules, position, "w-f", "d d d d w-f")
    assert from_stored(puzzle).goal is None and makes_a_puzzle(puzzle)


def test_a_mistake_that_lost_a_turn_up_of_one_move_becomes_that_goal():
    position = seen("<9C> 3S", "4H", stock="KD", waste="3C")
    puzzle = from_stored(puzzle_at(DNIEPER, position, "d", "w-2"))
    assert (puzzle.goal, [str(move) for move in puzzle.solution]) == ("turn up", ["1-2"])


def test_a_choice_is_asked_where_the_only_move_on_show_is_wrong_and_the_answer_lies_further_on():
    assert is_a_choice(family_of(DNIEPER), puzzle_at(DNIEPER, ONE_TEN_LEFT, "d w-1", "1-f"), never)


def test_a_line_names_a_space_and_a_foundation_that_builds_down():
    start = NATION.deal(1)
    cards = tuple(BY_CODE[code] for code in ("QH", "4D", "9S"))
    start = start._replace(columns=(cards, *((),) * (len(start.columns) - 1)))
    line = read_moves(NATION, start, "1-2 1-3 1-k")
    assert line[-1].target == KING_FOUNDATIONS
    assert line_in_words(NATION, start, line).endswith("Then 4♦ to space, Q♥ to the King foundation.")
    assert describe(NATION, reduce(NATION.after, line[:-1], start), line[-1], brief=True) == "Q♥ down"
