from hypothesis import given
from hypothesis import strategies as st

from dnieper_tui.engine.catalogue import GAMES
from dnieper_tui.engine.view import guessed, unseen_cards, view_of
from tests.support.tables import any_rules, deal_numbers, is_full_pack, random_game


@given(any_rules, deal_numbers, st.integers(0, 60))
def test_a_guess_is_a_full_pack_that_looks_the_same(rules, number, moves):
    view = random_game(rules, number, moves).view
    guess = guessed(view.known, unseen_cards(rules, view.known))
    assert is_full_pack(rules, guess)
    assert view_of(guess) == view


def test_with_two_decks_a_card_can_be_unseen_though_its_copy_shows():
    rules = GAMES["nation"]
    position = rules.deal(1)._replace(down=(7,) * 12)
    hidden = [each for cards in position.columns for each in cards[:7]]
    assert sorted(unseen_cards(rules, view_of(position).known)) == sorted(hidden)
