"""The stored games, kept in step with the rule of what counts, which the layer above supplies."""

from collections.abc import Callable, Collection, Iterator

from sqlalchemy import ColumnElement, Connection, Select, bindparam, func, select, true, update

from ..database import Database
from ..errors import Behind
from ..models import NOT_PRACTICE, GameRow, MoveRow
from ..saved import Copy, Log, Reset, SavedGame, Status, later
from . import game_rows, order, settings, streaks
from .game_rows import GAMES

# Given every game on some deals and every game from a file, it gives them back as they should stand.
CountingRule = Callable[[list[SavedGame]], list[SavedGame]]
_Deals = Collection[str] | Select[str]
RECOUNT = "recount"  # a setting that migration 0006 leaves, to ask for `recount_all`
_WORKED_OUT = ("practice", "spare", "aids", "clean", "daily", "grade")  # by the rule
_OPEN = GameRow.open == true()
_OPEN_DEALS = select(GameRow.deal).where(_OPEN)
# All that changes while the result stays the same. Writing the rest would rewrite every index on each move.
_IN_PLAY = (
    *("step", "dead_ends", "undone", "sittings", "move_count", "score", "seconds"),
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
    """The stored games. Each method is one transaction."""

    def __init__(self, database: Database, rule: CountingRule) -> None:
        self._reading, self._writing, self._rule = database.reading, database.writing, rule

    def load(self, game_id: int) -> Copy | None:
        if not 0 < game_id < 2**63:
            return None
        with self._reading() as connection:
            saved = game_rows.first(connection, GAMES.where(GameRow.id == game_id))
            return Copy(saved, game_rows.log(connection, game_id)) if saved else None

    def version(self, game_id: int) -> int | None:
        with self._reading() as connection:
            return connection.scalar(_VERSION, {"game_id": game_id})

    def same_deal(self, like: SavedGame) -> SavedGame | None:
        """Find a stored game with this deal and the same rules; an unfinished one if there is any."""
        with self._reading() as connection:
            return _same_deal(connection, like)

    def dailies(self, day_digits: int) -> list[SavedGame]:
        """List the games on the daily deals whose numbers end in a date's digits, the last played first."""
        ids = select(GameRow.id).where(GameRow.daily == true(), GameRow.deal.endswith(str(day_digits)))
        with self._reading() as connection:
            found = game_rows.found(connection, GAMES.where(GameRow.id.in_(ids)))
            return sorted(found, key=lambda game: game.played_at, reverse=True)

    def as_it_would_count(self, game: SavedGame) -> SavedGame:
        """Give a game that has not been stored as the rule of what counts would leave it."""
        with self._reading() as connection:
            return self._rule([*_on_deals(connection, [game.deal]), game])[-1]

    def still_open(self) -> list[int]:
        """List the ids of the games that can be gone on with, the last played first."""
        with self._reading() as connection:
            return list(
                connection.scalars(select(GameRow.id).where(_OPEN).order_by(GameRow.played_at.desc()))
            )

    def page(self, game: str | None, status: Status | None, skip: int, size: int) -> list[SavedGame]:
        """Give part of a list that has unfinished games first, and then the rest from the last to end."""
        wanted: list[ColumnElement[bool]] = [GameRow.game == game] if game else []
        found: list[SavedGame] = []
        with self._reading() as connection:
            if status in (None, "playing"):
                unfinished = GAMES.where(_OPEN, GameRow.status == "playing", *wanted)
                latest_first = unfinished.order_by(GameRow.played_at.desc())
                found += game_rows.found(connection, latest_first.offset(skip).limit(size))
                if len(found) == size or status:
                    return found
                passed = connection.scalar(unfinished.with_only_columns(func.count())) or 0
                skip = 0 if found else skip - passed
            if status:
                wanted.append(GameRow.status == status)
            finished = GAMES.where(GameRow.ended_at.is_not(None), *wanted).order_by(GameRow.ended_at.desc())
            return [*found, *game_rows.found(connection, finished.offset(skip).limit(size - len(found)))]

    def newest_first(self, limit: int | None, with_moves: bool) -> Iterator[tuple[SavedGame, list[str]]]:
        """Give each game with the moves from its deal to its present position."""
        query = GAMES.order_by(GameRow.started_at.desc(), GameRow.id.desc()).limit(limit)
        with self._reading() as connection:
            for saved in game_rows.found(connection, query):
                line = {"game_id": saved.id, "first": saved.step - saved.move_count + 1, "last": saved.step}
                steps = game_rows.bare(connection, _LINE, **line) if with_moves else []
                yield saved, [move for (move,) in steps if move]

    def unsolved(self) -> SavedGame | None:
        """Find the latest result whose deal has no verdict yet."""
        wanted = (GameRow.verdict.is_(None), GameRow.ended_at.is_not(None), NOT_PRACTICE)
        with self._reading() as connection:
            return game_rows.first(connection, GAMES.where(*wanted).order_by(GameRow.ended_at.desc()))

    def save(self, game: SavedGame, kept: int | None, steps: Log) -> SavedGame:
        """Store a change made at the table, and give the game with all that follows from it.

        The log is cut to `kept` steps, unless that is None, and `steps` are added. This raises `Behind` if
        another window has changed the game.
        """
        with self._writing() as connection:
            was_status, was_ended = None, None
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
            if game.status == was_status:
                return game_rows.put(connection, game, kept, steps, only=_IN_PLAY)
            if game.ended_at is not None:
                game = game._replace(ended_at=order.next_place(connection, game.ended_at))
            game = game_rows.put(connection, game, kept, steps)
            if since := was_ended or game.ended_at:
                streaks.rebuild(connection, [game.game], since)
            # A game from a file may have the cards of any game that is under way.
            changes = recount(connection, self._rule, _OPEN_DEALS if game.start else [game.deal])
            return next((new for _, new in changes if new.id == game.id), game)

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
        """Note that the player has dealt or resumed a game, which makes other games' dead ends final."""
        ending = _OPEN & (GameRow.status == "lost") & GameRow.id.is_distinct_from(game_id)
        with self._writing() as connection:
            deals = connection.scalars(select(GameRow.deal).where(ending | (GameRow.id == game_id))).all()
            # A game that was lost as practice stays practice.
            connection.execute(
                update(GameRow).where(ending).values(open=False, spare=False, version=GameRow.version + 1)
            )
            game_rows.change(connection, game_id, played_at=later(now, connection.scalar(_LAST_PLAYED)))
            settings.write(connection, {"game": game})
            if deals:
                recount(connection, self._rule, deals)

    def recount_all(self) -> None:
        """Apply the rule of what counts to every game, as a migration may ask."""
        with self._writing() as connection:
            recount(connection, self._rule, deals=None)
            settings.remove(connection, RECOUNT)

    def reset_statistics(self, now: float, take_back: bool = False) -> None:
        """Count only the results from now on, or with `take_back`, all of them again."""
        with self._writing() as connection:
            place, at = (0.0, 0.0) if take_back else (order.next_place(connection, now), now)
            decided_at = later(now, Reset.among(settings.read(connection)).reset_decided_at)
            reset = Reset(counted_from=place, reset_at=at, reset_decided_at=decided_at)
            settings.write(connection, reset._asdict())


def _same_deal(connection: Connection, like: SavedGame) -> SavedGame | None:
    query = GAMES.where(GameRow.deal == like.deal, GameRow.game == like.game, GameRow.options == like.options)
    best_first = (GameRow.status != "playing", GameRow.practice, GameRow.played_at.desc())
    return game_rows.first(connection, query.order_by(*best_first))


def _begun(connection: Connection, game: SavedGame) -> SavedGame:
    """Fit a game that is about to be stored among the earlier ones on its deal."""
    # It begins after every result, whatever the clock has done.
    game = game._replace(started_at=order.next_place(connection, game.started_at))
    # Another window may have begun this deal after it was dealt here.
    if game.practice or not (twin := _same_deal(connection, game)):
        return game
    if twin.status == "playing" and twin.id:
        raise Behind(twin.id)
    return game._replace(practice=True)


def _on_deals(connection: Connection, deals: _Deals | None) -> list[SavedGame]:
    """Give every game on some deals, or on all with None, and every game from a file."""
    wanted = [] if deals is None else [GameRow.deal.in_(deals) | (GameRow.deal == "")]
    return list(game_rows.found(connection, game_rows.GAMES.where(*wanted)))


def recount(
    connection: Connection, rule: CountingRule, deals: _Deals | None
) -> list[tuple[SavedGame, SavedGame]]:
    """Apply the rule to the games on some deals. Give each that it changed, as it was and as it is."""
    games = _on_deals(connection, deals)
    changes = [(old, new) for old, new in zip(games, rule(games), strict=True) if new != old]
    game_rows.change_all(connection, [new for _, new in changes], _WORKED_OUT)
    if results := [new for old, new in changes if new.practice != old.practice and new.ended_at is not None]:
        since = min(each.ended_at or 0 for each in results)
        streaks.rebuild(connection, {each.game for each in results}, since)
    return changes
