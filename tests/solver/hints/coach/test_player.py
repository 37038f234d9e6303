import random

import pytest

from dnieper_tui.engine.view import view_of
from dnieper_tui.solver.hints.coach.sampler import Sampler
from dnieper_tui.solver.hints.coach.styles import player_for
from dnieper_tui.solver.klondike import COMPILED
from dnieper_tui.solver.klondike.layout import Layout
from dnieper_tui.solver.solve import solve
from tests.solver.following import rearranged
from tests.solver.klondike.endgames import EVERY_RULES, endgame
from tests.tables import rules_from

watched = pytest.mark.skipif(COMPILED, reason="compiled methods cannot be watched")


@pytest.mark.parametrize("rules", EVERY_RULES)
def test_the_quick_player_wins_only_what_can_be_won(rules):
    rng, player = random.Random(5), player_for(rules.options)
    won = [each for each in (endgame(rules, rng) for _ in range(10)) if player.wins(Layout(each))]
    assert won
    assert all(solve(rules, position).outcome == "winnable" for position in won)


@pytest.mark.parametrize(("game", "least"), [("dnieper", 14), ("nationale", 30)])
def test_the_weights_win_a_fair_share_of_games(game, least):
    rules = rules_from(game)
    player = player_for(rules.options)
    assert sum(player.wins(Layout(rules.deal(number))) for number in range(1, 61)) >= least


def steps_before_a_turn_up(rules, position):
    player, steps = player_for(rules.options), []
    move = player.game.move

    def noted(node, step):
        if node is player.root and node.hidden.bit_count() == sum(position.down):
            steps.append(step)
        move(node, step)

    player.game.move = noted
    player.wins(Layout(position))
    return steps


@watched
@pytest.mark.parametrize("rules", EVERY_RULES[::3])
def test_the_quick_player_does_not_peek(rules):
    for number in range(1, 6):
        position = rules.deal(number)
        known = rearranged(position._replace(pass_number=2), number)._replace(pass_number=1)
        assert steps_before_a_turn_up(rules, position) == steps_before_a_turn_up(rules, known)


@watched
def test_each_unseen_card_takes_each_place_once_in_a_shuffle():
    rules, samples = rules_from("dnieper"), []
    player = player_for(rules.options)
    player.wins = lambda layout: samples.append(list(layout.cards)) or True
    layout = Layout(view_of(rules.deal(1)._replace(pass_number=2)).known)
    holes, unseen = [place for place, each in enumerate(layout.cards) if each < 0], list(range(21))
    assert Sampler(player).play(layout, unseen, 7, 1)[0] == 2**21 - 1
    assert all(sorted(sample[place] for sample in samples) == unseen for place in holes)
    assert all(sorted(sample[place] for place in holes) == unseen for sample in samples)
