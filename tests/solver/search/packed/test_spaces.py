"""The packed positions are a second copy of two games' rules, made for speed. These tie it to the engine."""

from functools import reduce

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dnieper_tui.engine.catalogue import GAMES
from dnieper_tui.solver.deals import grade
from dnieper_tui.solver.families import family_of
from dnieper_tui.solver.results.verdict import never
from dnieper_tui.solver.search.generic.search import BestFirstSearch
from dnieper_tui.solver.search.generic.space import EngineSpace
from dnieper_tui.solver.search.packed import store
from dnieper_tui.solver.search.packed.dnipro import PackedDnipro
from dnieper_tui.solver.search.packed.nation import PackedNation
from dnieper_tui.solver.solve import solve
from tests.support.builds import uncompiled_only
from tests.support.tables import deal_numbers, random_game, table

DNIPRO, NATION = GAMES["dnipro"], GAMES["nation"]
PACKED = {DNIPRO: PackedDnipro, NATION: PackedNation}


@st.composite
def positions(draw):
    """From random play, perhaps with some columns cleared away."""
    rules = draw(st.sampled_from(list(PACKED)))
    position = random_game(rules, draw(deal_numbers), draw(st.integers(0, 80))).position
    cleared = draw(st.sets(st.integers(0, rules.column_count - 1), max_size=3))
    columns = tuple(() if slot in cleared else cards for slot, cards in enumerate(position.columns))
    down = tuple(0 if slot in cleared else count for slot, count in enumerate(position.down))
    return rules, position._replace(columns=columns, down=down)


def assert_moves_are_the_engines(rules, position):
    space, guide = PACKED[rules](rules), family_of(rules).tactics.guide
    space.add(position)
    space.expand(0)
    met = [reduce(rules.play, space.line_to(number), position) for number in range(space.count)]
    legal = rules.moves_home(position)[:1] if rules is DNIPRO else []
    reached = [position, *(rules.play(position, move) for move in legal or rules.legal_moves(position))]
    assert sorted(map(guide.key, met)) == sorted(set(map(guide.key, reached)))
    assert [space.distance(number) for number in range(space.count)] == list(map(guide.distance, met))
    assert [space.is_won(number) for number in range(space.count)] == [each.won for each in met]


@settings(max_examples=150)
@given(positions())
def test_packed_moves_are_legal_and_reach_all_that_the_legal_moves_do(case):
    assert_moves_are_the_engines(*case)


@pytest.mark.parametrize("rules", PACKED, ids=lambda rules: rules.id)
def test_they_do_so_all_the_way_to_a_win(rules):
    position = rules.deal(2001)
    for move in solve(rules, position).moves:
        assert_moves_are_the_engines(rules, position)
        position = rules.play(position, move)


@settings(max_examples=25)
@given(positions())
def test_a_search_takes_the_same_steps_on_packed_positions_as_on_the_engines(case):
    rules, position = case
    spaces = PACKED[rules](rules), EngineSpace(family_of(rules).tactics.guide)
    packed, plain = (BestFirstSearch(space, position) for space in spaces)
    assert packed.run(600, never) == plain.run(600, never)
    assert packed.nodes == plain.nodes
    assert spaces[0].count == spaces[1].count
    assert spaces[0].line_to(spaces[0].count - 1) == spaces[1].line_to(spaces[1].count - 1)


def test_a_short_last_deal_reaches_only_the_first_columns():
    assert_moves_are_the_engines(DNIPRO, table("2C", "5H", "9D", stock="4H 8S"))


@uncompiled_only
def test_positions_with_the_same_hash_are_still_told_apart(monkeypatch):
    deal = NATION.deal(2006)
    expected = solve(NATION, deal)
    monkeypatch.setattr(store, "STIR", 0)
    assert solve(NATION, deal) == expected


def test_deals_of_the_nation_keep_their_grades():
    """They rest on the order of the search."""
    assert [grade(NATION, number) for number in (2, 3, 6)] == ["hard", "easy", "medium"]
