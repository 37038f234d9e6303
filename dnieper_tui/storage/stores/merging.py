"""Adding games from elsewhere, all or nothing.

They wait in temporary tables, which lock nothing, so the saved games are locked only for one copy in bulk.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import Column, Connection, MetaData, Table, bindparam, delete, func, insert, select

from ..database import Database
from ..models import GameRow, MoveRow
from ..saved_game import Log, SavedGame
from ..saved_puzzle import SavedPuzzle
from . import puzzles, rows, settings, streaks

_WAITING = MetaData()


def _waiting_table(model: type[GameRow | MoveRow]) -> Table:
    columns = (Column(each.name, each.type, primary_key=each.primary_key) for each in model.__table__.columns)
    return Table(
        f"waiting_{model.__tablename__}", _WAITING, *columns, prefixes=["TEMPORARY"], sqlite_with_rowid=False
    )


_GAMES, _MOVES = _waiting_table(GameRow), _waiting_table(MoveRow)
_ADD_GAME = insert(_GAMES)
# Straight to the driver: there can be millions.
_ADD_STEPS = "INSERT INTO waiting_moves (game_id, number, move, automatic, seconds) VALUES (?, ?, ?, ?, ?)"
_STORED = rows.GAMES.where(GameRow.uuid == bindparam("uuid"))


class Copy(NamedTuple):
    saved: SavedGame
    log: Log


class Merged(NamedTuple):
    added: int
    updated: int
    puzzles: int  # added or updated
    backup: Path | None  # of all that was here before, if any of it was replaced


class Merge:
    def __init__(self, database: Database, connection: Connection) -> None:
        self._database, self._connection = database, connection
        self._places: dict[str, int] = {}  # in the waiting tables, by uuid
        self.puzzles: dict[str, SavedPuzzle] = {}  # waiting, by key

    def latest_copy(self, uuid: str) -> Copy | None:
        """The one that is waiting, or else the one that is stored."""
        if place := self._places.get(uuid):
            return self._waiting(place)
        return self._stored(uuid)

    def _stored(self, uuid: str) -> Copy | None:
        row = self._connection.execute(_STORED, {"uuid": uuid}).first()
        return Copy(SavedGame(**row._asdict()), rows.log(self._connection, row.id)) if row else None

    def _waiting(self, place: int) -> Copy:
        [saved] = rows.found(self._connection, select(_GAMES).where(_GAMES.c.id == place))
        steps = select(_MOVES.c.move, _MOVES.c.automatic, _MOVES.c.seconds).where(_MOVES.c.game_id == place)
        return Copy(
            saved,
            [
                (move, auto, at)
                for move, auto, at in self._connection.execute(steps.order_by(_MOVES.c.number))
            ],
        )

    def _drop(self, place: int) -> None:
        self._connection.execute(delete(_GAMES).where(_GAMES.c.id == place))
        self._connection.execute(delete(_MOVES).where(_MOVES.c.game_id == place))

    def add(self, game: SavedGame, log: Log) -> None:
        """To wait, in place of any copy that already does."""
        if place := self._places.get(game.uuid):
            self._drop(place)
        place = self._places.setdefault(game.uuid, len(self._places) + 1)
        self._connection.execute(_ADD_GAME, game._asdict() | {"id": place, "version": 1})
        if log:
            self._connection.exec_driver_sql(_ADD_STEPS, [(place, n, *step) for n, step in enumerate(log, 1)])

    def finish(
        self,
        choose: Callable[[Copy, Copy], Copy | None],
        first_settings: dict[str, object],
        replaces: Callable[[SavedPuzzle, SavedPuzzle], bool],
    ) -> Merged:
        """Store what is waiting, and the settings too if there are no games yet.

        For a game that is here, `choose` is given both copies, and gives what replaces it, if anything does.
        `replaces` says likewise whether a puzzle that is waiting replaces the copy that is here.
        """
        connection, updated, backup = self._connection, 0, None
        games = set(connection.scalars(select(_GAMES.c.game).distinct()))
        with self._database.writing_on(connection):
            last_id = connection.scalar(select(func.max(GameRow.id))) or 0
            if first_settings and not last_id:
                settings.write(connection, first_settings)
            for uuid in connection.scalars(
                select(_GAMES.c.uuid).join(GameRow, GameRow.uuid == _GAMES.c.uuid)
            ).all():
                here, place = self._stored(uuid), self._places[uuid]
                if here and (chosen := choose(here, self._waiting(place))):
                    # It reads through another connection, which sees nothing of this merge yet.
                    backup = backup or self._database.backups.add("before-import")
                    rows.put(
                        connection,
                        chosen.saved._replace(id=here.saved.id, version=here.saved.version),
                        0,
                        chosen.log,
                    )
                    updated += 1
                self._drop(place)
            added = self._copy_the_rest(last_id)
            if added or updated:
                streaks.rebuild(connection, games, since=0)
            stored = self._store_puzzles(replaces) if self.puzzles else 0
        return Merged(added, updated, stored, backup)

    def _store_puzzles(self, replaces: Callable[[SavedPuzzle, SavedPuzzle], bool]) -> int:
        here = {each.key: each for each in puzzles.found(self._connection, puzzles.PUZZLES)}
        new = [each for key, each in self.puzzles.items() if key not in here]
        differing = (each for key, each in self.puzzles.items() if here.get(key, each) != each)
        later = [each for each in differing if replaces(each, here[each.key])]
        puzzles.add_new(self._connection, new)
        for each in later:
            puzzles.put(self._connection, each)
        return len(new) + len(later)

    def _copy_the_rest(self, last_id: int) -> int:
        added = 0
        for waiting, model, key in ((_GAMES, GameRow, "id"), (_MOVES, MoveRow, "game_id")):
            columns = [each + last_id if each.name == key else each for each in waiting.columns]
            copied = self._connection.execute(
                insert(model).from_select(waiting.columns.keys(), select(*columns))
            )
            added = added or copied.rowcount
        return added


@contextmanager
def merging(database: Database) -> Iterator[Merge]:
    with database.connected() as connection:
        connection.exec_driver_sql("BEGIN")
        _WAITING.create_all(connection, checkfirst=False)
        yield Merge(database, connection)
