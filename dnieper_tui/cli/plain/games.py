"""The words and commands of games, line by line, with dealing, reviews and statistics."""

import signal
import sys
from collections.abc import Callable

import click

from ...engine.catalogue import GAMES, classic
from ...engine.game import Game
from ...engine.rules.base import Rules
from ...play.clock import clock_face, read_day
from ...play.history.statistics import DEAL_KINDS, Scope, Statistics
from ...play.reviews.queue import ReviewQueue
from ...play.reviews.skill import skill_in_words
from ...play.session import Session
from ...play.settings import Deals
from ...play.solver_process import run_here, solving_here
from ...play.table.assistance import VERDICT
from ...play.table.endings import ALREADY_WON, GIVE_UP, KEEP, REVIEW, before_leaving, loss_message
from ...play.table.game_table import GameTable
from ...play.table.lesson_table import LessonTable
from ...play.table.messages import (
    Choose,
    CopyText,
    DealNext,
    Message,
    Request,
    ShowCoach,
    ShowReplay,
    ShowWin,
    SitDown,
)
from ...play.table.puzzle_table import PuzzleTable
from ...solver.jobs import find_hints
from ...solver.results.judgement import HABITS, Kind
from . import home, reading
from .console import ask, say
from .front_end import DropRestOfLine, FrontEnd
from .help import help_on
from .lesson import PlainLesson
from .puzzles import PlainPuzzles
from .review import PlainReviews

# For each answer's action: the words that give it, how it is offered, and how if it is the first, on Enter.
_ANSWERS = {
    GIVE_UP.action: (("x",), "x gives it up", "Enter gives it up"),
    KEEP.action: (("k", "keep"), "k keeps it for later", "Enter keeps it for later"),
    REVIEW.action: (("review",), "review gives it up and reviews it", "Enter gives it up and reviews it"),
}


