"""What a table has to tell the player, and what it asks a front end to do."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from ...engine.cards import Card
from ...engine.game import Game
from ...engine.moves import Move
from ...engine.rules.base import Rules
from ...solver.results.judgement import Kind
from ..library import SavedGame
from ..session import Session
from ..settings import Deals
from .cursor import Spot
from .stock_list import SeenStock

Tone = Literal["accent", "text", "good", "bad", "hint"]
SOLVER_STOPPED = "The solver stopped. Ask again to restart it."


class Offer(NamedTuple):
    """An offer is something to do next. The board makes a button of it, and `--plain` says what to type."""

    action: str
    label: str = ""  # if not the action's usual one
    rank: int = 0  # the highest are the first to leave a key bar that is short of room
    enabled: bool = True  # otherwise it only keeps its place on the key bar
    key_of: str = ""  # another action whose key does the same just now, and is the one to show
    sense: str = ""  # names this use of the action, if it is not the usual one


class Message(NamedTuple):
    text: str
    tone: Tone = "accent"
    offers: tuple[Offer, ...] = ()
    details: tuple[str, ...] = ()  # a line each
    facts: tuple[str, ...] = ()  # short ones, which share a line after the details
    refusal: bool = False  # what the player asked for was not done
    is_list: bool = False  # the details are rows of equal weight, which line up on the left
    is_win: bool = False  # The board writes a win's heading in large letters.


class Display(NamedTuple):
    """All that the board shows of a table, besides the cards and those in hand."""

    headings: Sequence[tuple[str, str]]  # wordings of the top line's left and right ends, fullest first
    buttons: Sequence[Offer]  # on the key bar; the first display has them all, so that none ever moves
    cursor: Spot | None = None
    hint: Move | None = None
    named: tuple[Card, ...] = ()  # lit, because the words name them
    stock: SeenStock | None = None  # listed under the board
    message: Message | None = None  # on the felt
    banner: Message | None = None  # across the board, at a loss
    box: Message | None = None  # in the middle of the board, at a pause, or at a win after the cascade
    bare: bool = False  # there are no cards to show, nor places for them


class Choose(NamedTuple):
    """A question that the player must answer or cancel. A table takes the answer as an action."""

    question: str
    detail: str
    answers: tuple[Offer, ...]


class ShowWin(NamedTuple):
    """A request to show the moves that win a game from its present position."""

    game: Game
    moves: tuple[Move, ...]


class ShowCoach(NamedTuple):
    """A request to show the coach playing on from a game's present position."""

    game: Game


class ShowReplay(NamedTuple):
    """A request to show a stored game move by move, with its review if it has ended."""

    saved: SavedGame
    game: Game
    from_the_start: bool = False  # and not from the note that has most to teach


class ShowPuzzles(NamedTuple):
    """A request for a sitting of puzzles, of any rules, level and habit that the player has asked for."""

    rules: Rules | None = None
    level: int | None = None
    habit: Kind | None = None


class CopyText(NamedTuple):
    text: str


class DealNext(NamedTuple):
    rules: Rules
    level: Deals | None = None  # if not the one that the player has chosen


class SitDown(NamedTuple):
    """A request to leave this table for another game's."""

    session: Session


Request = ShowWin | ShowCoach | ShowReplay | CopyText | Choose | DealNext | SitDown
