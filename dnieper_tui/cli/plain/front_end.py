"""Reading commands, putting them to the table, and saying what came of them."""

import io
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import click

from ...engine.catalogue import GAMES
from ...engine.errors import BadInput, UnreadableMove
from ...engine.moves import STOCK, Pile, parse_move, split_moves
from ...engine.rules.base import Rules
from ...engine.words import describe, spelled_out
from ...play.errors import StorageError
from ...play.library import Library
from ...play.session import Session
from ...play.table.endings import before_leaving, loss_message
from ...play.table.table import Table
from . import reading

_IN_FULL = {
    word: word[0] for word in ("draw", "table", "moves", "undo", "redo", "hint", "verdict", "new", "stats")
}
_IN_FULL |= {"restart": "R", "help": "?", "waste": "w", "foundations": "f"}
ACTIONS = {
    "u": "undo",
    "r": "redo",
    "R": "restart",
    "a": "send_up",
    "h": "hint",
    "v": "verdict",
    "b": "rewind",
}


class _Refused(Exception):
    """The table has said why. The rest of the line is dropped."""


def _say(*lines: str) -> None:
    for line in lines:
        click.echo(spelled_out(line).replace(" · ", ", "))


def _command(word: str) -> str:
    return word if word == "R" else _IN_FULL.get(word.lower(), word.lower())


class PlainFrontEnd:
    def __init__(self, library: Library, session: Session, trouble: str = "") -> None:
        self._library, self._table = library, Table(library, session, trouble)

    @property
    def _session(self) -> Session:
        return self._table.session

    def run(self) -> None:
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(errors="replace")
        self._introduce()
        if sys.platform != "win32":
            signal.signal(signal.SIGTSTP, self._suspend)
            for number in (signal.SIGTERM, signal.SIGHUP):
                signal.signal(number, signal.default_int_handler)
        try:
            with suppress(click.Abort, KeyboardInterrupt):
                while (line := self._ask(">")).lower() not in ("q", "quit"):
                    self._obey(line)
        finally:
            self._session.attend(False)

    def _suspend(self, *_: object) -> None:
        if sys.platform != "win32":
            self._session.attend(False)
            signal.raise_signal(signal.SIGSTOP)
            self._session.attend(True)

    def _ask(self, prompt: str) -> str:
        self._session.attend(True)
        return str(click.prompt(prompt, "", show_default=False, prompt_suffix=" ")).strip()

    def _introduce(self) -> None:
        _say(f"{self._session.title}. Type ? for help.")
        if message := self._table.message:
            _say(reading.told(message))
        _say(*reading.whole_table(self._session))
        self._tell_ending()

    def _tell_ending(self) -> None:
        table = self._table
        table.settle()
        if ending := table.win or loss_message(table.session) or table.finish:
            _say(reading.told(ending))

    @contextmanager
    def _turn(self) -> Iterator[None]:
        """Around something put to the table: wait for the solver, if need be, and say what has changed."""
        table, before = self._table, self._session.game
        yield
        while table.assistance.waiting and (job := table.assistance.job):
            table.take_answer(job, job.run())
        game, message = self._session.game, table.message
        if message and message.refusal:
            _say(reading.told(message))
            raise _Refused
        _say(*reading.changes(before, game))
        if message:
            move = f" Type {hint.moves[0]}." if (hint := table.assistance.hint) else ""
            _say(reading.told(message) + move)
        if game is not before:
            self._tell_ending()

    def _obey(self, line: str) -> None:
        words = split_moves(line)
        try:
            if not self._table.catch_up():
                while words:
                    self._obey_next(words)
            elif message := self._table.message:
                _say(reading.told(message))
        except _Refused:
            pass
        except BadInput as error:
            _say(f"{error}.")
        except StorageError as error:
            _say(f"{error} Nothing was changed.")

    def _obey_next(self, words: list[str]) -> None:
        """Take one command from the front of the words."""
        word = words.pop(0)
        if words and (source := self._pile(word)) and (target := self._pile(words[0])):
            del words[0]
            self._name_piles(source, target)
        elif not (_command(word) == "n" and words and words[0].lower() in GAMES):
            self._obey_word(_command(word))

    def _pile(self, word: str) -> Pile | None:
        named = (pile.group for pile in self._session.rules.piles if pile != STOCK)
        return next((pile for pile in named if str(pile) == _command(word)), None)

    def _obey_word(self, word: str) -> None:
        if word in ACTIONS:
            with self._turn():
                self._table.do(ACTIONS[word])
        elif lines := self._reading(word):
            _say(*lines)
        elif word == "n" or word in GAMES:
            self._new_game(self._session.rules if word == "n" else self._library.settings.rules(word))
        elif len(word) == 2 and (source := self._pile(word[0])) and (target := self._pile(word[1])):
            self._name_piles(source, target)
        else:
            try:
                parse_move(word)
            except UnreadableMove:
                raise BadInput(f"{word!r:.20} is not a move or a command; type ? for help") from None
            with self._turn():
                self._table.play_written(word)

    def _reading(self, word: str) -> list[str]:
        """What a word that changes nothing reads out."""
        session = self._session
        match word:
            case "?":
                return [reading.HELP]
            case "rules":
                return session.rules.explain()
            case "t":
                return reading.whole_table(session)
            case "m":
                return reading.legal_moves(session.game)
            case "s":
                return [reading.standing(self._library)]
        pile = STOCK if word == "stock" and STOCK in session.rules.piles else self._pile(word)
        return [reading.one_pile(session.game, pile)] if pile else []

    def _name_piles(self, source: Pile, target: Pile) -> None:
        table, game = self._table, self._session.game
        with self._turn():
            table.name_piles(source, target)
        if choices := table.selection.choices:
            ways = "; ".join(f"{each} for {describe(game.rules, game.position, each)}" for each in choices)
            _say(f"Which one? Type {ways}.")

    def _new_game(self, rules: Rules) -> None:
        if leaving := before_leaving(self._session):
            ways = "Enter gives it up, k keeps it for later, c cancels."
            answer = self._ask(f"{leaving.question}. {leaving.detail} {ways}").lower()
            if answer not in ("", "k", "keep"):
                _say("Cancelled.")
                return
            if not answer:
                with self._turn():
                    self._table.give_up()
        self._session.attend(False)
        self._table = Table(self._library, self._library.deal_next(rules, self._library.settings.deals))
        self._introduce()
