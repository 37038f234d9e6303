"""Adding games from elsewhere, all or nothing.

They wait in temporary tables, which lock nothing, so the saved games are locked only for one copy in bulk.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import Column, Connection, MetaData, Table, bindparam, func, insert, select

from ..database import Database
from ..models import GameRow, MoveRow
from ..saved import Copy, Reset, SavedGame, SavedPuzzle
from . import game_rows, order, puzzles, settings, streaks
from .games import CountingRule, recount

_WAITING = MetaData()


def _waiting_table(model: type[GameRow | MoveRow]) -> Table:
    columns = (Column(each.name, each.type, primary_key=each.primary_key) for each in model.__table__.columns)
    return Table(
        f"waiting_{model.__tablename__}", _WAITING, *columns, prefixes=["TEMPORARY"], sqlite_with_rowid=False
    )


_GAMES, _MOVES = _waiting_table(GameRow), _waiting_table(MoveRow)
_ADD_GAME = insert(_GAMES)
_WAITING_GAMES = select(*_GAMES.c[SavedGame._fields])
# Straight to the driver: there can be millions.
_ADD_STEPS = "INSERT INTO waiting_moves (game_id, number, move, automatic, seconds) VALUES (?, ?, ?, ?, ?)"
_STORED = game_rows.GAMES.where(GameRow.uuid == bindparam("uuid"))


class MergeRules(NamedTuple):
    """The layer above decides what stands when two files differ."""

    # Given the copy here and the one coming in, it gives the one that stands and any second one to keep.
    reconcile: Callable[[Copy, Copy], tuple[Copy, Copy | None]]
    # Given the puzzle coming in and its copy here, it tells whether the first replaces the second.
    replaces_puzzle: Callable[[SavedPuzzle, SavedPuzzle], bool]
    counted: CountingRule


@dataclass
class Merged:
    """What a merge did."""

    added: int = 0
    updated: int = 0
    unchanged: int = 0
    puzzles: int = 0  # added or updated
    # Each game that is now practice because its deal was played on both sides, after the one that counts.
    twice_played: list[tuple[SavedGame, SavedGame]] = field(default_factory=list)
    no_longer_clean: int = 0  # wins
    reset: Reset | None = None  # if one came in
    backup: Path | None = None  # of all that was here before, if any of it was changed


class Merge:
    """Games, puzzles and a reset that wait to be stored. Offer each, and then call `finish`."""

    def __init__(self, database: Database, connection: Connection, rules: MergeRules, now: float) -> None:
        self._database, self._connection, self._rules, self._now = database, connection, rules, now
        self._done = Merged()
        self._first_places: dict[str, int] = {}  # in the waiting tables, by uuid
        self._places: set[int] = set()
        self._last_place = 0
        self._latest_result = 0.0  # of those offered and not dated ahead
        self._puzzles: dict[str, SavedPuzzle] = {}
        self._reset = Reset()
        self._last_id = 0  # of the games that were here before
        self._changed: set[int] = set()  # the ids of those of them that have been changed
        self._second_copies: set[str] = set()  # uuids

    def known_copy(self, uuid: str) -> Copy | None:
        """Give the stored copy of a game, or else the first that was offered."""
        if not (stored := self._stored(uuid)) and (place := self._first_places.get(uuid)):
            return self.waiting(place)
        return stored

    def offer(self, copy: Copy, known: Copy | None = None) -> int | None:
        """Have a game wait, unless it adds nothing to its `known_copy`, and give its place for `waiting`.

        In an empty file it keeps its id.
        """
        saved = copy.saved
        if not order.is_ahead(saved.ended_at, self._now):
            self._latest_result = max(self._latest_result, saved.ended_at or 0)
            if known and self._rules.reconcile(known, copy) == (known, None):
                self._done.unchanged += 1
                return None
        place = saved.id if saved.id and saved.id not in self._places else self._last_place + 1
        if saved.uuid in self._first_places:
            place = -len(self._places)  # A further copy must not take another game's id.
        self._places.add(place)
        self._last_place = max(self._last_place, place)
        self._first_places.setdefault(saved.uuid, place)
        self._connection.execute(_ADD_GAME, saved._asdict() | {"id": place, "version": 1})
        if copy.log:
            steps = [(place, number, *step) for number, step in enumerate(copy.log, 1)]
            self._connection.exec_driver_sql(_ADD_STEPS, steps)
        return place

    def offer_puzzle(self, puzzle: SavedPuzzle) -> None:
        if puzzle.key not in self._puzzles or self._rules.replaces_puzzle(puzzle, self._puzzles[puzzle.key]):
            self._puzzles[puzzle.key] = puzzle

    def offer_reset(self, reset: Reset) -> None:
        self._reset = max(self._reset, reset, key=lambda each: each.standing)

    def finish(self) -> Merged:
        """Store all that waits, in one transaction. If that changes anything here, a backup is made first."""
        connection, done = self._connection, self._done
        _, reset = order.move_back(connection, _GAMES, self._reset, self._now, after=self._latest_result)
        with self._database.writing_on(connection):
            self._last_id = connection.scalar(select(func.max(GameRow.id))) or 0
            reset_here = order.move_stored_back(connection, self._now)
            if reset.standing > reset_here.standing:
                settings.write(connection, reset._asdict())
                done.reset = reset if reset.reset_at != reset_here.reset_at else None
            if self._places:
                self._store_games()
            replaced_puzzles = self._store_puzzles()
            if self._changed or replaced_puzzles or (done.reset and self._last_id):
                # It reads through another connection, which sees nothing of this merge yet.
                done.backup = self._database.backups.add("before-import")
        return done

    def _store_games(self) -> None:
        connection, done = self._connection, self._done
        known = select(_GAMES.c.id).join(GameRow, GameRow.uuid == _GAMES.c.uuid)
        copies = {*connection.scalars(known), *self._places.difference(self._first_places.values())}
        for waiting, model, key in ((_GAMES, GameRow, "id"), (_MOVES, MoveRow, "game_id")):
            columns = [each + self._last_id if each.name == key else each for each in waiting.columns]
            # There may be more copies than SQLite takes parameters.
            new = waiting.c[key].not_in(bindparam("copies", list(copies), literal_execute=True))
            connection.execute(insert(model).from_select(waiting.columns.keys(), select(*columns).where(new)))
        done.added = len(self._places) - len(copies)
        for place in sorted(copies, key=abs):
            before = done.added, len(self._changed)
            self._store(self.waiting(place))
            done.unchanged += before == (done.added, len(self._changed))
        done.updated = len(self._changed)
        streaks.rebuild(connection, set(connection.scalars(select(_GAMES.c.game).distinct())), since=0)
        self._recount()

    def _store(self, copy: Copy) -> bool:
        """Store a game beside or in place of its copy here, and tell whether that changed anything."""
        if not (here := self._stored(copy.saved.uuid)):
            game_rows.put(self._connection, copy.saved._replace(id=None, version=0), kept=0, steps=copy.log)
            self._done.added += 1
            return True
        standing, second = self._rules.reconcile(here, copy)
        if changed := standing != here:
            saved = standing.saved._replace(id=here.saved.id, version=here.saved.version)
            game_rows.put(self._connection, saved, kept=0, steps=standing.log)
            self._note_change(saved)
        if second and (self._store(second) or changed):
            self._second_copies.add(second.saved.uuid)
            return True
        return changed

    def _note_change(self, game: SavedGame) -> None:
        if game.id and game.id <= self._last_id:
            self._changed.add(game.id)

    def _recount(self) -> None:
        connection, deals = self._connection, select(_GAMES.c.deal)
        # A game from a file may have the cards of any deal.
        from_files = connection.execute(deals.where(_GAMES.c.deal == "").limit(1)).first()
        for old, new in recount(connection, self._rules.counted, None if from_files else deals):
            self._note_change(new)
            self._done.no_longer_clean += old.clean > new.clean and new.status == "won" and not new.practice
            if new.spare > old.spare:
                self._second_copies.add(new.uuid)
        if self._second_copies:
            games = list(game_rows.found(connection, game_rows.GAMES.where(GameRow.deal.in_(deals))))
            counted = {(each.deal, each.game, each.options): each for each in games if not each.practice}
            self._done.twice_played = [
                (counted.get((each.deal, each.game, each.options), each), each)
                for each in games
                if each.uuid in self._second_copies and each.practice
            ]

    def _store_puzzles(self) -> int:
        """Store the puzzles that wait, and count those that replaced a copy here."""
        if not self._puzzles:
            return 0
        here = {each.key: each for each in puzzles.found(self._connection, puzzles.PUZZLES)}
        new = [each for key, each in self._puzzles.items() if key not in here]
        differing = (each for key, each in self._puzzles.items() if here.get(key, each) != each)
        later = [each for each in differing if self._rules.replaces_puzzle(each, here[each.key])]
        puzzles.add_new(self._connection, new)
        for each in later:
            puzzles.put(self._connection, each)
        self._done.puzzles = len(new) + len(later)
        return len(later)

    def _stored(self, uuid: str) -> Copy | None:
        row = self._connection.execute(_STORED, {"uuid": uuid}).first()
        return Copy(SavedGame._make(row), game_rows.log(self._connection, row.id)) if row else None

    def waiting(self, place: int) -> Copy:
        [saved] = game_rows.found(self._connection, _WAITING_GAMES.where(_GAMES.c.id == place))
        steps = select(_MOVES.c.move, _MOVES.c.automatic, _MOVES.c.seconds).where(_MOVES.c.game_id == place)
        return Copy(
            saved,
            [
                (move, auto, at)
                for move, auto, at in self._connection.execute(steps.order_by(_MOVES.c.number))
            ],
        )


@contextmanager
def merging(database: Database, rules: MergeRules, now: float) -> Iterator[Merge]:
    """Begin a merge. Nothing is stored unless it is finished."""
    with database.connected() as connection:
        # Checking each move's game would lengthen the lock, and a merge deletes no game.
        connection.exec_driver_sql("PRAGMA foreign_keys = OFF")
        connection.exec_driver_sql("BEGIN")
        _WAITING.create_all(connection, checkfirst=False)
        yield Merge(database, connection, rules, now)
