"""Which puzzle comes next, and when one comes back."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta

from ...engine.words import counted
from ...solver.results.puzzle import Puzzle
from ...storage.saved import SavedPuzzle, later
from .. import clock
from ..errors import Garbled
from ..library import Library
from ..saving_puzzles import restored_puzzle

# Days. A miss starts at the first, each right answer goes on to the next, and after the last it is learnt.
WAITS = (1, 3, 7, 21)
_LOOKED_AT = 50  # in case some are garbled


def next_due(
    library: Library,
    passed_over: Collection[str] = (),
    kinds_met: Collection[str | None] = (),
    game: str | None = None,
    kind: str | None = None,
) -> tuple[SavedPuzzle, Puzzle] | None:
    """Return a due puzzle that can be read: of one `kind` of mistake, or if possible of one not yet met."""
    today = clock.today().isoformat()
    most = library.puzzles.count_due(today) if kind else _LOOKED_AT + len(passed_over)
    due = library.puzzles.due(today, most, game)
    for saved in sorted(due, key=lambda each: each.kind is not None and each.kind in kinds_met):
        if saved.key not in passed_over and kind in (None, saved.kind):
            with suppress(Garbled):
                return saved, restored_puzzle(saved)
    return None


def after_a_try(saved: SavedPuzzle, right: bool) -> SavedPuzzle:
    """Return a puzzle with its next due day. If it was never missed, one right answer and it is learnt."""
    longer = (each for each in WAITS if saved.wait and each > saved.wait)
    wait = next(longer, 0) if right else WAITS[0]
    due_on = (clock.today() + timedelta(days=wait)).isoformat() if wait else None
    return replace(saved, wait=wait, due_on=due_on, tried_at=later(clock.now().timestamp(), saved.tried_at))


def comes_back(saved: SavedPuzzle) -> str:
    """Say when a puzzle that has just been tried is next due, or nothing if it is learnt."""
    if not saved.due_on:
        return ""
    days = (date.fromisoformat(saved.due_on) - clock.today()).days
    return "It comes back tomorrow." if days == 1 else f"It comes back in {counted(days, 'day')}."
