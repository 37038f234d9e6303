import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dnieper_tui.engine.catalogue import GAMES, rules_for
from dnieper_tui.engine.errors import BadInput, IllegalMove
from dnieper_tui.engine.moves import DRAW
from dnieper_tui.play import clock
from dnieper_tui.play.errors import CaughtUp, Garbled
from dnieper_tui.play.history.statistics import Scope, Statistics
from dnieper_tui.play.library import Library
from dnieper_tui.play.table.endings import finish_on_offer, loss_message
from tests.support.known_games import WINS
from tests.support.sessions import DNIEPER, give_up, lose, play, sitting_at, stored, win
from tests.support.tables import any_rules, deal_numbers, table


@pytest.fixture
def time(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(clock, "monotonic", lambda: now[0])
    return now


@settings(max_examples=15)
@given(any_rules, deal_numbers, st.sampled_from(["off", "aces", "safe"]), st.randoms(use_true_random=True))
def test_a_stored_game_reloads_equal(rules, deal, auto_play, chance):
    with tempfile.TemporaryDirectory() as home, closing(Library(Path(home))) as library:
        library.change_settings(auto_play=auto_play)
        session = library.deal(rules, deal)
        session.use("hint")
        for _ in range(25):
            moves = rules.legal_moves(session.game.position)
            try:
                if moves and chance.random() < 0.7:
                    session.play(chance.choice(moves))
                else:
                    chance.choice(
                        [session.undo, session.undo, session.redo, session.restart, session.send_up]
                    )()
            except IllegalMove:
                continue
            session.look_for_dead_end()
        assert library.load(1) == (session.saved, session.game)


def test_a_game_is_stored_from_its_first_move_or_aid(library):
    session = library.deal(DNIEPER, 1)
    with pytest.raises(IllegalMove):
        play(session, "1-2")
    assert library.page() == []
    session.use("hint")
    assert [(each.status, each.clean) for each in library.page()] == [("playing", False)]


def test_the_clock_runs_from_the_first_move_and_only_while_attended(library, home, time):
    session = library.deal(DNIEPER, 1)
    session.attend(True)
    time[0] += 50
    session.play(DRAW)
    time[0] += 7
    session.attend(False)
    time[0] += 100
    assert (session.seconds, stored(home)[0].seconds) == (7, 7)


def test_time_in_which_the_program_was_stopped_is_left_out(library, time):
    session = play(library.deal(DNIEPER, 1), "d")
    for gap in (1, 1, 600, 0):
        session.attend(True, longest_gap=3)
        time[0] += gap
    assert session.seconds == 2


def test_a_win_is_final(library):
    session = win(library)
    for change in (session.undo, session.restart, session.give_up):
        with pytest.raises(IllegalMove, match="final"):
            change()
    assert session.saved.status == "won"
    assert session.saved.clean
    assert library.last_played()[0] is None


def test_a_dead_end_can_be_undone_after_a_relaunch(library, other):
    assert lose(library).saved.status == "lost"
    session = other.last_played()[0]
    session.undo()
    assert (session.status, Statistics(other).tally(Scope()).lost) == ("playing", 0)


def test_a_dead_end_is_final_once_another_game_is_dealt(library):
    lose(library)
    library.deal(DNIEPER, 2)
    with pytest.raises(BadInput, match="already lost"):
        library.resume(1)


def test_an_unfinished_deal_with_the_same_rules_resumes_whatever_the_scoring(library):
    play(library.deal(DNIEPER, 1), "d")
    again = library.deal(rules_for("dnieper", scoring="vegas"), 1)
    assert again.saved.id == 1
    assert again.remark.endswith("resumed, with its standard scoring")
    assert library.deal(rules_for("dnieper", take_back=True), 1).saved.id is None


def test_a_finished_deal_is_practice_and_is_not_counted(library):
    give_up(library, WINS["dnieper"][0])
    assert "practice" in win(library).title
    statistics = Statistics(library)
    assert (statistics.tally(Scope()).won, statistics.current_and_best(None)) == (0, (0, 0))


def test_playing_on_from_a_replay_leaves_the_original_as_it_was(library):
    win(library)
    saved, game = library.load(1)
    session = play(library.play_on(saved, game.at(3)), "d")
    assert session.saved.practice
    assert library.load(2)[1].move_count == 4
    assert library.load(1) == (saved, game)


@pytest.mark.parametrize("look", [lambda copy: copy.use("verdict"), lambda copy: copy.play(DRAW)])
def test_help_or_a_look_ahead_in_a_copy_is_an_aid_to_the_unfinished_original(library, look):
    deal, moves = WINS["dnieper"]
    original = play(library.deal(DNIEPER, deal), moves[:2])
    look(library.play_on(original.saved, original.game))
    assert library.load(1)[0].aids == "look-ahead"
    play(original, moves[2:])
    assert (original.saved.status, original.saved.aids) == ("won", "look-ahead")
    assert Statistics(library).tally(Scope()).clean == 0


def test_cards_seen_under_other_rules_give_no_clean_win_and_the_player_is_told(library):
    give_up(library, WINS["dnieper"][0], GAMES["nationale"])
    assert "will not be clean" in library.deal(DNIEPER, WINS["dnieper"][0]).remark
    assert not win(library).saved.clean


def test_a_win_is_clean_whatever_was_played_on_other_cards(library):
    give_up(library, WINS["dnieper"][0], GAMES["dnipro"])
    assert win(library).saved.clean


def test_a_deal_that_is_stuck_from_the_start_is_never_random_and_costs_no_loss(library, monkeypatch):
    win(library)
    session = library.deal(GAMES["nation"], 5)
    assert session.status == "lost"
    assert session.saved.practice
    session.use("hint")
    assert Statistics(library).tally(Scope()).lost == 0
    assert Statistics(library).current_and_best(None) == (1, 1)
    numbers = iter([5, 17])
    monkeypatch.setattr("random.randint", lambda *_: next(numbers))
    assert library.deal(GAMES["nation"]).saved.deal == "17"


def test_a_dead_end_says_whether_any_move_is_left(library):
    assert loss_message(lose(library)).text == "No useful moves left"
    stuck = sitting_at(library, DNIEPER, table("<2C> 5H"))
    stuck.look_for_dead_end()
    assert loss_message(stuck).text == "No moves left"


def test_the_last_game_played_is_the_one_to_go_back_to(library):
    for deal in (1, 2):
        play(library.deal(DNIEPER, deal), "d")
    library.resume(1)
    assert library.last_played()[0].saved.id == 1


def test_an_automatic_move_is_undone_with_its_cause(library):
    library.change_settings(auto_play="aces")
    session = play(library.deal(DNIEPER, 1), "d")
    assert session.game.position.home == 2
    session.undo()
    assert session.game.index == 0


def test_auto_finish_stores_the_win_at_once(library):
    position = table("KH", "KS QH", foundations=(13, 13, 11, 11), waste="QS")
    assert play(sitting_at(library, DNIEPER, position), "2-f").saved.status == "won"


def test_a_finish_that_needs_a_redeal_is_offered_with_its_cost(library):
    position = table("KS", waste="QH KH", foundations=(13, 13, 11, 12), points=300)
    session = play(sitting_at(library, GAMES["nationale"], position), "1-f")
    assert finish_on_offer(session).text == "The game can be finished with 1 redeal, for 100 points."
    session.send_up()
    assert session.status == "won"
    assert session.saved.clean


def test_a_window_that_is_behind_catches_up_and_overwrites_nothing(library, other, home):
    first = play(library.deal(DNIEPER, 1), "d")
    second = other.resume(1)
    play(first, "7-f")
    with pytest.raises(CaughtUp):
        second.play(DRAW)
    assert second.game == first.game == stored(home)[1]
    second.play(DRAW)
    assert first.catch_up()
    assert first.game == second.game


def test_two_windows_that_deal_the_same_cards_count_one_game(library, other):
    first, second = library.deal(DNIEPER, 1), other.deal(DNIEPER, 1)
    play(first, "7-f")
    with pytest.raises(CaughtUp):
        second.play(DRAW)
    assert (len(library.page()), second.game) == (1, first.game)


def test_two_windows_keep_each_others_settings(library, other, home):
    library.change_settings(theme="claret")
    library.choose_rules(rules_for("dnieper", draw=1))
    other.change_settings(motion=False)
    other.choose_rules(rules_for("nationale", draw=3))
    with closing(Library(home)) as third:
        settings = third.settings
    assert settings.theme == "claret"
    assert not settings.motion
    assert [settings.rules(game).options.draw for game in ("dnieper", "nationale")] == [1, 3]


@pytest.mark.parametrize(
    "harm",
    [
        "UPDATE moves SET move = '1-2' WHERE game_id = 2",
        "DELETE FROM moves WHERE game_id = 2",
        "UPDATE games SET pack = 'AS' WHERE id = 2",
        "UPDATE games SET options = '[' WHERE id = 2",
        "UPDATE games SET deal = 'x', game = 'spider' WHERE id = 2",
    ],
)
def test_one_unreadable_game_does_not_block_the_rest(library, home, harm):
    for deal in (1, 2):
        play(library.deal(DNIEPER, deal), "d")
    with closing(sqlite3.connect(home / "dnieper.db")) as connection, connection:
        connection.execute(harm)
        connection.execute("INSERT INTO settings VALUES ('auto_play', '7'), ('motion', '{')")
    with closing(Library(home)) as library:
        session, trouble = library.last_played()
        assert session.saved.id == 1
        assert trouble.startswith("Game 2 cannot be read")
        assert (len(list(library.history())), library.settings.auto_play) == (2, "off")
        with pytest.raises(Garbled):
            library.resume(2)
        library.give_up(library.page()[0])
        assert (library.last_played()[1], Statistics(library).tally(Scope()).abandoned) == ("", 0)


def test_pages_list_unfinished_games_first_and_miss_none(library):
    for deal in range(1, 8):
        session = play(library.deal(DNIEPER, deal), "d")
        if deal % 2:
            session.give_up()
    paged = [each.deal for skip in range(0, 8, 2) for each in library.page(skip=skip, size=2)]
    assert paged == list("6427531")
