"""The game's clock, and the calendar."""

import math
from datetime import date, datetime, timedelta, timezone
from time import monotonic

from ..engine.errors import BadInput

_FIRST_ZONE = timezone(timedelta(hours=14))


class Clock:
    def __init__(self, seconds: float = 0) -> None:
        self._banked = seconds
        self._since: float | None = None
        self._longest_gap = math.inf

    @property
    def running(self) -> bool:
        return self._since is not None

    @property
    def seconds(self) -> float:
        gap = 0 if self._since is None else monotonic() - self._since
        return round(self._banked + (gap if gap <= self._longest_gap else 0), 3)

    def run(self, running: bool, longest_gap: float = math.inf) -> None:
        """Start or stop the clock. A gap longer than `longest_gap` before the next call is left out."""
        self._banked, self._longest_gap = self.seconds, longest_gap
        self._since = monotonic() if running else None


def now() -> datetime:
    return datetime.now().astimezone()


def today() -> date:
    return now().date()


def zone() -> int:
    """Give the minutes by which the player's time zone is ahead of UTC."""
    return (now().utcoffset() or timedelta()) // timedelta(minutes=1)


def latest_day() -> date:
    """Give the latest day that has begun anywhere in the world."""
    return now().astimezone(_FIRST_ZONE).date()


def read_day(text: str) -> date:
    if text.lower() == "today":
        return today()
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise BadInput(f"A day is written like {today()}, not {text[:30]!r}") from None


def clock_face(seconds: float) -> str:
    hours, rest = divmod(int(seconds), 3600)
    return f"{hours}:{rest // 60:02}:{rest % 60:02}" if hours else f"{rest // 60}:{rest % 60:02}"
