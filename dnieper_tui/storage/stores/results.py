"""The queries behind the statistics. Practice games count only as tries at a daily deal."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from sqlalchemy import ColumnElement, Integer, cast, false, func, or_, select, true

from ..database import Database
from ..garbled import Garbled, from_json, typed
from ..models import NOT_PRACTICE, GameRow, ReviewRow
from ..saved import Reset, Status
from . import settings, streaks


class Scope(NamedTuple):
    """A choice of games to count. A field that is None allows any."""

    game: str | None = None
    options: str | None = None
    deals: str | None = None  # "random", "winnable", or a grade
    since: float = 0  # games that ended before this are left out


class Group(NamedTuple):
    """Games that are alike in the fields before `games`. Totals and records are all worked out from these."""

    game: str
    options: str
    status: Status
    scoring: str
    clean: bool
    grade: str | None
    verdict: str | None
    games: int
    total_score: int
    best_score: int
    fewest_seconds: float
    fewest_moves: int


class DailyTry(NamedTuple):
    """One game on a daily deal. `SavedGame` describes the fields."""

    deal: str
    status: Status
    practice: bool
    aids: str
    late: bool
    zone: int | None


class Reviewed(NamedTuple):
    won: bool
    coach_won: bool | None
    mistakes: Sequence[str | None]  # their kinds
    day: str = ""
    aids: str = ""


def _within(scope: Scope) -> list[ColumnElement[bool]]:
    wanted = [GameRow.game == scope.game] if scope.game else []
    if scope.options:
        wanted.append(GameRow.options == scope.options)
    if scope.deals:
        kinds = {"random": GameRow.grade.is_(None), "winnable": GameRow.grade.is_not(None)}
        wanted.append(kinds.get(scope.deals, GameRow.grade == scope.deals))
    return wanted


def _since(scope: Scope) -> ColumnElement[bool]:
    """Match the games that are unfinished or ended since the reset."""
    # The sum keeps SQLite off the index that is in order of ending.
    return or_(GameRow.ended_at.is_(None), GameRow.ended_at + 0 >= scope.since)


def _counted(scope: Scope) -> list[ColumnElement[bool]]:
    return [GameRow.practice == false(), *_within(scope), *([_since(scope)] if scope.since else [])]


def _ended(scope: Scope) -> list[ColumnElement[bool]]:
    return [NOT_PRACTICE, GameRow.ended_at >= scope.since, *_within(scope)]


class ResultStore:
    def __init__(self, database: Database) -> None:
        self._reading = database.reading

    def reset(self) -> Reset:
        with self._reading() as connection:
            return Reset.among(settings.read(connection))

    def groups(self, scope: Scope, without: int | None = None) -> list[Group]:
        alike = (
            *(GameRow.game, GameRow.options, GameRow.status, GameRow.scoring),
            *(GameRow.clean, GameRow.grade, GameRow.verdict),
        )
        query = select(
            *alike,
            func.count(),
            func.sum(GameRow.score),
            func.max(GameRow.score),
            func.min(GameRow.seconds),
            func.min(GameRow.move_count),
        ).where(*_counted(scope), *([GameRow.id != without] if without else []))
        with self._reading() as connection:
            return [Group._make(row) for row in connection.execute(query.group_by(*alike))]

    def games_and_results(self) -> list[tuple[str, str]]:
        """List each game with each result that it has had, in practice and before a reset too."""
        query = select(GameRow.game, GameRow.status).distinct()
        with self._reading() as connection:
            return [(game, status) for game, status in connection.execute(query)]

    def latest(self, scope: Scope, count: int | None = None) -> list[tuple[str, str]]:
        """List the latest results with their dates, oldest first."""
        query = select(GameRow.status, GameRow.ended_on).where(*_ended(scope))
        with self._reading() as connection:
            rows = connection.execute(
                query.order_by(GameRow.ended_at.desc(), GameRow.status).limit(count)
            ).all()
        return [(status, day or "") for status, day in reversed(rows)]

    def longest_streaks(self, scope: Scope, count: int) -> list[streaks.Streak]:
        with self._reading() as connection:
            return streaks.longest(connection, scope.game or streaks.ALL_GAMES, scope.since, count)

    def winning_times(self, scope: Scope) -> Counter[int]:
        """Count the wins that took each whole number of seconds."""
        query = select(cast(GameRow.seconds, Integer)).where(*_counted(scope), GameRow.status == "won")
        with self._reading() as connection:
            return Counter(connection.scalars(query))

    def daily_tries(self, scope: Scope) -> list[DailyTry]:
        query = select(*(getattr(GameRow, name) for name in DailyTry._fields)).where(
            GameRow.daily == true(), _since(scope), *_within(scope)
        )
        with self._reading() as connection:
            return [DailyTry._make(row) for row in connection.execute(query)]

    def usual_daily(self) -> str | None:
        """Give the game of which the most days' deals have been played."""
        games = select(GameRow.game).where(GameRow.daily == true()).group_by(GameRow.game)
        most_played = func.count(GameRow.deal.distinct()).desc(), func.min(GameRow.id)
        with self._reading() as connection:
            return connection.scalar(games.order_by(*most_played).limit(1))

    def reviewed(self, scope: Scope) -> list[Reviewed]:
        """List the results that have been reviewed as they now stand, newest first."""
        found = (ReviewRow.coach_won, ReviewRow.mistakes, GameRow.ended_on, GameRow.aids)
        games = (
            select(GameRow.status == "won", *found)
            .join(ReviewRow)
            .where(ReviewRow.changed_at == GameRow.changed_at, *_ended(scope))
            .order_by((GameRow.ended_at + 0).desc())
        )
        with self._reading() as connection:
            return [
                Reviewed(won, coach_won, _kinds(mistakes), day or "", aids)
                for won, coach_won, mistakes, day, aids in connection.execute(games)
            ]


@lru_cache(maxsize=1024)  # Most games have one of a few short lists.
def _kinds(mistakes: str | None) -> Sequence[str | None]:
    """Read a stored list of mistakes' kinds. A garbled one reads as empty."""
    try:
        return typed(from_json(mistakes), list[str | None])
    except Garbled:
        return []
