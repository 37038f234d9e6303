"""What the solver does while nobody is waiting: it solves lost deals, and reviews recent games."""

from contextlib import suppress

from ...engine.errors import BadInput
from ...engine.game import Game
from ...solver.jobs import find_verdict
from ..errors import StorageError
from ..library import Library, SavedGame
from ..saving import stored_rules
from ..solver_process import SolverProcess, SolverStopped
from .reviewer import Reviewer

RECENT_GAMES = 20
_SECONDS_A_DEAL = 2.0


async def fill_in_verdict(library: Library, solver: SolverProcess) -> bool:
    """Solve the deal of one lost game, for the statistics, and return whether there may be more."""
    try:
        if not (saved := library.games.unsolved()):
            return False
        outcome = "unknown"
        if (rules := stored_rules(saved.game, saved.options, saved.scoring)) and saved.deal.isdecimal():
            job = find_verdict(rules, rules.deal(int(saved.deal)), seconds=_SECONDS_A_DEAL)
            outcome = (await solver.run(job)).outcome
        library.games.save_verdict(saved.id, outcome)
    except (SolverStopped, StorageError):
        return False
    return True


class ReviewQueue:
    """The recent games that still need a review. It keeps the one in hand, so a key costs only a piece."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self._in_hand: Reviewer | None = None
        # Games that cannot be read, reviewed or stored would otherwise keep the machine busy.
        self._given_up: set[int | None] = set()

    def reviewer_of(self, saved: SavedGame, game: Game) -> Reviewer:
        held = self._in_hand
        if not held or (held.saved.uuid, held.saved.changed_at) != (saved.uuid, saved.changed_at):
            held = self._in_hand = Reviewer(self._library, saved, game)
        return held

    def next_reviewer(self, with_report: bool = True) -> Reviewer | None:
        """Return the reviewer in hand if it has work left, or else that of the newest game that has."""

        def has_work(reviewer: Reviewer) -> bool:
            job = reviewer.job if with_report else reviewer.review_job or reviewer.puzzle_job
            return bool(job) and reviewer.saved.id not in self._given_up

        if self._in_hand and has_work(self._in_hand):
            return self._in_hand
        with suppress(StorageError):
            for game_id in self._library.reviews.wanting(RECENT_GAMES, with_report):
                if game_id in self._given_up:
                    continue
                with suppress(BadInput):
                    if has_work(reviewer := self.reviewer_of(*self._library.load(game_id))):
                        return reviewer
                self._given_up.add(game_id)
        return None

    def give_up(self, reviewer: Reviewer) -> None:
        self._given_up.add(reviewer.saved.id)

    async def do_a_piece(self, solver: SolverProcess) -> bool:
        """Run one job in the solver's process, and return whether there may be more to do."""
        if await fill_in_verdict(self._library, solver):
            return True
        if not (reviewer := self.next_reviewer()) or not (job := reviewer.job):
            return False
        try:
            reviewer.take_answer(await solver.run(job))
        except SolverStopped:
            self.give_up(reviewer)
            return False
        return True
