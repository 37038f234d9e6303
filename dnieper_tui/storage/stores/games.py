"""The stored games."""

from collections.abc import Collection, Iterator

from sqlalchemy import ColumnElement, Connection, bindparam, false, func, select, true, update

from ..database import Database
from ..errors import Behind
from ..models import NOT_PRACTICE, GameRow, MoveRow
from ..saved_game import LOOK_AHEAD, Log, SavedGame, Status, later
from . import rows, settings, streaks
from .rows import GAMES

_MOST_PASSED_OVER = 36
_OPEN = GameRow.open == true()
# All that changes while the result stays the same. Writing the rest would rewrite every index on each move.
_IN_PLAY = (
    *("step", "dead_ends", "move_count", "score", "seconds"),
    *("aids", "clean", "changed_at", "played_at", "version"),
)
# Built once, because they run on every move.
_LAST_PLAYED = select(func.max(GameRow.played_at)).where(_OPEN)
_STATE = select(
    GameRow.version,
    GameRow.status,
    GameRow.ended_at,
    GameRow.aids,
    _LAST_PLAYED.correlate(None).scalar_subquery(),
).where(GameRow.id == bindparam("game_id"))
_VERSION = select(GameRow.version).where(GameRow.id == bindparam("game_id"))
_LINE = (
    select(MoveRow.move)
    .where(
        MoveRow.game_id == bindparam("game_id"), MoveRow.number.between(bindparam("first"), bindparam("last"))
    )
    .order_by(MoveRow.number)
)


class GameStore:
    """Each method is one transaction. `alike` names the games that lay a deal out as this one does."""

    def __init__(self, database: Database) -> None:
        self._reading, self._writing = database.reading, database.writing

    def load(self, game_id: int) -> tuple[SavedGame, Log] | None:
        if not 0 < game_id < 2**63:
            return None
        with self._reading() as connection:
            saved = rows.first(connection, GAMES.where(GameRow.id == game_id))
            return (saved, rows.log(connection, game_id)) if saved else None

    def version(self, game_id: int) -> int | None:
        with self._reading() as connection:
            return connection.scalar(_VERSION, {"game_id": game_id})

    def same_deal(self, like: SavedGame) -> SavedGame | None:
        """A stored game with this deal and the same rules; an unfinished one if there is any."""
        with self._reading() as connection:
            return _same_deal(connection, like)

    def dailies(self, first: int, stride: int) -> dict[str, SavedGame]:
        """For each game, its daily deal whose number is `first` plus some strides: the one that counts."""
        numbers = [str(first + stride * passed) for passed in range(_MOST_PASSED_OVER)]
        query = GAMES.where(GameRow.deal.in_(numbers), GameRow.daily != false())
        with self._reading() as connection:
            found = rows.found(connection, query.order_by(GameRow.practice.desc(), GameRow.id))
            return {saved.game: saved for saved in found}

    def has_same_cards(self, like: SavedGame, alike: Collection[str]) -> bool:
        with self._reading() as connection:
            return bool(_same_cards(connection, like, alike))

    def still_open(self) -> list[int]:
        """Ids, the last played first."""
        with self._reading() as connection:
            return list(
                connection.scalars(select(GameRow.id).where(_OPEN).order_by(GameRow.played_at.desc()))
            )

    def page(self, game: str | None, status: Status | None, skip: int, size: int) -> list[SavedGame]:
        """Part of a list that has unfinished games first, and then the rest from the last to end."""
        wanted: list[ColumnElement[bool]] = [GameRow.game == game] if game else []
        found: list[SavedGame] = []
        with self._reading() as connection:
            if status in (None, "playing"):
                unfinished = GAMES.where(_OPEN, GameRow.status == "playing", *wanted)
                latest_first = unfinished.order_by(GameRow.played_at.desc())
                found += rows.found(connection, latest_first.offset(skip).limit(size))
                if len(found) == size or status:
                    return found
                passed = connection.scalar(unfinished.with_only_columns(func.count())) or 0
                skip = 0 if found else skip - passed
            if status:
                wanted.append(GameRow.status == status)
            finished = GAMES.where(GameRow.ended_at.is_not(None), *wanted).order_by(GameRow.ended_at.desc())
            return [*found, *rows.found(connection, finished.offset(skip).limit(size - len(found)))]

    def newest_first(self, limit: int | None, with_moves: bool) -> Iterator[tuple[SavedGame, list[str]]]:
        """Each with the moves from its deal to its present position."""
        query = GAMES.order_by(GameRow.started_at.desc(), GameRow.id.desc()).limit(limit)
        with self._reading() as connection:
            for saved in rows.found(connection, query):
                line = {"game_id": saved.id, "first": saved.step - saved.move_count + 1, "last": saved.step}
                yield (
                    saved,
                    [move for (move,) in rows.bare(connection, _LINE, **line) if move] if with_moves else [],
                )

    def unsolved(self) -> SavedGame | None:
        """The latest result whose deal has no verdict yet."""
        wanted = (GameRow.verdict.is_(None), GameRow.ended_at.is_not(None), NOT_PRACTICE)
        with self._reading() as connection:
            return rows.first(connection, GAMES.where(*wanted).order_by(GameRow.ended_at.desc()))

    def save(self, game: SavedGame, kept: int | None, steps: Log, alike: Collection[str] = ()) -> SavedGame:
        """Store a change made at the table, with all that follows from it. See `rows.put` for the log."""
        with self._writing() as connection:
            was_status, was_ended = "playing", None
            if game.id is None:
                game, last_played = _begun(connection, game), connection.scalar(_LAST_PLAYED)
            else:
                version, was_status, was_ended, aids, last_played = connection.execute(
                    _STATE, {"game_id": game.id}
                ).one()
                if version != game.version:
                    raise Behind(game.id)
                if aids != game.aids:  # Another game on these cards may have added one.
                    game = game.aided(aids.split())
            game = game._replace(played_at=later(game.played_at, last_played))
            if game.id is None or game.status != was_status:
                game = _share_cards(connection, game, alike)
            if game.status == was_status:
                return rows.put(connection, game, kept, steps, _IN_PLAY)
            if game.ended_at is not None:
                game = game._replace(ended_at=after_every_result(connection, game.ended_at))
            game = rows.put(connection, game, kept, steps)
            streaks.rebuild(connection, [game.game], since=was_ended or game.ended_at or 0)
            return game

    def save_clock(self, game_id: int, seconds: float) -> None:
        running = (GameRow.id == game_id, GameRow.status == "playing", GameRow.seconds < seconds)
        with self._writing() as connection:
            connection.execute(update(GameRow).where(*running).values(seconds=seconds))

    def save_verdict(self, game_id: int | None, verdict: str) -> None:
        undecided = func.coalesce(GameRow.verdict, "unknown") == "unknown"
        with self._writing() as connection:
            connection.execute(
                update(GameRow).where(GameRow.id == game_id, undecided).values(verdict=verdict)
            )

    def turn_to(self, game_id: int | None, game: str, now: float) -> None:
        """The player has dealt or resumed a game, so other games' dead ends are final."""
        others = (_OPEN, GameRow.status == "lost", GameRow.id.is_distinct_from(game_id))
        with self._writing() as connection:
            connection.execute(update(GameRow).where(*others).values(open=False, version=GameRow.version + 1))
            rows.change(connection, game_id, played_at=later(now, connection.scalar(_LAST_PLAYED)))
            settings.write(connection, {"game": game})

    def count_from(self, now: float) -> float:
        """Reset the statistics. Gives the moment that parts the results so far from those to come."""
        with self._writing() as connection:
            moment = after_every_result(connection, now)
            settings.write(connection, {"counted_from": moment, "reset_at": now})
        return moment


