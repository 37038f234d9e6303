"""Finding out whether the deals of lost games could have been won."""

from ...solver.process.jobs import FindVerdict
from ..errors import StorageError
from ..library import Library
from ..saving import stored_rules
from ..solver_process import SolverProcess, SolverStopped

_SECONDS_A_DEAL = 2.0


async def fill_in_verdict(library: Library, solver: SolverProcess) -> bool:
    """Solve the deal of one lost game, for the statistics, and return whether there may be more."""
    try:
        if not (saved := library.unsolved()):
            return False
        outcome = "unknown"
        if (rules := stored_rules(saved.game, saved.options, saved.scoring)) and saved.deal.isdecimal():
            job = FindVerdict(rules, rules.deal(int(saved.deal)), seconds=_SECONDS_A_DEAL)
            outcome = (await solver.run(job)).outcome
        library.note_verdict(saved, outcome)
    except (SolverStopped, StorageError):
        return False
    return True
