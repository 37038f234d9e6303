"""A review tells one story: its summary, its notes and its graph agree."""

import random
import re
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dnieper_tui.engine.cards import BY_CODE
from dnieper_tui.engine.catalogue import GAMES
from dnieper_tui.engine.game import Game
from dnieper_tui.engine.view import view_of
from dnieper_tui.solver.lines.decisions import shows_a_card
from dnieper_tui.solver.results.review import Cause, Mistake, Moment, Review
from dnieper_tui.solver.results.verdict import TurningPoint
from dnieper_tui.solver.review import graph, stages
from dnieper_tui.solver.review.notes import Note, key_note, luck_notes, notes
from dnieper_tui.solver.review.stages import review_further, review_game
from dnieper_tui.solver.review.story import summary, told
from dnieper_tui.solver.search.klondike import COMPILED
from tests.support.endgames import endgame
from tests.support.known_games import THROWN_AWAY, played
from tests.support.players import careless_game

DNIEPER, NATIONALE = GAMES["dnieper"], GAMES["nationale"]
GAME = played(DNIEPER, *THROWN_AWAY)
BETTER = (GAME.moves[0],)
RISK = Cause("too soon", "before a look", ())


def assert_one_estimate(game, review):
    for note in notes(game, review):
        if note.label == "mistake" and note.change is not None:
            before, after = review.chances[note.step : note.step + 2]
            assert note.change == pytest.approx(after - before)
            assert note.change == -review.mistake_at(note.step).cost <= (-0.01 if note.cause else -0.08)
            assert re.findall(r"(\d+)%", note.headline) == [f"{100 * each:.0f}" for each in (before, after)]
    for note in luck_notes(game, review):
        assert shows_a_card(game.rules, game.positions[note.step], game.moves[note.step])
        assert f"to {review.chances[note.index]:.0%}." in note.headline


def lost_games(rules):
    """Give whole games where the solver is compiled, and otherwise their ends."""
    for seed in range(100):
        rng = random.Random(seed)
        start = rules.deal(seed + 1) if COMPILED else endgame(rules, rng, lowest=5)
        if not (game := careless_game(Game.replayed(rules, start), rng)).won:
            yield game


@pytest.mark.parametrize("rules", [DNIEPER, NATIONALE], ids=lambda rules: rules.id)
def test_in_real_reviews_costs_fit_the_graph_and_better_starts_the_line(rules):
    games, mistakes = lost_games(rules), []
    while len(mistakes) < (8 if COMPILED else 1):
        review = review_game(game := next(games))
        assert_one_estimate(game, review)
        mistakes += [note for note in notes(game, review) if note.label == "mistake"]
    assert all(note.line[: len(note.better)] == note.better for note in mistakes)


@settings(max_examples=60)
@given(st.randoms(use_true_random=False))
def test_whatever_the_samples_say_a_notes_cost_its_words_and_the_graph_agree(rng):
    def estimate(*_):
        return rng.choice([0.2, 0.2, 0.2, 0.9, rng.random()])

    def weigh(family, view, move, stop):
        return "mistake", rng.choice([None, Mistake((move,), cost=0.5), Mistake((move,), cost=0.5)])

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(graph, "chance", estimate)
        patch.setattr(graph, "chances_around", lambda *_: rng.choice([None, (rng.random(), estimate())]))
        patch.setattr(stages, "weigh", weigh)
        review = Review("chances")
        while not review.done:
            review = review_further(GAME, review)
    assert_one_estimate(GAME, review)
    for step, blind in enumerate(review.blind_chances):
        assert blind == review.chances[step + 1] or shows_a_card(
            DNIEPER, GAME.positions[step], GAME.moves[step]
        )


@pytest.mark.parametrize(
    ("cause", "after", "label", "blame"),
    [
        (None, 0.46, "losing move", None),
        (None, 0.4, "mistake", "mistake"),
        (RISK, 0.46, "mistake", "mistake"),
    ],
)
def test_a_cheap_losing_move_is_a_mistake_only_if_it_has_a_cause(monkeypatch, cause, after, label, blame):
    step, better = 14, (GAME.moves[13],)
    monkeypatch.setattr(stages, "weigh", lambda *_: ("mistake", Mistake(better, 0.5 - after, cause)))
    monkeypatch.setattr(graph, "chances_around", lambda *_: (0.5, after))
    turn, level = TurningPoint("winnable", step, better, step + 1), (0.5,) * (GAME.index + 1)
    review = review_further(GAME, Review("blame", turn, chances=level, blind_chances=level[1:]))
    assert ([note.label for note in notes(GAME, review)], review.turning_point.blame) == ([label], blame)
    assert review.cost_at(step) == pytest.approx(0.5 - after)


