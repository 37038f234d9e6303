import json
import random
import sqlite3
from contextlib import closing, suppress

import pytest

from dnieper_tui.engine.game import Game
from dnieper_tui.play.errors import Garbled
from dnieper_tui.play.puzzles.schedule import next_due
from dnieper_tui.play.reviews.stored import review_from_json
from dnieper_tui.play.transfer.exporting import export_lines, result_lines
from dnieper_tui.storage.models import GameRow, MoveRow, PuzzleRow
from tests.support.sessions import export, lose, merge, reviewed

WRONG = (b"\xff", "x", "[]", -1.5, float("inf"))


def exported(home, lines=export_lines):
    return list(lines(home, lambda *_: None))


@pytest.mark.parametrize("model", [GameRow, MoveRow, PuzzleRow])
def test_anything_in_any_column_is_read_or_called_garbled(library, home, model):
    lose(library) if model is not PuzzleRow else reviewed(library)
    table, left_out = model.__tablename__, set()
    with closing(sqlite3.connect(home / "dnieper.db", isolation_level=None)) as connection:
        connection.execute("PRAGMA synchronous = OFF")
        where = "number = 1" if model is MoveRow else "id = 1"
        for name in (each.name for each in model.__table__.columns if not each.primary_key):
            [(right,)] = connection.execute(f"SELECT {name} FROM {table} WHERE {where}")
            for value in (*WRONG, right):
                connection.execute(f"UPDATE {table} SET {name} = ? WHERE {where}", [value])
                with suppress(Garbled):
                    library.load(1)
                next_due(library), exported(home, result_lines)
                if not all(isinstance(line, str) for line in exported(home)):
                    assert value is not right
                    left_out.add(name)
    assert left_out >= ({"move", "seconds"} if model is MoveRow else {"game", "options"})
    assert not left_out & {"score", "move_count", "version"}


def test_a_review_with_any_wrong_value_is_read_or_worked_out_again(library):
    session = reviewed(library)
    text, chance, refused = library.reviews.load(session.saved).lesson, random.Random(1), 0
    assert review_from_json(session.game.line, text).mistakes
    for _ in range(300):
        inner = record = json.loads(text)
        while isinstance(inner, list | dict) and inner:
            outer, key = inner, chance.choice(list(inner) if isinstance(inner, dict) else range(len(inner)))
            inner = outer[key]
        outer[key] = chance.choice([None, "f", "column", 99, -7, [[]]])
        refused += not review_from_json(session.game.line, json.dumps(record))
    assert refused > 150


@pytest.mark.parametrize("bug", [TypeError, ValueError, AttributeError, KeyError])
def test_a_bug_is_not_taken_for_a_damaged_game(library, home, elsewhere, monkeypatch, bug):
    def faulty(*_):
        raise bug

    lose(library)
    text = export(library)
    monkeypatch.setattr(Game, "replayed", faulty)
    for read in (library.last_played, lambda: exported(home), lambda: merge(elsewhere, text)):
        with pytest.raises(bug) as raised:
            read()
        assert raised.type is bug
