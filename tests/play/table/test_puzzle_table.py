from datetime import timedelta

import pytest
from sqlalchemy import text

from dnieper_tui.engine.cards import BY_CODE, UNSEEN
from dnieper_tui.engine.catalogue import GAMES
from dnieper_tui.engine.moves import column
from dnieper_tui.engine.stock import seen_cards
from dnieper_tui.engine.view import shows_unseen, view_of
from dnieper_tui.play.reviews.queue import ReviewQueue
from dnieper_tui.play.table.puzzle_table import PuzzleTable
from dnieper_tui.solver.puzzles.fresh import puzzles_of_deal
from dnieper_tui.ui.input.keys import Keys
from tests.support.formats import rows
from tests.support.known_games import played
from tests.support.puzzles import (
    RIGHT_KING,
    SOURCE,
    TWO_KINGS,
    WRONG_KING,
    puzzle_at,
    settled,
    store,
    two_kings,
)
from tests.support.sessions import reviewed


def sitting(library):
    return settled(PuzzleTable(library, ReviewQueue(library)))


def play(table, moves):
    for move in moves.split():
        table.play_written(move)
    return settled(table)


def do(table, *actions):
    for action in actions:
        table.do(action)
        settled(table)
    return table


@pytest.fixture
def table(library):
    store(library, two_kings(), source=None)
    return sitting(library)


def test_the_prompt_gives_the_goal_and_names_no_move(table):
    assert table.message.text == "Turn up a card."
    assert table.title == "Puzzle 1 of 5 · Turn up a card · level 3 · Nationale · draw 1"


def test_a_solved_one_names_its_idea_and_lights_its_cards(table):
    assert play(table, RIGHT_KING).message.text.startswith("Solved in 3 moves, the fewest. Give the space")
    assert table.display(Keys()).named == (BY_CODE["KS"], BY_CODE["KD"])
    assert not shows_unseen(table.position)


def test_any_line_that_reaches_the_goal_is_right(table):
    play(table, "4-1 d d w-1 d d d d d d w-4 7-4")
    assert table.message.text.startswith("Solved in 4 moves, and 3 would do.")
    assert table.sitting.rounds[0].result == "solved"


def test_a_lost_goal_is_said_with_its_reason_and_try_again_goes_back_to_just_before(table):
    play(table, f"{WRONG_KING} d d")
    assert table.message.text == "No card can be turned up now: the K♠ took the space that the K♦ needed."
    assert (do(table, "pick").state, table.game.index) == ("asking", 2)
    assert play(table, "d d d d d d d w-4 7-4").message.text.endswith("It comes back tomorrow.")


def test_a_move_that_is_taken_back_before_the_solver_speaks_costs_nothing(table):
    for move in WRONG_KING.split():
        table.play_written(move)
    job = table.job
    table.do("undo")
    table.take_answer(job, job.run())
    assert (settled(table).state, table.sitting.rounds[0].result) == ("asking", None)


def test_a_hint_is_the_next_play_from_here_and_is_a_miss(table):
    assert (
        do(play(table, "4-1 d"), "hint").message.text
        == "Draw twice, redeal, draw 4 times, then K♦ to empty column 4."
    )
    assert table.sitting.rounds[0].result == "missed"
    assert do(table, "pick").message.text == "Turn up a card."


def test_a_hint_after_the_goal_was_lost_goes_back_first(table):
    assert do(play(table, WRONG_KING), "hint").game.index == 2 and table.shown_line


def test_show_me_plays_the_solution_from_the_start_with_enter(table):
    assert do(play(table, "d"), "show_me").message.text == "J♠ onto Q♦. Then K♦ to space, Q♠ on K♦."
    assert do(table, "pick", "pick", "pick").state == "right"


def test_a_refused_key_lets_go_of_the_cards_as_in_a_game(table):
    table.name_pile(column(3))
    assert "Holding" in table.display(Keys()).message.text
    table.do("undo")
    assert table.message.refusal and not table.selection.held


def test_the_stock_list_is_open_and_works_as_at_the_table(table):
    assert table.display(Keys()).stock.cards == seen_cards(table.game.rules, table.position)
    assert do(table, "right").display(Keys()).message.text.startswith("Q♥ is 3 draws away")
    assert do(table, "pick").position.waste[-1] == BY_CODE["QH"]
    assert do(table, "stock_list").display(Keys()).stock is None


