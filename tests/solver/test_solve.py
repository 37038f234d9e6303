import csv
import random
from dataclasses import replace
from itertools import accumulate

import pytest

from dnieper_tui.engine.cards import DECK
from dnieper_tui.engine.catalogue import GAMES, rules_for, title
from dnieper_tui.engine.dead_ends import position_key
from dnieper_tui.engine.moves import DRAW, WASTE, Move
from dnieper_tui.engine.position import Position
from dnieper_tui.engine.position_file import from_record
from dnieper_tui.solver.budget import SMALL
from dnieper_tui.solver.families import family_of
from dnieper_tui.solver.results.verdict import Verdict, never
from dnieper_tui.solver.solve import decide, solve
from tests.support.builds import sample_size
from tests.support.endgames import EVERY_RULES, endgame
from tests.support.following import wins
from tests.support.tables import json_lines, rules_from, table

DNIEPER, NATIONALE, DNIPRO = GAMES["dnieper"], GAMES["nationale"], GAMES["dnipro"]
LONG_SEARCH = DNIEPER.deal(159)


def assert_no_pointless_move(rules, start, moves):
    positions = list(accumulate(moves, rules.play, initial=start))
    assert positions[-1].won
    assert len({position_key(rules, each) for each in positions}) == len(positions)
    for place, move in enumerate(moves):
        rest = moves[place + 1 :]
        assert not wins(rules, positions[place], rest)
        if move == DRAW:
            assert rest[0].source == WASTE or rest[0] == DRAW
        elif (back := Move(move.target, move.source, move.cards)) in rest:
            again = rest.index(back)
            assert not wins(rules, positions[place], rest[:again] + rest[again + 1 :])


@pytest.mark.parametrize("game", GAMES)
def test_every_game_has_a_line_that_wins(game):
    rules = GAMES[game]
    verdict = solve(rules, rules.deal(3))
    assert verdict.outcome == "winnable"
    assert wins(rules, rules.deal(3), verdict.moves)


@pytest.mark.parametrize("game", GAMES)
def test_a_verdict_alone_comes_with_the_line_as_it_was_found(game):
    rules = GAMES[game]
    found = decide(rules, rules.deal(3)).moves
    assert wins(rules, rules.deal(3), found)
    assert len(found) >= len(solve(rules, rules.deal(3)).moves)


@pytest.mark.parametrize("method", ["decide", "solve"])
def test_a_line_that_the_engine_does_not_win_with_is_never_given_out(method):
    prover = replace(
        family_of(DNIPRO).prover,
        find=lambda *_: Verdict("winnable", (DRAW,)),
        tidy=lambda _, moves, stop: moves,
    )
    with pytest.raises(AssertionError, match="does not win"):
        getattr(prover, method)(DNIPRO.deal(1), None, never)


@pytest.mark.parametrize("rules", EVERY_RULES, ids=title)
def test_a_line_from_the_middle_of_a_game_has_no_pointless_move(rules):
    rng, lines = random.Random(title(rules)), 0
    while lines < 3:
        position = endgame(rules, rng)
        if moves := solve(rules, position, nodes=400).moves:
            assert_no_pointless_move(rules, position, moves)
            lines += 1


@pytest.mark.parametrize("rules", [DNIEPER, NATIONALE, rules_for("dnieper", take_back=True)], ids=title)
def test_a_line_from_the_deal_has_no_pointless_move(rules):
    for number in range(1, 5):
        assert_no_pointless_move(rules, rules.deal(number), solve(rules, rules.deal(number)).moves)


def test_stock_cards_are_played_as_they_come():
    position = table(stock="KS KH KD KC", foundations=(12, 12, 12, 12))
    assert " ".join(map(str, solve(NATIONALE, position).moves)) == "d w-f d w-f d w-f d w-f"


def test_a_won_game_is_winnable_in_no_moves():
    verdict = solve(DNIEPER, table(foundations=(13,) * 4))
    assert verdict.outcome == "winnable"
    assert verdict.moves == ()


@pytest.mark.parametrize("rules", [DNIEPER, NATIONALE], ids=title)
def test_positions_that_no_deal_leads_to_are_solved_too(rules):
    all_in_stock = Position(((),) * 7, (0,) * 7, DECK[::-1], pass_number=10**30)
    one_column = Position((DECK[::-1], *((),) * 6), (51, *(0,) * 6))
    for position in (all_in_stock, one_column):
        assert wins(rules, position, solve(rules, position).moves)


def test_a_loss_in_an_easier_game_settles_the_question():
    verdict = solve(DNIEPER, DNIEPER.deal(263), nodes=40_000)
    assert verdict.outcome == "unwinnable"
    assert verdict.moves == ()


def test_a_win_in_an_easier_game_leads_to_a_real_one():
    rules = rules_for("nationale", draw=3)
    # With no win to follow, 100,000 nodes are too few.
    assert wins(rules, rules.deal(895), solve(rules, rules.deal(895), nodes=4_000, budget=SMALL).moves)


def test_the_answer_is_unknown_when_the_nodes_run_out():
    verdict = solve(DNIEPER, LONG_SEARCH, nodes=777)
    assert verdict.outcome == "unknown"
    assert verdict.nodes == 777


def test_the_answer_is_unknown_when_the_time_runs_out():
    assert solve(DNIEPER, LONG_SEARCH, seconds=0.02).outcome == "unknown"


def test_a_search_ends_as_soon_as_it_is_told_to():
    answers = iter([False, False, True])
    verdict = solve(DNIEPER, LONG_SEARCH, stop=lambda: next(answers))
    assert verdict.outcome == "unknown"
    assert verdict.nodes > 0


def test_no_deal_has_another_verdict_than_other_solvers_give(conformance):
    with (conformance / "verdicts.csv").open() as file:
        rows = list(csv.DictReader(file))[: sample_size(16, 40)]
    decided = 0
    for row in rows:
        number = int(row.pop("deal"))
        for name, expected in row.items():
            rules = rules_from(*name.split(" ", 1))
            outcome = solve(rules, rules.deal(number), nodes=1000).outcome
            assert {outcome, expected} != {"winnable", "unwinnable"}, (name, number)
            decided += outcome != "unknown"
    assert decided > 2.5 * len(rows)


def test_positions_have_the_verdicts_of_exhaustive_search(conformance):
    for row in json_lines(conformance / "positions.jsonl")[:: sample_size(24, 8)]:
        for flags, expected in row["verdicts"].items():
            rules = rules_from("dnieper", flags)
            assert solve(rules, from_record(rules, row["position"])).outcome == expected, (flags, row)
