"""Keeps fresh puzzles ready, so that the next is there when it is asked for."""

import random
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress

from ...engine.rules.base import Rules
from ...engine.shuffle import LAST_RANDOM_DEAL
from ...solver.jobs import SECONDS_A_PIECE, Job, find_puzzles
from ...solver.results.judgement import Kind
from ...solver.results.puzzle import LEVELS, SECONDS_FOR_A_LEVEL, Puzzle
from ..errors import StorageError
from ..library import Library
from ..saving import options_key

_DEALS_A_PIECE, _MOST_SPARE = 100, 15
# The pieces of work for one puzzle: before a near level will do, for a new idea, and while nobody waits.
_PIECES_TO_WAIT, _PIECES_FOR_AN_IDEA, _MOST_PIECES = 3, 25, 150
_PIECES_FOR_A_LEVEL = round(SECONDS_FOR_A_LEVEL / SECONDS_A_PIECE)
_COST_OF_A_LEVEL_OFF = 1.5  # against 1 for each time that the sitting has had the puzzle's idea


class Supply:
    """The fresh puzzles that have been found under some rules, for any habit, and the search for more.

    The deals of those that go unused are remembered, so the next sitting finds its first puzzle at once.
    """

    def __init__(self, library: Library, rules: Rules, habit: Kind | None) -> None:
        self._library, self._rules, self._habit = library, rules, habit
        self._ready: list[Puzzle] = []
        self._name = f"{rules.id} {options_key(rules)} {habit or ''}".strip()
        self._spare = list(_spares(library.settings.spare_puzzles.get(self._name)))
        self._deals = _random_deals()
        self._pieces = 0  # since a puzzle was last taken

    def job(self, levels: Sequence[int], met: Collection[Puzzle], waiting: bool) -> Job[list[Puzzle]] | None:
        """Give the next piece of the search, until each level has a puzzle with an idea not yet `met`."""
        held = {each.level for each in self._ready}
        novel = {each.level for each in self._ready if not _repeats(each, met)}
        lacking = set(levels) - (novel if self._pieces < _PIECES_FOR_AN_IDEA else held)
        if not lacking or (self._pieces >= _MOST_PIECES and not waiting):
            return None
        for deal, level in sorted(self._spare, key=lambda spare: spare[1] != levels[0]):
            if level in lacking:
                return self._job_for_spare(deal, level)
        # One of another level may have to stand in, and is nearly free to find on the way.
        return find_puzzles(self._rules, frozenset(lacking | set(LEVELS) - held), self._deals, self._habit)

    def _job_for_spare(self, deal: int, level: int) -> Job[list[Puzzle]]:
        return find_puzzles(self._rules, frozenset({level}), (deal,), self._habit)

    def take_answer(self, job: Job[list[Puzzle]], found: list[Puzzle]) -> None:
        self._pieces, self._deals = self._pieces + 1, _random_deals()
        used = {deal for deal, level in self._spare if job == self._job_for_spare(deal, level)}
        self._spare = [(deal, level) for deal, level in self._spare if deal not in used]
        held = {(each.level, _idea(each)) for each in self._ready}
        if new := [each for each in found if (each.level, _idea(each)) not in held]:
            self._ready += new
            self._remember()

    def take(self, level: int, met: Collection[Puzzle], asked_for: bool) -> Puzzle | None:
        """Take the best puzzle that is ready. A near level soon does, and later if one was `asked_for`."""

        def cost(puzzle: Puzzle) -> tuple[float, ...]:
            off, repeats = abs((puzzle.level or 0) - level), _repeats(puzzle, met)
            return (off, repeats) if asked_for else (_COST_OF_A_LEVEL_OFF * off + repeats,)

        # A level that has proved rare is not waited for at length again.
        is_patient = asked_for and all(each.level == level for each in met)
        may_be_near = self._pieces >= (_PIECES_FOR_A_LEVEL if is_patient else _PIECES_TO_WAIT)
        suitable = [each for each in self._ready if may_be_near or each.level == level]
        if puzzle := min(suitable, key=cost, default=None):
            self._ready = [each for each in self._ready if each.deal != puzzle.deal]
            self._pieces = 0
            self._remember()
        return puzzle

    def _remember(self) -> None:
        unused = [*self._spare, *((each.deal, each.level) for each in self._ready)]
        hardest = sorted(unused, key=lambda spare: spare[1] or 0)[-_MOST_SPARE:]
        with suppress(StorageError):  # The next sitting then takes a little longer to begin.
            spares = self._library.settings.spare_puzzles | {self._name: [list(each) for each in hardest]}
            self._library.change_settings(spare_puzzles=spares)


def _random_deals() -> tuple[int, ...]:
    return tuple(random.randint(1, LAST_RANDOM_DEAL) for _ in range(_DEALS_A_PIECE))


def _idea(puzzle: Puzzle) -> str:
    return puzzle.idea.kind if puzzle.idea else ""


def _repeats(puzzle: Puzzle, met: Collection[Puzzle]) -> int:
    return sum(_idea(each) == _idea(puzzle) for each in met)


def _spares(stored: object) -> Iterator[tuple[int, int]]:
    """Read the deal and level of each spare puzzle in the settings, leaving out any that are garbled."""
    for each in stored if isinstance(stored, list) else ():
        match each:
            case [int(deal), int(level)] if 1 <= deal <= LAST_RANDOM_DEAL:
                yield deal, level
