"""Opening the saved games for a command."""

import sys
from contextlib import closing

import click

from ..play.library import Library
from .recovery import rescue_and_report, tell_of_missing_games


def opened_library(may_ask: bool = False) -> closing[Library]:
    """Open the saved games for a `with` block. If they have gone, say so, and perhaps offer a rescue."""
    is_missing = tell_of_missing_games()
    library = Library()
    at_a_terminal = all(stream and stream.isatty() for stream in (sys.stdin, sys.stderr))
    # A player who has said no and played on is only reminded.
    if (
        is_missing
        and may_ask
        and at_a_terminal
        and not library.page(size=1)
        and click.confirm("Do that now?", default=True, err=True)
    ):
        library.close()
        rescue_and_report()
        library = Library()
    return closing(library)
