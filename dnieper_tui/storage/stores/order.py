"""The order of results and of the reset, which holds whatever the computer's clock has done.

A result's `ended_at` is its place in that order. It is the time by the clock, unless earlier results are
dated later than that. Then either the clock was fast for them, and they are moved back, or it is slow now.
"""

from sqlalchemy import ColumnElement, Connection, FromClause, Table, bindparam, func, select, update

from ..models import GameRow
from ..saved import Reset, later
from . import settings, streaks

_GAMES: Table = GameRow.metadata.tables["games"]
_TOLERANCE = 3600  # seconds by which a result may be dated ahead
_MOST_DOUBTED = 50  # With more results than this from the future, it is the clock that is wrong.


def is_ahead(place: float | None, now: float) -> bool:
    """Tell whether a place in the order lies so far in the future that some clock must be wrong."""
    return (place or 0) > now + _TOLERANCE


def next_place(connection: Connection, now: float) -> float:
    """Give the place of a result or a reset that comes now, after all that are stored."""
    reset = move_stored_back(connection, now)
    return later(now, connection.scalar(select(func.max(GameRow.ended_at))), reset.counted_from)


def move_stored_back(connection: Connection, now: float) -> Reset:
    """Move back the stored results that are dated ahead, and give the reset as it then stands."""
    reset = Reset.among(settings.read(connection))
    games, moved_reset = move_back(connection, _GAMES, reset, now)
    if moved_reset != reset:
        settings.write(connection, moved_reset._asdict())
    if games:
        streaks.rebuild(connection, games, since=0)
    return moved_reset


def move_back(
    connection: Connection, table: Table, reset: Reset, now: float, after: float = 0
) -> tuple[set[str], Reset]:
    """Move back one machine's results and reset that are dated ahead, keeping them in order.

    Each goes as near as it can to what the clock said at its last move, and stays later than `after`.
    This gives the ids of the kinds of game whose results moved, and the reset.
    """
    columns = table.c.ended_at, table.c.changed_at, table.c.id, table.c.game
    ahead = [tuple(row) for row in connection.execute(select(*columns).where(_ahead(table, now)))]
    if sum(is_ahead(by_clock, now) for _, by_clock, _, _ in ahead) > _MOST_DOUBTED:
        return set(), reset
    if is_ahead(reset.counted_from, now):
        # A reset with no believable time goes as early as it can, so that it hides no other machine's games.
        ahead.append((reset.counted_from, 0 if is_ahead(reset.reset_at, now) else reset.reset_at, 0, ""))
    if not ahead and not is_ahead(reset.reset_decided_at, now):
        return set(), reset
    ahead.sort()
    places = [now]
    for _, by_clock, _, _ in reversed(ahead):
        places.append(min(by_clock, places[-1] - 0.001))
    place = max(after, connection.scalar(select(func.max(table.c.ended_at)).where(~_ahead(table, now))) or 0)
    if is_ahead(reset.reset_decided_at, now):
        reset = reset._replace(
            reset_decided_at=later(0 if is_ahead(reset.reset_at, now) else reset.reset_at, place)
        )
    move = update(table).where(table.c.id == bindparam("game_id"))
    for (_, _, game_id, _), wanted in zip(ahead, reversed(places), strict=False):
        place = later(wanted, place)
        if game_id:
            connection.execute(move, {"game_id": game_id, "ended_at": place})
        else:
            reset = reset._replace(counted_from=place)
    return {game for *_, game in ahead if game}, reset


def _ahead(table: FromClause, now: float) -> ColumnElement[bool]:
    return table.c.ended_at > now + _TOLERANCE
