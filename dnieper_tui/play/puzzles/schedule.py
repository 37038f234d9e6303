"""Which puzzle comes next, and when one comes back."""

from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta

from ...engine.words import counted
from ...solver.results.review import Puzzle
from ...storage.saved_game import later
from ...storage.saved_puzzle import SavedPuzzle
from .. import clock
from ..library import Library
from .stored import restored_puzzle

# Days. A miss starts at the first, each right answer goes on to the next, and after the last it is learnt.
WAITS = (1, 3, 7, 21)
_LOOKED_AT = 50  # in case some are garbled


def next_due(library: Library, passed_over: set[str]) -> tuple[SavedPuzzle, Puzzle] | None:
    for saved in library.puzzles.due(clock.today().isoformat(), _LOOKED_AT + len(passed_over)):
        if saved.key not in passed_over:
            with suppress(ValueError, TypeError, AttributeError):
                return saved, restored_puzzle(saved)
    return None


def after_a_try(saved: SavedPuzzle, right: bool) -> SavedPuzzle:
    """One that has never been missed is learnt at the first right answer."""
    longer = (each for each in WAITS if saved.wait and each > saved.wait)
    wait = next(longer, 0) if right else WAITS[0]
    due_on = (clock.today() + timedelta(days=wait)).isoformat() if wait else None
    return replace(saved, wait=wait, due_on=due_on, tried_at=later(clock.now().timestamp(), saved.tried_at))


def comes_back(saved: SavedPuzzle) -> str:
    return f"This puzzle comes back {when(saved.due_on)}." if saved.due_on else ""


def when(day: str) -> str:
    days = (date.fromisoformat(day) - clock.today()).days
    return "tomorrow" if days == 1 else f"in {counted(days, 'day')}"
