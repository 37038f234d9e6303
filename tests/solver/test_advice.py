from functools import reduce

import pytest

from dnieper_tui.engine.catalogue import GAMES
from dnieper_tui.engine.view import view_of
from dnieper_tui.solver.advice import advise, blame, by_hints, hints_win, quick_hints
from dnieper_tui.solver.budget import SMALL
from dnieper_tui.solver.hints.samples import Samples, blame_between
from tests.support.known_games import played
from tests.support.tables import rules_from, table

DNIEPER, NATIONALE, DNIPRO, NATION = GAMES.values()
LATE = table("KC QH JC", "KS QD", "<QS> KH", "KD QC", "<JS> JH", "JD", foundations=(10, 10, 10, 10))


def test_klondike_gets_the_coach_with_or_without_a_compiler():
    assert advise(DNIEPER, view_of(LATE))[0].chance is not None


def test_dnipro_keeps_the_rule_of_thumb():
    view = played(DNIPRO, 1).view
    assert advise(DNIPRO, view)
    assert advise(DNIPRO, view) == quick_hints(DNIPRO, view)


def test_a_dead_end_has_no_hint_even_where_a_card_can_be_freed():
    view = played(NATION, 13, "10-3").view
    assert quick_hints(NATION, view)
    assert advise(NATION, view) == []


def test_with_nothing_hidden_a_losing_move_is_a_mistake():
    game = played(NATION, 1)
    assert blame(NATION, game.view, NATION.legal_moves(game.position)[0]) == "mistake"


def test_a_move_that_wins_most_ways_was_bad_luck():
    assert blame(DNIEPER, view_of(LATE), DNIEPER.read_move(LATE, "5-f")) == "bad luck"


def test_a_move_that_loses_however_the_cards_lie_was_a_mistake():
    rules = rules_from("dnieper", "--draw 1 --passes 2")
    # On the last pass, a draw buries the 9 of spades under the Jack for good.
    position = table(
        "<KH> KD", "<QS> KC", "TS", "KS", waste="9S", stock="JS", foundations=(12, 12, 12, 8), pass_number=2
    )
    assert blame(rules, view_of(position), rules.read_move(position, "d")) == "mistake"


@pytest.mark.parametrize(
    ("lost", "expected"), [(0, "bad luck"), (2, "bad luck"), (3, None), (6, None), (7, "mistake")]
)
def test_a_loss_is_blamed_only_when_it_is_clearly_small_or_more_than_luck_explains(lost, expected):
    best, actual = Samples(), Samples()
    best.add([1] * 16)
    actual.add([0] * lost + [1] * (16 - lost))
    assert blame_between(best, actual) == expected


def test_a_stopped_review_blames_nothing():
    assert blame(DNIEPER, view_of(LATE), DNIEPER.read_move(LATE, "5-f"), lambda: True) is None


@pytest.mark.parametrize("game", ["nationale", "dnipro"])
def test_the_quick_answer_is_how_following_every_hint_ends(game):
    rules, endings = GAMES[game], []
    for deal in map(rules.deal, (1, 2, 263)):
        moves = [hint.moves[0] for hint in by_hints(rules, deal, budget=SMALL)]
        endings.append(reduce(rules.play, moves, deal).won)
        assert hints_win(rules, deal, budget=SMALL) == endings[-1]
    assert set(endings) == {True, False}
