import os
import random

import pytest

from dnieper_tui.engine.catalogue import rules_for, title
from dnieper_tui.solver.search.klondike.cards import LOST, OPEN, WON
from dnieper_tui.solver.search.klondike.positions import Layout
from dnieper_tui.solver.search.klondike.search import DiveSearch
from dnieper_tui.solver.search.klondike.transcript import moves_for
from tests.support.builds import sample_size
from tests.support.endgames import EVERY_RULES, VARIED_RULES, endgame, exhaust
from tests.support.following import wins
from tests.support.tables import table

# For a long run after a change to the pruning: DNIEPER_EFFORT=100 pytest tests/solver/search/klondike
EFFORT = int(os.environ.get("DNIEPER_EFFORT", 1))
varied_rules = pytest.mark.parametrize("rules", VARIED_RULES, ids=title)


def searched(rules, position, nodes, **options):
    search = DiveSearch(rules.options, **options)
    search.load(Layout(position))
    search.run(nodes)
    return search


@varied_rules
def test_it_agrees_with_a_search_that_prunes_nothing(rules):
    rng, agreed = random.Random(title(rules)), {WON: 0, LOST: 0}
    while min(agreed.values()) < 3 * EFFORT:
        position = endgame(rules, rng)
        search = searched(rules, position, 2000)
        if search.result == WON:
            assert wins(rules, position, moves_for(rules.options, position, search.steps(Layout(position))))
            agreed[WON] += 1
        elif search.result == LOST:
            outcome = exhaust(rules, position, 400)
            assert outcome != "winnable", position
            agreed[LOST] += outcome == "unwinnable"


@varied_rules
def test_no_move_leads_from_a_loss_to_a_win(rules):
    """A pruning that drops the only way to win shows just past the move that seems to lose the game."""
    rng, search, losses = random.Random(title(rules)), DiveSearch(rules.options), 0

    def result(position):
        search.load(Layout(position))
        return search.run(500)

    while losses < EFFORT:
        position = endgame(rules, rng, lowest=2)
        for _ in range(25):
            if result(position) != WON or not (moves := rules.legal_moves(position)):
                break
            position = rules.after(position, rng.choice(moves))
            if result(position) == LOST:
                losses += 1
                for _ in range(10):
                    later = [rules.after(position, move) for move in rules.legal_moves(position)]
                    assert WON not in map(result, later), position
                    position = rng.choice(later or [position])
                break


@pytest.mark.parametrize("rules", [each for each in EVERY_RULES if each.options.draw == 3][:4], ids=title)
def test_a_game_with_part_of_the_stock_at_hand_is_never_harder(rules):
    rng, won = random.Random(title(rules)), 0
    while won < 30 * EFFORT:
        position = endgame(rules, rng)
        if searched(rules, position, 500).result == WON:
            won += 1
            assert searched(rules, position, 500, drawn=rng.randint(0, 6)).result != LOST, position


def test_an_empty_column_may_be_lent_to_a_king_from_a_foundation():
    """K♠, Q♠ and J♠ come back so that 10♥ can move, and K♥ takes its column instead."""
    columns = ("<JC> <JD> <TD> <9C> <7H> TC 9H", "<JH> <QD> KH", "KD QC", "", "8H", "TH", "KC QH")
    position = table(*columns, foundations=(8, 9, 6, 13))
    assert searched(rules_for("dnieper", take_back=True), position, 1000).result == WON


def test_a_deadlock_in_the_waste_is_seen_at_once_on_the_last_pass():
    """The 9♠ lies on the 8♠ and on both red Tens."""
    position = table(
        "KC",
        "KD",
        "KH",
        "KS",
        waste="8S TD TH 9S",
        stock="QC QD QH QS JC JD JH JS TC TS",
        foundations=(9, 9, 9, 7),
    )
    search = searched(rules_for("dnieper", draw=1, passes=1), position, 1000)
    assert search.result == LOST
    assert search.nodes == 0


@pytest.mark.parametrize("rules", [each for each in EVERY_RULES if each.options.passes], ids=title)
def test_counting_passes_loses_no_win_that_needs_a_long_stock(rules):
    """A win by the search that prunes nothing is checked here, where the other test checks losses."""
    rng = random.Random(title(rules))
    for _ in range(4 * EFFORT):
        position = endgame(rules, rng, lowest=7, longest_stock=16)
        if exhaust(rules, position, 300) == "winnable":
            assert searched(rules, position, 5000).result != LOST, position


def test_a_search_in_slices_is_the_same_as_in_one_go():
    rules = rules_for("dnieper", take_back=True)
    whole = searched(rules, rules.deal(2), 50_000)
    sliced = searched(rules, rules.deal(2), 0)
    while sliced.run(7) == OPEN:
        assert sliced.nodes % 7 == 0
    layout = Layout(rules.deal(2))
    assert sliced.result == WON
    assert sliced.nodes == whole.nodes
    assert sliced.steps(layout) == whole.steps(layout)


def test_loading_forgets_the_position_before():
    rules = rules_for("nationale")
    used = searched(rules, rules.deal(54), 3000)
    assert used.result == OPEN
    for number in range(1, 12):
        fresh = searched(rules, rules.deal(number), 300)
        used.load(Layout(rules.deal(number)))
        assert used.run(300) == fresh.result
        assert used.nodes == fresh.nodes


def test_a_full_table_costs_time_but_not_the_answer():
    rules = rules_for("dnieper")
    roomy, cramped = (searched(rules, rules.deal(148), 10**5, table=size) for size in (20, 10))
    assert roomy.result == cramped.result == LOST
    assert roomy.nodes < cramped.nodes


@varied_rules
def test_a_safe_card_never_turns_a_win_into_a_loss(rules):
    """Auto-play and the search share the rule, so only a search that prunes nothing can check it."""
    rng, checked = random.Random(title(rules)), 0
    while checked < sample_size(2, 8) * EFFORT:
        position = endgame(rules, rng)
        for move in rules.legal_moves(position):
            if move.target.is_foundation and rules.is_safe(position, move):
                outcome = exhaust(rules, rules.after(position, move), 150)
                if outcome == "unwinnable":
                    assert exhaust(rules, position, 1000) != "winnable", (position, move)
                    checked += 1
