"""Playing line by line, for screen readers."""

import signal
import sys
from collections.abc import Callable
from contextlib import suppress

import click

from ..engine.errors import BadInput, UnreadableMove
from ..engine.moves import STOCK, WASTE, Move, Pile, split_moves
from ..engine.rules.base import pile_name
from ..engine.words import counted, describe, passes_left, sentence, spelled_out
from ..play.clock import clock_face
from ..play.errors import CaughtUp, StorageError
from ..play.reports import finish_in_words, percent, win_in_words
from ..play.session import Session
from ..play.statistics import Scope, Statistics
from ..play.thinker import VERDICT_SECONDS
from ..solver.hint import NOTHING_USEFUL
from ..ui.board.selection import Selection, Spot

_HELP = """Type a move or a command, then Enter.
A move is where from, then where to: 7 3, w 5, 4 f. The columns have numbers, w is the waste, f the
foundations and k the King foundations. 3-5x2 moves exactly two cards. One pile alone reads it out.
d draws. t reads the table. m lists the moves. u undoes, r redoes, and R restarts the deal.
h gives a hint. a sends up safe cards. v says whether the game can be won, and b goes back to where it could.
n deals a new game. s gives the statistics. rules explains the game. q quits; the game is always saved."""
_IN_FULL = {
    word: word[0] for word in ("draw", "table", "moves", "undo", "redo", "hint", "verdict", "new", "stats")
}
_IN_FULL |= {"restart": "R", "help": "?"}


def _say(text: str) -> None:
    click.echo(spelled_out(text).replace(" · ", ", "))


class PlainTable:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._hints_given = 0

    def run(self, notice: str = "") -> None:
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
        self._read_table()
        self._tell_result()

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
                else:
                    self._obey_word(word)
        except BadInput as error:
            _say(f"{error}.")
        except StorageError as error:
            _say(f"{error} Nothing was changed.")

    def _pile(self, word: str) -> Pile | None:
        rules = self._session.rules
        return next(
            (pile.group for pile in rules.piles if str(pile.group) == word.lower() and pile != STOCK), None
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
        questions = {
            "?": lambda: _say(_HELP),
            "rules": lambda: _say("\n".join(session.rules.explain())),
            "t": self._read_table,
            "m": self._list_moves,
            "h": self._hint,
            "v": self._verdict,
            "n": self._new_game,
            "s": self._statistics,
        }
        word = word if word == "R" else _IN_FULL.get(word.lower(), word.lower())
        if word in changes:
            self._change(changes[word])
        elif word in questions:
            questions[word]()
        elif pile := self._pile(word):
            self._read(pile)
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
        game, self._hints_given = session.game, 0
        for index in range(before.index, game.index):
            move = game.log[index].move
            _say(sentence(describe(game.rules, game.positions[index], move)) + "." if move else "Restarted.")
        if game.index < before.index:
            _say(f"Back to move {game.move_count}.")
        if not game.won:
            for pile in (*game.rules.stock_piles, *game.rules.columns):
                if game.position.cards(pile) != before.position.cards(pile):
                    self._read(pile)
        session.look_for_dead_end()
        self._tell_result()

    def _tell_result(self) -> None:
        session = self._session
        if session.status == "won":
            _say(
                ". ".join(
                    [
                        "You won",
                        *(line.replace("   ", ", ") for line in win_in_words(session)),
                        "Type n for a new game.",
                    ]
                )
            )
        elif session.status == "lost":
            _say("No moves left. Type u to undo, R to restart, or n for a new game.")
        elif finish := finish_in_words(session):
            _say(f"{finish} Type a to finish it.")

    def _read(self, pile: Pile) -> None:
        rules, position = self._session.rules, self._session.game.position
        cards = position.cards(pile) if not pile.is_foundation else ()
        if pile == STOCK:
            parts = [counted(len(cards), "card"), passes_left(rules, position)]
        elif pile == WASTE:
            shown = cards[: -rules.fan - 1 : -1]
            parts = [f"{'under it ' * bool(n)}{card}" for n, card in enumerate(shown)]
        elif pile.is_foundation:
            parts = [
                str(card)
                for each in rules.foundations
                if each.group == pile
                for card in position.face_up(each)
            ]
        else:
            down = position.down[pile.slot]
            parts = [f"{down} face down"] * bool(down) + [str(card) for card in cards[down:]]
        name = pile_name(pile).removeprefix("the ") + "s" * pile.is_foundation
        _say(f"{sentence(name)}: {', '.join(filter(None, parts)) or 'empty'}.")

    def _read_table(self) -> None:
        session, rules = self._session, self._session.rules
        for pile in (*rules.stock_piles, *rules.foundation_groups, *rules.columns):
            self._read(pile)
        score = f", score {session.game.score}" * (rules.scoring != "none")
        _say(f"Moves {session.game.move_count}{score}, time {clock_face(session.seconds)}.")

    def _list_moves(self) -> None:
        rules, position = self._session.rules, self._session.game.position
        lines = [f"{move}: {describe(rules, position, move)}." for move in rules.legal_moves(position)]
        _say("\n".join(lines) or "There are no moves.")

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
        outcome = solve(self._session.rules, self._session.game.position, seconds=VERDICT_SECONDS).outcome
        _say(f"{sentence(outcome)}, going by every card, hidden ones too.")

    def _rewind(self) -> None:
        from ..solver.review import turning_point

        self._session.use("verdict")
        index = turning_point(self._session.game).last_winnable
        if index is None or index == self._session.game.index:
            raise BadInput("No winnable position was found" if index is None else "This position is winnable")
        self._session.rewind(index)

    def _statistics(self) -> None:
        statistics = Statistics(self._session.library)
        tally, (current, best) = statistics.tally(Scope()), statistics.current_and_best(None)
        rate = f" Win rate {percent(tally.win_rate)}." * bool(tally.finished)
        _say(
            f"Won {tally.won}, lost {tally.lost}, given up {tally.abandoned}, unfinished {tally.playing}."
            f"{rate} Streak {current}, best {best}."
        )

    def _new_game(self) -> None:
        session, library = self._session, self._session.library
        if session.begun and session.status == "playing":
            answer = self._ask(
                "This game is unfinished. Enter gives it up, k keeps it for later, c cancels."
            ).lower()
            if answer not in ("", "k"):
                _say("Cancelled.")
                return
            if not answer:
                session.give_up()
        session.attend(False)
        self._session = library.deal_next(library.settings.rules(session.rules.id), library.settings.deals)
        self._introduce()
