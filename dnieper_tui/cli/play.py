"""The commands `play`, `learn`, `resume` and `puzzle`, and `dnieper` by itself."""

import gc
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, TYPE_CHECKING, Any

import click

from ..engine.catalogue import GAMES
from ..engine.errors import BadInput
from ..play import clock
from ..solver.results.judgement import HABITS
from ..ui.compat.lean_import import import_textual
from ..ui.terminal.questions import asking_the_terminal, has_terminal
from . import uncompiled
from .arguments import (
    GAME_ID,
    InputFile,
    any_given,
    chosen_rules,
    deal_option,
    json_option,
    position_in,
    rule_options,
)

if TYPE_CHECKING:
    from ..play.library import Library
    from ..play.session import Session
    from ..play.settings import Deals
    from ..play.table.game_table import GameTable
    from ..play.table.messages import ShowPuzzles
    from ..ui.base.context import ScreenName

_HABITS = {kind.replace(" ", "-"): kind for kind in HABITS}

_plain_option = click.option(
    "--plain",
    is_flag=True,
    callback=lambda context, _, plain: plain or context.find_root().params.get("plain", False),
    help="Play line by line, for screen readers.",
)
_coach_option = click.option(
    "--coach/--no-coach", default=None, help="Whether the coach warns of mistakes, for this run."
)


def _has_other_driver() -> bool:
    """Tell whether Textual talks to something other than a terminal, as it does for `textual serve`."""
    return bool(os.environ.get("TEXTUAL_DRIVER"))


def _check_streams(plain: bool, command: str) -> None:
    if plain:
        if not (sys.stdin and sys.stdout):
            raise BadInput("Playing line by line needs standard input and output, and one of them is closed")
    elif not (_has_other_driver() or has_terminal()):
        raise BadInput(
            f"The board needs a terminal. `dnieper {command} --plain` plays line by line without one."
        )


@contextmanager
def _library(plain: bool, command: str = "play") -> Iterator["Library"]:
    _check_streams(plain, command)
    # Collecting garbage while the libraries load would only slow the start. Each front end turns it on again.
    gc.disable()
    try:
        from .opening import opened_library

        with opened_library(may_ask=True) as library:
            yield library
    finally:
        gc.enable()
        uncompiled.tell_once()  # At the start, the board would cover it.


def _sit_down(library: "Library", session: "Session | None", plain: bool, trouble: str | None = None) -> None:
    """Run the board or `--plain`. If no game was asked for, `trouble` is given, though it may be empty."""
    from ..play.table.game_table import GameTable

    if plain:
        session = session or library.deal_next(library.settings.rules(), library.settings.deals)
    table = GameTable(library, session) if session else None
    if table and trouble is not None:
        table.welcome_back(trouble)
    if table and plain:
        from .plain.console import until_input_ends
        from .plain.games import PlainGames

        with until_input_ends():
            PlainGames(table).run()
    else:
        _run_board(library, table, trouble or "")


def _run_board(
    library: "Library",
    table: "GameTable | None" = None,
    trouble: str = "",
    opens_on: "ScreenName | ShowPuzzles | None" = None,
) -> None:
    # How long Textual waits, in milliseconds, to see whether Esc starts a longer sequence.
    os.environ.setdefault("ESCDELAY", "25")
    # Textual reads and writes the terminal in threads, which would wait up to 5 ms for their turn.
    sys.setswitchinterval(0.001)
    if not _has_other_driver():
        # Where a shell exports these, Textual would believe them and never follow the window.
        for name in ("COLUMNS", "LINES"):
            os.environ.pop(name, None)
    with asking_the_terminal():
        import_textual()
        from ..ui.app.application import DnieperApp

        app = DnieperApp(library, table, trouble, opens_on)
        app.run()
    sys.exit(app.return_code)


def _game_to_open(library: "Library") -> tuple["Session | None", str]:
    """Give the last game played, as `last_played` does, unless it is an earlier day's dead end."""
    (session, trouble), moment = library.last_played(), clock.now()
    midnight = moment.replace(hour=0, minute=0, second=0, microsecond=0).timestamp()
    if session and session.status == "lost" and session.saved.played_at < midnight:
        library.games.turn_to(None, library.settings.game, moment.timestamp())
        session, trouble = library.last_played()
        if not session:
            session = library.deal_daily(library.daily_game)
            session.remark = session.remark or "Your last game came to a dead end. Here is today's deal"
    return session, trouble


def carry_on(plain: bool) -> None:
    with _library(plain) as library:
        from ..play.learning.suggestions import is_new_player

        session, trouble = _game_to_open(library)
        # A script that pipes its moves in is asked no question.
        if not session and (not plain or sys.stdin.isatty()) and is_new_player(library):
            _teach(library, plain, offer_first=True)
        else:
            _sit_down(library, session, plain, trouble)


def _usual_game(library: "Library", flags: dict[str, Any]) -> str:
    """Give the last game dealt, or Dnieper if options have been given and that game has none."""
    last = library.settings.game
    return last if GAMES[last].options or not any_given(flags) else "dnieper"


