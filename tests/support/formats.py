"""Files as each release wrote them. What is in `dumps/` is never edited once it has landed."""

import sqlite3
from contextlib import closing
from pathlib import Path

DUMPS = Path(__file__).with_name("dumps")


def old_file(home, revision, dump="format"):
    home.mkdir(exist_ok=True)
    path = home / "dnieper.db"
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript((DUMPS / f"{dump}_{revision}.sql").read_text())
    return path


def rows(path):
    with closing(sqlite3.connect(path)) as connection:
        connection.row_factory = sqlite3.Row
        present = {row["name"] for row in connection.execute("SELECT name FROM sqlite_master")}
        tables = ("games", "moves", "streaks", "settings", "reviews", "puzzles")
        return {
            name: [dict(row) for row in connection.execute(f"SELECT * FROM {name} ORDER BY 1, 2")]
            if name in present
            else []
            for name in tables
        }


def kept_whole(before, after):
    """Tell whether a migration kept every row as it was. It may add columns and settings."""
    names = {row["name"] for row in before["settings"]}
    after = after | {"settings": [row for row in after["settings"] if row["name"] in names]}
    return all(
        [{name: row[name] for name in old[0]} for row in after[table]] == old for table, old in before.items()
    )