class PlainGames(FrontEnd[GameTable]):
    """The line-by-line view of the player's games, one after another."""

    ACTIONS = FrontEnd.ACTIONS | {
        "r": "redo",
        "a": "send_up",
        "h": "hint",
        "v": "verdict",
        "b": "rewind",
        "m": "show_me",
        "c": "watch_coach",
        "!": "stuck",
        "l": "look_back",
        "x": "give_up",
        "y": "copy_deal",
        "n": "next_deal",
        "allow": "allow",
        "yes": "allow",
        "+": "allow",
    }

    def __init__(self, table: GameTable) -> None:
        super().__init__(table)
        self._library, self._review_queue = table.library, ReviewQueue(table.library)
        self._reviews = PlainReviews(self._library, self._review_queue)
        self._has_warned = False  # earlier in the line that is being obeyed

    @property
    def _session(self) -> Session:
        return self.table.session

    def run(self) -> None:
        if sys.platform != "win32":
            signal.signal(signal.SIGTSTP, self._suspend)
            for number in (signal.SIGTERM, signal.SIGHUP):
                signal.signal(number, signal.default_int_handler)
        try:
            super().run()
        finally:
            self._session.attend(attended=False)

    def obey(self, line: str) -> None:
        self._has_warned = False
        super().obey(line)
        if warning := self._new_warning():
            say(f"Careful: {reading.told(warning)}")
        elif self._has_warned and (warning := self.table.warning):  # Only draws have followed it.
            say(reading.told(Message("", offers=warning.offers)))

    def _new_warning(self) -> Message | None:
        """Have the coach check the last command's moves, now that they have been answered."""
        table, told = self.table, self.table.coaching.warning
        if not table.is_checking:
            return None
        while table.is_checking and (job := table.job):
            if not self._run(job):
                self._tell_message()
        warning = None if table.coaching.warning is told else table.warning
        if not warning and not table.finish and (ending := table.assistance.ending):
            say(reading.told(ending))
        return warning

    def _suspend(self, *_: object) -> None:
        if sys.platform != "win32":
            self._session.attend(attended=False)
            signal.raise_signal(signal.SIGSTOP)
            self._session.attend(attended=True)

    def _ask(self, prompt: str) -> str:
        self._session.attend(attended=True)
        return ask(prompt)

    def _introduce(self) -> None:
        say(f"{self.table.title}. Type ? for help.")
        self._tell_message()
        say(*self._read_table())
        self._tell_ending()
        if self.table.suggestion:
            say(reading.told(self.table.suggestion))

    def _read_table(self) -> list[str]:
        game = self.table.game
        moves, time = game.move_count, clock_face(self._session.seconds)
        if game.rules.scoring == "none":
            figures = f"Moves {moves}, time {time}."
        else:
            figures = f"Moves {moves}, score {game.score}, time {time}."
        return [*super()._read_table(), figures]

    def _begin_line(self, line: str) -> None:
        if self.table.catch_up():
            self._tell_message()
            raise DropRestOfLine
        table = self.table
        # Enter answers what has just been said, so a script that plays on past its win deals nothing.
        if not line and (table.assistance.hint or (table.win and not table.message)):
            self._do("pick")

    def _obey_next(self, words: list[str]) -> None:
        if warning := self._new_warning():  # Its offers wait for the end of the line, as they may lapse.
            say(f"Careful: {warning.text}")
            self._has_warned = True
        word, following = words.pop(0), words[0] if words else ""
        if word in GAMES:
            self._new_game(self._library.settings.rules(word))
        elif word == "classic":
            self._library.choose_rules(rules := classic(self._library.settings.rules("dnieper")))
            self._new_game(rules)
        elif word == "daily":
            game = words.pop(0) if following in GAMES else self._library.daily_game
            self._sit_down(self._library.deal_daily(game, read_day(words.pop(0)) if words else None))
        elif word == "calendar":
            say(*home.month(self._library, words))
        elif word == "level":
            say(home.level(self._library, words))
        elif word == "turn":
            say(home.turn(self._library, words))
        elif word == "c" and following in ("on", "off"):
            say(home.coach(self._library, speaks_up=words.pop(0) == "on"))
        elif word == "s":
            say(home.results(self._library, words.pop(0) if following in DEAL_KINDS else None))
        elif word == "skill":
            self._tell_skill()
        elif self._reviews.takes(word, self._session):
            self._reviews.obey(word, words, self._session)
        elif word == "try":
            self._sit_down(self._reviews.try_again(words, self._session))
        elif word in ("learn", "lesson"):
            self._give_lesson()
        elif word == "z":
            habit = next((each for each in HABITS if words[: len(each.split())] == each.split()), None)
            del words[: len(habit.split()) if habit else 0]
            self._solve_puzzles(habit)
        elif not (word == "n" and following in (*GAMES, "classic")):
            words.insert(0, word)
            super()._obey_next(words)

    def _tell_help(self, words: list[str]) -> None:
        say(*help_on(self.table.game.rules, words))

    def _tell_stock(self) -> None:
        self._refuse_if_won()
        super()._tell_stock()

    def _move(self, make: Callable[[], None]) -> None:
        self._refuse_if_won()
        super()._move(make)

    def _refuse_if_won(self) -> None:
        if self.table.win:
            say(reading.told(ALREADY_WON))
            raise DropRestOfLine

    def _turn(self, act: Callable[[], None]) -> None:
        table, before, status = self.table, self.table.game, self._session.status

        def answered() -> None:
            act()
            if table.game is not before and not self._has_warned:
                table.coaching.put_away()  # It has scrolled out of hearing, so `b` and `m` are as ever.

        super()._turn(answered)
        if table is self.table and (table.game is not before or table.session.status != status):
            self._tell_ending()

    def _tell_message(self) -> None:
        table = self.table
        if request := table.take_request():
            self._meet(request)
        elif table.message and (hint := table.assistance.hint):
            say(f"{reading.told(table.message)} Type {hint.moves[0]}, or Enter to play it all.")
        else:
            super()._tell_message()

    def _tell_ending(self) -> None:
        table = self.table
        table.settle()
        job = table.assistance.job
        # The board thinks ahead at every move. Here that is worth a wait only if no hint is in plain sight.
        if job and job.task is find_hints and self._session.status == "playing" and not job.run_quickly():
            table.take_answer(job, run_here(job))
        # That playing on is no use waits for the coach's check, since a warning would take its place.
        no_use = None if table.is_checking else table.assistance.ending
        if ending := table.win or loss_message(table.session) or table.finish or no_use:
            say(reading.told(ending))

    def _meet(self, request: Request) -> None:
        match request:
            case CopyText(text):
                click.echo(text)
            case ShowWin():
                say(*reading.way_to_win(request))
            case ShowCoach(game):
                self._tell_coachs_game(game)
            case ShowReplay(saved, game):
                self._reviews.open(saved, game)
            case DealNext(rules):
                self._new_game(rules)
            case SitDown(session):
                self._sit_down(session)
            case Choose(_, detail, answers) if VERDICT in answers:  # Each is a command already.
                say(reading.told(Message(detail, offers=answers)))
            case Choose():
                if answer := self._choose(request):
                    self._do(answer)
                raise DropRestOfLine

    @solving_here()
    def _tell_coachs_game(self, game: Game) -> None:
        from ...solver.advice import by_hints

        say("The coach plays on from here. Your own game stays as it is.")
        say(*reading.coachs_game(game, [hint.moves[0] for hint in by_hints(game.rules, game.position)]))

    @solving_here()
    def _tell_skill(self) -> None:
        if self._review_queue.next_reviewer():
            say("Reviewing your recent games first.")
        while reviewer := self._review_queue.next_reviewer():
            reviewer.finish_review()
            reviewer.finish_report()
        say(*skill_in_words(Statistics(self._library).reviewed(Scope())))

    def _solve_puzzles(self, habit: Kind | None) -> None:
        self._session.attend(attended=False)
        PlainPuzzles(PuzzleTable(self._library, self._review_queue, habit=habit)).run()
        say(f"Back at {self._session.title}.")

    def _give_lesson(self) -> None:
        self._session.attend(attended=False)
        lesson = LessonTable(self._library)
        if PlainLesson(lesson).teach() and lesson.game.won:
            self._new_game(lesson.easy_rules, "easy")
        else:
            say(f"Back at {self._session.title}.")

    def _choose(self, choose: Choose) -> str | None:
        first, ways = choose.answers[0].action, []
        answers = dict.fromkeys(("", "y", "yes") if first == GIVE_UP.action else ("",), first)
        for offer in choose.answers:
            words, way, on_enter = _ANSWERS[offer.action]
            ways.append(on_enter if offer.action == first else way)
            answers |= dict.fromkeys(words, offer.action)
        question = reading.told(Message(choose.question, details=(choose.detail,)))
        typed = self._ask(f"{question} {', '.join(ways)}, c cancels.").lower()
        if typed not in answers:
            say("Cancelled.")
        return answers.get(typed)

    def _new_game(self, rules: Rules, level: Deals | None = None) -> None:
        if leaving := before_leaving(self._session):
            if not (answer := self._choose(leaving)):
                return
            if answer != KEEP.action:
                self._do(answer)
            if answer == REVIEW.action:
                raise DropRestOfLine  # As on the board, the game stays at the table, to be tried again.
        self._sit_down(self._library.deal_next(rules, level or self._library.settings.deals))

    def _sit_down(self, session: Session) -> None:
        self._session.attend(attended=False)
        self.table = GameTable(self._library, session)
        self._introduce()