def _teach(library: "Library", plain: bool, offer_first: bool = False) -> None:
    """Run the lesson, and then the games that follow it."""
    if not plain:
        _run_board(library, opens_on="welcome" if offer_first else "lesson")
        return
    from ..play.table.lesson_table import LessonTable
    from .plain.console import until_input_ends
    from .plain.lesson import PlainLesson, accepts_offer

    lesson, goes_on = LessonTable(library), False
    with until_input_ends():
        goes_on = (offer_first and not accepts_offer(library)) or PlainLesson(lesson).teach()
    if goes_on:
        won = lesson.game.won
        session = library.deal_next(lesson.easy_rules, "easy") if won else library.last_played()[0]
        _sit_down(library, session, plain)


@click.command()
@_plain_option
def learn(plain: bool) -> None:
    """Learn to play in three minutes, by winning a guided deal."""
    with _library(plain, "learn") as library:
        _teach(library, plain)


@click.command()
@click.argument("game", type=GAME_ID, required=False)
@rule_options
@click.option("--defaults", is_flag=True, help="Start from the game's default rules, not from the settings.")
@deal_option
@click.option("--file", type=InputFile(), help="A deal or position from a file, as practice.")
@click.option(
    "--daily",
    is_flag=False,
    flag_value="today",
    metavar="[YYYY-MM-DD]",
    help="Today's deal, or that of any day that has begun, with the game's default rules.",
)
@click.option("--winnable", is_flag=True, help="A deal that the solver has won.")
@click.option("--grade", type=click.Choice(["easy", "medium", "hard"]), help="A winnable deal of this grade.")
@click.option("--random", "any_shuffle", is_flag=True, help="Any shuffle, winnable or not.")
@_coach_option
@_plain_option
def play(
    game: str | None,
    defaults: bool,
    deal: int | None,
    file: IO[bytes] | None,
    daily: str | None,
    winnable: bool,
    grade: "Deals | None",
    any_shuffle: bool,
    coach: bool | None,
    plain: bool,
    **flags: Any,
) -> None:
    """Deal, and go straight to the board.

    GAME is the last one dealt unless given. Options that are not given come from the settings.
    """
    if sum(map(bool, (deal, file, daily, winnable or grade, any_shuffle))) > 1:
        raise BadInput("Give only one of --deal, --file, --daily, --winnable and --random")
    if daily and daily.lower() in GAMES and not game:  # `--daily nation`, which click takes for a date
        game, daily = daily.lower(), "today"
    day = None if daily is None else clock.read_day(daily)
    if game:
        chosen_rules(game, flags)  # Bad options are named before the lack of a terminal is.
    with _library(plain) as library:
        game = game or _usual_game(library, flags)
        rules = chosen_rules(game, flags, None if day or defaults else library.settings.rules(game))
        if day:
            if rules != GAMES[game]:
                raise BadInput("The daily deal is played with the game's default rules")
            session = library.deal_daily(game, day)
        elif file:
            session = library.deal_position(rules, position_in(file, rules))
        elif deal or any_shuffle:
            session = library.deal(rules, deal)
        elif winnable and not grade:
            session = library.deal_winnable(rules)
        else:
            session = library.deal_next(rules, grade or library.settings.deals)
        _choose_coach(library, session, coach)
        _sit_down(library, session, plain)


def _choose_coach(library: "Library", session: "Session", coach: bool | None) -> None:
    from ..play.learning.tips import has_coach

    if coach is not None:
        library.override_settings(coach=coach)
    if coach and not has_coach(session.rules):
        session.remark = session.remark or "The coach speaks up only in Dnieper and Nationale"


@click.command()
@click.argument("game_id", metavar="ID", type=int)
@_coach_option
@_plain_option
def resume(game_id: int, coach: bool | None, plain: bool) -> None:
    """Go on with a stored game.

    `dnieper games` lists the IDs.
    """
    with _library(plain, f"resume {game_id}") as library:
        session = library.resume(game_id)
        _choose_coach(library, session, coach)
        _sit_down(library, session, plain)


@click.command()
@click.argument("game", type=GAME_ID, required=False)
@rule_options
@click.option("--level", type=click.IntRange(1, 5), metavar="1-5", help="Only fresh puzzles, of this level.")
@click.option("--habit", "name", type=click.Choice(list(_HABITS)), help="Only puzzles on this habit.")
@json_option
@_plain_option
def puzzle(
    game: str | None, level: int | None, name: str | None, as_json: bool, plain: bool, **flags: Any
) -> None:
    """Solve puzzles: turn up a card, or win from here.

    Your own mistakes come first, and then fresh puzzles at a level that follows your results. GAME is the
    last one dealt unless given. --json prints one fresh puzzle, and touches no saved games.
    """
    from .puzzle_record import check_habit, print_fresh_puzzle

    if habit := _HABITS.get(name or ""):
        check_habit(habit, game, flags)
    if as_json:
        print_fresh_puzzle(chosen_rules(game or "dnieper", flags), level, habit)
        return
    if game:
        chosen_rules(game, flags)  # Bad options are named before the lack of a terminal is.
    with _library(plain, "puzzle") as library:
        from ..play.table.messages import ShowPuzzles

        usual = library.settings.rules(game or _usual_game(library, flags))
        rules = chosen_rules(usual.id, flags, usual) if game or any_given(flags) else None
        if not plain:
            _run_board(library, opens_on=ShowPuzzles(rules, level, habit))
            return
        from ..play.reviews.queue import ReviewQueue
        from ..play.table.puzzle_table import PuzzleTable
        from .plain.console import until_input_ends
        from .plain.puzzles import PlainPuzzles

        with until_input_ends():
            PlainPuzzles(PuzzleTable(library, ReviewQueue(library), rules, level, habit)).run()