def test_a_win_finishes_itself_and_does_so_again_after_an_undo(library):
    (puzzle,) = puzzles_of_deal(GAMES["nationale"], 28, {1})
    store(library, puzzle)
    table = sitting(library)
    assert table.message.text.startswith("Win from here. The face-down card is the ")
    do(table, "show_me")
    while table.takes_moves:
        do(table, "pick")
    assert table.game.won and table.game.log[-1].automatic
    last = table.game.undo().index
    assert do(table, "undo").state == "asking"
    assert play(table, str(puzzle.solution[last])).game.won


def test_a_mistake_of_the_players_own_is_played_to_its_goal_and_named_only_afterwards(library):
    rules = GAMES["nationale"]
    position = played(rules, TWO_KINGS, "4-1 d").position
    store(library, puzzle_at(rules, position, "d", "w-4"), source=SOURCE)
    table = sitting(library)
    assert table.message.text == "Turn up a card." and "Your game of Nationale" in table.title
    play(table, "d d d d d d d w-4 7-4")
    assert table.message.text.endswith("In your game you chose: K♠ to empty column 4.")


def test_a_mistake_is_stored_with_no_unseen_card(library):
    session = reviewed(library)
    assert sitting(library).position == view_of(session.game.positions[17]).known._replace(points=0)
    assert "??" in rows(library.database.folder.database)["puzzles"][0]["position"]


def test_in_a_choice_a_draw_is_no_answer_and_the_mistake_is_told_only_afterwards(library):
    reviewed(library)
    table = sitting(library)
    assert table.message.text == "Find the best move."
    assert "a draw is no answer" in play(table, "d").message.text
    assert table.sitting.rounds[0].result is None
    play(table, str(table.attempt.puzzle.solution[0]))
    assert table.message.text.startswith("Right. You drew past the J♣")


@pytest.mark.parametrize(("game", "better"), [("dnieper", "d"), ("dnieper", "d d"), ("dnipro", "d")])
def test_a_choice_that_was_stored_with_a_draw_for_its_answer_can_still_be_solved(library, game, better):
    rules = GAMES[game]
    mistake = rules.legal_moves(deal := rules.deal(1 if game == "dnieper" else 4))[0]
    store(library, puzzle_at(rules, deal, better, str(mistake)))
    table = play(sitting(library), "d")
    assert table.state == "right" and UNSEEN in table.position.stock and not shows_unseen(table.position)


def test_a_missed_one_comes_back_after_a_growing_interval_and_a_miss_starts_it_again(
    library, calendar, table
):
    waits = []
    for line in (WRONG_KING, RIGHT_KING, RIGHT_KING, WRONG_KING, *[RIGHT_KING] * 4):
        waits.append(play(sitting(library), line).sitting.rounds[0].saved.wait)
        assert (
            library.puzzles.count_due((calendar[0] + timedelta(days=waits[-1] - 1)).date().isoformat()) == 0
        )
        calendar[0] += timedelta(days=waits[-1])
    assert waits == [1, 3, 7, 1, 3, 7, 21, 0]


@pytest.mark.parametrize(
    ("first", "second", "due"), [(WRONG_KING, RIGHT_KING, 1), (RIGHT_KING, WRONG_KING, 0)]
)
def test_of_two_windows_at_one_puzzle_the_first_answer_counts(library, other, first, second, due):
    store(library, two_kings(), tried_at=1.0)
    here, there = sitting(library), sitting(other)
    play(here, first), play(there, second)
    assert library.puzzles.count_due("9999-01-01") == due


def test_reviewing_a_game_again_leaves_its_puzzle_where_it_was(library):
    reviewed(library)
    do(sitting(library), "hint")
    reviewed(library)
    assert [each.wait for each in library.puzzles.due("9999-01-01", 5)] == [1]


def test_a_skipped_one_stays_due(library, table):
    assert do(table, "next_deal").attempt.puzzle.deal
    assert sitting(library).attempt.puzzle.solution == two_kings().solution


def test_puzzles_touch_no_game_and_no_streak(library):
    reviewed(library)
    before = rows(library.database.folder.database)
    do(sitting(library), "hint")
    after = rows(library.database.folder.database)
    assert [name for name in before if before[name] != after[name]] == ["puzzles"]


def test_a_garbled_one_is_passed_over(library):
    reviewed(library)
    with library.database.writing() as connection:
        connection.execute(text("UPDATE puzzles SET position = '{'"))
    assert sitting(library).attempt.puzzle.deal


@pytest.mark.parametrize("actions", [("show_me", "pick", "pick", "pick"), ("hint", "pick") * 3])
def test_moves_that_were_shown_earn_no_praise(table, actions):
    assert do(table, *actions).message.text.startswith("Done, with help. Give the space")
    assert table.sitting.rounds[0].result == "missed"
