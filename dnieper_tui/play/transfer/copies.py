"""What becomes of two copies of a game or a puzzle. Two machines agree, whichever imports first."""

import json
from collections.abc import Callable
from itertools import takewhile
from operator import eq
from uuid import UUID, uuid5

from ...storage.garbled import Garbled, typed
from ...storage.saved import Copy, SavedPuzzle, fingerprints, later
from ..counting import rank
from ..saving import restored, sittings_of
from .export_format import puzzle_record, read_puzzle


def reconcile(
    here: Copy, incoming: Copy, includes: Callable[[Copy, Copy], bool] = Copy.includes
) -> tuple[Copy, Copy | None]:
    """Give the copy that stands, and a second game for the other's moves if they would otherwise be lost.

    If the incoming copy adds nothing, the one that stands is equal to the one that is here.
    """
    if _play(here) != _play(incoming) and not _is_readable(here):
        return incoming, None
    copies = [here, incoming]
    if whole := [one for one, other in (copies, copies[::-1]) if includes(one, other)]:
        kept = min(whole, key=_latest_first)
    else:
        kept = min(copies, key=_furthest_first)
    other = incoming if kept is here else here
    # An aid on the cards counts in whichever copy it was used.
    saved = kept.saved.aided(other.saved.aids.split())
    saved = saved._replace(started_at=_earlier(saved.started_at, other.saved.started_at))
    if other.saved.daily and not saved.daily:
        saved = saved._replace(daily=True, late=other.saved.late, grade=other.saved.grade)
    if whole and saved.ended_at and other.saved.ended_at and _play(kept) == _play(other):
        saved = saved._replace(ended_at=_earlier(saved.ended_at, other.saved.ended_at))
    if saved != here.saved and saved.verdict in (None, "unknown"):
        saved = saved._replace(verdict=other.saved.verdict or saved.verdict)
    return Copy(saved, kept.log), None if whole else _as_second_game(other, kept)


def _as_second_game(copy: Copy, kept: Copy) -> Copy:
    """Name a copy after the move at which it parted from the other, so that it always gets the same uuid."""
    saved, shared = copy.saved, sum(takewhile(bool, map(eq, copy.moves, kept.moves)))
    parting = fingerprints(copy.log[: shared + 1])[-1]
    second = saved._replace(
        uuid=str(uuid5(UUID(saved.uuid), parting)),
        started_at=later(_parted_at(copy, shared), saved.started_at),
        played_at=min(saved.played_at, kept.saved.played_at - 0.001),  # The game goes on with the other.
    )
    return Copy(second, copy.log)


def _parted_at(copy: Copy, shared: int) -> float:
    """Give the earliest time at which a copy may have made its first change after some shared steps."""
    saved = copy.saved
    if sum(not automatic for _, automatic, _ in copy.log[shared:]) + (saved.status == "abandoned") <= 1:
        return saved.changed_at
    return next((at for index, at in reversed(sittings_of(saved)) if index <= shared), 0)


def _latest_first(copy: Copy) -> tuple[object, ...]:
    """Of two copies that include each other, an open one's last change stands, and a final one's first."""
    saved, changed = copy.saved, round(copy.saved.changed_at, 6)
    declared_practice = saved.practice and not saved.spare
    return -changed if saved.open else changed, saved.status, declared_practice, saved.undone, _play(copy)


def _furthest_first(copy: Copy) -> tuple[object, ...]:
    return rank(copy.saved._replace(started_at=0)), -len(copy.log), _latest_first(copy)


def _earlier(one: float, other: float) -> float:
    # An export rounds its times to a millionth of a second.
    return other if other < one - 1e-5 else one


def _play(copy: Copy) -> tuple[object, ...]:
    return copy.moves, copy.saved.step, copy.cards_and_rules


def _is_readable(copy: Copy) -> bool:
    try:
        restored(*copy)
    except Garbled:
        return False
    return True


def replaces_puzzle(incoming: SavedPuzzle, here: SavedPuzzle) -> bool:
    """Tell whether a puzzle replaces its copy here. The last tried stands, and machines settle ties alike."""

    def standing(puzzle: SavedPuzzle) -> tuple[float, str]:
        return round(puzzle.tried_at or 0, 6), json.dumps(puzzle_record(puzzle))

    try:
        read_puzzle(puzzle_record(typed(vars(here), SavedPuzzle)))
    except Garbled:
        return True
    return standing(incoming) > standing(here)
