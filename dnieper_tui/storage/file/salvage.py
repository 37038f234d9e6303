"""Reading every game that can be read, whatever state a file, its folder and its disk are in."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from operator import itemgetter
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, Integer, NullPool, Select, bindparam, create_engine, select
from sqlalchemy.exc import DBAPIError
from sqlalchemy.orm import InstrumentedAttribute

from ..errors import StorageError, explained, is_damage
from ..garbled import Garbled, from_json, typed
from ..models import Base, GameRow, MoveRow, PuzzleRow, ReviewRow, SettingRow
from ..saved import Copy, Log, SavedGame, SavedPuzzle, SavedReview
from . import connections, damage
from .folder import Folder, size_of
from .formats import revision_of

_Query = Select[*tuple[Any, ...]]
_Step = tuple[int, str | None, Any, float]  # its number, and then as in a `Log`
_USUAL = SavedGame._field_defaults  # for the columns that an older format lacks
_LEAST_BYTES_A_GAME = 250
# Damage seldom reaches all three of the table, an index and the moves.
_LAST_ID = (
    "SELECT coalesce(max(id), 0) FROM games NOT INDEXED",
    "SELECT coalesce(max(id + 0), 0) FROM games INDEXED BY games_by_deal",
    "SELECT coalesce(max(game_id), 0) FROM moves",
)
_LAST_PUZZLE = (
    "SELECT coalesce(max(id), 0) FROM puzzles NOT INDEXED",
    "SELECT coalesce(max(id + 0), 0) FROM puzzles INDEXED BY puzzles_due",
)
# What a query of a damaged file can raise. SQLite's message may not be UTF-8, and a length may be absurd.
_DAMAGE = (DBAPIError, sqlite3.Error, UnicodeDecodeError, MemoryError)
_WORKED_OUT = ("move_count", "score", "version")  # An export has none of these, so they may be garbled.
_RUN_UP = 100  # games
_PAGE = 4096  # bytes
_PAGE_COUNT = 28  # its place in the header; with zeros there, SQLite goes by the file's size


class Unreadable(StorageError):
    """The start of the file, where its tables are described, is damaged."""

    def __init__(self, path: Path) -> None:
        cause = f"No game can be read from {path}, which is damaged at its start."
        super().__init__(cause, "To get your games back, run: dnieper rescue")


def _ways_to(query: _Query, key: InstrumentedAttribute[int]) -> list[_Query]:
    """Give three queries for one row: a search, which a garbled key misleads, and a walk from each side."""
    wanted = bindparam("id", type_=Integer)
    walk = query.where(key + 0 == wanted)
    return [
        query.where(key == wanted),
        walk.where(key.between(wanted - _RUN_UP, wanted)).order_by(key),
        walk.where(key.between(wanted, wanted + _RUN_UP)).order_by(key.desc()),
    ]


_STEPS = select(MoveRow.number, MoveRow.move, MoveRow.automatic, MoveRow.seconds)
_WAYS_TO_STEPS = _ways_to(_STEPS, MoveRow.game_id)


class Snapshot:
    """A file in any format, as it is at one moment. Rows are fetched singly, so damage costs only its own."""

    def __init__(self, connection: Connection, path: Path) -> None:
        self._connection, self._path = connection, path
        driver = connection.connection.driver_connection
        assert driver
        self._driver = driver
        # With this, any SQLite but Apple's reads on past a garbled index's definition, or in a cut file.
        driver.execute("PRAGMA writable_schema = ON")
        driver.execute("BEGIN")
        is_new = self._is_new()
        self._ways_to_game = self._ways_to_row(GameRow, GameRow.id)
        self._ways_to_review = self._ways_to_row(ReviewRow, ReviewRow.game_id)
        self._ways_to_puzzle = self._ways_to_row(PuzzleRow, PuzzleRow.id)
        if not self._ways_to_game and not is_new:
            raise Unreadable(path)
        self._most = (size_of(path) + size_of(Path(f"{path}-wal"))) // _LEAST_BYTES_A_GAME
        self.last_id = 0 if is_new else max(self._last_ids(_LAST_ID), default=None)

    def _ways_to_row(self, model: type[Base], key: InstrumentedAttribute[int]) -> list[_Query]:
        # An older format has fewer tables and columns.
        names = {column[1] for column in self._driver.execute(f"PRAGMA table_info({model.__tablename__})")}
        columns = [column for column in model.__table__.columns if column.name in names]
        return [way.limit(1) for way in _ways_to(select(*columns), key)] if columns else []

    def _is_new(self) -> bool:
        try:
            return revision_of(self._driver, self._path) is None
        except (StorageError, sqlite3.Error):
            if self.is_sound:
                raise
            return False

    def _last_ids(self, queries: tuple[str, ...]) -> Iterator[int]:
        for query in queries:
            with suppress(Garbled, *_DAMAGE):
                if 0 <= (last := typed(self._connection.exec_driver_sql(query).scalar(), int)) <= self._most:
                    yield last

    @cached_property
    def is_sound(self) -> bool:
        if not (sound := connections.is_sound(self._driver, self._path)):
            _mark(self._path)
        return sound

    def settings(self) -> dict[str, object]:
        values = {}
        with suppress(*_DAMAGE):
            for name, value in self._connection.execute(select(SettingRow.name, SettingRow.value)):
                with suppress(Garbled):
                    values[typed(name, str)] = from_json(typed(value, str))
        return values

    @property
    def ids(self) -> range:
        """These are all the ids that the file's games may have."""
        return range(1, (self._most if self.last_id is None else self.last_id) + 1)

    def game(self, game_id: int) -> SavedGame | None:
        if row := self._row(self._ways_to_game, game_id):
            row |= {name: 0 for name in _WORKED_OUT if not isinstance(row.get(name), int)}
            with suppress(Garbled):
                return typed([row.get(name, _USUAL.get(name)) for name in SavedGame._fields], SavedGame)
        return None

    def review(self, game_id: int) -> SavedReview | None:
        if row := self._row(self._ways_to_review, game_id):
            with suppress(Garbled):
                return typed([row.get(name) for name in SavedReview._fields], SavedReview)
        return None

    def copy(self, game_id: int, with_log: bool = True) -> Copy | None:
        """Give a game, or None if the file is not known to have had it. A lost one raises `Garbled`."""
        saved = self.game(game_id)
        log = self._log(saved) if saved and with_log else []
        if saved and log is not None:
            return Copy(saved, log)
        if saved or (self.last_id is not None and self._may_have_existed(game_id)):
            raise Garbled("part of it is damaged or missing")
        return None

    def puzzles(self) -> tuple[list[SavedPuzzle | None], bool]:
        """Give the puzzles, with None for each that is lost, and tell whether their number is known."""
        if not self._ways_to_puzzle:
            return [], True  # An older format has none.
        # No puzzle is ever deleted, so their ids have no gaps.
        if (last := max(self._last_ids(_LAST_PUZZLE), default=None)) is not None:
            return [self._puzzle(number) for number in range(1, last + 1)], True
        return [*filter(None, map(self._puzzle, range(1, self._most + 1)))], False

    def _puzzle(self, number: int) -> SavedPuzzle | None:
        with suppress(Garbled):
            return typed(self._row(self._ways_to_puzzle, number), SavedPuzzle)
        return None

    def _row(self, ways: list[_Query], key: int) -> dict[str, Any] | None:
        for way in ways:
            with suppress(*_DAMAGE):
                if row := self._connection.execute(way, {"id": key}).first():
                    return row._asdict()
        return None

    def _log(self, saved: SavedGame) -> Log | None:
        for way in _WAYS_TO_STEPS:
            with suppress(Garbled, *_DAMAGE), self._connection.execute(way, {"id": saved.id}) as result:
                assert result.cursor  # SQLAlchemy's rows would double the time.
                steps = sorted(typed(result.cursor.fetchall(), list[_Step]), key=itemgetter(0))
                if len(steps) >= saved.step and [step[0] for step in steps] == list(range(1, len(steps) + 1)):
                    return [step[1:] for step in steps]
        return None

    def _may_have_existed(self, game_id: int) -> bool:
        # In a sound file, an id with no row is no loss.
        return not self.is_sound or bool(
            self._connection.scalar(select(GameRow.id).where(GameRow.id == game_id))
        )


