"""Each thing that a level rests on has a case here that fails without it."""

import random
from itertools import accumulate

import pytest

from dnieper_tui.engine.automatic import finish
from dnieper_tui.engine.catalogue import GAMES
from dnieper_tui.engine.view import knowable
from dnieper_tui.play.saving_puzzles import read_moves
from dnieper_tui.solver.lines.steps import steps_of
from dnieper_tui.solver.puzzles.build import from_stored
from dnieper_tui.solver.puzzles.goals import AT_LENGTH, line_to
from dnieper_tui.solver.puzzles.hasty import HastyPlayer
from dnieper_tui.solver.puzzles.levels import level_of
from dnieper_tui.solver.results.puzzle import LEVELS, Puzzle, goal_in
from dnieper_tui.solver.results.puzzle_words import idea_in_words
from dnieper_tui.solver.results.verdict import never
from tests.support.known_games import played
from tests.support.puzzles import KEEP_A_TEN, TWO_KINGS
from tests.support.tables import json_lines, table

DNIEPER, NATIONALE, DNIPRO, NATION = GAMES.values()


def seen(*columns, **more):
    return table(*columns, pass_number=2, **more)


def puzzle_of(rules, position):
    known = knowable(position)
    solution = line_to(HastyPlayer(rules), goal_in(known), known, AT_LENGTH, never).moves
    return from_stored(Puzzle(rules, known, solution))


SPLIT, TWO_BACK = ("<9C> 5C", "4C 3H", "4S"), ("<9C> 3H", "6S")
FOUR_LEAPS = (
    "<KC> 5H",
    "<JD> KS 6H 2S",
    "<JH> KD 3S 9C",
    "<JC> KH TC 7D",
    "<2C> JS 8D",
    "<2D> 9H",
    "<2H> 4C",
)
TURN_UPS = {
    "a long bridge is one thought": (NATIONALE, seen("<2C> 5H", "JD", stock="6S 7D 8S 9H TS"), 1),
    "so is a long climb": (NATIONALE, seen("<9C> 6H", "5H", "4H", "3H", "2H", "AH"), 1),
    "separate moves add up": (DNIPRO, table(*FOUR_LEAPS), 3),
    "a trap beside a bridge": (DNIEPER, seen("<2C> 7H", "TC", stock="JC QC AH JS QS 8S 5C 5S 9D"), 2),
    "a trap counts as a trick": (NATIONALE, TWO_KINGS, 3),
    "a trap that is not always met": (
        DNIEPER,
        seen("<9C> 3S", "5C", waste="4H", foundations=(4, 0, 0, 0)),
        2,
    ),
    "lit cards that regroup": (DNIEPER, seen("<9C> 7H", "9D", stock="8S AH AD AS 2H 2D 2S 3H 3D AC"), 2),
    "a split that haste finds": (DNIEPER, seen(*SPLIT, foundations=(3, 0, 0, 0)), 2),
    "a split that haste misses": (DNIEPER, seen(*SPLIT, foundations=(3, 0, 0, 3)), 3),
    "two tricks that haste finds": (NATIONALE, seen(*TWO_BACK, foundations=(4, 5, 0, 0)), 4),
    "three tricks that it misses": (
        NATIONALE,
        seen("<9C> 3H", "7H", stock="5C", foundations=(4, 5, 0, 6)),
        5,
    ),
    "a skipped card is a trick": (DNIEPER, seen("<2C> 7H", "9D", stock="JC 8S AH"), 2),
}


@pytest.mark.parametrize("case", TURN_UPS)
def test_a_turn_up_has_the_level_of_what_must_be_seen(case):
    rules, position, level = TURN_UPS[case]
    assert puzzle_of(rules, position).level == level


@pytest.mark.parametrize(
    ("rules", "position", "move"),
    [
        (DNIEPER, seen("<9C> 3S", "4H", waste="3C"), "1-2"),
        (NATION, table("2C 9S", "9H 4D", "5D", foundations=(1,) * 8, width=12), "2-3"),
    ],
)
def test_the_hasty_player_takes_a_turn_up_first_and_a_space_last(rules, position, move):
    firsts = (next(HastyPlayer(rules).steps(position, random.Random(seed))) for seed in range(9))
    assert {str(each.moves[0]) for each in firsts} == {move}


def nation(third, first, fourth, sixth, tenth):
    columns = (
        *(f"TD 4S 9H QH 2D 6C JS {first}", "TS 9S", third, f"6H 5S 2C 5S 3D {fourth}", "3S TC JH"),
        *(f"JC 6H TD 8D TH {sixth}", "4H 4S 8H 5C 7S KD 9D 4C", "JD 5H QC KC AC", "KH AH 2H 3H"),
        *(f"3C 7C 5C 7D 5H 6D 7D 8D {tenth}", "AD 8S 6C QD 4H TC 3C 4C", "6D 5D 3S JC 6S 7C 8C 9C 8C 9C"),
    )
    return table(*columns, foundations=(2, 4, 3, 2, 2, 3, 7, 8), width=12)


TO_A_SPACE = "4-10 6-4 6-f 6-5 6-10 6-k 6-k 6-k"


@pytest.mark.parametrize(
    ("position", "moves", "level"),
    [
        (nation("7H", "QS KS AS 2S", "9D", "5D 4D", ""), TO_A_SPACE, 5),
        (nation("2S AS", "QS KS", "9D 7H", "5D 4D", ""), f"3-1 3-1 4-3 {TO_A_SPACE}", 2),
    ],
)
def test_a_longer_win_is_the_easier_if_it_is_seldom_spoiled(position, moves, level):
    puzzle = Puzzle(NATION, position, read_moves(NATION, position, moves), goal="win")
    assert level_of(HastyPlayer(NATION), puzzle, steps_of(NATION, position, puzzle.solution), LEVELS) == level


def test_a_win_with_one_thing_to_see_is_easy_however_many_cards_go_up_first_and_names_that_thing():
    puzzle = puzzle_of(DNIEPER, KEEP_A_TEN)
    assert puzzle.level == 2
    assert idea_in_words(puzzle.idea).endswith("had to stay down, for the 9♥ to lie on.")


def test_a_win_is_routine_once_there_is_a_space_and_haste_cannot_spoil_it():
    player, start = HastyPlayer(NATION), nation("7H", "QS KS AS 2S", "9D", "5D 4D", "")
    *_, last, end = played(NATION, start, TO_A_SPACE).positions
    assert not player.routine(last) and not finish(NATION, end, redeal=True)
    assert played(NATION, end, " ".join(map(str, player.routine(end)))).won
    assert not HastyPlayer(DNIEPER).routine(KEEP_A_TEN)


def test_no_win_is_routine_while_most_of_the_cards_are_left():
    player, deal = HastyPlayer(NATION), NATION.deal(9)
    positions = accumulate(player.family.prover.decide(deal, 7_000, never).moves, NATION.after, initial=deal)
    early = [each for each in positions if each.home < 30 and () in each.columns]
    assert early and not any(map(player.routine, early))


def test_the_cases_that_were_graded_or_named_wrongly(conformance):
    found = {}
    for case in json_lines(conformance / "explanations.jsonl"):
        if case["area"] == "puzzle":
            rules = GAMES[case["game"]]
            puzzle = puzzle_of(rules, played(rules, case["deal"], case["moves"]).position)
            found[case["deal"]] = puzzle.level, puzzle.idea and puzzle.idea.kind
    assert found == {
        104193104: (2, "climb"),
        4704708: (4, "dig"),
        545760732: (4, "make space"),
        515205817: (4, None),
        264877550: (None, None),  # It is routine from the start, so it is never set afresh.
    }