def after_every_result(connection: Connection, now: float) -> float:
    reset = settings.read(connection).get("counted_from")
    latest = connection.scalar(select(func.max(GameRow.ended_at)))
    return later(now, latest, reset if isinstance(reset, float) else None)


def _same_deal(connection: Connection, like: SavedGame) -> SavedGame | None:
    query = GAMES.where(GameRow.deal == like.deal, GameRow.game == like.game, GameRow.options == like.options)
    order = (GameRow.status != "playing", GameRow.practice, GameRow.played_at.desc())
    return rows.first(connection, query.order_by(*order))


def _same_cards(connection: Connection, like: SavedGame, alike: Collection[str]) -> list[SavedGame]:
    if like.start:
        return []
    query = GAMES.where(GameRow.deal == like.deal, GameRow.game.in_(alike), GameRow.uuid != like.uuid)
    return list(rows.found(connection, query))


def _begun(connection: Connection, game: SavedGame) -> SavedGame:
    """Another window may have begun this deal after it was dealt here."""
    if game.practice or not (twin := _same_deal(connection, game)):
        return game
    if twin.status == "playing" and twin.id:
        raise Behind(twin.id)
    return game._replace(practice=True)


def _share_cards(connection: Connection, game: SavedGame, alike: Collection[str]) -> SavedGame:
    """What one game shows of some cards is an aid to every game on them that can still be won."""
    others = _same_cards(connection, game, alike)
    for other in others:
        if other.open:
            rows.change(connection, other.id, aids=other.aided([LOOK_AHEAD]).aids, clean=False)
    return game.aided([LOOK_AHEAD]) if others else game
