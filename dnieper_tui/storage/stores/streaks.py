"""Runs of wins, in the order in which games ended. Of two that ended at one moment, a win comes first."""

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, insert, select

from ..models import NOT_PRACTICE, GameRow, StreakRow

ALL_GAMES = ""


class Streak(NamedTuple):
    length: int
    first_on: str
    last_on: str
    open: bool


def _counted(scope: str) -> list[ColumnElement[bool]]:
    return [NOT_PRACTICE, *([GameRow.game == scope] if scope else [])]


def rebuild(connection: Connection, games: Iterable[str], since: float) -> None:
    """Work the streaks out again, overall and for these games, after results changed from a time on."""
    for scope in (ALL_GAMES, *games):
        last_loss = (
            select(GameRow.ended_at)
            .where(*_counted(scope), GameRow.ended_at < since, GameRow.status != "won")
            .order_by(GameRow.ended_at.desc())
            .limit(1)
        )
        start = connection.scalar(last_loss)
        start = -1 if start is None else start
        connection.execute(delete(StreakRow).where(StreakRow.scope == scope, StreakRow.last_at > start))
        results = connection.execute(
            select(GameRow.status, GameRow.ended_at, GameRow.ended_on)
            .where(*_counted(scope), GameRow.ended_at > start)
            .order_by(GameRow.ended_at, GameRow.status.desc())
        ).all()
        runs = [list(run) for won, run in groupby(results, lambda result: result.status == "won") if won]
        rows = [
            {
                "scope": scope,
                "length": len(run),
                "first_at": run[0].ended_at,
                "last_at": run[-1].ended_at,
                "first_on": run[0].ended_on,
                "last_on": run[-1].ended_on,
                "open": run[-1] is results[-1],
            }
            for run in runs
        ]
        if rows:
            connection.execute(insert(StreakRow), rows)


def longest(connection: Connection, scope: str, since: float, count: int) -> list[Streak]:
    """List the longest streaks from a time on, longest first, and the open one whatever its length."""
    columns = (StreakRow.length, StreakRow.first_on, StreakRow.last_on, StreakRow.open)
    query = select(*columns, StreakRow.first_at, StreakRow.last_at)
    query = query.where(StreakRow.scope == scope, StreakRow.last_at >= since)
    rows = {
        *connection.execute(
            query.order_by(StreakRow.length.desc(), StreakRow.last_at.desc()).limit(count + 1)
        ),
        *(row for row in connection.execute(query.order_by(StreakRow.last_at.desc()).limit(1)) if row.open),
    }
    found = []
    for length, first_on, last_on, is_open, first_at, last_at in rows:
        if first_at < since:
            wins = select(GameRow.ended_on).where(*_counted(scope), GameRow.status == "won")
            wins = wins.where(GameRow.ended_at.between(since, last_at)).order_by(GameRow.ended_at)
            days = connection.scalars(wins).all()
            length, first_on = len(days), days[0]
        found.append((length, last_at, Streak(length, first_on, last_on, is_open)))
    ranked = [streak for _, _, streak in sorted(found, reverse=True)]
    return [streak for place, streak in enumerate(ranked) if place < count or streak.open]
