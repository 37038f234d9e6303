import pytest

from dnieper_tui.engine.position_file import from_record, to_record
from tests.support.known_games import played
from tests.support.tables import json_lines, rules_from


@pytest.mark.parametrize("name", ["playouts.jsonl", "options.jsonl"])
def test_deals_legal_moves_and_scores_agree_with_other_programs(conformance, name):
    for row in json_lines(conformance / name):
        rules = rules_from(row["game"], row["options"])
        position = rules.deal(row["deal"])
        record = to_record(rules, position)
        assert (record["tableau"], record["stock"]) == (row["tableau"], row["stock"])
        for step in row["steps"]:
            assert sorted(map(str, rules.legal_moves(position))) == step["legal"].split()
            position = rules.play(position, rules.read_move(position, step["play"]))
            if "score" in step:
                assert rules.score(position) == step["score"]
        assert to_record(rules, position)["tableau"] == row["final_tableau"]
        assert position.won == row["won"]


def test_other_solvers_winning_lines_win(conformance):
    for row in json_lines(conformance / "wins.jsonl"):
        game = played(rules_from(row["game"], row["options"]), row["deal"], row["moves"]).checked(0)
        assert game.won
        assert not game.lost


@pytest.mark.parametrize("name", ["dead-ends.jsonl", "missed-dead-ends.jsonl"])
def test_the_first_dead_end_is_found_where_exhaustive_search_finds_it(conformance, name):
    for row in json_lines(conformance / name):
        game = played(rules_from(row["game"], row["options"]), row["deal"], row["moves"]).checked(0)
        assert game.dead_ends == {game.index}


def test_mid_game_positions_are_read_as_written(conformance):
    for row in json_lines(conformance / "positions.jsonl"):
        for flags in row["verdicts"]:
            rules = rules_from("dnieper", flags)
            assert to_record(rules, from_record(rules, row["position"])) == row["position"]
