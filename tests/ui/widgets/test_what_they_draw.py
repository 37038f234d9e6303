"""The widgets of the review and the statistics, each asked for its sprites with no screen round it."""

from itertools import product
from typing import get_args

import pytest

from dnieper_tui.engine.cards import BY_CODE
from dnieper_tui.engine.stock import SeenCard
from dnieper_tui.solver.results.cause_words import cause_in_words
from dnieper_tui.solver.results.judgement import HABITS, Aim, Cause, Harm
from dnieper_tui.solver.review.notes import Note
from dnieper_tui.ui.drawing.cells import flattened
from dnieper_tui.ui.drawing.themes import Look
from dnieper_tui.ui.screens.watching.move_log import MoveLog
from dnieper_tui.ui.screens.watching.review_panels import ChanceGraph, Comment, Commentary
from dnieper_tui.ui.widgets.bars import Button
from dnieper_tui.ui.widgets.charts import upright_bar
from tests.support.known_games import played
from tests.support.sessions import DNIEPER
from tests.ui.board.drawn import lines

LOOK = Look()


def drawn(widget, width, height):
    return lines(flattened(width, height, LOOK.felt, widget.sprites(width, height)))


def clicks(widget, width, height):
    return [sprite.action for sprite in widget.sprites(width, height) if sprite.action]


@pytest.mark.parametrize("order", [1, -1])
def test_a_mistake_and_not_luck_has_a_column_of_the_graph_that_they_share(order):
    graph = ChanceGraph(LOOK, moves=99)
    graph.show([0.5] * 100, [Note(41, "lucky card", ""), Note(46, "mistake", "")][::order], index=0)
    assert drawn(graph, 12, 5)[-1] == "     ✕      "
    assert clicks(graph, 12, 5) == [f"go_to_step({step})" for step in (0, 10, 20, 30, 46, 50, 60, 70, 80, 90)]


@pytest.mark.parametrize(
    ("first_lost", "top"), [(None, "            "), (60, "       ░░░░ "), (0, "  ░░░░░░░░░ ")]
)
def test_the_graph_is_shaded_from_where_no_win_was_left(first_lost, top):
    graph = ChanceGraph(LOOK, moves=99)
    graph.show([0.5] * 100, [], index=0, first_lost=first_lost)
    assert drawn(graph, 12, 5)[2] == top


def test_the_stock_under_a_board_that_is_only_watched_takes_no_clicks():
    commentary, stock = Commentary(LOOK), [SeenCard(BY_CODE["AS"], draws=1, redeal=False, fits=True)]
    commentary.show(Comment(stock=stock), width=80, least_rows=2)
    assert "A♠" in "".join(drawn(commentary, 80, 2))
    assert clicks(commentary, 80, 2) == []


def test_every_cause_with_the_longest_habit_and_its_button_takes_three_rows_at_most_of_80_columns():
    ten, habit = BY_CODE["TS"], max(HABITS.values(), key=len)
    for harm, aim in product(set(get_args(Harm)) - {"overlooked"}, get_args(Aim)):
        cause = Cause("too soon", harm, ten, (ten,), aim=aim, freed=BY_CODE["TD"], instead=ten)
        parts = [(f"Move 199: {cause_in_words(cause, lost_the_game=True)}", "bad"), (habit, "text")]
        assert Commentary(LOOK).show(Comment(parts, Button("m", "Show me")), 80, least_rows=0) <= 3, parts


def test_a_blamed_draw_has_a_row_of_its_own_among_the_moves():
    log = MoveLog(LOOK, played(DNIEPER, 1, "d d d d d").at(0), timed=False)
    assert clicks(log, 36, 10) == ["go_to(0)", "go_to(5)"]
    log.blamed = {3: "✕"}
    assert clicks(log, 36, 10) == ["go_to(0)", "go_to(2)", "go_to(2)", "go_to(5)"]
    assert [row[1] for row in drawn(log, 36, 4)] == [" ", " ", "✕", " "]


@pytest.mark.parametrize(("value", "bar"), [(0, "  "), (0.001, " ▁"), (0.5, " █"), (0.75, "▄█"), (1, "██")])
def test_a_bar_is_as_high_as_its_value_and_shows_however_small_that_is(value, bar):
    assert upright_bar(value, rows=2) == bar
