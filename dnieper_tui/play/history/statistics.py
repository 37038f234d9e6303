"""Wins, losses, streaks and records."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from ...engine.catalogue import GAMES
from ...engine.rules.base import Rules
from ...storage.stores.results import Group, Reviewed, Scope
from ...storage.stores.streaks import Streak
from ..library import Library, SavedGame
from ..saving import stored_rules

DEAL_KINDS = ("random", "winnable", "easy", "medium", "hard", "daily")
_RECORDS = {"time": "fastest win", "moves": "shortest win", "score": "highest-scoring win"}
_CLEAN_RECORDS = {
    "time": "fastest clean win",
    "moves": "shortest clean win",
    "score": "highest-scoring clean win",
}
__all__ = ["DEAL_KINDS", "Bests", "Reviewed", "Scope", "Statistics", "Streak", "Tally", "new_records"]


@dataclass(frozen=True)
class Tally:
    won: int
    lost: int
    abandoned: int
    playing: int
    clean: int  # of those won
    missed: int  # lost or given up, on a deal that could be won
    unsolved: int  # lost or given up, on a deal that the solver has yet to try
    bank: int | None  # None with no Vegas games

    @property
    def finished(self) -> int:
        return self.won + self.lost + self.abandoned

    @property
    def win_rate(self) -> float | None:
        return self.won / self.finished if self.finished else None

    @property
    def winnable_rate(self) -> float | None:
        """This is the share won of the deals that are known to be winnable."""
        return self.won / (self.won + self.missed) if self.won + self.missed else None


class Bests(NamedTuple):
    """The records among some wins with the same rules."""

    seconds: float
    moves: int
    scores: dict[str, int]  # by scoring


def _bests(groups: Iterable[Group], clean: bool) -> Bests | None:
    wins = [group for group in groups if group.status == "won" and (group.clean or not clean)]
    if not wins:
        return None
    scores = {group.scoring: group.best_score for group in sorted(wins, key=lambda group: group.best_score)}
    scores.pop("none", None)
    return Bests(min(each.fewest_seconds for each in wins), min(each.fewest_moves for each in wins), scores)


class Statistics:
    """The results since the last reset. Totals are read once, so make a new one to see new results."""

    def __init__(self, library: Library) -> None:
        self._results = library.results
        self.since, self.reset_at, _ = library.results.reset()

    @cached_property
    def _groups(self) -> list[Group]:
        return self._results.groups(Scope(since=self.since))

    def _within(self, scope: Scope) -> list[Group]:
        return [
            group
            for group in self._groups
            if scope.game in (None, group.game)
            and scope.options in (None, group.options)
            and scope.deals in (None, group.grade, "winnable" if group.grade else "random")
        ]

    def tally(self, scope: Scope) -> Tally:
        groups = self._within(scope)
        counts: Counter[str] = Counter()
        for group in groups:
            counts[group.status] += group.games
            if group.status in ("lost", "abandoned"):
                counts[group.verdict or "unsolved"] += group.games
        vegas = [group.total_score for group in groups if group.scoring == "vegas"]
        return Tally(
            won=counts["won"],
            lost=counts["lost"],
            abandoned=counts["abandoned"],
            playing=counts["playing"],
            clean=sum(group.games for group in groups if group.status == "won" and group.clean),
            missed=counts["winnable"],
            unsolved=counts["unsolved"],
            bank=sum(vegas) if vegas else None,
        )

    def games_played(self, scope: Scope) -> list[str]:
        played = {group.game for group in self._within(scope)}
        return [game for game in GAMES if game in played]

    def deal_kinds(self, scope: Scope) -> list[str]:
        """List the kinds of deal that pick out some of a scope's games: neither none of them, nor all."""
        grades = {group.grade or "random" for group in self._within(scope)}
        if "random" in grades and len(grades) > 2:
            grades.add("winnable")
        return [kind for kind in DEAL_KINDS if kind in grades] if len(grades) > 1 else []

    def rule_sets(self, scope: Scope) -> list[tuple[Rules, Scope]]:
        """List each set of rules that has been played, with the scope that narrows to it."""
        sets = {
            scope._replace(game=group.game, options=group.options): rules
            for group in self._within(scope)
            if (rules := stored_rules(group.game, group.options, group.scoring))
        }
        return [(rules, narrowed) for narrowed, rules in sets.items()]

    def records(self, scope: Scope, clean: bool) -> Bests | None:
        """Give the records within a scope from `rule_sets`, among all wins or only clean ones."""
        return _bests(self._within(scope), clean)

    def streaks(self, game: str | None, count: int = 1) -> list[Streak]:
        """List the longest few streaks, and the open one."""
        return self._results.longest_streaks(Scope(game, since=self.since), count)

    def current_and_best(self, game: str | None) -> tuple[int, int]:
        found = self.streaks(game)
        return sum(each.length for each in found if each.open), found[0].length if found else 0

    def recent(self, scope: Scope, count: int) -> list[str]:
        """List the last few results, oldest first."""
        return [status for status, _ in self._results.latest(scope._replace(since=self.since), count)]

    def wins_over_time(self, scope: Scope) -> list[tuple[bool, str]]:
        """List every result, oldest first, as whether it was a win and its date."""
        return [
            (status == "won", day) for status, day in self._results.latest(scope._replace(since=self.since))
        ]

    def winning_times(self, scope: Scope) -> Counter[int]:
        return self._results.winning_times(scope._replace(since=self.since))

    def reviewed(self, scope: Scope) -> list[Reviewed]:
        """List the results that have been reviewed, newest first."""
        return self._results.reviewed(scope._replace(since=self.since))


class Records(NamedTuple):
    """The records that a win has set, in words."""

    beaten: list[str]
    first: str = ""  # says so, if it is the first win of its kind


def new_records(library: Library, saved: SavedGame) -> Records:
    if saved.practice:
        return Records([])
    scope = Scope(saved.game, saved.options, since=library.results.reset().counted_from)
    others = library.results.groups(scope, without=saved.id)
    records: dict[str, str] = {}
    for clean in (False, True) if saved.clean else (False,):
        if not (best := _bests(others, clean)):
            first = "Your first clean win with these rules" if clean else "Your first win with these rules"
            return Records(list(records.values()), first)
        settings, names = library.settings, _CLEAN_RECORDS if clean else _RECORDS
        beaten = {
            "time": settings.show_clock and int(saved.seconds) < int(best.seconds),
            "moves": saved.move_count < best.moves,
            "score": settings.show_score and saved.score > best.scores.get(saved.scoring, saved.score),
        }
        # A record among all wins is one among clean wins too, and is told once.
        records = {measure: names[measure] for measure, is_new in beaten.items() if is_new} | records
    return Records(list(records.values()))
