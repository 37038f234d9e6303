import random
from collections import Counter
from functools import partial
from heapq import heappop, heappush
from itertools import count

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dnieper_tui.engine.cards import DECK, card
from dnieper_tui.engine.catalogue import GAMES
from dnieper_tui.engine.position import Position
from dnieper_tui.solver.families import family_of
from dnieper_tui.solver.results.verdict import never
from dnieper_tui.solver.search.generic import search as generic
from dnieper_tui.solver.search.generic.guide import Guide
from dnieper_tui.solver.search.generic.space import EngineSpace
from tests.support.endgames import EVERY_RULES, endgame, exhaust
from tests.support.following import wins
from tests.support.known_games import played
from tests.support.tables import deal_numbers, random_game, table

DNIPRO, NATION = GAMES["dnipro"], GAMES["nation"]


def guide_to(rules):
    return family_of(rules).tactics.guide


def search(rules, position, nodes=None, stop=never):
    return family_of(rules).prover.solve(position, nodes, stop)


def unpruned(rules, start, limit):
    """The outcome by every legal move, with no two positions taken for one."""
    seen, waiting = {start}, [(0, start)]
    while waiting and len(seen) < limit:
        if (position := heappop(waiting)[1]).won:
            return "winnable"
        fresh = {rules.after(position, move) for move in rules.legal_moves(position)} - seen
        seen |= fresh
        for each in fresh:
            heappush(waiting, (guide_to(rules).distance(each), each))
    return "unknown" if waiting else "unwinnable"


def small_dnipro(rng):
    """One suit finished and lying in a column, and two more in a tangle."""
    cards = [each for each in DECK if each.suit < 2]
    rng.shuffle(cards)
    stock = tuple(cards.pop() for _ in range(rng.choice((0, 0, 3))))
    columns = [tuple(cards[slot::7]) for slot in range(7)]
    columns = [tuple(sorted(each, key=lambda one: rng.random() * 16 - one.rank)) for each in columns]
    down = tuple(rng.randint(1, len(each) - 1) for each in columns)
    columns[0] += tuple(card(rank, 2) for rank in range(13, 0, -1))
    return Position(tuple(columns), down, stock, foundations=(0, 0, 0, 13))


@given(st.sampled_from([DNIPRO, NATION]), deal_numbers, st.integers(0, 80), st.integers(0, 2))
def test_the_moves_searched_reach_all_that_the_legal_moves_do(rules, number, moves, spaces):
    position, guide = random_game(rules, number, moves).position, guide_to(rules)
    position = position._replace(
        columns=((),) * spaces + position.columns[spaces:], down=(0,) * spaces + position.down[spaces:]
    )
    searched, legal = guide.moves(position), rules.legal_moves(position)
    reached = [{guide.key(rules.after(position, move)) for move in each} for each in (searched, legal)]
    assert set(searched) <= set(legal)
    assert reached[1] - reached[0] <= {guide.key(position)}


def test_the_order_of_dnipros_columns_counts_until_the_last_deal():
    key = guide_to(DNIPRO).key
    assert key(table("2C", "5H")) == key(table("5H", "2C"))
    assert key(table("2C", "5H", stock="4H")) != key(table("5H", "2C", stock="4H"))
    assert key(table("<2C> 5H")) != key(table("2C 5H"))


def test_dnipro_agrees_with_a_search_that_takes_no_short_cuts():
    rng, outcomes = random.Random(1), Counter()
    for _ in range(40):
        position = small_dnipro(rng)
        if (expected := unpruned(DNIPRO, position, 1000)) != "unknown":
            assert search(DNIPRO, position).outcome == expected
            outcomes[expected] += 1
    assert min(outcomes["winnable"], outcomes["unwinnable"]) >= 3


@pytest.mark.parametrize("number", [2006, 2009, 2011])
def test_a_lost_deal_of_the_nation_is_lost_with_no_short_cuts_too(number):
    deal = NATION.deal(number)
    assert search(NATION, deal).outcome == unpruned(NATION, deal, 3000) == "unwinnable"


@pytest.mark.parametrize("rules", EVERY_RULES[::5])
def test_it_serves_any_rules(rules):
    position = endgame(rules, random.Random(3), lowest=8)
    verdict = generic.search(partial(EngineSpace, Guide(rules)), position, None, never)
    assert verdict.outcome == exhaust(rules, position, 5000)
    assert wins(rules, position, verdict.moves) == (verdict.outcome == "winnable")


@pytest.mark.parametrize(("rules", "number"), [(DNIPRO, 2001), (DNIPRO, 2002), (NATION, 2001)])
def test_a_line_wins_and_needs_every_move(rules, number):
    deal = rules.deal(number)
    line = search(rules, deal).moves
    assert wins(rules, deal, line)
    assert not any(wins(rules, deal, line[:place] + line[place + 1 :]) for place in range(len(line)))


@pytest.mark.parametrize("line", ["1-3 3-1 1-f 2-f", "1-3 2-f 3-f", "1-3 3-4 2-f 4-f", "1-3 2-f 3-1 1-f"])
def test_detours_are_taken_out(line):
    position = table("KC", "KD", foundations=(12, 12, 13, 13, 13, 13, 13, 13), width=12)
    moves = family_of(NATION).prover.tidy(position, played(NATION, position, line).moves, never)
    assert len(moves) == 2
    assert wins(NATION, position, moves)


def test_a_won_position_needs_no_moves():
    verdict = search(DNIPRO, table(foundations=(13,) * 4))
    assert verdict.outcome == "winnable"
    assert verdict.moves == ()


def test_running_out_of_nodes_time_or_room_proves_nothing(monkeypatch):
    deal, polls = NATION.deal(2018), count()
    verdict = search(NATION, deal, 500)
    assert verdict.outcome == "unknown"
    assert 500 <= verdict.nodes < 600
    assert search(NATION, deal, stop=lambda: next(polls) > 20).outcome == "unknown"
    monkeypatch.setattr(generic, "MOST_BULK", 100)
    assert search(NATION, deal).outcome == "unknown"
