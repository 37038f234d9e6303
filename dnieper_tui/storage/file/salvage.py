"""Reading every game that can be read, whatever state the file, its folder and its disk are in."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import fields
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from sqlalchemy import Connection, Integer, NullPool, Select, bindparam, create_engine, select
from sqlalchemy.exc import DBAPIError
from sqlalchemy.orm import InstrumentedAttribute

from ..errors import StorageError, explained, is_damage
from ..models import GameRow, MoveRow, PuzzleRow, SettingRow
from ..saved_game import Log, SavedGame
from ..saved_puzzle import SavedPuzzle
from . import connections, damage
from .folder import Folder
from .revision import revision_of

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
# Garbled bytes give these too, as text that is not UTF-8 or a number that is not one.
_FAULTS = (DBAPIError, sqlite3.Error, ValueError, TypeError, MemoryError)
_RUN_UP = 100  # games


class Lost(NamedTuple):
    game_id: int


def _ways_to(
    query: Select[*tuple[Any, ...]], key: InstrumentedAttribute[int]
) -> list[Select[*tuple[Any, ...]]]:
    """A garbled key misleads a search of its page, so the other two ways walk there, from either side."""
    wanted = bindparam("id", type_=Integer)
    walk = query.where(key + 0 == wanted)
    return [
        query.where(key == wanted),
        walk.where(key.between(wanted - _RUN_UP, wanted)).order_by(key),
        walk.where(key.between(wanted, wanted + _RUN_UP)).order_by(key.desc()),
    ]


_STEPS = select(MoveRow.number, MoveRow.move, MoveRow.automatic, MoveRow.seconds)
_WAYS_TO_STEPS = _ways_to(_STEPS, MoveRow.game_id)
_WAYS_TO_PUZZLE = _ways_to(
    select(*(getattr(PuzzleRow, each.name) for each in fields(SavedPuzzle))), PuzzleRow.id
)


class Snapshot:
    """Games are fetched one by one, so that damage costs only those that it touches."""

    def __init__(self, connection: Connection, folder: Folder) -> None:
        self._connection, self._folder = connection, folder
        driver = connection.connection.driver_connection
        assert driver
        self._driver = driver
        # With this, SQLite reads on past a garbled index's definition, or in a file that has been cut short.
        driver.execute("PRAGMA writable_schema = ON")
        driver.execute("BEGIN")
        is_new = self._is_new()
        # An older format has fewer columns, and is read as it is.
        names = {column[1] for column in driver.execute("PRAGMA table_info(games)")}
        if not names and not is_new:
            raise _beyond_rescue(folder)
        columns = [column for column in GameRow.__table__.columns if column.name in names]
        self._ways_to_game = [way.limit(1) for way in _ways_to(select(*columns), GameRow.id)]
        size = sum(path.stat().st_size for path in (folder.database, folder.log) if path.exists())
        self._most = size // _LEAST_BYTES_A_GAME
        self.last_id = 0 if is_new else max(self._last_ids(_LAST_ID), default=None)

    def _is_new(self) -> bool:
        try:
            return revision_of(self._driver, self._folder.database) is None
        except (StorageError, sqlite3.Error):
            if self._is_sound:
                raise
            return False

    def _last_ids(self, queries: tuple[str, ...]) -> Iterator[int]:
        for query in queries:
            with suppress(*_FAULTS):
                if 0 <= (last := int(self._connection.exec_driver_sql(query).scalar_one())) <= self._most:
                    yield last

    @cached_property
    def _is_sound(self) -> bool:
        if not (sound := connections.is_sound(self._driver)):
            damage.mark(self._folder)
        return sound

    def settings(self) -> dict[str, object]:
        values = {}
        with suppress(*_FAULTS):
            for name, value in self._connection.execute(select(SettingRow.name, SettingRow.value)):
                with suppress(*_FAULTS):
                    values[name] = json.loads(value)
        return values

    @property
    def ids(self) -> range:
        """Those that games may have."""
        return range(1, (self._most if self.last_id is None else self.last_id) + 1)

    def games(self, ids: range, with_logs: bool = True) -> Iterator[tuple[SavedGame, Log] | Lost]:
        """In the order of their ids. If the last id cannot be told, a game that is not found is not named."""
        for game_id in ids:
            saved = self._game(game_id)
            log = self._log(saved) if saved and with_logs else []
            if saved and log is not None:
                yield saved, log
            elif saved or (self.last_id is not None and self._may_have_existed(game_id)):
                yield Lost(game_id)

    def puzzles(self) -> list[SavedPuzzle | None]:
        """With None for each that is lost, or for however many are if the last id cannot be told."""
        if not self._driver.execute("PRAGMA table_info(puzzles)").fetchall():
            return []  # An older format has none.
        # No puzzle is ever deleted, so their ids have no gaps.
        if (last := max(self._last_ids(_LAST_PUZZLE), default=None)) is not None:
            return [self._puzzle(number) for number in range(1, last + 1)]
        return [*filter(None, map(self._puzzle, range(1, self._most + 1))), None]

    def _puzzle(self, number: int) -> SavedPuzzle | None:
        for way in _WAYS_TO_PUZZLE:
            with suppress(*_FAULTS):
                if row := self._connection.execute(way, {"id": number}).first():
                    return SavedPuzzle(**row._asdict())
        return None

    def _game(self, game_id: int) -> SavedGame | None:
        for way in self._ways_to_game:
            with suppress(*_FAULTS):
                if row := self._connection.execute(way, {"id": game_id}).first():
                    return SavedGame(**row._asdict())
        return None

    def _log(self, saved: SavedGame) -> Log | None:
        for way in _WAYS_TO_STEPS:
            with suppress(*_FAULTS), self._connection.execute(way, {"id": saved.id}) as result:
                assert result.cursor  # SQLAlchemy's rows would double the time.
                steps = sorted(result.cursor.fetchall())
                if len(steps) >= saved.step and [step[0] for step in steps] == list(range(1, len(steps) + 1)):
                    return [step[1:] for step in steps]
        return None

    def _may_have_existed(self, game_id: int) -> bool:
        """In a sound file, an id with no row is no loss."""
        return not self._is_sound or bool(
            self._connection.scalar(select(GameRow.id).where(GameRow.id == game_id))
        )


def _beyond_rescue(folder: Folder) -> StorageError:
    damage.mark(folder)
    return StorageError(
        f"No game can be read from {folder.database}, which is damaged at its start.",
        "`dnieper restore` lists the backups.",
    )


@contextmanager
def snapshot(path: Path) -> Iterator[Snapshot | None]:
    """The games in a folder, as they are now; None if it has no file. The file is never written to."""
    folder = Folder(path)
    if not folder.database.exists():
        yield None
        return
    engine = create_engine(
        "sqlite://", creator=lambda: connections.for_reading(folder.database), poolclass=NullPool
    )
    try:
        with engine.connect() as connection:
            yield Snapshot(connection, folder)
    except (DBAPIError, sqlite3.Error) as error:
        raise (_beyond_rescue(folder) if is_damage(error) else explained(error, folder.database)) from error
