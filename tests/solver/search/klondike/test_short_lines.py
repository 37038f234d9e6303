import csv
import random
from itertools import count

import pytest

from dnieper_tui.engine.catalogue import GAMES, rules_for, title
from dnieper_tui.solver.results.verdict import never
from dnieper_tui.solver.search.klondike.positions import Layout
from dnieper_tui.solver.search.klondike.short_lines import BeamSearch, short_line
from dnieper_tui.solver.search.klondike.transcript import Transcript
from dnieper_tui.solver.search.klondike.weights import weights_for
from dnieper_tui.solver.solve import decide, solve
from tests.support.endgames import VARIED_RULES, endgame
from tests.support.following import wins
from tests.support.known_games import played
from tests.support.tables import table

DNIEPER = GAMES["dnieper"]
varied_rules = pytest.mark.parametrize("rules", VARIED_RULES, ids=title)


def won_endgames(rules, number):
    rng = random.Random(title(rules))
    while number:
        position = endgame(rules, rng)
        if moves := solve(rules, position, nodes=400).moves:
            yield position, moves
            number -= 1


def fewest_moves(rules, start):
    """Breadth first, through every legal move."""
    level, seen = [start], set()
    for moves in count():
        if any(position.won for position in level):
            return moves
        later = (rules.after(each, move) for each in level for move in rules.legal_moves(each))
        fresh = {
            key: each
            for each in later
            if (key := (*sorted(each.columns), each.stock, each.waste, rules.redeals_left(each))) not in seen
        }
        seen |= fresh.keys()
        level = list(fresh.values())
    return None


@varied_rules
def test_a_short_line_wins_and_is_no_longer_than_the_one_given(rules):
    for position, moves in won_endgames(rules, 2):
        short = short_line(rules.options, position, moves, never, nodes=1500)
        assert wins(rules, position, short)
        assert len(short) <= len(moves)


@varied_rules
def test_the_beam_counts_the_moves_that_the_engine_makes(rules):
    for position, moves in won_endgames(rules, 2):
        layout = Layout(position)
        search = BeamSearch(rules.options, layout, weights_for(rules.options, "estimate.json"))
        steps = search.shorter(Transcript(rules.options, layout, True).follow(moves), 0, 3, 1000, never)
        transcript = Transcript(rules.options, layout, True)
        for step in steps:
            transcript.make(step, steps, 0)
        assert wins(rules, position, transcript.moves)
        assert len(transcript.moves) == search.fewest


@pytest.mark.parametrize(
    "rules", [DNIEPER, rules_for("dnieper", draw=1), rules_for("dnieper", passes=3)], ids=title
)
def test_a_small_ending_is_won_in_the_fewest_moves(rules):
    position = table("<JC> KD", "<QH> KS", stock="KC QC KH QS", foundations=(10, 12, 11, 11))
    short = short_line(rules.options, position, decide(rules, position).moves, never, nodes=40_000)
    assert len(short) == fewest_moves(rules, position)


def test_it_starts_from_the_middle_of_a_pass():
    position = played(DNIEPER, 1, "d d").position
    assert position.waste
    moves = solve(DNIEPER, position).moves
    assert len(short_line(DNIEPER.options, position, moves, never, nodes=5000)) < len(moves)


def test_when_stopped_it_gives_a_line_that_still_wins():
    deal, polls = DNIEPER.deal(4), count()
    assert wins(
        DNIEPER,
        deal,
        short_line(DNIEPER.options, deal, decide(DNIEPER, deal).moves, lambda: next(polls) > 9, nodes=40_000),
    )


def test_even_a_small_budget_comes_near_the_shortest_lines_known(conformance):
    with (conformance / "short-lines.csv").open() as file:
        rows = list(csv.DictReader(file))[::12]
    length = 0
    for row in rows:
        rules = rules_for("dnieper", draw=int(row["draw"]), take_back=True)
        deal = rules.deal(int(row["deal"]))
        length += len(short_line(rules.options, deal, solve(rules, deal).moves, never, nodes=20_000))
    assert length <= 1.12 * sum(int(row["moves"]) for row in rows)
