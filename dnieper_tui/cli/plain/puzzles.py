"""The words and commands of puzzles, line by line."""

from collections.abc import Callable

from ...engine.game import Game
from ...engine.moves import DRAW, WASTE
from ...engine.words import counted, either
from ...play.puzzles.attempt import Attempt
from ...play.table.puzzle_table import AGAIN, ANSWER, NEXT, SKIP, PuzzleTable
from . import reading
from .commands import words_of
from .console import say
from .front_end import DropRestOfLine, FrontEnd

_OFFERS = {ANSWER: "h for the answer", AGAIN: "u to try again", NEXT: "n for the next", SKIP: "n to skip it"}
_HELP = """Make the better move as in a game: 7 3, w 5, 4 f or 3-5x2. d draws, and draw to qh draws to a card.
Draws, safe cards and moves that can be moved back decide nothing, so go on after them. u takes one back.
i reads the table, a pile alone reads that pile, t lists the stock seen so far, and moves lists the moves.
where qh finds a card. h or m gives the answer, n goes to the next puzzle, and q leaves the puzzles."""


class PlainPuzzles(FrontEnd[PuzzleTable]):
    """The line-by-line view of a sitting of puzzles."""

    PROMPT, HELP = "puzzle>", _HELP
    ACTIONS = FrontEnd.ACTIONS | {
        **dict.fromkeys(("h", "answer"), ANSWER.action),
        "m": "show_me",
        **dict.fromkeys(("n", "next", "skip"), NEXT.action),
    }
    _introduced: Attempt | None = None

    def _introduce(self) -> None:
        self._wait_for_solver()
        table = self.table
        if table.attempt is not self._introduced:
            self._introduced = table.attempt
            due = f"{counted(table.due, 'puzzle')} due" if table.due else "None of yours is due"
            say(f"{table.title}. {due}. Type ? for help.", *self._read_table())
            if WASTE in table.game.rules.piles:
                say(*reading.stock_seen(table.stock))
        self._tell_message()

    def _begin_line(self, line: str) -> None:
        if not words_of(line) and not self.table.takes_moves:
            self.table.do("pick")
            self._introduce()

    def _move(self, make: Callable[[], None]) -> None:
        if not self.table.takes_moves:
            say(f"That puzzle has been answered. {self._offers()}")
            raise DropRestOfLine
        self._turn(make)

    def _turn(self, act: Callable[[], None]) -> None:
        super()._turn(act)
        if self.table.selection.choices or not self.table.takes_moves:
            raise DropRestOfLine

    def _tell_turn(self, before: Game) -> None:
        table = self.table
        if table.attempt is self._introduced and table.takes_moves:
            say(*reading.changes(before, table.game))
            if table.game.moves[-1:] == [DRAW]:
                return  # The question has not changed.
        self._introduce()

    def _tell_message(self) -> None:
        message = self.table.message
        say(message.text if message.refusal else f"{message.text} {self._offers()}")

    def _offers(self) -> str:
        return f"Type {either([*(_OFFERS[each] for each in self.table.offers), 'q to leave'])}."
