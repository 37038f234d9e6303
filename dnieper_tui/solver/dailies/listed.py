"""A day's deal is the first winnable one of D, D + 10^8, D + 2 x 10^8 and so on, where D is the date.

What a search finds depends on the search, and a day's deal may never change. So a script,
`scripts.release.list_dailies`,
works the answers out ahead, into `dailies/`, and `deals.find_daily` searches only for other days.
"""

from datetime import date
from functools import cache
from pathlib import Path

from ..results.verdict import Grade

STRIDE = 10**8
GRADED_GAMES, FIRST_GRADED_DAY = ("dnieper", "nationale"), date(2027, 1, 11)
_WEEK: tuple[Grade, ...] = ("easy", "easy", "easy", "medium", "medium", "medium", "hard")  # from Monday
# A file for each game and a line for each year: the year, then a digit a day for the deals passed over.
LISTS = Path(__file__).parent
DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"


def first_candidate(day: date) -> int:
    return day.year * 10_000 + day.month * 100 + day.day


def day_of(deal: int) -> date:
    """Return the day whose deal this number could be, or raise `ValueError` if there is none."""
    return date.fromisoformat(f"{deal % STRIDE:08}")


@cache
def listed_years(game: str) -> dict[int, str]:
    path = LISTS / f"{game}.txt"
    lines = path.read_text("ascii").splitlines() if path.exists() else []
    return {int(year): days for year, days in map(str.split, lines)}


def listed_deal(game: str, day: date) -> int | None:
    """Return the number of a game's deal for a day, or None if that year is not listed."""
    if days := listed_years(game).get(day.year):
        return first_candidate(day) + STRIDE * DIGITS.index(days[day.timetuple().tm_yday - 1])
    return None


def level_of_day(game: str, day: date) -> Grade | None:
    """Return the grade of a game's deal for a day, or None if that deal need only be winnable."""
    return _WEEK[day.weekday()] if game in GRADED_GAMES and day >= FIRST_GRADED_DAY else None
