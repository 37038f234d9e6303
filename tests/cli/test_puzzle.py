import json

import pytest

from dnieper_tui.engine.cards import DECK
from dnieper_tui.engine.catalogue import GAMES, rules_for
from dnieper_tui.engine.moves import column
from dnieper_tui.engine.position import Position
from dnieper_tui.solver.results.judgement import HABITS
from dnieper_tui.solver.results.puzzle import Puzzle
from tests.cli.running import run
from tests.support.known_games import played
from tests.support.puzzles import store, two_kings
from tests.support.sessions import reviewed


def test_json_gives_a_puzzle_that_replays_and_touches_no_saved_games(home):
    record = json.loads(run("puzzle", "nationale", "--draw", 3, "--level", 2, "--json").stdout)
    rules = rules_for(record["game"], **record["options"])
    start = played(rules, record["deal"], " ".join(record["moves"])).position
    end = played(rules, start, " ".join(record["solution"])).position
    assert (rules.options.draw, record["level"]) == (3, 2)
    assert {"win": end.won, "turn up": sum(end.down) == sum(start.down) - 1}[record["goal"]]
    assert not (home / "dnieper.db").exists()


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--level 6", "6 is not in the range"),
        ("dnipro --draw 1", "Dnipro has no options"),
        ("--habit haste", "'haste' is not one of 'too-soon', 'regrouped'"),
        ("--habit regrouped --draw 1", "need other rules, such as Dnieper · draw 3"),
        ("nation --habit passed", "need other rules, such as Dnieper · draw 3 · 2 passes"),
    ],
)
def test_a_bad_choice_is_named(words, cause):
    assert cause in run("puzzle", *words.split()).stderr


def test_json_gives_a_puzzle_on_a_habit_in_rules_where_it_can_arise():
    result = run("puzzle", "nationale", "--habit", "regrouped", "--json")
    record = json.loads(result.stdout)
    assert (record["game"], record["options"]["draw"], result.stderr) == ("nationale", 3, "")
    assert record["idea"] in ("Regroup the stock", "Do not regroup the stock")


@pytest.mark.parametrize(
    ("words", "typed"), [("puzzle --habit wrong-twin", ""), ("play --deal 1", "z wrong twin\n")]
)
def test_a_sitting_on_a_habit_names_it_line_by_line(library, words, typed):
    store(library, two_kings(), kind="wrong twin")
    said = run(*words.split(), "--plain", input=f"{typed}q\n").stdout
    assert f"Turn up a card. The habit: {HABITS['wrong twin']}" in said and "is not a move" not in said


def test_a_puzzle_is_missed_and_then_solved_line_by_line(library):
    store(library, two_kings())
    said = run("puzzle", "--plain", input="xyzzy\n4 1\nd w 4\nd to kd\nu\nd to kd\nw 4 7 4\n").stdout
    assert "Turn up a card. Type h for a hint" in said
    assert "'xyzzy' is not a move or a command" in said
    assert "No card can be turned up now: the King of spades took the space" in said
    assert "There is no move to make now." in said
    assert "Back to move 2.\nWaste: King of spades.\nColumn 4: empty." in said
    assert "Solved in 3 moves, the fewest. Give the space to the right King" in said
    assert said.isascii() and "unseen" not in said


def test_a_whole_sitting_is_read_out_with_the_order_of_the_stock_and_its_end():
    said = run("puzzle", "dnieper", "--level", 1, "--plain", input="n\n" * 6).stdout
    assert "In order, from the start of a pass:" in said
    assert "All 5 skipped. Next: level 1." in said
    assert said.count("Puzzle 1 of 5") == 2


def test_a_puzzle_can_be_skipped_while_a_choice_of_moves_is_open(library):
    rules = GAMES["dnipro"]
    run_of_two = [card for card in DECK if card.code in ("5C", "9H")]
    rest = tuple(card for card in DECK if card not in run_of_two)
    position = Position((tuple(run_of_two), (), rest, (), (), (), ()), (0,) * 7)
    one, both = rules.moves_between(position, column(0), column(1))
    store(library, Puzzle(rules, position, (both,), (one,)))
    reviewed(library)
    said = run("puzzle", "--plain", input="1 2\nn\n").stdout
    assert said.count("Which one?") == 1
    assert "Puzzle 2 of 5" in said
