import random

import pytest

from dnieper_tui.engine.catalogue import rules_for, title
from dnieper_tui.engine.position import Position
from dnieper_tui.solver.search.klondike.cards import BY_NUMBER, CARD
from dnieper_tui.solver.search.klondike.playouts import CarefulPlayouts, CasualPlayouts
from dnieper_tui.solver.search.klondike.positions import Layout
from dnieper_tui.solver.search.klondike.transcript import moves_for
from dnieper_tui.solver.search.prover import replayed
from tests.support.endgames import EVERY_RULES, endgame


@pytest.mark.parametrize("rules", EVERY_RULES, ids=title)
def test_the_engine_accepts_the_games_that_are_won(rules):
    rng, won = random.Random(1), 0
    for _ in range(20):
        position = endgame(rules, rng)
        for kind in (CasualPlayouts,) if rules.options.passes else (CasualPlayouts, CarefulPlayouts):
            if steps := kind(rules.options, Layout(position)).win():
                won += bool(replayed(rules, position, moves_for(rules.options, position, steps)))
    assert won


def first_step(rules, position, kind=CasualPlayouts):
    playouts = kind(rules.options, Layout(position))
    return playouts.next_step(playouts.start)


@pytest.mark.parametrize("game", ["dnieper", "nationale"])
def test_cards_that_have_not_been_seen_do_not_change_a_step(game):
    rules, rng = rules_for(game), random.Random(1)
    for number in range(1, 60):
        deal = rules.deal(number)
        step = first_step(rules, deal)
        played = BY_NUMBER[step & CARD] if step >= 0 else deal.stock[-1]
        drawn = deal.stock.index(played) + 1 if played in deal.stock else 0
        unseen = [*deal.stock[drawn:], *(each for cards in deal.columns for each in cards[:-1])]
        rng.shuffle(unseen)
        columns = tuple((*(unseen.pop() for _ in cards[:-1]), cards[-1]) for cards in deal.columns)
        assert first_step(rules, Position(columns, deal.down, (*deal.stock[:drawn], *unseen))) == step


@pytest.mark.parametrize("game", ["dnieper", "nationale"])
def test_face_down_cards_do_not_change_a_careful_step(game):
    rules, rng = rules_for(game), random.Random(1)
    for deal in map(rules.deal, range(1, 60)):
        hidden = [each for cards in deal.columns for each in cards[:-1]]
        rng.shuffle(hidden)
        other = deal._replace(
            columns=tuple((*(hidden.pop() for _ in cards[:-1]), cards[-1]) for cards in deal.columns)
        )
        assert first_step(rules, other, CarefulPlayouts) == first_step(rules, deal, CarefulPlayouts)


def test_the_careful_player_digs_in_the_deepest_column_that_it_can():
    rules, choices = rules_for("dnieper"), 0
    for deal in map(rules.deal, range(1, 60)):
        sources = {move.source.slot for move in rules.legal_moves(deal) if move.source.is_column} - {0}
        if sources:
            card = BY_NUMBER[first_step(rules, deal, CarefulPlayouts) & CARD]
            assert card == deal.columns[max(sources)][-1]
        choices += len(sources) > 1
    assert choices > 10
