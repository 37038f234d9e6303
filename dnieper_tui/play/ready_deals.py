"""Deals that are found while nobody is waiting, so that the next game begins at once."""

from collections.abc import Iterable
from contextlib import suppress

from ..engine.rules.base import Rules
from ..solver.jobs import Job
from ..solver.results.verdict import Grade
from .library import search_for
from .settings import Deals
from .solver_process import SolverProcess, SolverStopped

_Found = tuple[int, Grade] | None


class ReadyDeals:
    """Keeps at most one deal ready for each set of rules and level.

    >>> from dnieper_tui.engine.catalogue import GAMES
    >>> ReadyDeals().take(search_for(GAMES["dnieper"], "easy")) is None
    True
    """

    def __init__(self) -> None:
        self._found: dict[Job[_Found], _Found] = {}

    async def find(self, solver: SolverProcess, games: Iterable[Rules], deals: Deals) -> None:
        """Find a deal for each of the games that has none ready, in their order."""
        # If the solver fails, the player hears of it on asking for the deal.
        with suppress(SolverStopped):
            for rules in games:
                if (job := search_for(rules, deals)) and job not in self._found:
                    self._found[job] = await solver.run(job)

    def take(self, job: Job[_Found]) -> _Found:
        """Return the job's answer if it is ready. Each is given out only once."""
        return self._found.pop(job, None)
