"""The game's clock, and the calendar."""

import math
from datetime import date, datetime
from time import monotonic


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
        """A wait past `longest_gap` for the next call means the program was stopped, and is left out."""
        self._banked, self._longest_gap = self.seconds, longest_gap
        self._since = monotonic() if running else None


def now() -> datetime:
    return datetime.now().astimezone()


def daily_deal(day: date | None = None) -> int:
    return int((day or now().date()).strftime("%Y%m%d"))


def clock_face(seconds: float) -> str:
    hours, rest = divmod(int(seconds), 3600)
    return f"{hours}:{rest // 60:02}:{rest % 60:02}" if hours else f"{rest // 60}:{rest % 60:02}"
