"""Reviewing recent games while nobody is waiting, and no more than those."""

from contextlib import suppress

from ...engine.errors import BadInput
from ...engine.game import Game
from ..errors import StorageError
from ..library import Library, SavedGame
from ..solver_process import SolverProcess, SolverStopped
from .study import Study

RECENT_GAMES = 20


class Homework:
    """It keeps the study in hand, so that a key which interrupts it costs only one piece."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self._in_hand: Study | None = None
        # Games that cannot be read, reviewed or stored would otherwise keep the machine busy.
        self._given_up: set[int | None] = set()

    def study_of(self, saved: SavedGame, game: Game) -> Study:
        held = self._in_hand
        if not held or (held.saved.uuid, held.saved.changed_at) != (saved.uuid, saved.changed_at):
            held = self._in_hand = Study(self._library, saved, game)
        return held

    def next_study(self, par_too: bool = True) -> Study | None:
        """The one in hand if it has work left, and else the newest of the recent games that has."""

        def has_work(study: Study) -> bool:
            return bool(study.job if par_too else study.lesson_job) and study.saved.id not in self._given_up

        if self._in_hand and has_work(self._in_hand):
            return self._in_hand
        with suppress(StorageError):
            for game_id in self._library.reviews.wanting(RECENT_GAMES, par_too):
                if game_id in self._given_up:
                    continue
                with suppress(BadInput):
                    if has_work(study := self.study_of(*self._library.load(game_id))):
                        return study
                self._given_up.add(game_id)
        return None

    def give_up(self, study: Study) -> None:
        self._given_up.add(study.saved.id)

    async def do_a_piece(self, solver: SolverProcess) -> bool:
        """False when there is no more to be done."""
        if not (study := self.next_study()) or not (job := study.job):
            return False
        try:
            study.take(await solver.run(job))
        except SolverStopped:
            self.give_up(study)
            return False
        return True
