"""Gathering games into one sound file: from a damaged one, the backups, and the files that were set aside."""

from collections import Counter, defaultdict
from collections.abc import Collection
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import NamedTuple

from ...storage.file import salvage
from ...storage.file.folder import Folder, size_of
from ...storage.file.replacing import replacement
from ...storage.saved import Copy, Reset, SavedGame, SavedReview
from ...storage.stores.merging import Merge, Merged, merging
from .. import clock
from ..errors import StorageError
from ..folders import data_folder, keys_file
from ..library import Library
from .copies import reconcile
from .importing import MERGE_RULES
from .salvaging import LeftOut, Progress, checked_copy, every_game, every_puzzle, readable

_RULES = MERGE_RULES._replace(reconcile=partial(reconcile, includes=Copy.follows))


@dataclass(eq=False)
class Source:
    """A file that games are gathered from, and what was found in it."""

    path: Path
    is_sound: bool = True
    left_out: list[LeftOut] = field(default_factory=list)
    rows: set[tuple[int | None, str]] = field(default_factory=set)  # each game's id and uuid
    settings: dict[str, object] = field(default_factory=dict)
    new_puzzles: int = 0


class Rescued(NamedTuple):
    """What a rescue recovered, and what it could not."""

    was_damaged: bool
    games: int
    from_file: int
    from_others: dict[Path, int]  # games
    puzzles: int
    # The ids of the file's games that could not be read: those unfinished in a backup, and those in none.
    as_backed_up: list[int]
    lost: list[int]
    lost_puzzles: int
    more_may_be_lost: bool  # No file tells which games there were at the end.
    unreadable_backups: list[Path]
    was_needed: bool
    aside: Path | None = None  # the folder that now has the old file


def rescue(progress: Progress) -> Rescued:
    """Replace the saved games with all that the folder still holds. If that adds nothing, nothing changes."""
    folder = Folder(data_folder())
    with replacement(folder, [keys_file()]) as new:
        file, kept = Source(folder.database), folder.backups()[::-1]
        backups = {each.path: Source(each.path) for each in kept}
        backups |= {path: Source(path) for path in folder.copies_before_migrations()[::-1]}
        replaced = [Source(path) for path in folder.files_set_aside()[::-1]]
        # Nothing was played in these after they were written, which cannot be said of other backups.
        finals = [*(backups[each.path] for each in kept if each.kind == "last-copy"), *replaced]
        with closing(Library(new.draft.path)) as library:
            with merging(library.database, _RULES, clock.now().timestamp()) as merge:
                gathering = _Gathering(merge, progress)
                gathering.take(file, is_main=True)
                for source in [*finals, *(each for each in backups.values() if each not in finals)]:
                    gathering.take(source)
                games = merge.finish().added
            sources = [file, *backups.values(), *replaced]
            settings = {name: value for each in sources[::-1] for name, value in each.settings.items()}
            library.adopt(settings, gathering.reviews)
        report = gathering.report(games, file, finals, backups.values())
        aside = new.commit(contents={}) if report.was_needed else None
        return report._replace(aside=aside) if aside and size_of(Folder(aside).database) else report


def take_in(folder: Path, progress: Progress) -> Merged:
    """Add the games of a second folder to the saved games, and its settings where none is set here."""
    source = Source(Folder(folder).database)
    with closing(Library()) as library:
        with merging(library.database, MERGE_RULES, clock.now().timestamp()) as merge:
            (gathering := _Gathering(merge, progress)).take(source, is_main=True)
            merged = merge.finish()
        library.adopt(source.settings, gathering.reviews)
    return merged


class _Offer(NamedTuple):
    place: int  # in the merge
    source: Source
    saved: SavedGame


