"""Playing line by line, for screen readers."""

import io
import signal
import sys
from collections.abc import Callable
from contextlib import suppress

import click

from ..engine.catalogue import GAMES
from ..engine.errors import BadInput, UnreadableMove
from ..engine.moves import STOCK, Move, Pile, split_moves
from ..engine.rules.base import Rules
from ..engine.words import describe, sentence, spelled_out
from ..play.errors import CaughtUp, StorageError
from ..play.session import Session
from ..play.thinker import VERDICT_SECONDS
from ..play.verdicts import verdict_in_words
from ..solver.hint import NOTHING_USEFUL
from ..ui.board.selection import Selection, Spot
from . import plain_words as reading

_IN_FULL = {
    word: word[0] for word in ("draw", "table", "moves", "undo", "redo", "hint", "verdict", "new", "stats")
}
_IN_FULL |= {"restart": "R", "help": "?", "waste": "w", "foundations": "f"}


def _say(*lines: str) -> None:
    for line in lines:
        click.echo(spelled_out(line).replace(" · ", ", "))


class PlainTable:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._hints_given = 0

    def run(self, notice: str = "") -> None:
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(errors="replace")
        if notice:
            _say(f"{notice}.")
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
        if self._session.remark:
            _say(f"{self._session.remark}.")
        self._session.look_for_dead_end()
        _say(*reading.whole_table(self._session), *reading.result(self._session))

    def _obey(self, line: str) -> None:
        words = split_moves(line)
        try:
            if self._session.catch_up():
                raise CaughtUp
            while words:
                word = words.pop(0)
                if words and (source := self._pile(word)) and (target := self._pile(words[0])):
                    del words[0]
                    self._name_piles(source, target)
                elif not (word in ("n", "new") and words and words[0].lower() in GAMES):
                    self._obey_word(word)
        except BadInput as error:
            _say(f"{error}.")
        except StorageError as error:
            _say(f"{error} Nothing was changed.")

    def _pile(self, word: str) -> Pile | None:
        name = _IN_FULL.get(word.lower(), word.lower())
        return next(
            (pile.group for pile in self._session.rules.piles if pile != STOCK and str(pile.group) == name),
            None,
        )

    def _obey_word(self, word: str) -> None:
        session = self._session
        changes = {
            "u": session.undo,
            "r": session.redo,
            "R": session.restart,
            "a": session.send_up,
            "b": self._rewind,
        }
        questions: dict[str, Callable[[], None]] = {
            "?": lambda: _say(reading.HELP),
            "rules": lambda: _say(*session.rules.explain()),
            "t": lambda: _say(*reading.whole_table(session)),
            "m": lambda: _say(*reading.legal_moves(session.game)),
            "h": self._hint,
            "v": self._verdict,
            "n": lambda: self._new_game(session.rules),
            "s": lambda: _say(reading.standing(session.library)),
        }
        word = word if word == "R" else _IN_FULL.get(word.lower(), word.lower())
        if word in changes:
            self._change(changes[word])
        elif word in questions:
            questions[word]()
        elif word in GAMES:
            self._new_game(session.library.settings.rules(word))
        elif word == "stock" and STOCK in session.rules.piles:
            _say(reading.one_pile(session.game, STOCK))
        elif pile := self._pile(word):
            _say(reading.one_pile(session.game, pile))
        elif len(word) == 2 and (source := self._pile(word[0])) and (target := self._pile(word[1])):
            self._name_piles(source, target)
        else:
            try:
                self._play(session.rules.read_move(session.game.position, word))
            except UnreadableMove:
                raise BadInput(f"{word!r:.20} is not a move or a command; type ? for help") from None

    def _name_piles(self, source: Pile, target: Pile) -> None:
        rules, position = self._session.rules, self._session.game.position
        selection = Selection(rules, position)
        selection.point(Spot(source))
        if move := selection.point(Spot(target)):
            self._play(move)
        else:
            ways = "; ".join(f"{each} for {describe(rules, position, each)}" for each in selection.choices)
            _say(f"Which one? Type {ways}.")

    def _play(self, move: Move) -> None:
        self._change(lambda: self._session.play(move))

    def _change(self, change: Callable[[], None]) -> None:
        session, before = self._session, self._session.game
        change()
        self._hints_given = 0
        _say(*reading.changes(before, session.game))
        session.look_for_dead_end()
        _say(*reading.result(session))

    def _hint(self) -> None:
        from ..solver.advice import advise

        self._session.use("hint")
        game = self._session.game
        if hints := advise(game.rules, game.view):
            hint = hints[self._hints_given % len(hints)]
            self._hints_given += 1
            _say(f"{hint.told(game.rules, game.view).rstrip('.')}. Type {hint.moves[0]}.")
        else:
            _say(f"{sentence(NOTHING_USEFUL)}.")

    def _verdict(self) -> None:
        from ..solver.solve import solve

        self._session.use("verdict")
        game = self._session.game
        _say(
            verdict_in_words(solve(game.rules, game.position, seconds=VERDICT_SECONDS).outcome, game.position)
        )

    def _rewind(self) -> None:
        from ..solver.review import turning_point

        self._session.use("verdict")
        index = turning_point(self._session.game).last_winnable
        if index is None or index == self._session.game.index:
            raise BadInput("No winnable position was found" if index is None else "This position is winnable")
        self._session.rewind(index)

    def _new_game(self, rules: Rules) -> None:
        session, library = self._session, self._session.library
        if session.begun and session.status == "playing":
            answer = self._ask(
                "This game is unfinished. Enter gives it up, k keeps it for later, c cancels."
            ).lower()
            if answer not in ("", "k", "keep"):
                _say("Cancelled.")
                return
            if not answer:
                session.give_up()
        session.attend(False)
        self._session = library.deal_next(rules, library.settings.deals)
        self._introduce()
