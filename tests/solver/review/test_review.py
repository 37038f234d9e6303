"""The coach runs uncompiled here, so most games start near their end."""

import random
from itertools import count

import pytest

from dnieper_tui.engine.catalogue import GAMES
from dnieper_tui.engine.game import Game
from dnieper_tui.engine.view import unseen_cards, view_of
from dnieper_tui.solver.families import family_of
from dnieper_tui.solver.lines.decisions import decides, opening
from dnieper_tui.solver.results.judgement import HABITS
from dnieper_tui.solver.results.review import DealReport, Review
from dnieper_tui.solver.results.verdict import never
from dnieper_tui.solver.review.deal_report import report_further
from dnieper_tui.solver.review.luck import hung_on, swapped
from dnieper_tui.solver.review.notes import (
    keeping_the_win,
    luck_notes,
    notes,
    opening_words,
    report_in_words,
    summary,
)
from dnieper_tui.solver.review.stages import growing_review, review_further, review_game
from dnieper_tui.solver.review.turning_point import turning_point
from dnieper_tui.solver.solve import solve
from tests.support.endgames import endgame
from tests.support.following import wins
from tests.support.known_games import HOPELESS, REGROUPED, THROWN_AWAY, WINS, played
from tests.support.players import careless_game
from tests.support.tables import table

DNIEPER, NATIONALE, DNIPRO, NATION = GAMES.values()
LATE = table("KC QH JC", "KS QD", "<QS> KH", "KD QC", "<JS> JH", "JD", foundations=(10, 10, 10, 10))


def moves(rules, position, text):
    return tuple(played(rules, position, text).moves)


def careless_endgames(rules, seed=0):
    for number in count(seed):
        rng = random.Random(number)
        yield careless_game(Game.replayed(rules, endgame(rules, rng, lowest=6)), rng)


@pytest.fixture(scope="module")
def regrouped():
    game = played(DNIEPER, *REGROUPED)
    return game, review_game(game)


def test_the_losing_move_comes_first_and_needs_no_sampling():
    review = review_further(played(DNIEPER, *REGROUPED), Review())
    assert review.turning_point.losing_step == 12
    assert review.turning_point.blame is None


def test_the_review_says_that_the_ace_regrouped_the_stock(regrouped):
    sentence, habit = opening_words(*regrouped)
    assert sentence.startswith("Move 13: Taking the A♥ regrouped the stock") and sentence.endswith(
        "cost the game."
    )
    assert habit == HABITS["regrouped"]


def test_the_better_moves_start_a_line_that_wins(regrouped):
    game, review = regrouped
    better = keeping_the_win(game, review)
    assert review.turning_point.win[: len(better)] == better
    assert wins(DNIEPER, game.positions[12], review.turning_point.win)


def test_a_lost_game_has_a_chance_for_every_position_and_ends_with_none():
    game = next(each for each in careless_endgames(DNIEPER) if turning_point(each).losing_step is not None)
    review = review_game(game)
    assert len(review.chances) == game.index + 1
    assert review.chances[0] > 0
    assert review.chances[-1] == 0


def test_a_won_game_is_reviewed_too():
    game = next(each for each in careless_endgames(NATIONALE) if each.won)
    review = review_game(game)
    assert review.chances[-1] == 1
    assert summary(game, review).startswith(f"Won in {game.index} moves.")


def test_only_the_line_since_a_restart_is_reviewed():
    game = played(DNIEPER, REGROUPED[0], "d d").restart()
    for move in played(DNIEPER, *REGROUPED).moves:
        game = game.play(move)
    assert review_further(game, Review()).turning_point.losing_step == 12


def test_no_move_is_blamed_in_a_hopeless_deal_or_a_game_that_could_still_be_won():
    hopeless, early = played(DNIEPER, *HOPELESS), played(DNIEPER, 8, "d")
    for game, words in (hopeless, "could not be won"), (early, "could still be won"):
        assert words in summary(game, next(each for each in growing_review(game) if each.has_turning_point))


@pytest.mark.parametrize(
    ("chance", "label", "words"),
    [
        (0.9, "lucky card", "Lucky: move 1 showed the {}, and your chance went from 50% to 90%."),
        (0.1, "unlucky card", "Unlucky: move 1 showed the {}, and your chance went from 50% to 10%."),
    ],
)
def test_a_card_that_swings_the_chance_is_called_lucky_or_unlucky(chance, label, words):
    game = played(DNIEPER, REGROUPED[0], "5-f")
    review = review_further(game, Review("luck", chances=(0.5, chance), blind_chances=(0.5,)))
    (note,) = luck_notes(game, review)
    assert not notes(game, review)
    assert (note.label, note.sentence) == (label, words.format(game.position.columns[4][-1]))
    assert note.change == pytest.approx(chance - 0.5)


def test_bad_luck_hangs_on_an_unseen_card_that_would_have_saved_the_game_elsewhere():
    for game in careless_endgames(DNIEPER):
        if (step := turning_point(game).losing_step) is None:
            continue
        position, move = game.positions[step], game.moves[step]
        if card := hung_on(family_of(DNIEPER), position, move, never):
            break
    unseen = unseen_cards(DNIEPER, view_of(position).known)
    assert card in unseen
    elsewhere = (DNIEPER.after(swapped(position, card, other), move) for other in unseen)
    assert "winnable" in {solve(DNIEPER, each).outcome for each in elsewhere}


@pytest.mark.parametrize(
    ("move", "expected"),
    [("d", False), ("1-2", False), ("3-f", False), ("4-2", True), ("w-2", True)],
)
def test_a_move_decides_something_unless_it_is_safe_or_can_be_taken_back(move, expected):
    position = table("8H 7S", "8D", "AC", "<2D> 7C", waste="7C", stock="KD", pass_number=2)
    assert decides(DNIEPER, position, DNIEPER.read_move(position, move)) == expected


def test_an_opening_goes_on_through_the_draws():
    game = played(DNIEPER, *WINS["dnieper"])
    assert opening(DNIEPER, game.positions[0], tuple(game.moves)) == tuple(game.moves[:9])


def report_for(rules, deal):
    report = DealReport()
    while not report.done:
        report = report_further(rules, deal, report)
    return report


def test_a_report_says_whether_the_coach_wins_and_how_short_a_win_can_be():
    assert report_for(DNIEPER, LATE) == DealReport(searched=True, shortest=12, coach_won=True)
    assert report_for(DNIEPER, DNIEPER.deal(HOPELESS[0])) == DealReport(searched=True, coach_won=False)


def test_a_report_is_told_beside_the_players_moves():
    assert report_in_words(120, DealReport(True, 98, coach_won=False)) == [
        "Shortest win found: 98 moves, to your 120",
        "The coach lost this deal",
    ]
    assert report_in_words(98, DealReport(True, 99)) == ["No shorter win than yours was found"]
    assert report_in_words(None, DealReport(True, 99, coach_won=False)) == ["The coach lost this deal too"]


def test_a_review_that_is_stopped_drops_its_graph_and_its_swaps_at_once():
    game, polls = played(DNIEPER, *THROWN_AWAY), []
    review = Review("chances", chances=(0.5,))
    assert review_further(game, review, lambda: True) == review
    assert (
        hung_on(family_of(DNIEPER), game.positions[17], game.moves[17], lambda: not polls.append(1)) is None
    )
    assert len(polls) == 1
