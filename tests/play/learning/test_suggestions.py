from contextlib import closing

from dnieper_tui.engine.catalogue import classic
from dnieper_tui.engine.game import Game
from dnieper_tui.play.learning.suggestions import is_new_player, set_up_first_games, withdraw_offer
from dnieper_tui.play.library import Library
from dnieper_tui.play.table.game_table import GameTable
from dnieper_tui.play.table.messages import DealNext
from tests.cli.running import run
from tests.support.sessions import DNIEPER, give_up, play, win
from tests.support.tables import table


def suggested(library, results, takes=False):
    """Give what is suggested as each deal comes, when the games end as `results` says."""
    said = {}
    for number, result in enumerate(results):
        rules, level = library.settings.rules(), library.settings.deals
        session = library.deal(rules, 100 + len(library.page()), None if level == "random" else level)
        if suggestion := (seat := GameTable(library, session)).suggestion:
            said[number] = suggestion.text
            seat.do("allow" if takes else "let_go")
            assert not seat.suggestion
            assert seat.take_request() in (None, DealNext(library.settings.rules()))
        session.game = Game(rules, (table("KH", foundations=(13, 13, 12, 13)),))
        if library.settings.coach:
            session.use("coach")
        play(session, "1-f") if result == "W" else session.give_up()
    return said


def test_a_run_of_wins_suggests_a_harder_level_once(library):
    assert suggested(library, "WWWWLWWWWWWWWWWW") == {10: "Five wins in a row. Ready for medium deals?"}


def test_runs_of_losses_suggest_an_easier_level_and_later_the_coach_once_each(library):
    library.change_settings(deals="random")
    assert suggested(library, "L" * 14) == {
        4: "These deals have been tough. Try easy ones?",
        8: "A coach can warn you of mistakes, as an aid. Want one?",
    }
    assert (library.settings.deals, library.settings.coach) == ("random", False)


def test_after_the_lesson_the_suggestions_come_one_at_a_time_and_each_can_be_taken(library):
    set_up_first_games(library, classic(DNIEPER))
    assert suggested(library, "WLWWWWWWWWWWW", takes=True) == {
        4: "Three wins! Ready to draw three at a time?",
        7: "You are winning. Shall the coach step back?",
        12: "Five wins in a row. Ready for medium deals?",
    }
    settings = library.settings
    assert (settings.rules(), settings.coach, settings.deals) == (DNIEPER, False, "medium")


def test_one_who_chose_classic_is_left_in_peace(library):
    library.choose_rules(classic(DNIEPER))
    assert suggested(library, "WWWW") == {}


def test_the_lesson_leaves_a_winners_rules_alone(library):
    win(library)
    set_up_first_games(library, classic(DNIEPER))
    assert (library.settings.rules(), library.settings.coach) == (DNIEPER, True)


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
