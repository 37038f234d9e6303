"""Reading and writing one game's rows, inside a transaction that a store has begun."""

from collections.abc import Iterator
from typing import Any

from sqlalchemy import Connection, Select, bindparam, delete, insert, select, update

from ..models import GameRow, MoveRow
from ..saved import Log, SavedGame

Query = Select[*tuple[Any, ...]]
GAMES: Query = select(*(GameRow.__table__.columns[name] for name in SavedGame._fields))
# Built once, because they run on every move.
_UPDATE = update(GameRow).where(GameRow.id == bindparam("game_id"))
_CUT_LOG = delete(MoveRow).where(MoveRow.game_id == bindparam("id"), MoveRow.number > bindparam("kept"))
_ADD_GAME = insert(GameRow)
_ADD_STEPS = insert(MoveRow)
_LOG = (
    select(MoveRow.move, MoveRow.automatic, MoveRow.seconds)
    .where(MoveRow.game_id == bindparam("game_id"))
    .order_by(MoveRow.number)
)


def found(connection: Connection, query: Query) -> Iterator[SavedGame]:
    """Give the games that a query finds. It must select the columns of `GAMES`, in their order."""
    return map(SavedGame._make, connection.execute(query))


def first(connection: Connection, query: Query) -> SavedGame | None:
    row = connection.execute(query.limit(1)).first()
    return SavedGame._make(row) if row else None


def bare(connection: Connection, query: Query, **values: object) -> list[Any]:
    """Fetch rows as the driver's tuples. Wrapping them would double the time to read a game's moves."""
    with connection.execute(query, values) as result:
        assert result.cursor
        return list(result.cursor.fetchall())


def log(connection: Connection, game_id: int | None) -> Log:
    return [
        (move and str(move), bool(automatic), seconds)  # SQLite lets a column of text hold bytes.
        for move, automatic, seconds in bare(connection, _LOG, game_id=game_id)
    ]


def change(connection: Connection, game_id: int | None, **values: object) -> None:
    connection.execute(_UPDATE, values | {"game_id": game_id})


def change_all(connection: Connection, games: list[SavedGame], names: tuple[str, ...]) -> None:
    """Write the named columns of many stored games, in one statement."""
    if games:
        values = [{name: getattr(game, name) for name in names} | {"game_id": game.id} for game in games]
        connection.execute(_UPDATE, values)


def put(
    connection: Connection, game: SavedGame, kept: int | None, steps: Log, only: tuple[str, ...] = ()
) -> SavedGame:
    """Write a game. Its log is cut to `kept` steps and `steps` are added; with None it stays as it is.

    `only` names the columns that may differ, if the game is already stored.
    """
    values = game._asdict() | {"version": game.version + 1}
    if (game_id := values.pop("id")) is None:
        # Not RETURNING, which SQLite lacks before 3.35.
        key = connection.execute(_ADD_GAME, values).inserted_primary_key
        assert key
        game_id = key[0]
    else:
        if game.verdict is None:
            del values["verdict"]  # The solver may have filled it in meanwhile.
        change(connection, game_id, **({name: values[name] for name in only} or values))
        if kept is not None:
            connection.execute(_CUT_LOG, {"id": game_id, "kept": kept})
    if steps:
        added = [
            {"game_id": game_id, "number": number, "move": move, "automatic": automatic, "seconds": seconds}
            for number, (move, automatic, seconds) in enumerate(steps, (kept or 0) + 1)
        ]
        connection.execute(_ADD_STEPS, added)
    return game._replace(id=game_id, version=game.version + 1)
