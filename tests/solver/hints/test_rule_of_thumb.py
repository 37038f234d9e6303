from itertools import accumulate

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dnieper_tui.engine.catalogue import GAMES
from dnieper_tui.engine.dead_ends import is_progress, position_key
from dnieper_tui.engine.view import view_of
from dnieper_tui.solver.advice import quick_hints as hints
from tests.support.builds import sample_size
from tests.support.following import followed, plan_of, rearranged
from tests.support.known_games import played
from tests.support.tables import any_rules, deal_numbers, random_game, rules_from, table

DNIEPER, NATIONALE, DNIPRO, NATION = GAMES.values()


def plans(rules, position):
    return [plan_of(hint) for hint in hints(rules, view_of(position))]


def first(rules, position):
    hint = hints(rules, view_of(position))[0]
    return plan_of(hint), hint.purpose


def can_progress(rules, start, moves):
    level = {position_key(rules, start): start}
    for _ in range(moves):
        steps = [
            (each, move, rules.after(each, move))
            for each in level.values()
            for move in rules.legal_moves(each)
        ]
        if any(is_progress(*step, start.home) for step in steps):
            return True
        level = {position_key(rules, after): after for _, _, after in steps}
    return False


@settings(max_examples=sample_size(20, 60))
@given(any_rules, deal_numbers, st.integers(0, 60))
def test_following_hints_with_no_history_ends_in_a_win_or_with_no_progress_near(rules, number, moves):
    end = followed(rules, random_game(rules, number, moves).position, lambda view: hints(rules, view))
    assert end.won or not can_progress(rules, end, 3)


@given(any_rules, deal_numbers, st.integers(0, 40), st.integers())
def test_rearranging_the_unseen_cards_changes_no_hint(rules, number, moves, seed):
    position = random_game(rules, number, moves).position
    assert hints(rules, view_of(position)) == hints(rules, view_of(rearranged(position, seed)))


@pytest.mark.parametrize(("rules", "least"), [(DNIEPER, 2), (NATIONALE, 8), (DNIPRO, 5)])
def test_hints_win_a_fair_share_of_games(rules, least):
    ends = (followed(rules, rules.deal(number), lambda view: hints(rules, view)) for number in range(1, 21))
    assert least in accumulate(int(end.won) for end in ends)


def test_a_safe_card_comes_first_and_then_the_deepest_column():
    position = table("<2C> 7H", "<3C> <4C> <5C> 7D", "8S", "9D AS")
    assert plans(DNIEPER, position) == ["4-f", "2-3", "1-3"]
    assert hints(DNIEPER, view_of(position))[1].reason == "turns up a card in the deepest column"


def test_the_stock_is_planned_for_only_once_it_has_been_seen():
    position = table("<2C> 6S", "8S", stock="KC 7H")
    assert plans(NATIONALE, position) == ["d"]
    seen = position._replace(pass_number=2)
    assert first(NATIONALE, seen) == ("d d w-2", "brings a card into play")


def test_a_look_through_the_stock_comes_first_only_while_the_waste_will_come_round_the_same():
    position = table("8S", waste="JC QC 7H", stock="2C 3C 4C")
    assert plans(DNIEPER, position) == ["d", "w-1"]
    assert plans(DNIEPER, position._replace(waste=position.waste[1:])) == ["w-1", "d"]


def test_a_card_is_not_planned_for_past_the_last_redeal():
    position = table("8S", waste="7H JC QC", pass_number=2)
    assert plans(rules_from("nationale", "--passes 3"), position) == ["d d w-1"]
    assert plans(rules_from("nationale", "--passes 2"), position) == []


def test_a_run_hops_only_to_free_a_card():
    position = table("9H 8S 7H", "9D 8C")
    assert plans(DNIEPER, position) == []
    assert plans(DNIEPER, position._replace(foundations=(0, 0, 0, 7)))[0] == "1-2 1-f"


def test_a_card_taken_back_is_used_and_not_sent_up_again():
    position = table("<KC> 4S", "6C", foundations=(0, 0, 5, 0))
    assert plans(NATIONALE, position) == ["fH-2 1-2"]
    assert plans(NATIONALE, played(NATIONALE, position, "fH-2").position) == ["1-2"]


def test_with_nothing_else_to_do_a_card_goes_up():
    assert plans(NATIONALE, table("<KC> 6C 5H", foundations=(0, 0, 4, 0))) == ["1-f"]


def test_a_column_is_emptied_only_for_a_king():
    full = ("KC", "KD", "KH", "8S", "7H", "<2C> 2S")
    assert first(DNIEPER, table(*full, "<3C> KS")) == ("5-4", "makes room for a King")
    assert plans(DNIEPER, table(*full, "KS")) == []


def test_a_player_who_drew_past_a_card_is_led_round_to_it_again():
    game = played(NATIONALE, table("8S", stock="7H 2C", pass_number=2), "d d d d d")
    assert plan_of(hints(NATIONALE, game.view)[0]) == "d d w-1"


def test_dnipro_joins_cards_before_it_deals():
    others = ("2D", "4D", "6D", "8D", "TD")
    assert plans(DNIPRO, table("9C 7H 2S", "8H", *others, stock="AC")) == ["1-2x2", "d"]


def test_dnipro_uses_a_space_to_take_a_column_apart():
    assert plans(DNIPRO, table("9C 8H 2S 7H"))[0] == "1-2x2 2-1"


def test_the_nation_moves_a_card_out_of_the_way_for_a_gain():
    position = table("2C 9H", "9H 8H 7H", "6H", *["4D"] * 9, foundations=(0,) * 8, width=12)
    assert plans(NATION, position)[0] == "2-3 1-2"


def test_a_won_game_needs_no_hint():
    assert plans(NATIONALE, table(foundations=(13,) * 4)) == []
