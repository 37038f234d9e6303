"""A day's deal is the first that suits the day of D, D + 10^8, D + 2 x 10^8 and so on, where D is the date.

Which deals suit depends on the search and on the coach, and a day's deal may never change. So
`scripts.release.list_dailies` works the answers out ahead, and `deals.find_daily` searches on other days.
"""

from datetime import date
from functools import cache
from pathlib import Path

from .results.verdict import Grade

STRIDE = 10**8
GRADED_GAMES, FIRST_GRADED_DAY = ("dnieper", "nationale"), date(2027, 1, 11)
_WEEK: tuple[Grade, ...] = ("easy", "easy", "easy", "medium", "medium", "medium", "hard")  # from Monday
# A file for each game and a line for each month: "2027-01", then for each day how many deals are passed over.
LISTS = Path(__file__).with_name("daily_lists")


def first_candidate(day: date) -> int:
    return day.year * 10_000 + day.month * 100 + day.day


def day_of(deal: int) -> date:
    """Return the day whose deal this number could be, or raise `ValueError` if there is none."""
    return date.fromisoformat(f"{deal % STRIDE:08}")


@cache
def listed_months(game: str) -> dict[str, str]:
    """Return a game's list, as the rest of each line by its month."""
    path = LISTS / f"{game}.txt"
    lines = path.read_text("ascii").splitlines() if path.exists() else []
    return dict(line.split(maxsplit=1) for line in lines)


def listed_deal(game: str, day: date) -> int | None:
    """Return the number of a game's deal for a day, or None if that month is not listed.

    >>> listed_deal("dnieper", date(2027, 1, 2))
    120270102
    """
    if days := listed_months(game).get(f"{day:%Y-%m}"):
        return first_candidate(day) + STRIDE * int(days.split()[day.day - 1])
    return None


def level_of_day(game: str, day: date) -> Grade | None:
    """Return the grade of a game's deal for a day, or None if that deal need only be winnable."""
    return _WEEK[day.weekday()] if game in GRADED_GAMES and day >= FIRST_GRADED_DAY else None
