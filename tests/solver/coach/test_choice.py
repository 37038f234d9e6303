"""The coach runs uncompiled here, so its budget is tiny and most positions are late ones."""

import random
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dnieper_tui.engine.cards import BY_CODE, DECK
from dnieper_tui.engine.catalogue import GAMES, rules_for
from dnieper_tui.engine.view import view_of
from dnieper_tui.solver.budget import FULL, INSTALLED, SMALL
from dnieper_tui.solver.coach import choice
from dnieper_tui.solver.coach.opinion import chance_from
from dnieper_tui.solver.coach.standings import Placing, plans_from
from dnieper_tui.solver.families import family_of
from dnieper_tui.solver.results.verdict import never
from dnieper_tui.solver.solve import solve
from tests.support.endgames import EVERY_RULES, endgame
from tests.support.following import followed, forget_ratings, plan_of, rearranged
from tests.support.known_games import played
from tests.support.tables import deal_numbers, klondike_rules, random_game, table

DNIEPER, NATIONALE = GAMES["dnieper"], GAMES["nationale"]


def hints(rules, view, stop=never, nodes=0):
    races = dict.fromkeys(("race_in_draw_one", "race_in_draw_three", "race_with_few_passes"), nodes)
    return choice.hints(
        family_of(rules, replace(INSTALLED, **races, race_when_obvious=nodes)).coach, view, stop
    )


def coached(rules, position, nodes=0):
    return hints(rules, view_of(position), never, nodes)


@settings(max_examples=12)
@given(klondike_rules, deal_numbers, st.integers(0, 60))
def test_the_quick_first_hint_has_the_moves_of_the_first_hint(rules, number, moves):
    coach, view = family_of(rules, SMALL).coach, view_of(random_game(rules, number, moves).position)
    first = choice.first_hint(coach, view, never)
    assert ([first.moves] if first else []) == [hint.moves for hint in choice.hints(coach, view, never)[:1]]


@settings(max_examples=6)
@given(klondike_rules, deal_numbers, st.integers(0, 60), st.integers())
def test_rearranging_the_unseen_cards_changes_no_hint(rules, number, moves, seed):
    position = random_game(rules, number, moves).position
    expected = coached(rules, position)
    forget_ratings()
    assert coached(rules, rearranged(position, seed)) == expected


@settings(max_examples=8)
@given(klondike_rules, st.integers())
def test_following_the_coach_with_no_history_ends(rules, seed):
    start = endgame(rules, random.Random(seed), lowest=8)
    end = followed(rules, start, lambda view: hints(rules, view))
    assert end.won or solve(rules, end).outcome == "unwinnable"


@pytest.mark.parametrize("rules", EVERY_RULES[::3])
def test_with_nothing_unseen_the_coach_wins_what_can_be_won(rules):
    rng = random.Random(2)
    stock = [each for each in DECK if each.rank > 9]
    rng.shuffle(stock)
    start = table(foundations=(9,) * 4, pass_number=rules.options.passes or 2)._replace(stock=tuple(stock))
    if start.pass_number == 1:
        start = start._replace(stock=(), waste=start.stock)
    end = followed(rules, start, lambda view: hints(rules, view))
    assert end.won == (solve(rules, start).outcome == "winnable")


def test_hints_come_best_first_with_their_chances():
    found = coached(DNIEPER, DNIEPER.deal(1))
    chances = [hint.chance for hint in found]
    assert len(found) > 1
    assert chances == sorted(chances, reverse=True)
    assert 0 < chances[0] < 1


@pytest.mark.parametrize("rules", EVERY_RULES[::4])
def test_the_chance_rises_with_the_share_and_is_the_share_once_no_card_is_unseen(rules):
    chances = [
        chance_from(family_of(rules).coach, view_of(rules.deal(1)).known, share)
        for share in (0, 0.1, 0.5, 0.9)
    ]
    assert 0 == chances[0] < chances[1] < chances[2] < chances[3] < 1
    assert chance_from(family_of(rules).coach, table("KC", foundations=(12, 13, 13, 13)), 0.5) == 0.5


