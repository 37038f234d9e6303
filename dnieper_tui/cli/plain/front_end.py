"""Reading commands, putting them to a table, and saying what came of them."""

from collections.abc import Callable
from functools import partial
from typing import Any, ClassVar, Generic, TypeVar

from ...engine.errors import BadInput, UnreadableMove
from ...engine.game import Game
from ...engine.moves import parse_move
from ...play.errors import StorageError
from ...play.solver_process import SolverStopped, run_here
from ...play.table.messages import SOLVER_STOPPED
from ...play.table.table import Table
from ...solver.jobs import Job
from . import reading
from .console import ask, say, take_card, take_piles, words_of

AnyTable = TypeVar("AnyTable", bound=Table)


class DropRestOfLine(Exception):
    """Raised after a refusal or a question, when the rest of the line may no longer be meant."""


class FrontEnd(Generic[AnyTable]):
    """The line-by-line view of any kind of table. A subclass gives it that kind's words and commands.

    >>> from contextlib import closing
    >>> from dnieper_tui.play.library import Library
    >>> with closing(Library()) as library:
    ...     rules = library.settings.rules("dnieper")
    ...     FrontEnd(Table(library, Game(rules, (rules.deal(1),)))).obey("7 f")
    Ace of spades to the foundation.
    Column 7: 5 face down, Jack of spades.
    """

    PROMPT = ">"
    HELP = ""
    ACTIONS: ClassVar[dict[str, str]] = {"e": "draw_on", "u": "undo", "R": "restart"}  # by their words

    def __init__(self, table: AnyTable) -> None:
        self.table = table

    def run(self) -> None:
        """Obey lines until the player quits. Raises `click.Abort` at the end of the input."""
        self._introduce()
        while (line := self._ask(self.PROMPT)).lower() not in ("q", "quit"):
            self.obey(line)

    def obey(self, line: str) -> None:
        """Carry out a line's commands in turn, as far as the first that is refused."""
        words = words_of(line)
        try:
            self._begin_line(line)
            while words:
                self._obey_next(words)
        except DropRestOfLine:
            pass
        except SolverStopped:
            say(SOLVER_STOPPED)
        except BadInput as error:
            say(f"{error}.")
        except StorageError as error:
            say(f"{error} Nothing was changed.")

    def _ask(self, prompt: str) -> str:
        return ask(prompt)

    def _introduce(self) -> None:
        say(f"{self.table.title}. Type ? for help.", *self._read_table())
        self._tell_message()

    def _begin_line(self, line: str) -> None:
        """Do what comes before a line's commands, such as answering an empty line."""

    def _obey_next(self, words: list[str]) -> None:
        """Take one command from the front of the words, and carry it out."""
        table = self.table
        shown = Game(table.game.rules, (table.position,))
        if piles := take_piles(shown.rules, words):
            self._move(partial(table.name_piles, *piles))
        elif (word := words.pop(0)) in self.ACTIONS:
            self._do(self.ACTIONS[word])
        elif word == "d" and words[:1] == ["to"]:
            del words[0]
            self._move(partial(table.draw_to, take_card(words)))
        elif word == "where":
            say(reading.whereabouts(shown, take_card(words)))
        elif word == "t":
            self._tell_stock()
        elif word == "tips":
            say(*reading.tips(shown.rules))
        elif word == "?":
            self._tell_help(words)
        elif lines := self._read_table() if word == "i" else reading.about(shown, word):
            say(*lines)
        else:
            try:
                parse_move(word)
            except UnreadableMove:
                raise BadInput(f"{word!r:.20} is not a move or a command; type ? for help") from None
            self._move(partial(table.play_written, word))

    def _read_table(self) -> list[str]:
        return reading.piles(Game(self.table.game.rules, (self.table.position,)))

    def _tell_help(self, words: list[str]) -> None:
        say(self.HELP)

    def _tell_stock(self) -> None:
        self.table.stock_list.open()  # In a game, this notes it as an aid.
        say(*reading.stock_seen(self.table.stock))

    def _do(self, action: str) -> None:
        self._turn(partial(self.table.do, action))

    def _move(self, make: Callable[[], None]) -> None:
        """Take a turn that names cards or piles, which a kind of play may want to refuse outright."""
        self._turn(make)

    def _turn(self, act: Callable[[], None]) -> None:
        """Put something to the table, wait for the solver if need be, and say what came of it."""
        table, before = self.table, self.table.game
        act()
        self._wait_for_solver()
        if choices := table.selection.choices:
            say(reading.choices(table.game, choices))
        elif table.message and table.message.refusal:
            say(reading.told(table.message))
            raise DropRestOfLine
        else:
            self._tell_turn(before)

    def _wait_for_solver(self) -> None:
        table, said = self.table, None
        while table.waiting and (job := table.job):
            # With no cards to think about, the player is told what the wait is for.
            if table.hidden and table.message and table.message != said:
                say((said := table.message).text)
            self._run(job)

    def _run(self, job: Job[Any]) -> bool:
        """Run one of the table's jobs on the spot, and return whether the solver answered."""
        try:
            self.table.take_answer(job, run_here(job))
        except SolverStopped:
            self.table.solver_stopped()
            return False
        return True

    def _tell_turn(self, before: Game) -> None:
        say(*reading.changes(before, self.table.game))
        self._tell_message()

    def _tell_message(self) -> None:
        if message := self.table.message:
            say(reading.told(message))
