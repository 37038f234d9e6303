"""Reading and writing games and their moves."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from sqlalchemy import (
    ColumnElement,
    Connection,
    Select,
    bindparam,
    delete,
    func,
    insert,
    select,
    true,
    update,
)

from . import streaks
from .errors import Behind
from .models import NOT_PRACTICE, GameRow, MoveRow
from .saved_game import Log, SavedGame, Status

_ALL = select(*GameRow.__table__.columns)
_OPEN = GameRow.open == true()
# All that changes while the result stays the same. Writing the rest would rewrite every index on each move.
_IN_PLAY = (
    *("step", "dead_ends", "move_count", "score", "seconds"),
    *("aids", "clean", "changed_at", "played_at", "version"),
)
# Built once, because they run on every move.
_STATE = select(GameRow.version, GameRow.status, GameRow.ended_at).where(GameRow.id == bindparam("game_id"))
_VERSION = select(GameRow.version).where(GameRow.id == bindparam("game_id"))
_UPDATE = update(GameRow).where(GameRow.id == bindparam("game_id"))
_CUT_LOG = delete(MoveRow).where(MoveRow.game_id == bindparam("id"), MoveRow.number > bindparam("kept"))
_ADD_GAME = insert(GameRow).returning(GameRow.id)
_ADD_STEPS = insert(MoveRow)
_LOG = (
    select(MoveRow.move, MoveRow.automatic, MoveRow.seconds)
    .where(MoveRow.game_id == bindparam("game_id"))
    .order_by(MoveRow.number)
)


def _found(connection: Connection, query: Select[*tuple[Any, ...]]) -> Iterator[SavedGame]:
    return (SavedGame(**row._asdict()) for row in connection.execute(query))


def _one(connection: Connection, query: Select[*tuple[Any, ...]]) -> SavedGame | None:
    return next(iter(list(_found(connection, query.limit(1)))), None)


def by_id(connection: Connection, game_id: int) -> SavedGame | None:
    return _one(connection, _ALL.where(GameRow.id == game_id)) if 0 < game_id < 2**63 else None


def by_uuid(connection: Connection, uuid: str) -> SavedGame | None:
    return _one(connection, _ALL.where(GameRow.uuid == uuid))


def same_deal(connection: Connection, like: SavedGame) -> SavedGame | None:
    """A stored game with this deal and the same rules; an unfinished one if there is any."""
    query = _ALL.where(GameRow.deal == like.deal, GameRow.game == like.game, GameRow.options == like.options)
    order = (GameRow.status != "playing", GameRow.practice, GameRow.played_at.desc())
    return _one(connection, query.order_by(*order))


def still_open(connection: Connection) -> list[int]:
    """Ids, the last played first."""
    return list(connection.scalars(select(GameRow.id).where(_OPEN).order_by(GameRow.played_at.desc())))


def page(
    connection: Connection, game: str | None, status: Status | None, skip: int, size: int
) -> list[SavedGame]:
    """Part of a list that has unfinished games first, and then the rest from the last to end."""
    wanted: list[ColumnElement[bool]] = [GameRow.game == game] if game else []
    found: list[SavedGame] = []
    if status in (None, "playing"):
        unfinished = _ALL.where(_OPEN, GameRow.status == "playing", *wanted)
        found += _found(connection, unfinished.order_by(GameRow.played_at.desc()).offset(skip).limit(size))
        if len(found) == size or status:
            return found
        skip = 0 if found else skip - (connection.scalar(unfinished.with_only_columns(func.count())) or 0)
    if status:
        wanted.append(GameRow.status == status)
    finished = _ALL.where(GameRow.ended_at.is_not(None), *wanted).order_by(GameRow.ended_at.desc())
    return [*found, *_found(connection, finished.offset(skip).limit(size - len(found)))]


def every(connection: Connection, newest_first: bool = False) -> Iterator[SavedGame]:
    order = (GameRow.started_at.desc(), GameRow.id.desc()) if newest_first else (GameRow.id.asc(),)
    return _found(connection, _ALL.order_by(*order))


def count(connection: Connection) -> int:
    return connection.scalar(select(func.count()).select_from(GameRow)) or 0


def log(connection: Connection, game_id: int | None) -> Log:
    return [
        (move, automatic, seconds)
        for move, automatic, seconds in connection.execute(_LOG, {"game_id": game_id})
    ]


def version(connection: Connection, game_id: int) -> int | None:
    return connection.scalar(_VERSION, {"game_id": game_id})


def save(connection: Connection, game: SavedGame, kept: int | None, steps: Log) -> SavedGame:
    """Store a change made at the table, with its effect on the streaks. See `put` for the log."""
    was_status, was_ended = "playing", None
    if game.id is not None:
        stored, was_status, was_ended = connection.execute(_STATE, {"game_id": game.id}).one()
        if stored != game.version:
            raise Behind(game.id)
    elif not game.practice and (twin := same_deal(connection, game)):
        # Another window began this deal after it was dealt here.
        if twin.status == "playing" and twin.id:
            raise Behind(twin.id)
        game = replace(game, practice=True)
    if game.status == was_status:
        return put(connection, game, kept, steps, _IN_PLAY)
    if game.ended_at is not None:
        # Results keep their order even if the computer's clock is put back.
        latest = connection.scalar(select(func.max(GameRow.ended_at))) or 0
        game = replace(game, ended_at=max(game.ended_at, latest + 0.001))
    game = put(connection, game, kept, steps)
    streaks.rebuild(connection, [game.game], since=was_ended or game.ended_at or 0)
    return game


def put(
    connection: Connection, game: SavedGame, kept: int | None, steps: Log, only: tuple[str, ...] = ()
) -> SavedGame:
    """Write a game. Its log is cut to `kept` steps and `steps` are added; with None it stays as it is.

    `only` names the columns that may differ, if the game is already stored.
    """
    values = vars(game) | {"version": game.version + 1}
    if (game_id := values.pop("id")) is None:
        game_id = connection.scalar(_ADD_GAME, values)
    else:
        if game.verdict is None:
            del values["verdict"]  # The solver may have filled it in meanwhile.
        values = {name: values[name] for name in only} or values
        connection.execute(_UPDATE, values | {"game_id": game_id})
        if kept is not None:
            connection.execute(_CUT_LOG, {"id": game_id, "kept": kept})
    if steps:
        rows = [
            {"game_id": game_id, "number": number, "move": move, "automatic": automatic, "seconds": seconds}
            for number, (move, automatic, seconds) in enumerate(steps, (kept or 0) + 1)
        ]
        connection.execute(_ADD_STEPS, rows)
    return replace(game, id=game_id, version=game.version + 1)


def save_clock(connection: Connection, game_id: int, seconds: float) -> None:
    running = (GameRow.id == game_id, GameRow.status == "playing", GameRow.seconds < seconds)
    connection.execute(update(GameRow).where(*running).values(seconds=seconds))


def unsolved(connection: Connection) -> SavedGame | None:
    """The latest result whose deal has no verdict yet."""
    wanted = (GameRow.verdict.is_(None), GameRow.ended_at.is_not(None), NOT_PRACTICE)
    return _one(connection, _ALL.where(*wanted).order_by(GameRow.ended_at.desc()))


def save_verdict(connection: Connection, game_id: int | None, verdict: str) -> None:
    undecided = func.coalesce(GameRow.verdict, "unknown") == "unknown"
    connection.execute(update(GameRow).where(GameRow.id == game_id, undecided).values(verdict=verdict))


def turn_to(connection: Connection, game_id: int | None, now: float) -> None:
    """The player has dealt or resumed a game, so other games' dead ends are final."""
    others = (_OPEN, GameRow.status == "lost", GameRow.id.is_distinct_from(game_id))
    connection.execute(update(GameRow).where(*others).values(open=False, version=GameRow.version + 1))
    connection.execute(_UPDATE, {"game_id": game_id, "played_at": now})
