"""Hints, warnings, reviews and puzzles give one opinion of a move, and it rests on the seen cards alone."""

import json
import os
import random
from functools import reduce

import pytest

from dnieper_tui.engine.catalogue import GAMES, classic, title
from dnieper_tui.engine.game import Game
from dnieper_tui.engine.moves import DRAW
from dnieper_tui.engine.view import knowable, view_of
from dnieper_tui.solver.advice import advise, by_hints
from dnieper_tui.solver.families import family_of
from dnieper_tui.solver.jobs import check_moves_since
from dnieper_tui.solver.judgement import judge
from dnieper_tui.solver.puzzles.choices import mark
from dnieper_tui.solver.results.cause_words import cause_in_brief, cause_in_words
from dnieper_tui.solver.results.puzzle import Puzzle
from dnieper_tui.solver.results.verdict import never
from dnieper_tui.solver.review.notes import notes, opening_words
from dnieper_tui.solver.review.stages import review_game
from dnieper_tui.solver.search.klondike import COMPILED
from tests.support.builds import compiled_only
from tests.support.endgames import endgame
from tests.support.following import forget_ratings, rearranged
from tests.support.known_games import played
from tests.support.players import careless_game
from tests.support.tables import table

DNIEPER, NATIONALE, CLASSIC = GAMES["dnieper"], GAMES["nationale"], classic(GAMES["dnieper"])
# A longer run: DNIEPER_SEEDS=40 pytest --compiled=FOLDER -k one_opinion
FEWEST_GAMES = int(os.environ.get("DNIEPER_SEEDS", 1))


def lost_games(rules):
    """Give whole games where the solver is compiled, and otherwise their ends."""
    for seed in range(860_001, 861_000):
        rng = random.Random(seed)
        start = rules.deal(seed) if COMPILED else endgame(rules, rng, lowest=5)
        if not (game := careless_game(Game.replayed(rules, start), rng)).won:
            yield game


def warning_of(rules, position, move):
    warning = check_moves_since(0, played(rules, position).play(move)).run()
    return warning if warning and warning.about == "mistake" else None


def check_one_opinion(rules, position, move, note):
    """Set all that is said of a move side by side, and return the warning."""
    view, warning = view_of(position), warning_of(rules, position, move)
    hints = advise(rules, view)
    passed = hints[0].passed_over if hints else None
    why_not = passed.why if passed and passed.move == move else None
    if hints and hints[0].moves[0] == move:
        assert not (warning or (note and note.cause))
    if any(hint.moves[0] == move and not hint.is_guess for hint in hints):
        assert not (warning or why_not or (note and note.label == "mistake"))
    if note and note.label != "mistake":
        assert not warning and bool(note.cause) >= bool(why_not)
    if note and note.label == "mistake" and note.cause and not note.cause.is_vague and sum(position.down) > 1:
        assert f"ove {note.number}: {warning.sentence[:-1]}" in note.sentence
    if warning:
        assert why_not in (None, cause_in_brief(warning.cause))
        marking = mark(Puzzle(rules, knowable(position), warning.better, (move,)), (move,))
        assert not marking.right and cause_in_words(marking.judged.cause) == warning.sentence
        assert not warning_of(rules, position, warning.better[0])
        forget_ratings()
        assert warning_of(rules, rearranged(position, seed=1), move) == warning
    return warning


@pytest.mark.parametrize("rules", [DNIEPER, NATIONALE, CLASSIC][: 3 if COMPILED else 1], ids=title)
def test_hints_warnings_reviews_and_puzzles_have_one_opinion_and_none_peeks(rules):
    warnings = 0
    for count, game in enumerate(lost_games(rules), 1):
        found = {note.step: note for note in notes(game, review_game(game)) if note.label != "last chance"}
        for step, move in enumerate(game.moves):
            if move != DRAW or step in found:
                warning = check_one_opinion(rules, game.positions[step], move, found.get(step))
                assert not warning or any(note.label == "mistake" for note in found.values())
                warnings += bool(warning)
        if count >= FEWEST_GAMES and warnings:
            return


@compiled_only
@pytest.mark.parametrize("rules", [DNIEPER, CLASSIC], ids=title)
def test_the_coach_never_objects_to_a_game_that_follows_its_hints(rules):
    for deal in range(870_001, 870_001 + FEWEST_GAMES):
        game = Game.replayed(rules, rules.deal(deal))
        for hint in by_hints(rules, game.position):
            warning = check_moves_since(game.index, game := game.play(hint.moves[0])).run()
            assert not warning or warning.about == "hopeless"


COLUMNS = "<7S> <TS> 8S", "KD QC JD TC", "KH QS JH", "KS QH JS", "KC QD JC"


def said_after_each(game, moves):
    said = []
    for move in moves.split():
        game = game.play(game.rules.read_move(game.position, move))
        said.append(check_moves_since(game.index - 1, game).run())
    return said


def test_going_round_the_stock_past_a_move_that_helps_is_said_once_and_only_after_a_whole_pass():
    position = table(*COLUMNS, stock="9S TD TH", foundations=(9, 9, 9, 6), pass_number=2)
    said = said_after_each(played(NATIONALE, position), "d " * 9)
    assert [bool(each) for each in said] == [False] * 3 + [True] + [False] * 5
    assert said[3].sentence.startswith("You have gone round the stock past a move that helps: ")
    assert reduce(NATIONALE.play, said[3].better, position).down != position.down


def test_a_first_look_through_the_stock_is_not_going_round_it():
    assert said_after_each(played(DNIEPER, 42421), "d " * 10) == [None] * 10


def test_with_nothing_to_draw_the_coach_names_a_move_or_says_that_no_chance_is_left():
    position = table(*COLUMNS[:3], "KS QH JS TD 9S", "KC QD JC TH", foundations=(9, 9, 9, 6), pass_number=2)
    said = [check_moves_since(0, played(rules, position)).run() for rules in (NATIONALE, DNIEPER)]
    assert said[0].sentence.startswith("There is nothing to draw, but there is a move that helps: ")
    assert said[1].about == "hopeless"


@compiled_only
def test_the_cases_that_were_once_judged_badly(conformance):
    lines = (conformance / "explanations.jsonl").read_text("utf-8").splitlines()
    cases = {(each["deal"], each["move"]): each for each in map(json.loads, lines)}

    def at(deal, move):
        case = cases[deal, move]
        return played(GAMES[case["game"]], deal, case["moves"]), move - 1

    def judged(deal, move):
        game, step = at(deal, move)
        return judge(family_of(game.rules), view_of(game.positions[step]), game.moves[step], never)

    def hint(deal, move):
        game, step = at(deal, move)
        return advise(game.rules, view_of(game.positions[step]))[0]

    assert cause_in_words(judged(93285335, 58).cause) == "The 5♣ went up, but the 4♥ had to lie on it."
    for case in (700001, 10), (700004, 32), (700010, 8), (702172, 32):
        assert hint(*case).passed_over.why == cause_in_brief(judged(*case).cause)
    assert not any(judged(*case).is_mistake for case in ((702169, 14), (700002, 10), (700018, 32)))
    assert "J♣ needs that place" in hint(700002, 22).passed_over.why
    assert [str(move) for move in hint(701317, 117).moves] == ["6-4"]
    game, _ = at(701999, 257)
    assert "9♥ back onto 10♣" in opening_words(game, review_game(game))[0]
