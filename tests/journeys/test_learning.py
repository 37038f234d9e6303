"""The lesson and a sitting of puzzles, each to its last screen."""

import re

import pytest

from dnieper_tui.engine.automatic import finish
from dnieper_tui.engine.catalogue import classic
from dnieper_tui.engine.game import Game
from dnieper_tui.play.learning import lesson
from dnieper_tui.solver.solve import solve
from tests.journeys import words
from tests.journeys.routes import Keys, Mouse, Plain, every_route
from tests.support.known_games import played
from tests.support.puzzles import RIGHT_KING, TWO_KINGS, WRONG_KING, puzzle_at, store, two_kings
from tests.support.sessions import won_with_the_coach


@every_route
def test_a_first_launch_leads_through_the_lesson_to_a_won_classic_game_and_on_to_draw_three(library, route):
    game = Game(lesson.RULES, (lesson.DEAL,))
    with route() as player:
        player.takes(words.BEGIN_LESSON)
        player.sees(words.LESSON_STEP.format(1))
        while move := lesson.next_move(game):
            game = game.play(move)
            player.plays(game, game.index - 1)
        player.sees(words.LESSON_STEP.format(lesson.STEP_COUNT))
        player.takes(words.SEND_UP)
        player.wins()
        player.sees(words.LESSON_WON)
        player.takes(words.EASY_DEAL)
        player.sees(words.MOVES.format(0), words.AN_EASY_DEAL, words.CLASSIC)
        player.plays(played(rules := classic(lesson.RULES), 1, "d"))
        player.until(lambda: [saved.aids for saved in library.page()] == ["coach"])
        _, game = library.load(1)
        player.plays(won_from(game), 1)
        player.wins()
        player.sees(words.FIRST_WIN)
        for deal in (1, 2):  # These stand for the rest of the evening.
            won_with_the_coach(library, rules, deal)
        player.takes(words.NEXT_DEAL)
        player.sees(words.INVITATION)
        player.takes(words.DRAW_THREE)
        player.sees(words.IN_DRAW_THREE, words.MOVES.format(0))


def won_from(game):
    """Give a game played on until it would finish itself."""
    for move in solve(game.rules, game.position).moves:
        if finish(game.rules, game.position, redeal=False):
            break
        game = game.play(move)
    return game


def store_a_sitting(library):
    """Store five puzzles with the same answer, so that none has to be searched for."""
    for order in (1, 2, 4, 5), (2, 1, 4, 5), (1, 2, 5, 4), (2, 1, 5, 4), (4, 2, 1, 5):
        places = (0, *order[:2], 3, *order[2:], 6)
        columns, down = (tuple(each[n] for n in places) for each in (TWO_KINGS.columns, TWO_KINGS.down))
        store(
            library, puzzle_at(two_kings().rules, TWO_KINGS._replace(columns=columns, down=down), RIGHT_KING)
        )


def plays_the_solution_shown(player):
    player.takes(words.SHOW_ME)
    while True:
        player.sees(f"(?i:play(s|) it)|{words.PUZZLE_SHOWN}")
        player.quiet(0.05)
        if re.search(words.PUZZLE_SHOWN, player.text):
            return
        player.takes(words.PLAY_IT)


@pytest.mark.parametrize(
    ("route", "last"),
    [(Keys, "solved"), (Keys, "missed"), (Mouse, "shown"), (Mouse, "skipped"), (Plain, "solved")],
)
def test_a_sitting_ends_on_its_summary_however_its_last_puzzle_ends(library, route, last):
    store_a_sitting(library)
    with route("puzzle") as player:
        for number in range(1, 5):
            player.sees(words.PUZZLE.format(number))
            player.takes(words.SKIP)
        player.sees(words.PUZZLE.format(5))
        if last == "shown":
            plays_the_solution_shown(player)
        elif last != "skipped":
            player.plays(played(two_kings().rules, TWO_KINGS, RIGHT_KING if last == "solved" else WRONG_KING))
            player.sees(words.PUZZLE_SOLVED if last == "solved" else words.PUZZLE_LOST)
        player.takes(words.SKIP if last == "skipped" else words.NEXT)
        player.sees(words.SUMMARY["missed" if last == "shown" else last])
        player.takes(words.MORE_PUZZLES)
        player.sees(words.PUZZLE.format(1))
