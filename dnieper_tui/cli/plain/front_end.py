"""Reading commands, putting them to the table, and saying what came of them."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import click

from ...engine.catalogue import GAMES
from ...engine.errors import BadInput, UnreadableMove
from ...engine.game import Game
from ...engine.moves import Pile, parse_move
from ...engine.rules.base import Rules
from ...engine.words import counted
from ...play.clock import read_day, today
from ...play.errors import StorageError
from ...play.history.statistics import DEAL_KINDS, Scope, Statistics
from ...play.library import SavedGame
from ...play.reviews.queue import ReviewQueue
from ...play.reviews.skill import Skill, against_the_coach, commonest_mistakes
from ...play.session import Session
from ...play.table.endings import GIVE_UP, KEEP, REVIEW, before_leaving, loss_message
from ...play.table.messages import Ask, Choose, CopyText, DealNext, Request, ShowReplay, ShowWin
from ...play.table.table import Table
from ...solver.process.jobs import FindHints
from ...solver.review.notes import told_whole
from . import reading
from .commands import ACTIONS, take_card, take_piles, words_of
from .console import ask, forgive_bad_bytes, say
from .puzzles import PlainPuzzles

# What to type for each answer to a question, and how that is put.
# The words for each answer, and what it does. Enter gives a question's first answer.
_ANSWERS = {
    GIVE_UP: (("x",), "gives it up"),
    KEEP: (("k", "keep"), "keeps it for later"),
    REVIEW: (("l", "review"), "gives it up and reviews it"),
}


class _Refused(Exception):
    """The rest of the line is dropped, after a refusal or a question."""


class PlainFrontEnd:
    def __init__(self, table: Table) -> None:
        self._library, self._table = table.library, table
        self._review_queue = ReviewQueue(table.library)

    @property
    def _session(self) -> Session:
        return self._table.session

    def run(self) -> None:
        forgive_bad_bytes()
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
        return ask(prompt)

    def _introduce(self) -> None:
        say(f"{self._session.title}. Type ? for help.")
        if message := self._table.message:
            say(reading.told(message))
        say(*reading.whole_table(self._session))
        self._tell_ending()

    def _tell_ending(self) -> None:
        table = self._table
        table.settle()
        job = table.assistance.job
        # The board thinks ahead at every move. Here that is worth a wait only if no hint is in plain sight.
        if isinstance(job, FindHints) and self._session.status == "playing" and not job.run_quickly():
            table.take_answer(job, job.run())
        if ending := table.win or loss_message(table.session) or table.finish or table.assistance.ending:
            say(reading.told(ending))

    @contextmanager
    def _turn(self) -> Iterator[None]:
        """Around something put to the table: wait for the solver, if need be, and say what has changed."""
        table, before, status = self._table, self._session.game, self._session.status
        yield
        while table.assistance.waiting and (job := table.assistance.job):
            table.take_answer(job, job.run())
        game, message, request = self._session.game, table.message, table.take_request()
        if message and message.refusal:
            say(reading.told(message))
            raise _Refused
        say(*reading.changes(before, game))
        if request:
            self._meet(request)
        elif message:
            keys = (
                f" Type {hint.moves[0]}, or Enter to play it all." if (hint := table.assistance.hint) else ""
            )
            say(reading.told(message) + keys)
        if table is self._table and (game is not before or table.session.status != status):
            self._tell_ending()

    def _meet(self, request: Request) -> None:
        match request:
            case CopyText(text):
                click.echo(text)
            case ShowWin():
                say(*reading.way_to_win(request))
            case ShowReplay(saved, game):
                self._review(saved, game)
            case DealNext(rules):
                self._new_game(rules)
            case Ask(choose):
                if answer := self._choose(choose):
                    with self._turn():
                        self._table.do(answer)
                raise _Refused

    def _review(self, saved: SavedGame, game: Game) -> None:
        if saved.status == "playing":
            say("This game is unfinished. The review comes when it ends; x gives it up.")
            return
        reviewer = self._review_queue.reviewer_of(saved, game)
        say(*told_whole(reviewer.game, reviewer.finish_review()))
        if game.won:
            reviewer.finish_report()
        say(*(f"{line}." for line in reviewer.report_lines))
        if due := self._library.puzzles.count_due(today().isoformat()):
            say(f"{counted(due, 'puzzle')} due. Type z to try.")

    def _tell_skill(self) -> None:
        if self._review_queue.next_reviewer():
            say("Reviewing your recent games first.")
        while reviewer := self._review_queue.next_reviewer():
            reviewer.finish_review()
            reviewer.finish_report()
        skill = Skill.of(Statistics(self._library).reviewed(Scope()))
        say(against_the_coach(skill), commonest_mistakes(skill))

    def _solve_puzzles(self) -> None:
        self._session.attend(False)
        PlainPuzzles(self._library, self._review_queue).run()
        say(f"Back at {self._session.title}.")

    def _choose(self, choose: Choose) -> str | None:
        first, ways, answers = choose.answers[0], [], {"": choose.answers[0].action}
        for offer in choose.answers:
            words, does = _ANSWERS[offer]
            ways.append(f"{'Enter' if offer == first else words[0]} {does}")
            answers |= dict.fromkeys(words, offer.action)
        if choose.question.endswith("?"):
            question = choose.question
            answers |= dict.fromkeys(("y", "yes"), first.action)
        else:
            question = f"{choose.question}."
        typed = self._ask(f"{question} {choose.detail} {', '.join(ways)}, c cancels.").lower()
        if typed not in answers:
            say("Cancelled.")
        return answers.get(typed)

    def _obey(self, line: str) -> None:
        table, words = self._table, words_of(line)
        try:
            if table.catch_up() and table.message:
                say(reading.told(table.message))
                return
            if not line and table.assistance.hint:
                with self._turn():
                    table.do("pick")
            while words:
                self._obey_next(words)
        except _Refused:
            pass
        except BadInput as error:
            say(f"{error}.")
        except StorageError as error:
            say(f"{error} Nothing was changed.")

    def _obey_next(self, words: list[str]) -> None:
        """Take one command from the front of the words."""
        if piles := take_piles(self._session.rules, words):
            self._name_piles(*piles)
            return
        word, following = words.pop(0), words[0] if words else ""
        if word == "where":
            say(reading.whereabouts(self._session.game, take_card(words)))
        elif word == "d" and following == "to":
            del words[0]
            card = take_card(words)
            with self._turn():
                self._table.draw_to(card)
        elif word == "s":
            say(reading.standing(self._library, words.pop(0) if following in DEAL_KINDS else None))
        elif word == "daily":
            game = words.pop(0) if following in GAMES else self._session.rules.id
            self._sit_down(self._library.deal_daily(game, read_day(words.pop(0)) if words else None))
        elif not (word == "n" and following in GAMES):
            self._obey_word(word)

    def _obey_word(self, word: str) -> None:
        table = self._table
        if word in ACTIONS:
            with self._turn():
                table.do(ACTIONS[word])
        elif word == "z":
            self._solve_puzzles()
        elif word == "skill":
            self._tell_skill()
        elif word == "seen":
            table.stock_list.show()
            say(*reading.stock_seen(table.stock_list.cards, table.stock_list.unseen))
        elif lines := self._reading(word):
            say(*lines)
        elif word in GAMES:
            self._new_game(self._library.settings.rules(word))
        else:
            try:
                parse_move(word)
            except UnreadableMove:
                raise BadInput(f"{word!r:.20} is not a move or a command; type ? for help") from None
            with self._turn():
                table.play_written(word)

    def _reading(self, word: str) -> list[str]:
        """What a word that changes nothing reads out."""
        if word == "?":
            return [reading.HELP]
        return reading.whole_table(self._session) if word == "t" else reading.about(self._session.game, word)

    def _name_piles(self, source: Pile, target: Pile) -> None:
        table, game = self._table, self._session.game
        with self._turn():
            table.name_piles(source, target)
        if choices := table.selection.choices:
            say(reading.choices(game, choices))

    def _new_game(self, rules: Rules) -> None:
        if leaving := before_leaving(self._session):
            if not (answer := self._choose(leaving)):
                return
            if answer != KEEP.action:
                with self._turn():
                    self._table.do(answer)
        self._sit_down(self._library.deal_next(rules, self._library.settings.deals))

    def _sit_down(self, session: Session) -> None:
        self._session.attend(False)
        self._table = Table(self._library, session)
        self._introduce()
