import pytest

from dnieper_tui.engine.catalogue import GAMES
from dnieper_tui.engine.errors import IllegalMove
from tests.support.known_games import played
from tests.support.tables import cards, table

DNIPRO, NATION = GAMES["dnipro"], GAMES["nation"]
SPADES = "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS"


def legal(rules, position):
    return sorted(map(str, rules.legal_moves(position)))


def nation(*columns, foundations=(0,) * 8):
    return table(*columns, *["9C"] * (12 - len(columns)), foundations=foundations, width=12)


def test_dnipro_deals_seven_seven_seven_and_three_and_never_redeals():
    game = played(DNIPRO, 1, "d d d d")
    assert [len(each) for each in game.position.columns] == [8, 8, 8, 7, 7, 7, 7]
    assert "d" not in legal(DNIPRO, game.position)


def test_a_dnipro_card_goes_on_the_next_of_its_suit_with_all_that_is_on_it():
    position = table("<2C> 7H 2S JD", "8H", "8D", "AC", "KC", "4D", "4C")
    assert legal(DNIPRO, position) == ["1-2x3", "5-4"]


def test_an_empty_dnipro_column_takes_any_card_or_group():
    assert legal(DNIPRO, table("<2C> 7H 2S", "", *["<3C> 9D"] * 5))[:2] == ["1-2", "1-2x2"]


def test_only_a_face_up_run_from_king_to_ace_goes_up_in_dnipro():
    game = played(DNIPRO, table(f"<2C> {SPADES}"), "1-f")
    assert (game.position.foundations, game.position.columns[0], game.score) == (
        (0, 0, 0, 13),
        cards("2C"),
        13,
    )
    for column in (f"AS {SPADES[:-3]}", f"<KS> {SPADES[3:]}"):
        with pytest.raises(IllegalMove, match="Only a whole run"):
            played(DNIPRO, table(column), "1-f")


def test_the_nation_starts_with_an_ace_and_a_king_of_each_suit_up():
    position = NATION.deal(1)
    assert ([len(each) for each in position.columns], position.foundations) == ([8] * 12, (1,) * 8)


def test_nation_columns_build_up_or_down_in_suit_and_round_the_corner():
    assert legal(NATION, nation("5H", "6H", "6D", foundations=(0,) * 8)) == ["1-2", "2-1"]
    assert {"1-2", "2-1"} <= set(legal(NATION, nation("KH", "AH")))


def test_one_nation_card_moves_at_a_time():
    with pytest.raises(IllegalMove, match="One card"):
        played(NATION, nation("6H 5H", "7H"), "1-2x2")


def test_a_nation_foundation_card_may_go_to_a_column_or_to_its_other_foundation():
    position = nation("7H", foundations=(0, 0, 6, 0, 0, 0, 7, 0))
    assert legal(NATION, position) == ["1-f", "fH-1", "fH-k", "kH-f"]


def test_nation_foundations_do_not_wrap():
    with pytest.raises(IllegalMove, match="has all its hearts"):
        played(NATION, nation("AH", foundations=(0, 0, 13, 0, 0, 0, 0, 0)), "1-f")
