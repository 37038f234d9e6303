"""Working out one stored game's review, a job at a time."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from ...engine.game import Game
from ...solver.jobs import Job, extend_report, extend_review, sift_mistakes
from ...solver.results.review import DealReport, Review
from ...solver.review.notes import Note, luck_notes, notes, report_in_words, summary
from ..errors import StorageError
from ..library import Library, SavedGame
from ..saving_puzzles import mistakes_in, unsaved_puzzle
from .stored import review_from_json, review_to_json


class Reviewer:
    """Works out a stored game's review, and the report on its deal, and stores each when it is finished.

    >>> from contextlib import closing
    >>> with closing(Library()) as library:
    ...     session = library.deal(library.settings.rules("dnieper"), 10)
    ...     session.give_up()
    ...     Reviewer(library, session.saved, session.game).finish_review().turning_point.deal
    'unwinnable'
    """

    def __init__(self, library: Library, saved: SavedGame, game: Game) -> None:
        self._library, self.saved, self.game = library, saved, game.line
        self.review, self.report = Review(), DealReport()
        with suppress(StorageError):
            stored = library.reviews.load(saved)
            self.review = review_from_json(self.game, stored.lesson) or self.review
            if stored.coach_won is not None:
                self.report = DealReport(searched=True, shortest=stored.shortest, coach_won=stored.coach_won)
        self._is_stored = self.review.done
        # On decisions, and on cards. There are none until the review is done, as until then they may change.
        self.notes: list[Note] = []
        self.luck: list[Note] = []
        self._word_notes()

    def _word_notes(self) -> None:
        if self.review.done:
            self.notes, self.luck = notes(self.game, self.review), luck_notes(self.game, self.review)

    @property
    def review_job(self) -> Job[Any] | None:
        return None if self.review.done else extend_review(self.game, self.review)

    @property
    def puzzle_job(self) -> Job[Any] | None:
        """The sifting of a finished review's mistakes, for those that make puzzles."""
        if self._is_stored or not self.review.done:
            return None
        return sift_mistakes(tuple(puzzle for puzzle, _ in mistakes_in(self.game, self.review)))

    @property
    def report_job(self) -> Job[Any] | None:
        rules, deal = self.game.rules, self.game.positions[0]
        return None if self.report.done else extend_report(rules, deal, self.report)

    @property
    def job(self) -> Job[Any] | None:
        return self.review_job or self.puzzle_job or self.report_job

    @property
    def summary(self) -> str:
        return summary(self.game, self.review)

    @property
    def report_lines(self) -> list[str]:
        return report_in_words(self.game.index if self.game.won else None, self.report)

    def take_answer(self, answer: Review | list[bool] | DealReport) -> None:
        """Record the solver's answer to `job`. If it cannot be stored, it is worked out again next time."""
        with suppress(StorageError):
            if isinstance(answer, DealReport):
                self.report = answer
                if answer.done:
                    self._library.reviews.save_report(self.saved.id, answer.shortest, answer.coach_won)
            elif isinstance(answer, list):
                self._store(make_puzzles=answer)
            else:
                self.review, self._is_stored = answer, False
                self._word_notes()
                if answer.done and not mistakes_in(self.game, answer):
                    self._store(make_puzzles=[])

    def _store(self, make_puzzles: list[bool]) -> None:
        """Store the review with its mistakes and their puzzles. None is ever stored without the others."""
        self._is_stored = True
        made = [
            replace(unsaved_puzzle(puzzle), source=self.saved.uuid, kind=kind)
            for (puzzle, kind), wanted in zip(mistakes_in(self.game, self.review), make_puzzles, strict=True)
            if wanted
        ]
        kinds = [each.cause.kind if each.cause else None for each in self.review.mistakes.values()]
        self._library.reviews.save(self.saved, review_to_json(self.review), kinds, made)
        if (verdict := self.review.turning_point.deal) != "unknown":
            self._library.games.save_verdict(self.saved.id, verdict)

    def finish_review(self) -> Review:
        """Work out the rest of the review and its puzzles in this process, and return it."""
        while job := self.review_job or self.puzzle_job:
            self.take_answer(job.run())
        return self.review

    def finish_report(self) -> DealReport:
        while job := self.report_job:
            self.take_answer(job.run())
        return self.report
