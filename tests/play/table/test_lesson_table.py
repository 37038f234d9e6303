import random

import pytest

from dnieper_tui.engine.catalogue import classic
from dnieper_tui.engine.moves import DRAW, WASTE, column
from dnieper_tui.play.learning.lesson import RULES, next_move
from dnieper_tui.play.table.cursor import Spot
from dnieper_tui.play.table.lesson_table import LessonTable
from dnieper_tui.play.table.messages import DealNext
from dnieper_tui.play.table.selection import Gesture
from dnieper_tui.ui.input.keys import Keys
from tests.support.formats import rows

KEYS = Keys()


@pytest.fixture
def table(library):
    return LessonTable(library)


def task(table, keys=KEYS):
    return table.display(keys).message.details[0]


def go_on(table, moves=99):
    for _ in range(moves):
        if move := next_move(table.game):
            table.play_written(str(move))


@pytest.mark.parametrize(
    ("moves_made", "wrong", "answer"),
    [
        (0, "d", "You could draw, but there is a card to play first."),
        (0, "4-3", "Well spotted! That very move comes in a moment."),
        (0, "2-5", "The rules allow that too, but there is a better move."),
        (2, "1-3", "Not quite. Only a red 5 can go on 6♠."),
        (4, "1-2", "Not quite. Only a King can fill an empty column."),
        (99, "d", "You could finish by hand, but this time let the shortcut do it."),
    ],
)
def test_a_wrong_move_is_answered_kindly_and_the_task_stays_in_view(table, moves_made, wrong, answer):
    go_on(table, moves_made)
    game, before = table.game, task(table)
    table.play_written(wrong)
    message = table.display(KEYS).message
    assert (message.text, message.tone, message.details) == (answer, "text", (before,))
    assert table.game is game


def test_it_speaks_in_the_terms_of_the_input_last_used(table):
    ace = Spot(column(1), cards=1)
    assert task(table) == "Send the A♠ to its foundation: press 2, then f."
    assert task(table, Keys({"foundations": ("j",)})) == "Send the A♠ to its foundation: press 2, then j."
    assert task(table, Keys({"undo": ("f",)})) == "Send the A♠ to its foundation: click it, or drag it."
    table.name_pile(ace.pile)
    assert task(table) == "Now press f, for its foundation."
    table.point(Gesture("click"))
    assert task(table) == "Send the A♠ to its foundation: click it, or drag it."
    table.point(Gesture("click", ace))
    assert task(table) == "Now click its foundation."
    table.point(Gesture("lift", ace))
    assert task(table) == "Now drop it on its foundation."
    table.do("let_go")
    table.do("right")
    assert task(table) == "Send the A♠ to its foundation: go to it, and press Enter."
    table.by_button = True
    table.do("hint")
    assert "click it" in task(table)


def test_a_move_that_the_player_is_to_find_is_shown_after_a_hint_or_a_wrong_move(table):
    go_on(table, 16)
    assert (task(table), table.display(KEYS).hint) == ("Play the A♥. For a hint, press h.", None)
    table.name_piles(WASTE, column(0))
    assert task(table) == "Play the A♥: press w, then f."
    go_on(table, 1)
    assert table.display(KEYS).hint is None
    table.do("hint")
    assert task(table) == "Move the 2♥: press 6, then f."


def test_undo_goes_back_a_step_and_drawing_on_does_a_steps_draws(table):
    go_on(table, 7)
    table.do("draw_on")
    assert table.step.task == "Turn the waste over"
    table.do("undo")
    assert table.step.task == "Draw until none are left"


@pytest.mark.parametrize("seed", range(4))
def test_after_any_input_the_lesson_is_still_won_and_no_game_is_stored(table, library, seed):
    chance, before = random.Random(seed), rows(library.database.folder.database)
    actions = sorted(table.actions.keys() - {"restart"})
    for _ in range(400):
        pile = chance.choice(RULES.piles)
        gesture = Gesture(chance.choice(["click", "best", "lift"]), Spot(pile, cards=1))
        inputs = [("do", chance.choice(actions)), ("name_pile", pile.group), ("point", gesture)]
        method, argument = chance.choice(inputs)
        getattr(table, method)(argument)
        shown = table.display(KEYS)
        assert shown.box or (shown.message.tone != "bad" and shown.message.text)
        if chance.random() < 0.05:
            go_on(table, 1)
    go_on(table)
    table.do("send_up")
    table.do("pick")
    assert table.game.won
    assert table.take_request() == DealNext(classic(RULES), "easy")
    after = rows(library.database.folder.database)
    assert [name for name in after if after[name] != before[name]] == ["settings"]


@pytest.mark.parametrize("device", ["keys", "arrows", "mouse", "drag"])
def test_every_task_fits_one_line_of_the_smallest_board(table, device):
    tasks = []
    while True:
        for pile in RULES.piles:
            for hinted in (False, True):
                table.do("hint" if hinted else "let_go")
                table.point(Gesture("lift", Spot(pile, cards=1)))
                table.device = device
                tasks.append(task(table))
        if not next_move(table.game):
            break
        go_on(table, 1)
    assert len(set(tasks)) > 15
    assert [each for each in set(tasks) if len(each) > 58] == []


def test_the_lesson_is_won_by_the_arrows_and_enter_as_it_says(table):
    while move := next_move(table.game):
        before, selection = table.game, table.selection
        if move == DRAW:
            table.do("draw")
            continue
        chance = random.Random(0)
        while selection.cursor != Spot(move.source, move.cards):
            table.do(chance.choice(["left", "right", "up", "down"]))
        table.do("pick")
        while "Now go to" in task(table):
            table.do("right")
        assert task(table) in ("Now press Enter to put it down.", "Now press Enter again.")
        table.do("pick")
        assert table.game.moves == [*before.moves, move]
