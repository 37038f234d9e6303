"""The game's clock, and the calendar."""

import time
from datetime import date, datetime


class Clock:
    def __init__(self, seconds: float = 0) -> None:
        self._banked = seconds
        self._since: float | None = None

    @property
    def running(self) -> bool:
        return self._since is not None

    @property
    def seconds(self) -> float:
        return round(self._banked + (0 if self._since is None else time.monotonic() - self._since), 3)

    def run(self, running: bool) -> None:
        self._banked = self.seconds
        self._since = time.monotonic() if running else None


def now() -> datetime:
    return datetime.now().astimezone()


def daily_deal(day: date | None = None) -> int:
    return int((day or now().date()).strftime("%Y%m%d"))


def clock_face(seconds: float) -> str:
    hours, rest = divmod(int(seconds), 3600)
    return f"{hours}:{rest // 60:02}:{rest % 60:02}" if hours else f"{rest // 60}:{rest % 60:02}"
