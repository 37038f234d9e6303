"""How the player has fared with the daily deals: each day's result, the streak, and the badges."""

from collections import Counter
from datetime import date, timedelta
from functools import cached_property
from typing import NamedTuple

from ...engine.words import counted
from ...solver.dailies import day_of, level_of_day
from ...storage.stores.results import DailyTry, Scope
from .. import clock
from ..library import Library, SavedGame

DAYS_FOR_A_BADGE = 20  # Every month has this many weekdays.
_A_DAY = timedelta(days=1)
_ACROSS_THE_DATE_LINE = 12 * 60  # minutes by which the time zone jumps ahead


class Day(NamedTuple):
    """The result of a day on which a daily deal was played."""

    won: bool  # on any try
    first_try: bool
    on_time: bool  # and so part of a streak

    @property
    def in_words(self) -> str:
        if self.on_time:
            return "won on the first try" if self.first_try else "won" if self.won else "played"
        if self.first_try:
            return "won on the first try, after its day"
        return "won, after its day" if self.won else "played, after its day"


class Badge(NamedTuple):
    """A month's badge, which is earned by winning enough of its days, on the day or later.

    >>> Badge(date(2027, 3, 1), days_won=12).in_words
    'March badge: 12 of 20 days won.'
    """

    month: date  # its first day
    days_won: int

    @property
    def earned(self) -> bool:
        return self.days_won >= DAYS_FOR_A_BADGE

    @property
    def in_words(self) -> str:
        if self.earned:
            return f"{self.month:%B} badge: earned, with {self.days_won} days won."
        return f"{self.month:%B} badge: {self.days_won} of {DAYS_FOR_A_BADGE} days won."


def is_first_try(game: SavedGame | DailyTry) -> bool:
    """Tell whether a game is the first on its deal, and has been neither restarted nor tried again."""
    return not game.practice and not {"restart", "retry"}.intersection(game.aids.split())


class Dailies:
    """The daily deals played since the last reset, in one game or with None in any.

    >>> from contextlib import closing
    >>> with closing(Library()) as library:
    ...     library.deal_daily("dnieper").give_up()
    ...     Dailies(library).as_record()
    {'streak': 1, 'played': 1, 'won': 0, 'won_first_try': 0}
    """

    def __init__(self, library: Library, game: str | None = None) -> None:
        self.days: dict[date, Day] = {}
        zones: dict[date, int | None] = {}  # of the days played on time
        for each in library.results.daily_tries(Scope(game, since=library.results.reset().counted_from)):
            day, won = day_of(int(each.deal)), each.status == "won"
            result = Day(won, first_try=won and is_first_try(each), on_time=not each.late)
            self.days[day] = Day(*map(max, result, self.days.get(day, result)))
            if result.on_time:
                zones[day] = each.zone
        runs = _runs(zones)
        self.best_streak = max(map(len, runs), default=0)
        # Today's deal may be still to come, so the streak is the run that it is in or would join.
        today = clock.today()
        with_today = next(run for run in _runs({today: clock.zone()} | zones) if today in run)
        self.streak = len(with_today) - (today not in zones)

    @cached_property
    def _days_won(self) -> Counter[date]:
        return Counter(day.replace(day=1) for day, result in self.days.items() if result.won)

    def badge(self, day: date) -> Badge:
        """Give the badge of the month that a day is in. Any game's deal counts, so ask the dailies of all."""
        month = day.replace(day=1)
        return Badge(month, self._days_won[month])

    @property
    def badges(self) -> list[Badge]:
        """These are the badges that have been earned, oldest first."""
        return [badge for month in sorted(self._days_won) if (badge := self.badge(month)).earned]

    @property
    def badges_in_words(self) -> str:
        earned = self.badges
        return f"Badges earned: {len(earned):,}, the latest for {earned[-1].month:%B %Y}." if earned else ""

    def as_record(self) -> dict[str, int]:
        return {
            "streak": self.streak,
            "played": len(self.days),
            "won": sum(day.won for day in self.days.values()),
            "won_first_try": sum(day.first_try for day in self.days.values()),
        }

    @property
    def streak_in_words(self) -> str:
        return f"Streak {counted(self.streak, 'day')}, best {self.best_streak:,}."

    @property
    def wins_in_words(self) -> str:
        if not self.days:
            return "None played yet."
        return "Won {won:,} of {played:,}, {won_first_try:,} first try.".format_map(self.as_record())


def standing(in_any_game: Dailies, in_one_game: Dailies) -> str:
    """Give the streak and one game's wins, or say what there is to play for."""
    if not in_any_game.days:
        return f"Win {DAYS_FOR_A_BADGE} days of a month, on the day or later, for its badge."
    return f"{in_any_game.streak_in_words} {in_one_game.wins_in_words}"


def progress_after_a_win(library: Library, saved: SavedGame) -> str:
    """Say where a daily deal that has just been won leaves the streak and its month's badge."""
    dailies = Dailies(library)
    badge = dailies.badge(day_of(int(saved.deal))).in_words.removesuffix(".")
    return f"{dailies.streak:,} days in a row. {badge}" if dailies.streak > 1 and not saved.late else badge


def day_in_a_sentence(game: str, day: date, result: Day | None) -> str:
    """Give a day's date, the level of a game's deal for it, and how that went."""
    when, how = f"{day:%a} {day.day} {day:%B}", result.in_words if result else "not played"
    return f"{when}, {level}: {how}." if (level := level_of_day(game, day)) else f"{when}: {how}."


def _runs(zones: dict[date, int | None]) -> list[list[date]]:
    """Part some days into runs. A day that was skipped by flying west over the date line breaks none."""
    runs: list[list[date]] = []
    for day in sorted(zones):
        if runs and _follows(day, zones[day], last := runs[-1][-1], zones[last]):
            runs[-1].append(day)
        else:
            runs.append([day])
    return runs


def _follows(day: date, zone: int | None, last_day: date, last_zone: int | None) -> bool:
    flew = zone is not None and last_zone is not None and zone - last_zone >= _ACROSS_THE_DATE_LINE
    return day - last_day <= _A_DAY * (1 + flew)
