"""Solver's work that nobody is waiting for."""

from ...solver.process.jobs import FindVerdict
from ..errors import StorageError
from ..library import Library
from ..saving import stored_rules
from ..solver_process import SolverProcess, SolverStopped

_SECONDS_A_DEAL = 2.0


async def fill_in_verdict(library: Library, solver: SolverProcess) -> bool:
    """Solve the deal of one lost game, for the statistics. False when there is no more to be done."""
    try:
        if not (saved := library.unsolved()):
            return False
        outcome = "unknown"
        if (rules := stored_rules(saved.game, saved.options, saved.scoring)) and saved.deal.isdecimal():
            outcome = (
                await solver.run(FindVerdict(rules, rules.deal(int(saved.deal)), _SECONDS_A_DEAL))
            ).outcome
        library.note_verdict(saved, outcome)
    except (SolverStopped, StorageError):
        return False
    return True
