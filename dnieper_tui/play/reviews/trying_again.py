"""Going on from a position of a stored game, as a review or a replay offers."""

from ...engine.errors import BadInput
from ...engine.game import Game
from ..errors import CaughtUp
from ..library import Library, SavedGame
from ..session import Session


def way_to_try_again(saved: SavedGame, hopeless: bool = False) -> str:
    """Return a button's label that says what `try_again` will do with a game.

    If the deal is `hopeless`, known not to be winnable, the label does not invite another try.
    """
    if saved.open:
        return "Resume here" if saved.status == "playing" else "Go back" if hopeless else "Try again"
    return "Another try" if saved.daily else "Practise"


def try_again(library: Library, saved: SavedGame, shown: Game) -> Session:
    """Go on from an earlier position of a stored game. The session's `remark` tells the player how.

    A game that can still be undone is taken back to there, which is an aid. One that is over stays as it
    ended, and a copy is played: another try if it is a daily deal, and otherwise practice.

    >>> from contextlib import closing
    >>> from dnieper_tui.engine.moves import DRAW
    >>> with closing(Library()) as library:
    ...     session = library.deal(library.settings.rules("dnieper"), 1)
    ...     session.play(DRAW)
    ...     try_again(library, session.saved, session.game.at(0)).remark
    'Back at the deal in the same game. That counts as an aid'
    """
    if shown.won:
        raise BadInput("The game is won here. Go on from an earlier move")
    if shown.lost:
        raise BadInput("No useful moves are left here. Go on from an earlier move")
    now, game = library.load(saved.id or 0)
    if not now.open:
        return library.play_on(now, shown)
    if game.log[: shown.index] != shown.log[: shown.index]:
        raise CaughtUp
    session = library.resume(saved.id or 0)
    if shown.index != game.index:
        session.rewind(shown.index)
        session.remark = (
            f"Back at move {shown.move_count:,} in the same game. That counts as an aid"
            if shown.move_count
            else "Back at the deal in the same game. That counts as an aid"
        )
    return session
