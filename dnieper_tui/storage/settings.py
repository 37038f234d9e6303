"""Settings, a row each, so that two windows changing different ones keep both."""

import json
from contextlib import suppress

from sqlalchemy import Connection, insert, select

from .models import SettingRow


def read(connection: Connection) -> dict[str, object]:
    values = {}
    for name, value in connection.execute(select(SettingRow.name, SettingRow.value)):
        # One garbled setting falls back to its default, and does not keep the player out.
        with suppress(ValueError, TypeError):
            values[name] = json.loads(value)
    return values


def write(connection: Connection, values: dict[str, object]) -> None:
    rows = [{"name": name, "value": json.dumps(value)} for name, value in values.items()]
    connection.execute(insert(SettingRow).prefix_with("OR REPLACE"), rows)
