"""A review tells one story: its summary, its notes and its graph agree."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dnieper_tui.engine.cards import BY_CODE
from dnieper_tui.engine.catalogue import GAMES
from dnieper_tui.solver.lines.decisions import shows_a_card
from dnieper_tui.solver.results.judgement import HABITS, Cause, Judgement
from dnieper_tui.solver.results.review import Review
from dnieper_tui.solver.results.verdict import TurningPoint
from dnieper_tui.solver.review import graph, stages
from dnieper_tui.solver.review.notes import further_words, luck_notes, notes, opening_words, summary
from dnieper_tui.solver.review.stages import review_further, review_game
from tests.support.known_games import THROWN_AWAY, played
from tests.support.tables import table

DNIEPER, NATIONALE = GAMES["dnieper"], GAMES["nationale"]
GAME = played(DNIEPER, *THROWN_AWAY)
RISK = Cause("wrong twin", "only place", BY_CODE["8D"], (BY_CODE["8H"],))
SPOILED = Cause("sent up", "sent up", BY_CODE["6D"], (BY_CODE["5S"],), is_proved=True)


def reviewed_with(monkeypatch, judge):
    monkeypatch.setattr(stages, "suspicion", lambda *_: 0.1)
    monkeypatch.setattr(stages, "judge", lambda family, view, move, stop: judge(move))
    review = Review("suspects")
    while not review.done:
        review = review_further(GAME, review)
    return review


@settings(max_examples=25)
@given(st.randoms(use_true_random=False))
def test_whatever_the_samples_say_a_notes_cost_and_the_graph_agree(rng):
    def judge(move):
        chances = rng.randint(50, 99) / 100, rng.randint(0, 45) / 100
        return rng.choice([Judgement(), Judgement("mistake", (move,), SPOILED, chances)])

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(graph, "chance", lambda *_: rng.choice([0.2, 0.2, 0.9, rng.random()]))
        review = reviewed_with(patch, judge)
    for note in notes(GAME, review):
        before, after = review.chances[note.step : note.step + 2]
        assert note.change == pytest.approx(after - before)
        assert note.detail.endswith(f"from {before:.0%} to {after:.0%}.")
    for note in luck_notes(GAME, review):
        assert shows_a_card(DNIEPER, GAME.positions[note.step], GAME.moves[note.step])
        assert f"to {review.chances[note.index]:.0%}." in note.sentence


@pytest.mark.parametrize(("cause", "count"), [(None, 0), (RISK, 1), (SPOILED, 3)])
def test_a_mistake_with_no_cause_is_dropped_and_a_risk_is_noted_once(monkeypatch, cause, count):
    monkeypatch.setattr(graph, "chance", lambda *_: 0.5)
    review = reviewed_with(monkeypatch, lambda move: Judgement("mistake", (move,), cause, (0.5, 0.3)))
    assert len(notes(GAME, review)) == count


def finished(losing, **others):
    """Give a review of `GAME`, lost at move 5. The other mistakes are given as `at_3=(cause, cost)`."""
    judged = {4: replace(losing, better=(GAME.moves[4],) if losing.rating != "fine" else ())}
    for name, (cause, cost) in others.items():
        step = int(name.removeprefix("at_")) - 1
        judged[step] = Judgement("mistake", (GAME.moves[step],), cause, (0.9, 0.9 - cost))
    turn, level = TurningPoint("winnable", 4, (GAME.moves[4],), 5, losing.blame), (0.5,) * (GAME.index + 1)
    return Review("done", turn, judged, chances=level, blind_chances=level[1:])


MISTAKE, RISKED = Judgement("mistake", (), SPOILED, (0.5, 0.4)), Judgement("risk", (), RISK)


@pytest.mark.parametrize(
    ("review", "opens_on", "moral"),
    [
        (
            finished(MISTAKE, at_3=(RISK, 0.2)),
            "had to lie on it, and that cost the game.",
            "That move was a mistake.",
        ),
        (finished(MISTAKE, at_3=(RISK, 0.4)), "Move 3: The 8♦ gave away", "Move 3 has most to teach."),
        (
            finished(RISKED),
            "for the 8♥ without turning up a card, and this time it cost the game.",
            "That move ran a risk.",
        ),
        (finished(Judgement(), at_9=(RISK, 0.1)), "Move 9: ", "Move 9 has most to teach."),
        (finished(Judgement()), "and lost by bad luck", "That move was bad luck."),
        (finished(Judgement(is_close=True)), "no move was clearly better", ""),
    ],
)
def test_a_review_opens_on_the_cause_that_cost_most_and_its_summary_agrees(review, opens_on, moral):
    sentence, *habit = opening_words(GAME, review)
    assert opens_on in sentence and set(habit) <= set(HABITS.values())
    assert summary(GAME, review) == f"The deal could be won until move 5. {moral}".rstrip()
    assert not any(sentence in line for line in further_words(GAME, review))


def test_a_game_that_is_given_up_with_a_take_back_in_sight_is_told_of_it():
    columns = "<7S> <TS> 8S", "KD QC JD TC", "KH QS JH", "KS QH JS", "KC QD JC"
    game = played(NATIONALE, table(*columns, stock="9S TD TH", foundations=(9, 9, 9, 6), pass_number=2))
    sentence, habit = opening_words(game, review_game(game))
    assert "you overlooked a useful move: " in sentence and " back onto " in sentence
    assert habit == HABITS["overlooked"]


@pytest.mark.parametrize(
    ("turn", "words"),
    [
        (TurningPoint("unknown"), "It is not known whether this deal can be won."),
        (
            TurningPoint("unknown", first_lost=9),
            "The deal was lost by move 9, and may have been from the start.",
        ),
        (TurningPoint("winnable", 2), "The deal could be won until move 3 at least."),
        (
            TurningPoint("winnable", 2, (), 9),
            "The deal could be won until move 3 at least, and was lost by move 9.",
        ),
    ],
)
def test_the_first_words_say_only_what_has_been_proved(turn, words):
    assert summary(GAME, Review("closer look", turn)) == f"{words} Looking closer…"
