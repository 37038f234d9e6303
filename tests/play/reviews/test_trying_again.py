import pytest

from dnieper_tui.engine.errors import BadInput
from dnieper_tui.play.errors import CaughtUp
from dnieper_tui.play.reviews.walkthrough import try_again, way_to_try_again
from tests.support.known_games import DAILY_LOSS
from tests.support.sessions import DNIEPER, counts, give_up, lose, play, win


def test_a_dead_end_is_undone_in_the_same_game_as_an_aid_and_can_be_redone(library):
    lost = lose(library)
    assert way_to_try_again(lost.saved) == "Try again"
    session = try_again(library, lost.saved, lost.game.at(3))
    assert (session.saved.id, session.game.index, session.saved.aids) == (1, 3, "retry undo")
    assert session.game.log == lost.game.log
    assert counts(library) == {"playing": 1}


@pytest.mark.parametrize(("index", "aids"), [(1, "undo"), (2, "")])
def test_an_unfinished_game_goes_on_and_only_going_back_is_an_aid(library, index, aids):
    first = play(library.deal(DNIEPER, 1), "d d")
    assert way_to_try_again(first.saved) == "Resume here"
    session = try_again(library, first.saved, first.game.at(index))
    assert (session.saved.id, session.game.index, session.saved.aids) == (1, index, aids)


def test_a_game_that_is_over_stays_so_and_its_copy_says_what_it_is(library, known_day):
    (daily := play(library.deal_daily("dnieper"), "d")).give_up()
    for ended, label, words in (
        (daily, "Another try", "another try"),
        (win(library), "Practise", "practice"),
    ):
        stored = library.load(ended.saved.id)
        assert way_to_try_again(ended.saved) == label
        session = play(try_again(library, ended.saved, ended.game.at(1)), "d")
        assert words in session.remark and words in session.title
        assert library.load(ended.saved.id) == stored


def test_practising_from_another_games_review_leaves_undo_to_the_daily(library, known_day):
    earlier = give_up(library, 1)
    daily = play(library.deal_daily("dnieper"), DAILY_LOSS)
    play(try_again(library, earlier.saved, earlier.game.at(0)), "d")
    (daily := library.resume(daily.saved.id)).undo()
    assert daily.game.index == 12


@pytest.mark.parametrize(("end", "why"), [(lose, "No useful moves"), (win, "is won")])
def test_the_last_position_of_a_loss_or_a_win_cannot_be_gone_on_from(library, end, why):
    session = end(library)
    with pytest.raises(BadInput, match=why):
        try_again(library, session.saved, session.game)


def test_moves_that_another_window_has_replaced_are_not_gone_back_to(library, other):
    here = play(library.deal(DNIEPER, 1), "d")
    (there := other.resume(1)).undo()
    play(there, "7-f d")
    with pytest.raises(CaughtUp):
        try_again(library, here.saved, here.game)
    assert library.load(1)[1].index == 2
