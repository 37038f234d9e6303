import random

import pytest

from dnieper_tui.engine.catalogue import title
from dnieper_tui.engine.view import unseen_cards, view_of
from dnieper_tui.solver.coach.coach import network_of
from dnieper_tui.solver.coach.network.lanes import NetworkInLanes
from dnieper_tui.solver.coach.sampler import Sampler
from dnieper_tui.solver.search.klondike.cards import number
from dnieper_tui.solver.search.klondike.positions import Layout
from dnieper_tui.solver.search.klondike.weights import style_of
from tests.support.builds import uncompiled_only
from tests.support.endgames import VARIED_RULES, endgame
from tests.support.tables import random_game


def scores(rules, network, positions):
    ahead = Sampler(rules.options, network, turns=1).lookahead
    for position in positions:
        unseen = unseen_cards(rules, view_of(position).known)
        ahead.load(Layout(position), sum(1 << number(card) for card in unseen))
        ahead.search(optimism=0, limit=2)
        yield from (ahead.branch(each).score for each in range(ahead.size))


@uncompiled_only
@pytest.mark.parametrize("rules", VARIED_RULES, ids=title)
def test_the_network_in_lanes_gives_the_plain_networks_scores(rules):
    rng, network = random.Random(title(rules)), network_of(style_of(rules.options))
    positions = [random_game(rules, 1, moves, moves).position for moves in (0, 20, 60)]
    positions += [endgame(rules, rng) for _ in range(2)]
    expected = list(scores(rules, network, positions))
    assert list(scores(rules, NetworkInLanes(network), positions)) == expected
    assert len(set(expected)) > 3
