"""`play`, `resume` and the bare command."""

import gc
import os
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING, Any

import click

from ..engine.catalogue import GAMES
from ..engine.errors import BadInput
from ..play.clock import daily_deal
from .arguments import GAME_ID, DealNumber, chosen_rules, rule_options

if TYPE_CHECKING:
    from ..play.library import Library
    from ..play.session import Session
    from ..play.settings import Deals

_plain_option = click.option("--plain", is_flag=True, help="Play line by line, for screen readers.")


def _wants_plain(plain: bool) -> bool:
    return plain or bool(click.get_current_context().find_root().params.get("plain"))


def _has_other_driver() -> bool:
    """Such as the one for browsers that `textual serve` sets, which talks through pipes."""
    return bool(os.environ.get("TEXTUAL_DRIVER"))


def _check_streams(plain: bool) -> None:
    if plain:
        if not (sys.stdin and sys.stdout):
            raise BadInput("Playing line by line needs standard input and output, and one of them is closed")
    elif not _has_other_driver() and not all(each and each.isatty() for each in (sys.stdin, sys.stderr)):
        raise BadInput("The board needs a terminal. `dnieper play --plain` plays line by line without one.")


@contextmanager
def _library(plain: bool) -> Iterator["Library"]:
    _check_streams(plain)
    # Collecting garbage while the libraries load would only slow the start. `_sit_down` turns it on again.
    gc.disable()
    try:
        from ..play.library import Library

        with closing(Library()) as library:
            yield library
    finally:
        gc.enable()


def _sit_down(library: "Library", session: "Session | None", plain: bool, notice: str = "") -> None:
    if plain:
        from .plain.front_end import PlainFrontEnd

        gc.enable()
        settings = library.settings
        PlainFrontEnd(library, session or library.deal_next(settings.rules(), settings.deals), notice).run()
    else:
        # How long Textual waits, in milliseconds, to see whether Esc starts a longer sequence.
        os.environ.setdefault("ESCDELAY", "25")
        # Textual reads and writes the terminal in threads, which would wait up to 5 ms for their turn.
        sys.setswitchinterval(0.001)
        if not _has_other_driver():
            # Where a shell exports these, Textual would believe them and never follow the window.
            for name in ("COLUMNS", "LINES"):
                os.environ.pop(name, None)
        from ..ui.app import DnieperApp

        app = DnieperApp(library, session, notice)
        app.run()
        sys.exit(app.return_code)


def carry_on(plain: bool) -> None:
    with _library(plain) as library:
        session, trouble = library.last_played()
        _sit_down(library, session, plain, trouble)


@click.command()
@click.argument("game", type=GAME_ID, required=False)
@rule_options
@click.option("--defaults", is_flag=True, help="Start from the game's default rules, not from the settings.")
@click.option("--deal", type=DealNumber(), help="A deal number, from 1 to 10^20.")
@click.option("--daily", is_flag=True, help="Today's deal, with the game's default rules.")
@click.option("--winnable", is_flag=True, help="A deal that the solver has won.")
@click.option("--grade", type=click.Choice(["easy", "medium", "hard"]), help="A winnable deal of this grade.")
@_plain_option
def play(
    game: str | None,
    defaults: bool,
    deal: int | None,
    daily: bool,
    winnable: bool,
    grade: "Deals | None",
    plain: bool,
    **flags: Any,
) -> None:
    """Deal, and go straight to the board.

    GAME is the last one dealt unless given. Options that are not given come from the settings.
    """
    if bool(deal) + daily + bool(winnable or grade) > 1:
        raise BadInput("Give only one of --deal, --daily and --winnable")
    if game:
        chosen_rules(game, flags)  # Bad options are named before the lack of a terminal is.
    plain = _wants_plain(plain)
    with _library(plain) as library:
        game = game or library.settings.game
        rules = chosen_rules(game, flags, None if daily or defaults else library.settings.rules(game))
        if daily and rules != GAMES[game]:
            raise BadInput("The daily deal is played with the game's default rules")
        if deal or daily:
            session = library.deal(rules, deal or daily_deal())
        else:
            session = library.deal_next(rules, grade or ("winnable" if winnable else library.settings.deals))
        _sit_down(library, session, plain)


@click.command()
@click.argument("game_id", metavar="ID", type=int)
@_plain_option
def resume(game_id: int, plain: bool) -> None:
    """Go on with a stored game.

    `dnieper games` lists the IDs.
    """
    plain = _wants_plain(plain)
    with _library(plain) as library:
        _sit_down(library, library.resume(game_id), plain)
