"""Making a sound saved games file from all that a damaged one and the backups still hold."""

from collections import defaultdict
from contextlib import closing, suppress
from dataclasses import dataclass, field
from pathlib import Path

from ...storage.file import salvage
from ...storage.file.folder import Folder
from ...storage.file.replacing import replacement
from ...storage.saved_game import Copy, Reset, SavedGame
from ...storage.stores.merging import Merge, merging
from .. import clock
from ..errors import StorageError
from ..folders import data_folder, keys_file
from ..library import Library
from .game_format import Progress
from .importing import MERGE_RULES
from .reading import LeftOut, checked_copy, every_game, every_puzzle


@dataclass
class Rescued:
    """What a rescue recovered, and what it could not."""

    was_damaged: bool = False
    games: int = 0
    from_file: int = 0
    from_backups: dict[Path, int] = field(default_factory=dict)  # games, newest backup first
    puzzles: int = 0
    # The ids of the file's games that could not be read: those unfinished in a backup, and those in none.
    as_backed_up: list[int] = field(default_factory=list)
    lost: list[int] = field(default_factory=list)
    more_may_be_lost: bool = False  # The file no longer tells which games it had.
    lost_puzzles: int = 0
    unreadable_backups: list[Path] = field(default_factory=list)
    was_needed: bool = True
    aside: Path | None = None  # the folder that now has the old file


def rescue(progress: Progress) -> Rescued:
    """Replace the saved games with all that can be recovered. If nothing is wrong, nothing changes."""
    folder = Folder(data_folder())
    with replacement(folder, [keys_file()]) as new:
        Library(new.draft.path).close()  # Closing it leaves a whole, empty file.
        source, was_damaged = _readable(folder, new.draft)
        # A damaged file that was set aside cannot be restored, so this is the only way to its games.
        set_aside = []
        for path in sorted(folder.set_aside.glob(f"*/{folder.database.name}")):
            with suppress(StorageError):
                readable, is_damaged = _readable(Folder(path.parent), new.draft)
                set_aside += [readable] if is_damaged else []
        with closing(Library(new.draft.path)) as library:
            with merging(library.database, MERGE_RULES, clock.now().timestamp()) as merge:
                gathering = _Gathering(merge, progress)
                gathering.take_file(source)
                for backup in [*folder.copies_before_migrations(), *(b.path for b in folder.backups())][::-1]:
                    gathering.take_backup(backup)
                for path in reversed(set_aside):
                    gathering.take_backup(path, is_known_damaged=True)
                games = merge.finish().added
            library.adopt(gathering.settings, gathering.reviews)
        report = gathering.report()
        report.games = games
        report.was_damaged |= was_damaged
        report.was_needed = report.was_damaged or bool(report.from_backups) or gathering.found_puzzles
        if report.was_needed:
            report.aside = new.commit({})
    return report


def _readable(folder: Folder, draft: Folder) -> tuple[Path, bool]:
    """Give the file to read the player's games from, and tell whether it is damaged."""
    try:
        with salvage.snapshot(folder.database) as snapshot:
            return folder.database, bool(snapshot and not snapshot.is_sound)
    except salvage.Unreadable:
        copy = Folder(draft.path / f"mended-{folder.path.name}")
        salvage.copy_with_new_start(folder, draft.database, copy)
        return copy.database, True


def _state(game: SavedGame) -> tuple[object, ...]:
    return game.uuid, game.changed_at, game.open


class _Gathering:
    """The games, puzzles, reviews and settings that have been found so far. Newer files are taken first."""

    def __init__(self, merge: Merge, progress: Progress) -> None:
        self._merge, self._progress, self._report = merge, progress, Rescued()
        self._seen: set[tuple[object, ...]] = set()  # the state of each game that has been read
        self._uuids: defaultdict[str, set[str]] = defaultdict(set)  # of those offered, by deal
        self._unread: set[int] = set()  # ids in the damaged file
        self._puzzle_keys: set[str] = set()
        self.found_puzzles = False  # in a backup
        self.settings: dict[str, object] = {}
        self.reviews: dict[str, dict[str, object]] = {}  # by the game's uuid

    def take_file(self, path: Path) -> None:
        report = self._report
        try:
            taken, left_out = self._take(path)
        except salvage.Unreadable:
            report.more_may_be_lost = True
            return
        report.from_file = len(taken)
        self._unread = {each.game_id for each in left_out if each.game_id}
        report.lost_puzzles = sum(each.is_puzzle for each in left_out)
        report.more_may_be_lost = len(left_out) > len(self._unread) + report.lost_puzzles
        report.was_damaged = bool(left_out)

    def take_backup(self, path: Path, is_known_damaged: bool = False) -> None:
        report, puzzles = self._report, len(self._puzzle_keys)
        try:
            taken, left_out = self._take(path)
        except StorageError:
            taken, left_out = {}, [LeftOut("It cannot be opened")]
        if left_out and not is_known_damaged:
            report.unreadable_backups.append(path)
        if taken:
            report.from_backups[path] = len(taken)
        report.as_backed_up += [each for each in self._unread if taken.get(each)]
        report.more_may_be_lost |= not self._unread.issuperset(taken)
        self._unread.difference_update(taken)
        self.found_puzzles |= len(self._puzzle_keys) > puzzles
        report.lost_puzzles = max(0, report.lost_puzzles - (len(self._puzzle_keys) - puzzles))

    def _take(self, path: Path) -> tuple[dict[int | None, bool], list[LeftOut]]:
        """Offer all that a file adds. Give whether each game taken is open, by id, and what was lost."""
        wanted = None
        with salvage.snapshot(path) as snapshot:
            if not snapshot:
                return {}, []
            self.settings = (stored := snapshot.settings()) | self.settings
            self._merge.offer_reset(Reset.among(stored))
            games = [game for game in map(snapshot.game, snapshot.ids) if game and game.id]
            for game in games:
                if game.uuid not in self.reviews and (review := snapshot.review(game.id or 0)):
                    self.reviews[game.uuid] = review
            if self._seen:
                wanted = [game.id or 0 for game in games if _state(game) not in self._seen]
        taken, left_out = {}, []
        for copy in every_game(path, checked_copy, self._progress, wanted):
            if isinstance(copy, LeftOut):
                left_out.append(copy)
                continue
            self._seen.add(_state(copy.saved))
            if not self._is_held(copy):
                self._merge.offer(copy)
                self._uuids[copy.saved.deal].add(copy.saved.uuid)
                taken[copy.saved.id] = copy.saved.open
        for puzzle in every_puzzle(path):
            if isinstance(puzzle, LeftOut):
                left_out.append(puzzle)
            else:
                self._merge.offer_puzzle(puzzle)
                self._puzzle_keys.add(puzzle.key)
        return taken, left_out

    def _is_held(self, copy: Copy) -> bool:
        """Tell whether a game has been offered already, with all of this copy's moves."""
        uuids = self._uuids[copy.saved.deal]
        others = map(self._merge.known_copy, uuids)
        return copy.saved.uuid in uuids and any(other and other.includes(copy) for other in others)

    def report(self) -> Rescued:
        report = self._report
        report.lost, report.puzzles = sorted(self._unread), len(self._puzzle_keys)
        report.as_backed_up.sort()
        return report
