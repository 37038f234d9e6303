"""The stored puzzles."""

from collections.abc import Iterable, Iterator
from dataclasses import fields

from sqlalchemy import Connection, func, insert, select, update

from ..database import Database
from ..models import PuzzleRow
from ..saved import SavedPuzzle
from .game_rows import Query

PUZZLES: Query = select(*(getattr(PuzzleRow, each.name) for each in fields(SavedPuzzle)))


class PuzzleStore:
    """The stored puzzles. Each method is one transaction, and days are ISO dates."""

    def __init__(self, database: Database) -> None:
        self._reading, self._writing = database.reading, database.writing

    def count_due(self, today: str) -> int:
        with self._reading() as connection:
            return connection.scalar(select(func.count()).where(PuzzleRow.due_on <= today)) or 0

    def due(self, today: str, limit: int, game: str | None = None) -> list[SavedPuzzle]:
        """List the puzzles that are due: those that were missed before, and then the newest."""
        order = (PuzzleRow.tried_at.is_(None), PuzzleRow.made_on.desc(), PuzzleRow.id)
        query = PUZZLES.where(PuzzleRow.due_on <= today).order_by(*order).limit(limit)
        with self._reading() as connection:
            return list(found(connection, query.where(PuzzleRow.game == game) if game else query))

    def save_try(self, before: SavedPuzzle, tried: SavedPuzzle) -> SavedPuzzle:
        """Store a try at a puzzle, and give what stands: another window's try, if that came first."""
        with self._writing() as connection:
            stored = list(found(connection, PUZZLES.where(PuzzleRow.key == tried.key)))
            if stored and stored[0].tried_at != before.tried_at:
                return stored[0]
            put(connection, tried)
        return tried


def found(connection: Connection, query: Query) -> Iterator[SavedPuzzle]:
    return (SavedPuzzle(**row._asdict()) for row in connection.execute(query))


def put(connection: Connection, puzzle: SavedPuzzle) -> None:
    if not connection.execute(update(PuzzleRow).where(PuzzleRow.key == puzzle.key), vars(puzzle)).rowcount:
        add_new(connection, [puzzle])


def add_new(connection: Connection, puzzles: Iterable[SavedPuzzle]) -> None:
    """Store some puzzles. One that is already here keeps its place in the schedule."""
    if rows := [vars(each) for each in puzzles]:
        connection.execute(insert(PuzzleRow).prefix_with("OR IGNORE"), rows)
