"""The files in the saved games' folder."""

import re
from datetime import date
from pathlib import Path
from typing import Literal, NamedTuple

BackupKind = Literal["daily", "before-import", "manual"]
_BACKUP = re.compile(r"(\d+)-(daily|before-import|manual)-(\d{4}-\d\d-\d\d)\.db")


class Backup(NamedTuple):
    number: int  # the order in which they were made, which a wrong clock cannot upset
    kind: str
    day: str
    path: Path


class Folder(NamedTuple):
    path: Path

    @property
    def database(self) -> Path:
        return self.path / "dnieper.db"

    @property
    def log(self) -> Path:
        """SQLite's write-ahead log: the latest changes, until a checkpoint copies them to the database."""
        return self.path / "dnieper.db-wal"

    @property
    def damage_mark(self) -> Path:
        return self.path / "dnieper.db-damaged"

    @property
    def live_files(self) -> list[Path]:
        """The database, and all that belongs to that very file."""
        journals = (self.path / f"dnieper.db-{name}" for name in ("shm", "journal"))
        return [self.database, self.log, *journals, self.damage_mark]

    @property
    def locks(self) -> Path:
        return self.path / "locks"

    def backups(self) -> list[Backup]:
        """Oldest first."""
        names = ((_BACKUP.fullmatch(path.name), path) for path in self.path.glob("backups/*.db"))
        return sorted(Backup(int(name[1]), name[2], name[3], path) for name, path in names if name)

    def next_backup(self, kind: BackupKind) -> Path:
        number = max((backup.number for backup in self.backups()), default=0) + 1
        return self.path / "backups" / f"{number:04}-{kind}-{date.today()}.db"

    def new_place_aside(self) -> Path:
        """An empty folder for files that have been replaced. Nothing in one is ever deleted."""
        number = len(list(self.path.glob("set-aside/*"))) + 1
        while (place := self.path / "set-aside" / f"{number:04}-{date.today()}").exists():
            number += 1
        place.mkdir(parents=True)
        return place