def _mark(path: Path) -> None:
    if path == (folder := Folder(path.parent)).database:
        damage.mark(folder)


@contextmanager
def snapshot(path: Path) -> Iterator[Snapshot | None]:
    """Open a saved games file or a backup without ever writing to it. If there is no such file, give None."""
    if not size_of(path):
        yield None
        return
    engine = create_engine("sqlite://", creator=lambda: connections.for_reading(path), poolclass=NullPool)
    try:
        with engine.connect() as connection:
            yield Snapshot(connection, path)
    except (DBAPIError, sqlite3.Error, Unreadable, UnicodeDecodeError) as error:
        if isinstance(error, DBAPIError | sqlite3.Error) and not is_damage(error):
            raise explained(error, path) from error
        _mark(path)
        raise Unreadable(path) from error


def mended_copy(damaged: Path, fresh: Folder) -> Path:
    """Copy an `Unreadable` file over a freshly made one, and give the copy a first page that can be read.

    That is its own, if the file was only cut short, or else the fresh one's. The page only describes the
    tables, and games, moves and settings start on the same pages in every file.
    """
    new_page = fresh.database.read_bytes()[:_PAGE]
    shutil.copyfile(damaged, fresh.database)
    if (log := Path(f"{damaged}-wal")).exists():
        shutil.copyfile(log, fresh.log)
    for page in (b"", new_page):
        with fresh.database.open("r+b") as file:
            file.write(page)
            file.seek(_PAGE_COUNT)
            file.write(bytes(4))
        with suppress(StorageError), snapshot(fresh.database) as mended:
            if mended and (mended.last_id is not None or any(map(mended.game, mended.ids))):
                return fresh.database
    raise Unreadable(damaged)
