"""The stored settings. Each has a row, so that two windows that change different ones keep both."""

import json
from contextlib import suppress

from sqlalchemy import Connection, delete, insert, select

from ..database import Database
from ..garbled import Garbled, from_json
from ..models import SettingRow


class SettingStore:
    def __init__(self, database: Database) -> None:
        self._reading, self._writing = database.reading, database.writing

    def load(self) -> dict[str, object]:
        with self._reading() as connection:
            return read(connection)

    def save(self, values: dict[str, object]) -> None:
        with self._writing() as connection:
            write(connection, values)

    def save_entry(self, name: str, key: str, value: object) -> dict[str, object]:
        """Change one entry of a setting that has several, and give them all."""
        with self._writing() as connection:
            stored = read(connection).get(name)
            entries = (stored if isinstance(stored, dict) else {}) | {key: value}
            write(connection, {name: entries})
        return entries


def read(connection: Connection) -> dict[str, object]:
    values = {}
    for name, value in connection.execute(select(SettingRow.name, SettingRow.value)):
        # One garbled setting falls back to its default, and does not keep the player out.
        with suppress(Garbled):
            values[name] = from_json(value)
    return values


def write(connection: Connection, values: dict[str, object]) -> None:
    rows = [{"name": name, "value": json.dumps(value)} for name, value in values.items()]
    connection.execute(insert(SettingRow).prefix_with("OR REPLACE"), rows)


def remove(connection: Connection, name: str) -> None:
    connection.execute(delete(SettingRow).where(SettingRow.name == name))
