from itertools import product

from hypothesis import given
from hypothesis import strategies as st

from dnieper_tui.engine.automatic import best_places, finish, sent_up, taken_back
from dnieper_tui.engine.cards import UNSEEN
from dnieper_tui.engine.catalogue import GAMES
from dnieper_tui.engine.moves import DRAW, Move, column
from dnieper_tui.engine.position_file import from_record, to_record
from dnieper_tui.engine.view import view_of
from tests.support.known_games import HOPELESS, played
from tests.support.tables import any_rules, cards, deal_numbers, is_full_pack, random_game, table

DNIEPER, NATIONALE = GAMES["dnieper"], GAMES["nationale"]
games = st.builds(random_game, any_rules, deal_numbers, st.integers(0, 120), st.integers(0, 99))


def texts(moves):
    return " ".join(map(str, moves))


@given(games)
def test_every_card_is_always_there_once(game):
    assert all(is_full_pack(game.rules, position) for position in game.positions)


@given(games)
def test_a_move_is_accepted_exactly_when_it_is_listed(game):
    rules, position = game.rules, game.position
    targets = {pile.group for pile in rules.piles}
    tried = {DRAW, *(Move(*each) for each in product(rules.piles, targets, range(1, 53)))}
    listed = rules.legal_moves(position)
    assert {move for move in tried if rules.refusal(position, move) is None} == set(listed)
    assert [rules.read_move(position, str(move)) for move in listed] == list(dict.fromkeys(listed))


@given(games)
def test_undo_restores_the_position_and_redo_the_move(game):
    for move in game.rules.legal_moves(game.position):
        after = game.play(move)
        assert (after.undo().position, after.undo().redo()) == (game.position, after)


@given(games)
def test_a_written_position_reads_back(game):
    assert from_record(game.rules, to_record(game.rules, game.position)) == game.position._replace(points=0)


def test_a_restart_is_undone_like_a_move():
    game = played(DNIEPER, 1, "d d")
    again = game.restart()
    assert (again.position, again.moves, again.play(DRAW).move_count) == (game.positions[0], [], 1)
    assert (again.undo().position, again.undo().move_count) == (game.position, 2)


def test_a_new_move_drops_what_could_be_redone():
    game = played(DNIEPER, 1, "d d").undo()
    game = game.play(DNIEPER.read_move(game.position, "7-f"))
    assert (texts(game.moves), game.redo()) == ("d 7-f", game)


def test_a_game_is_lost_from_its_first_dead_end_until_that_is_undone():
    game = played(DNIEPER, *HOPELESS).checked(0)
    assert game.lost
    assert game.play(DRAW).lost
    assert not game.undo().lost
    assert game.undo().redo().lost
    assert not game.restart().lost
    assert game.restart().undo().lost


def test_a_view_has_no_face_down_card_and_no_stock_until_the_second_pass():
    first = view_of(table("<2C> 5H", stock="7S")).known
    assert (first.columns[0], first.stock) == ((UNSEEN, *cards("5H")), (UNSEEN,))
    assert view_of(table(stock="7S", pass_number=2)).known.stock == cards("7S")


def test_a_card_that_may_be_needed_is_not_safe():
    position = table("2H", "4S", waste="AD", foundations=(0, 0, 1, 3))
    assert texts(sent_up(DNIEPER, position, "safe")) == "1-f"
    assert texts(sent_up(NATIONALE, position, "safe")) == "w-f 1-f"
    assert texts(sent_up(DNIEPER, position, "aces")) == "w-f"


def test_the_familiar_safe_rule_needs_no_take_back():
    position = table("5H", foundations=(4, 0, 4, 4))
    assert (texts(sent_up(DNIEPER, position, "safe")), sent_up(NATIONALE, position, "safe")) == ("1-f", [])


def test_a_card_taken_back_is_left_alone_until_there_is_progress():
    game = played(NATIONALE, table("3S", stock="9C AD", foundations=(0, 0, 2, 0)), "fH-1 d")
    assert sent_up(NATIONALE, game.position, "safe", taken_back(game)) == []
    assert taken_back(played(NATIONALE, game.positions[0], "fH-1 d d w-f")) == frozenset()


def test_finishing_waits_until_every_card_has_been_seen():
    position = table("KH", stock="QH", foundations=(13, 13, 11, 13))
    assert finish(DNIEPER, position, redeal=True) is None
    assert texts(finish(DNIEPER, position._replace(pass_number=2), redeal=False)) == "d w-f 1-f"


def test_finishing_redeals_only_when_allowed():
    position = table(waste="QH KH", foundations=(13, 13, 11, 13))
    assert finish(NATIONALE, position, redeal=False) is None
    assert texts(finish(NATIONALE, position, redeal=True)) == "d d w-f d w-f"


def test_the_best_place_is_a_foundation_and_never_another_empty_column():
    assert texts(best_places(DNIEPER, table("AH", "2S"), column(0))) == "1-f 1-2"
    assert best_places(DNIEPER, table("KH"), column(0)) == []
