"""What the table has to tell the player, and what it asks a front end to show."""

from typing import Literal, NamedTuple

from ...engine.game import Game
from ...engine.moves import Move
from ...engine.rules.base import Rules
from ..library import SavedGame

Tone = Literal["accent", "text", "good", "bad", "hint"]


class Offer(NamedTuple):
    """Something to do next. The board makes a button of it, and `--plain` says what to type."""

    action: str
    label: str = ""  # if not the action's usual one


class Message(NamedTuple):
    text: str
    tone: Tone = "accent"
    offers: tuple[Offer, ...] = ()
    facts: tuple[str, ...] = ()  # short ones, which share a line
    details: tuple[str, ...] = ()  # a line each
    refusal: bool = False  # what the player asked for was not done


class Choose(NamedTuple):
    """A question that has to be answered before going on. It can always be cancelled."""

    question: str
    detail: str
    answers: tuple[Offer, ...]


class ShowWin(NamedTuple):
    game: Game
    moves: tuple[Move, ...]


class ShowCoach(NamedTuple):
    game: Game


class ShowReplay(NamedTuple):
    saved: SavedGame
    game: Game
    at_turning_point: bool = False


class CopyText(NamedTuple):
    text: str


class Ask(NamedTuple):
    """The chosen answer's action goes to `Table.do`."""

    choose: Choose


class DealNext(NamedTuple):
    rules: Rules


Request = ShowWin | ShowCoach | ShowReplay | CopyText | Ask | DealNext