def test_the_key_note_is_a_mistake_with_a_line_then_one_with_a_cause_and_bad_luck_last():
    line = Cause("passed", "stuck", (BY_CODE["JC"],), BETTER)
    ranked = [
        Note(5, "mistake", "", cause=line, change=-0.5),
        Note(4, "mistake", "", cause=line, change=-0.1),
        Note(3, "mistake", "", cause=RISK, change=-0.3),
        Note(2, "mistake", "", change=-0.6),
        Note(1, "bad luck", ""),
    ]
    review = Review(turning_point=TurningPoint("winnable", 1, BETTER, 2))
    assert [key_note(review, ranked[first:][::-1]) for first in range(6)] == [*ranked, None]


def test_of_two_much_alike_the_mistake_that_lost_the_game_is_the_key_note():
    losing, other = Note(1, "mistake", "", change=-0.1), Note(2, "mistake", "", change=-0.2)
    assert key_note(Review(turning_point=TurningPoint("winnable", 1, BETTER, 2)), [losing, other]) == losing


def finished(blame, *mistakes, lost_at=5):
    """Give a review of `GAME` with mistakes at these steps, which each cost ten points."""
    falls = [sum(step < index for step in mistakes) for index in range(GAME.index + 1)]
    chances = tuple(round(0.5 - 0.1 * fall, 2) for fall in falls)
    turn = TurningPoint("winnable", lost_at - 1, (GAME.moves[lost_at - 1],), lost_at, blame)
    moments = tuple(Moment(step, Mistake((GAME.moves[step],), 0.1)) for step in mistakes)
    return Review("done", turn, chances=chances, blind_chances=chances[1:], moments=moments)


@pytest.mark.parametrize(
    ("review", "moral"),
    [
        (finished("mistake", 4), "That move was a mistake."),
        (finished("mistake", 2, 4), "That move has most to teach."),
        (finished("bad luck", 2), "Move 3 has most to teach."),
        (finished("bad luck", 8), "Going by what you had seen, move 9 has most to teach."),
        (finished("bad luck"), "You made no clear mistake: that was bad luck."),
        (finished(None), "You made no clear mistake."),
        (replace(finished("bad luck"), stage="moments"), "Weighing your moves…"),
    ],
)
def test_the_summary_says_how_long_the_deal_could_be_won_and_then_what_to_learn(review, moral):
    assert summary(GAME, review) == f"The deal could be won until move 5. {moral}"


@pytest.mark.parametrize(
    ("turn", "words"),
    [
        (TurningPoint("unknown"), "It is not known whether this deal can be won."),
        (
            TurningPoint("unknown", first_lost=9),
            "The deal was lost by move 9, and may have been from the start.",
        ),
        (TurningPoint("winnable", 2, BETTER), "The deal could be won until move 3 at least."),
        (
            TurningPoint("winnable", 2, BETTER, 9),
            "The deal could be won until move 3 at least, and was lost by move 9.",
        ),
    ],
)
def test_the_first_words_say_only_what_has_been_proved(turn, words):
    assert summary(GAME, Review("closer look", turn)) == f"{words} Looking closer…"


def test_as_text_the_lesson_comes_before_bad_luck_and_hindsight_is_said_once():
    lines = list(told(GAME, iter([Review(), finished("bad luck", 8)])))
    assert lines[2].startswith("Move 9: ") and lines[5].startswith("Move 5: ") and "Bad luck" in lines[5]
    assert [sum(words in line for line in lines) for words in ("won until", "chances go by")] == [1, 1]


def test_the_first_sentence_is_told_before_the_rest_is_worked_out():
    growing = iter([Review(), replace(finished(None), stage="chances"), finished(None)])
    assert next(told(GAME, growing)) == "The deal could be won until move 5."
    assert next(growing).done


def test_a_hard_game_is_told_as_far_as_it_is_known_before_the_closer_look():
    first, second, *_ = told(GAME, iter([Review("closer look"), finished(None)]))
    assert first.endswith("Looking closer…") and second == "The deal could be won until move 5."


def test_a_risk_that_is_taken_again_gets_no_second_note(monkeypatch):
    other_risk = Cause("too soon", "rival", (), unseen=(BY_CODE["JC"],))
    causes = {GAME.positions[step]: cause for step, cause in ((2, RISK), (5, RISK), (8, other_risk))}
    views = {view_of(position): cause for position, cause in causes.items()}
    monkeypatch.setattr(
        stages, "weigh", lambda _, view, *rest: ("mistake", Mistake(BETTER, cause=views[view]))
    )
    monkeypatch.setattr(stages, "redrawn", lambda coach, game, review, *rest: review)
    chances = ((0.9,) * 3 + (0.6,) * 3 + (0.4,) * 3 + (0.3,) * GAME.index)[: GAME.index + 1]
    review = Review("moments", chances=chances, blind_chances=chances[1:])
    while review.stage == "moments":
        review = review_further(GAME, review)
    assert review.weighed == (2, 5, 8)
    assert [(note.step, note.cause) for note in notes(GAME, review)] == [(2, RISK), (8, other_risk)]