@pytest.mark.parametrize(
    ("gap", "is_close", "is_expected", "is_taken"),
    [
        (0.001, False, False, True),
        (0.004, True, False, False),
        (0.004, True, True, True),
        (0.004, False, True, False),
        (0.03, True, True, False),
    ],
)
def test_of_two_lines_that_the_race_cannot_tell_apart_the_expected_or_plainer_is_the_hint(
    monkeypatch, gap, is_close, is_expected, is_taken
):
    position = view_of(played(DNIEPER, 42421, "d " * 10).position).known
    coach = family_of(DNIEPER, FULL).coach
    plans, expected = plans_from(coach.tactics, position), coach.tactics.expected(position)
    far = max(plans, key=lambda plan: plan.draws)
    near = min((plan for plan in plans if (plan in expected) == is_expected), key=lambda plan: plan.draws)
    raced = [Placing(far, far.result, 0.6, 0.6, True), Placing(near, near.result, 0.6, 0.6 - gap, is_close)]
    monkeypatch.setattr(choice, "standings", lambda *_: raced)
    assert choice._raced.__wrapped__(coach, position, never)[0].plan == (near if is_taken else far)


def test_a_poor_alternative_is_no_hint():
    position = played(DNIEPER, 12345, "5-f" + " d" * 11).position
    found = coached(DNIEPER, position)
    assert DNIEPER.read_move(position, "w-f") not in [hint.moves[0] for hint in found]
    assert all(hint.chance > found[0].chance - 0.05 for hint in found)


def test_on_the_last_pass_a_card_that_is_needed_is_not_drawn_past():
    rules = rules_for("dnieper", passes=1)
    position = table(
        "<9C> <9S> TC",
        "KD QC",
        waste="KC JD",
        stock="QD JC KS QH JS KH QS TD JH TS",
        foundations=(8, 9, 10, 8),
    )
    assert plan_of(coached(rules, position)[0]) == "w-2"


def test_the_stock_is_looked_through_before_a_doubtful_move():
    position = table(
        "<9C> <9S> TC", "<JH> TS", "KD QC JD", stock="KC QD JC KS QH JS KH QS TD", foundations=(8, 9, 10, 8)
    )
    assert plan_of(coached(DNIEPER, position)[0]) == "d"


def test_a_stopped_coach_gives_no_hint():
    assert hints(DNIEPER, view_of(DNIEPER.deal(1)), lambda: True) == []


def test_no_redeal_is_made_just_to_fetch_a_safe_card():
    """The 2♣ has been passed, and can go up on any later pass."""
    position = table("<KH> <QS> 7H", "8S", waste="2C 9C", foundations=(1, 0, 0, 0), pass_number=2)
    assert plan_of(coached(NATIONALE, filled_out(position))[0]) == "1-2"


def test_a_safe_card_is_taken_on_the_way_to_another():
    position = table("<KH> <QS> 9S", "JS", stock="2C TH", foundations=(1, 0, 0, 0), pass_number=2)
    assert plan_of(coached(NATIONALE, filled_out(position))[0]) == "d w-f"


@pytest.mark.parametrize(("points", "plans"), [(0, ["d d w-2"]), (200, [])])
def test_once_no_card_can_be_turned_up_no_points_are_spent_on_a_redeal(points, plans):
    position = filled_out(table("<KH> <QS> 3H", "8S", waste="7H 9C", pass_number=2, points=points))
    assert [plan_of(each) for each in coached(NATIONALE, position)] == plans


def filled_out(position):
    """Put the rest of the pack face down, in a last column whose top card can go nowhere."""
    top, used = BY_CODE["5D"], {each for pile in NATIONALE.piles for each in position.cards(pile)}
    rest = [each for each in DECK if each not in used and each != top]
    return position._replace(
        columns=(*position.columns[:-1], (*rest, top)), down=(*position.down[:-1], len(rest))
    )
