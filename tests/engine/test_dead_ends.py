import random
from collections import Counter
from itertools import product

import pytest

from dnieper_tui.engine.catalogue import GAMES, rules_for
from dnieper_tui.engine.dead_ends import is_dead_end, is_progress
from dnieper_tui.engine.moves import DRAW
from tests.support.tables import table

DNIEPER, NATIONALE = GAMES["dnieper"], GAMES["nationale"]


def test_shuffling_cards_to_and_fro_does_not_hide_a_dead_end():
    assert is_dead_end(DNIEPER, table("<AC> 8S 7H", "<2C> 8C", *["<3C> 5D"] * 5, waste="JD"))


def test_progress_that_needs_a_redeal_is_found():
    buried = table(*["<3C> 5D"] * 7, waste="2S 3S AH JD")
    assert not is_dead_end(DNIEPER, buried)
    assert is_dead_end(rules_for("dnieper", passes=1), buried)


def test_progress_that_needs_a_take_back_is_found():
    stuck = table("<9C> 2S", "<9D> 4C", *["<3C> 9H"] * 5, foundations=(0, 0, 3, 0))
    assert is_dead_end(DNIEPER, stuck)
    assert not is_dead_end(NATIONALE, stuck)


def test_progress_that_needs_a_hop_between_twins_is_found():
    covered = table("<9C> 4H 3S 2D", "<9D> 4D", *["<3C> 9H"] * 5, foundations=(0, 0, 3, 0))
    assert not is_dead_end(DNIEPER, covered)
    assert is_dead_end(rules_for("dnieper", runs="whole"), covered)


def test_empty_columns_and_a_long_stock_do_not_hide_a_dead_end():
    kings = table(
        "KS", "KH", "<AC> <AD> <AH> <AS> 2H", waste="5C 6C 7C 8C 9C TC 5D 6D 7D 8D 9D TD 5H 6H 7H 8H"
    )
    assert is_dead_end(NATIONALE, kings)


def by_every_move(rules, start, limit=1500):
    """The definition, move by move. None past the limit."""
    seen, waiting = set(), [start]
    while waiting:
        position = waiting.pop()
        for move in rules.legal_moves(position):
            after = rules.after(position, move)
            if is_progress(position, move, after, start.home):
                return False
            key = (*sorted(after.columns), after.waste, after.foundations, rules.redeals_left(after))
            if key not in seen:
                seen.add(key)
                waiting.append(after)
        if len(seen) > limit:
            return None
    return True


def stuck_positions(rules, chance):
    """Those with an empty stock and no progress in one move, from a game that takes any progress it sees."""
    position, idle = rules.deal(chance.randrange(1, 10**9)), 0
    most_home = 0
    while idle < 30 and (moves := rules.legal_moves(position)):
        ahead = [
            move for move in moves if is_progress(position, move, rules.after(position, move), most_home)
        ]
        if not ahead and not position.stock:
            yield position
        idle = 0 if ahead else idle + 1
        drawing = [DRAW] if DRAW in moves and chance.random() < 0.8 else moves
        position = rules.after(position, chance.choice(ahead or drawing))
        most_home = max(most_home, position.home)


@pytest.mark.parametrize(("runs", "take_back"), list(product(["any", "whole"], [False, True])))
def test_the_quick_test_agrees_with_the_definition(runs, take_back):
    chance, answers = random.Random(runs), Counter()
    for draw, passes in [(1, None), (3, None), (3, 2), (1, 1)] * 5:
        rules = rules_for("dnieper", draw=draw, passes=passes, runs=runs, take_back=take_back)
        for position in list(stuck_positions(rules, chance))[-5:]:
            if (expected := by_every_move(rules, position)) is not None:
                assert is_dead_end(rules, position) == expected, position
                answers[expected] += 1
    assert min(answers[True], answers[False]) >= 5
