import random

import pytest

from dnieper_tui.engine.view import view_of
from dnieper_tui.solver.hints.coach.sampler import Sampler
from dnieper_tui.solver.hints.coach.styles import player_for, sampler_for
from dnieper_tui.solver.hints.unseen import unseen_cards
from dnieper_tui.solver.klondike import COMPILED
from dnieper_tui.solver.klondike.cards import number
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
    assert sum(player.wins(Layout(rules.deal(deal))) for deal in range(1, 61)) >= least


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
    for deal in range(1, 6):
        position = rules.deal(deal)
        known = rearranged(position._replace(pass_number=2), deal)._replace(pass_number=1)
        assert steps_before_a_turn_up(rules, position) == steps_before_a_turn_up(rules, known)
        player = player_for(rules.options)
        assert player.first_steps(Layout(position)) == player.first_steps(Layout(known))


@watched
def test_each_unseen_card_takes_each_place_once_in_a_shuffle():
    rules, samples = rules_from("dnieper"), []
    player = player_for(rules.options)
    player.wins = lambda layout: samples.append(list(layout.cards)) or True
    layout = Layout(view_of(rules.deal(1)._replace(pass_number=2)).known)
    holes, unseen = [place for place, each in enumerate(layout.cards) if each < 0], list(range(21))
    assert Sampler(player).play(layout, unseen, 7 * 21, 21)[0] == 2**21 - 1
    assert all(sorted(sample[place] for sample in samples) == unseen for place in holes)
    assert all(sorted(sample[place] for place in holes) == unseen for sample in samples)


@pytest.mark.parametrize("flags", ["", "--passes 3"])
def test_a_sample_is_the_same_in_whichever_batch_it_is_played(flags):
    rules = rules_from("dnieper", flags)
    known = view_of(endgame(rules, random.Random(1))).known
    sampler, layout = sampler_for(rules.options), Layout(known)
    unseen = [number(each) for each in unseen_cards(rules, known)]
    whole, early, late = (sampler.play(layout, unseen, *span) for span in ((0, 30), (0, 11), (11, 19)))
    assert whole == (early[0] << 19 | late[0], early[1] + late[1])
