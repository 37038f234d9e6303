"""The words and commands of puzzles, line by line."""

import threading
from collections.abc import Callable

from ...engine.game import Game
from ...engine.words import counted, either
from ...play.puzzles.attempts import Attempt
from ...play.solver_process import SolverStopped, solving_here
from ...play.table.puzzle_table import HINT, NEXT, SHOW_ME, PuzzleTable, as_shown
from . import reading
from .console import say, words_of
from .front_end import DropRestOfLine, FrontEnd

_OFFERS = {  # by their sense, or else their action
    "hint": "h for a hint",
    "show_me": "m for the solution",
    "undo": "u to try again",
    "next_deal": "n for the next",
    "skip": "n to skip it",
    "more": "n for more puzzles",
}
_HELP = """Play to the goal as in a game: 7 3, w 5, 4 f or 3-5x2. Any way that reaches it is right.
d draws, draw to qh draws to a card, e draws to one that plays, and a sends up the safe cards.
u takes a move back, r makes it again, and R goes back to the start.
i reads the table, a pile alone reads that pile, t lists the stock, and moves lists the moves.
h gives the next move and m the solution, and an empty line then plays it. Either counts as a miss.
where qh finds a card. n goes to the next puzzle, and q leaves the puzzles."""


class PlainPuzzles(FrontEnd[PuzzleTable]):
    """The line-by-line view of a sitting of puzzles."""

    PROMPT, HELP = "puzzle>", _HELP
    ACTIONS = FrontEnd.ACTIONS | {
        **dict.fromkeys(("h", "answer"), HINT.action),
        **dict.fromkeys(("m", "solution"), SHOW_ME.action),
        **dict.fromkeys(("n", "next", "skip"), NEXT.action),
        "r": "redo",
        "a": "send_up",
    }
    _introduced: Attempt | None = None

    def _ask(self, prompt: str) -> str:
        """Read a line, and meanwhile get the next puzzle ready. Only one thread at a time uses the table."""
        answered = threading.Event()
        worker = threading.Thread(target=self._work_ahead, args=(answered,))
        worker.start()
        try:
            return super()._ask(prompt)
        finally:
            answered.set()
            worker.join()

    def _work_ahead(self, answered: threading.Event) -> None:
        while not answered.is_set() and (job := self.table.job):
            try:
                with solving_here():
                    answer = job.run(stop=answered.is_set)
            except SolverStopped:
                self.table.solver_stopped()
            else:
                if not answered.is_set():  # A job that was stopped has no answer worth keeping.
                    self.table.take_answer(job, answer)

    def _introduce(self) -> None:
        self._wait_for_solver()
        table = self.table
        if table.attempt and table.attempt is not self._introduced:
            due = [f"{counted(table.sitting.due, 'puzzle')} due."] if table.sitting.due else []
            help_line = [] if self._introduced else ["Type ? for help."]
            say(" ".join([f"{table.title}.", *due, *help_line]), *self._read_table())
            self._introduced = table.attempt
            if table.stock.cards:
                self._tell_stock()
        self._tell_message()

    def _tell_stock(self) -> None:
        super()._tell_stock()
        if self.table.stock.fan > 1 and self.table.stock.cards:
            say(reading.stock_in_order(self.table.stock))

    def _begin_line(self, line: str) -> None:
        if not words_of(line) and (self.table.shown_line or not self.table.takes_moves):
            self._do("pick")

    def _move(self, make: Callable[[], None]) -> None:
        if not self.table.takes_moves:
            say(f"There is no move to make now. {self._offers()}")
            raise DropRestOfLine
        self._turn(make)

    def _turn(self, act: Callable[[], None]) -> None:
        super()._turn(act)
        if self.table.selection.choices or not self.table.takes_moves:
            raise DropRestOfLine

    def _tell_turn(self, before: Game) -> None:
        table = self.table
        if not table.attempt or table.attempt is not self._introduced:
            self._introduce()
            return
        game = table.game
        if game.won and not before.won:
            own = game.at(game.undo().index + 1)
            say(*reading.changes(before, own), *([] if own.won else ["The rest plays itself."]))
        else:
            say(*reading.changes(as_shown(before), as_shown(game)))
        if table.has_news:  # The question is not repeated after each move.
            self._tell_message()

    def _tell_message(self) -> None:
        message = self.table.message
        offers = "An empty line plays it." if self.table.shown_line else self._offers()
        say(message.text if message.refusal else f"{reading.told(message._replace(offers=()))} {offers}")

    def _offers(self) -> str:
        ways = [_OFFERS[each.sense or each.action] for each in self.table.offers]
        return f"Type {either([*ways, 'q to leave'])}."