class _Gathering:
    """The games, puzzles and reviews that have been found so far."""

    def __init__(self, merge: Merge, progress: Progress) -> None:
        self._merge, self._progress = merge, progress
        self._seen: set[tuple[object, ...]] = set()  # the state of each game that has been read
        self._offers: defaultdict[str, list[_Offer]] = defaultdict(list)  # by deal; none follows another
        self._puzzle_keys: set[str] = set()
        self.reviews: dict[str, SavedReview] = {}  # by the game's uuid

    def take(self, source: Source, is_main: bool = False) -> None:
        """Offer all that a file adds. Only the main one is checked throughout, and has to open."""
        try:
            with readable(source.path) as path:
                self._take(source, path, is_main)
        except StorageError as error:
            if is_main and not isinstance(error, salvage.Unreadable):
                raise
            source.left_out.append(LeftOut(error.cause))

    def _take(self, source: Source, path: Path, is_main: bool) -> None:
        with salvage.snapshot(path) as snapshot:
            if not snapshot:
                return
            if is_main:
                source.is_sound = path == source.path and snapshot.is_sound
            source.settings = snapshot.settings()
            self._merge.offer_reset(Reset.among(source.settings))
            games = [game for game in map(snapshot.game, snapshot.ids) if game and game.id]
            source.rows = {(game.id, game.uuid) for game in games}
            for game in games:
                if game.uuid not in self.reviews and (review := snapshot.review(game.id or 0)):
                    self.reviews[game.uuid] = review
            known = {game.id for game in games if _state(game) in self._seen}
            wanted = [each for each in snapshot.ids if each not in known]
        for copy in every_game(path, checked_copy, self._progress, ids=wanted):
            if isinstance(copy, LeftOut):
                source.left_out.append(copy)
            else:
                self._offer(source, copy)
        for puzzle in every_puzzle(path):
            if isinstance(puzzle, LeftOut):
                source.left_out.append(puzzle)
            else:
                self._merge.offer_puzzle(puzzle)
                source.new_puzzles += puzzle.key not in self._puzzle_keys
                self._puzzle_keys.add(puzzle.key)

    def _offer(self, source: Source, copy: Copy) -> None:
        """Offer a game, unless a copy that is as far on has been offered already."""
        self._seen.add(_state(copy.saved))
        offers = self._offers[copy.saved.deal]
        if same := [each for each in offers if each.saved.uuid == copy.saved.uuid]:
            # An import may have made a second game of it, with another uuid.
            if any(self._merge.waiting(each.place).follows(copy) for each in offers):
                return
            for each in same:
                if copy.follows(self._merge.waiting(each.place)):
                    offers.remove(each)
        offers.append(_Offer(self._merge.offer(copy) or 0, source, copy.saved))

    def report(self, games: int, file: Source, finals: list[Source], backups: Collection[Source]) -> Rescued:
        offers = [each for same_deal in self._offers.values() for each in same_deal]
        others = [each for each in offers if each.source is not file]
        unread = {each.game_id for each in file.left_out if each.game_id}
        # An id stands for the same game only in a file of the same history.
        kin = [each for each in [*finals, *backups] if not file.rows or file.rows & each.rows]
        mending = [each for each in others if each.saved.id in unread and each.source in kin]
        # A game that the file never knew of shows that it is not the file that was last played in.
        unexpected = {each.source for each in others if each.saved.id not in unread or each.source not in kin}
        was_damaged = not file.is_sound or bool(file.left_out)
        found_puzzles = len(self._puzzle_keys) - file.new_puzzles
        return Rescued(
            was_damaged=was_damaged,
            games=games,
            from_file=len(offers) - len(others),
            from_others=Counter(each.source.path for each in others),
            puzzles=len(self._puzzle_keys),
            as_backed_up=sorted({each.saved.id or 0 for each in mending if each.saved.open}),
            lost=sorted(unread - {each.saved.id for each in mending}),
            lost_puzzles=max(0, sum(each.is_puzzle for each in file.left_out) - found_puzzles),
            more_may_be_lost=any(not (each.game_id or each.is_puzzle) for each in file.left_out)
            or any(each.left_out or each not in finals for each in unexpected),
            unreadable_backups=[each.path for each in backups if each.left_out],
            was_needed=was_damaged or bool(others or found_puzzles),
        )


def _state(game: SavedGame) -> tuple[object, ...]:
    return game.uuid, game.changed_at, game.open
