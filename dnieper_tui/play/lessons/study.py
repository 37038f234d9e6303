"""Working out one stored game's review, a job at a time."""

from contextlib import suppress
from typing import Any

from ...engine.game import Game
from ...solver.process.jobs import Job
from ...solver.process.review_jobs import ReportOnDeal, ReviewFurther
from ...solver.results.review import DealReport, Review
from ...solver.review.notes import report_in_words
from ..errors import StorageError
from ..library import Library, SavedGame
from .stored import lesson_from_json, lesson_to_json, puzzles_in


class Study:
    """It starts from what is stored, and stores each part as it is finished."""

    def __init__(self, library: Library, saved: SavedGame, game: Game) -> None:
        self._library, self.saved, self.game = library, saved, game.line
        self.lesson, self.par = Review(), DealReport()
        with suppress(StorageError):
            stored = library.reviews.load(saved)
            self.lesson = lesson_from_json(self.game, stored.lesson or "") or self.lesson
            if stored.coach_won is not None:
                self.par = DealReport(searched=True, shortest=stored.shortest, coach_won=stored.coach_won)

    @property
    def lesson_job(self) -> Job[Any] | None:
        return None if self.lesson.done else ReviewFurther(self.game, self.lesson)

    @property
    def par_job(self) -> Job[Any] | None:
        return None if self.par.done else ReportOnDeal(self.game.rules, self.game.positions[0], self.par)

    @property
    def job(self) -> Job[Any] | None:
        return self.lesson_job or self.par_job

    @property
    def par_lines(self) -> list[str]:
        return report_in_words(self.game.index if self.game.won else None, self.par)

    def take(self, answer: Review | DealReport) -> None:
        """If it cannot be stored it is still shown, and is worked out again another time."""
        with suppress(StorageError):
            if isinstance(answer, DealReport):
                self.par = answer
                if answer.done:
                    self._library.reviews.save_par(self.saved.id, answer.shortest, answer.coach_won)
            else:
                self.lesson = answer
                if answer.done:
                    self._store_lesson()

    def _store_lesson(self) -> None:
        made = puzzles_in(self.game, self.lesson, self.saved.uuid)
        self._library.reviews.save_lesson(self.saved, lesson_to_json(self.lesson), made)
        if (verdict := self.lesson.turning_point.deal) != "unknown":
            self._library.note_verdict(self.saved, verdict)

    def finish_lesson(self) -> Review:
        """On the spot."""
        while job := self.lesson_job:
            self.take(job.run())
        return self.lesson

    def finish_par(self) -> DealReport:
        while job := self.par_job:
            self.take(job.run())
        return self.par
