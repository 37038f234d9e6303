from contextlib import closing

from dnieper_tui.play.learning.offer import is_new_player, withdraw_offer
from dnieper_tui.play.library import Library
from tests.cli.running import run
from tests.support.sessions import DNIEPER, give_up, play


def test_a_player_is_new_until_a_move_has_been_stored(library):
    session = library.deal(DNIEPER, 1)
    assert is_new_player(library)
    play(session, "d")
    assert not is_new_player(library)


def test_a_player_whose_games_have_all_ended_is_not_new(library):
    give_up(library, 1)
    assert not is_new_player(library)


def test_a_player_whose_games_are_only_in_a_backup_is_not_new(home):
    with closing(Library(home)) as library:
        give_up(library, 1)
        file = library.database.folder.database
    run("backup")
    file.unlink()
    with closing(Library(home)) as library:
        assert not library.page()
        assert not is_new_player(library)


def test_skipping_lasts_and_leaves_the_tip_on_moving_cards(library, home):
    withdraw_offer(library)
    with closing(Library(home)) as later:
        assert not is_new_player(later)
        assert not later.settings.taught
