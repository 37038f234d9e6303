import random

from hypothesis import given, settings
from hypothesis import strategies as st

from dnieper_tui.engine.catalogue import GAMES
from dnieper_tui.engine.dead_ends import position_key
from dnieper_tui.engine.moves import DRAW
from dnieper_tui.engine.view import view_of
from dnieper_tui.solver.families import family_of
from dnieper_tui.solver.lines.reach import line_to_turn_up
from dnieper_tui.solver.puzzles.hasty import HastyPlayer
from dnieper_tui.solver.results.verdict import never
from tests.support.puzzles import TWO_KINGS
from tests.support.tables import klondike_rules, table


def search(rules, position, most=300):
    return line_to_turn_up(family_of(rules).tactics.guide, view_of(position).known, most, never)


def fewest_card_moves(rules, start):
    """Try every legal move, with no shortcut. Give None if no card can be turned up."""
    level, seen, count = [start], {position_key(rules, start)}, 1
    while level:
        moved = []
        for position in level:  # It grows, as a draw costs nothing.
            for move in rules.legal_moves(position):
                after = rules.after(position, move)
                if after.down != start.down:
                    return count
                if move != DRAW:
                    moved.append(after)
                elif (key := position_key(rules, after)) not in seen:
                    seen.add(key)
                    level.append(after)
        level = list({key: each for each in moved if (key := position_key(rules, each)) not in seen}.values())
        seen |= {position_key(rules, each) for each in level}
        count += 1
    return None


@settings(max_examples=25)
@given(klondike_rules | st.just(GAMES["dnipro"]), st.integers(1, 10**6))
def test_the_search_agrees_with_one_that_tries_every_legal_move(rules, deal):
    position = rules.deal(deal)
    while position.stock:
        position = rules.after(position, DRAW)
    line = [play.result for play in HastyPlayer(rules).steps(position, random.Random(deal))]
    for position in line[-45::9]:
        if any(position.down) and (verdict := search(rules, position, most=20)).outcome != "unknown":
            assert (sum(move != DRAW for move in verdict.moves) or None) == fewest_card_moves(rules, position)


def test_a_search_that_is_cut_short_proves_nothing():
    assert search(GAMES["nationale"], TWO_KINGS, most=1).outcome == "unknown"


def test_no_line_draws_a_card_that_has_not_been_seen():
    position = table("<2C> 7H", "9D", stock="8S")
    assert search(GAMES["nationale"], position).outcome == "unwinnable"
    assert search(GAMES["nationale"], position._replace(pass_number=2)).outcome == "winnable"
