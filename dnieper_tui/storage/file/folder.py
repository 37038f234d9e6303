"""The names of the files in the saved games' folder."""

import re
from collections.abc import Iterator
from datetime import date
from itertools import count
from pathlib import Path
from typing import Literal, NamedTuple

BackupKind = Literal["daily", "before-import", "manual", "last-copy"]
_BACKUP = re.compile(r"(\d+)-(daily|before-import|manual|last-copy)-(\d{4}-\d\d-\d\d)\.db")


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
        """SQLite's log holds the latest changes until a checkpoint copies them to the database."""
        return self.path / "dnieper.db-wal"

    @property
    def damage_mark(self) -> Path:
        return self.path / "dnieper.db-damaged"

    @property
    def live_files(self) -> list[Path]:
        """List the database, and every file that makes sense only beside that very database."""
        journals = (self.path / f"dnieper.db-{name}" for name in ("shm", "journal"))
        return [self.database, self.log, *journals, self.damage_mark]

    @property
    def locks(self) -> Path:
        return self.path / "locks"

    @property
    def set_aside(self) -> Path:
        """This folder keeps the files that have been replaced. Nothing in it is ever deleted."""
        return self.path / "set-aside"

    def backups(self) -> list[Backup]:
        """List the backups in `backups/`, oldest first."""
        names = ((_BACKUP.fullmatch(path.name), path) for path in self.path.glob("backups/*.db"))
        return sorted(Backup(int(name[1]), name[2], name[3], path) for name, path in names if name)

    def copies_before_migrations(self) -> list[Path]:
        """List the copies that were made before each change of format, oldest first."""
        return sorted(self.path.glob("dnieper-format-*.db"), key=lambda path: path.stem)

    def files_set_aside(self) -> list[Path]:
        """List the saved games files that a restore or a rescue has replaced, oldest first."""
        return sorted(self.set_aside.glob(f"*/{self.database.name}"))

    def next_backup(self, kind: BackupKind) -> Path:
        number = max((backup.number for backup in self.backups()), default=0) + 1
        return self.path / "backups" / f"{number:04}-{kind}-{date.today()}.db"

    def next_place_aside(self) -> Path:
        """Give an unused name for a folder in `set-aside/`."""
        self.set_aside.mkdir(exist_ok=True)
        number = len(list(self.set_aside.iterdir())) + 1
        while (place := self.set_aside / f"{number:04}-{date.today()}").exists():
            number += 1
        return place


def numbered(path: Path) -> Iterator[Path]:
    """Give a file's name, and then the same name with 2, 3 and so on after it."""
    yield path
    yield from (path.with_stem(f"{path.stem}-{number}") for number in count(2))


def size_of(path: Path) -> int:
    """Give a file's size in bytes, or 0 if there is no such file."""
    return path.stat().st_size if path.exists() else 0
