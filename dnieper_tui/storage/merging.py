"""Adding games from elsewhere, all or nothing."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from sqlalchemy import Connection, select

from . import rows, settings, streaks
from .backups import Backups
from .database import Database
from .models import GameRow
from .saved_game import Log, SavedGame


class Merge:
    def __init__(self, connection: Connection, backups: Backups) -> None:
        self._connection, self._backups = connection, backups
        self.began_empty = connection.scalar(select(GameRow.id).limit(1)) is None
        self.backup: Path | None = None  # of all that was here before, once anything is replaced
        self._games_changed: set[str] = set()

    def copy_here(self, uuid: str) -> tuple[SavedGame, Log] | None:
        saved = rows.first(self._connection, rows.GAMES.where(GameRow.uuid == uuid))
        return (saved, rows.log(self._connection, saved.id)) if saved else None

    def add(self, game: SavedGame, log: Log) -> None:
        rows.put(self._connection, game, 0, log)
        self._games_changed.add(game.game)

    def replace(self, old: SavedGame, new: SavedGame, log: Log) -> None:
        # The backup reads through another connection, which sees nothing of this merge yet.
        self.backup = self.backup or self._backups.add("before-import")
        rows.put(self._connection, replace(new, id=old.id, version=old.version), 0, log)
        self._games_changed |= {old.game, new.game}

    def save_settings(self, values: dict[str, object]) -> None:
        settings.write(self._connection, values)

    def _finish(self) -> None:
        if self._games_changed:
            streaks.rebuild(self._connection, self._games_changed, since=0)


@contextmanager
def merging(database: Database) -> Iterator[Merge]:
    with database.writing() as connection:
        merge = Merge(connection, database.backups)
        yield merge
        merge._finish()
