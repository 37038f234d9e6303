"""The words and commands of the lesson, line by line."""

from collections.abc import Callable

import click

from ...engine.game import Game
from ...engine.moves import DRAW
from ...play.learning.lesson import LAST_STEP, STEP_COUNT, step_of
from ...play.learning.suggestions import withdraw_offer
from ...play.library import Library
from ...play.table.lesson_table import WON, LessonTable
from . import reading
from .console import ask, say, words_of
from .front_end import DropRestOfLine, FrontEnd

_HELP = """A move is where from, then where to, and then Enter: 4 3 moves from column 4 to column 3.
w is the waste, and f the foundations. d draws, u undoes a move, and h gives a hint, which Enter plays.
table reads every pile, and a pile alone reads that pile. Enter alone says the step again.
rules explains the game, and tips how to win it. skip leaves the lesson for a game, and q stops it."""
_WHAT_NEXT = "Enter plays an easy deal, tips says how to win, and q leaves."
_LATER = "Type learn in any game to have the lesson."


def accepts_offer(library: Library) -> bool:
    """Offer a new player the lesson. Any answer but yes skips it for good, and `q` raises `click.Abort`."""
    say("Welcome to Dnieper. New to solitaire? Learn it in three minutes, by winning a guided deal.")
    answer = ask("Enter begins, and s skips it.").lower()
    if answer in ("q", "quit"):
        raise click.Abort
    if not (accepted := answer in ("", "y", "yes", "learn", "?", "help")):
        withdraw_offer(library)
        say(_LATER)
    return accepted


class PlainLesson(FrontEnd[LessonTable]):
    """The line-by-line view of the lesson."""

    PROMPT, HELP = "lesson>", _HELP
    ACTIONS = FrontEnd.ACTIONS | {"h": "hint", "a": "send_up"}
    _told: object = None  # the step whose teaching was read out last

    def teach(self) -> bool:
        """Give the lesson, and return whether the player goes on to a game. Otherwise they have quit."""
        self._introduce()
        while not self.table.game.won:
            if (line := self._ask(self.PROMPT)).lower() in ("q", "quit"):
                return False
            if words_of(line) in (["skip"], ["s"]):
                withdraw_offer(self.table.library)
                say(_LATER)
                return True
            self.obey(line)
        say(f"{WON.text}! {' '.join(WON.details)}")
        while (answer := self._ask(_WHAT_NEXT).lower()) in ("tips", "?"):
            say(*reading.tips(self.table.game.rules))
        return answer not in ("q", "quit")

    def _introduce(self) -> None:
        say(f"{self.table.title}. Type ? for help, or skip to leave it.", *self._read_table())
        say("A move is where from, then where to. Columns have numbers, w is the waste, f the foundations.")
        self._tell_message()

    def _begin_line(self, line: str) -> None:
        if not words_of(line) and self.table.hinting:
            self._do("pick")
        elif not words_of(line):
            self._told = None
            self._tell_message()

    def _turn(self, act: Callable[[], None]) -> None:
        try:
            super()._turn(act)
        except DropRestOfLine:
            say(self._how())
            raise
        if self.table.game.won:
            raise DropRestOfLine

    def _tell_turn(self, before: Game) -> None:
        if self.table.game.won:
            say("Every card goes up to the foundations.")
        else:
            super()._tell_turn(before)

    def _tell_message(self) -> None:
        table, (number, step) = self.table, step_of(self.table.game)
        if step is not self._told:
            say(f"Step {number} of {STEP_COUNT}. {step.teaching}")
        self._told, move = step, table.shown_move
        say(f"{table.task_for(move) if move else step.task}. {self._how()}")
        if table.hinting:
            say("Or Enter alone plays it.")

    def _how(self) -> str:
        step, move = self.table.step, self.table.shown_move
        if not move:
            return "Type a." if step is LAST_STEP else "Type table to hear the cards, or h for a hint."
        if move == DRAW:
            return "Type d."
        return f"Type {move.source} {move.source if step.quick else move.target}."
