"""Skill with the luck taken out: wins beside the coach's on the same deals, and kinds of mistake."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ...engine.words import counted
from ...solver.results.judgement import KIND_NAMES
from ...storage.stores.results import Reviewed

_GAMES_A_PERIOD = 10
_NAMES = {str(kind): name for kind, name in KIND_NAMES.items()}


@dataclass(frozen=True)
class Skill:
    """The player's wins beside the coach's, and the player's mistakes, over some reviewed games.

    >>> won_by_both = Reviewed(won=True, coach_won=True, mistakes=["passed"])
    >>> against_the_coach(Skill.of([won_by_both]))
    'On the same deal you won 1, and the coach 1.'
    """

    games: int
    compared: int  # those whose deal the coach has played too
    won: int  # of those compared
    coach_won: int
    mistakes: Counter[str | None]  # by kind; None where no cause was found

    @classmethod
    def of(cls, games: Sequence[Reviewed]) -> "Skill":
        compared = [each for each in games if each.coach_won is not None]
        return cls(
            games=len(games),
            compared=len(compared),
            won=sum(each.won for each in compared),
            coach_won=sum(bool(each.coach_won) for each in compared),
            mistakes=Counter(kind if kind in _NAMES else None for each in games for kind in each.mistakes),
        )

    @property
    def kinds(self) -> list[str | None]:
        """The kinds of mistake that were made, commonest first, and those with no cause last."""
        return sorted(self.mistakes, key=lambda kind: (kind is None, -self.mistakes[kind]))

    def as_record(self) -> dict[str, Any]:
        kinds = {kind or "other": count for kind, count in self.mistakes.most_common()}
        return {
            "reviewed": self.games,
            "compared": self.compared,
            "won": self.won,
            "coach_won": self.coach_won,
            "mistakes": kinds,
        }


def against_the_coach(skill: Skill) -> str:
    if not skill.compared:
        return "The coach has played none of these deals yet."
    deals = "the same deal" if skill.compared == 1 else f"the same {skill.compared:,} deals"
    said = f"On {deals} you won {skill.won:,}, and the coach {skill.coach_won:,}."
    if waiting := skill.games - skill.compared:
        return f"{said} It has yet to play {waiting:,} more."
    return said


def commonest_mistakes(skill: Skill) -> str:
    kinds = [f"{_NAMES[kind]} ({count:,})" for kind, count in skill.mistakes.most_common() if kind]
    found = f"{counted(skill.mistakes.total(), 'mistake')} in {counted(skill.games, 'reviewed game')}"
    return f"{found}: {'; '.join(kinds)}." if kinds else f"{found}."


def skill_table(games: Sequence[Reviewed], periods: int) -> list[list[str]]:
    """Return rows of wins and mistakes under their heads: in all, and by ten games from the latest."""
    columns = {f"All {len(games):,}": Skill.of(games)}
    starts = range(0, len(games), _GAMES_A_PERIOD) if len(games) > _GAMES_A_PERIOD else range(0)
    for start in starts[:periods]:
        period = games[start : start + _GAMES_A_PERIOD]
        columns[f"{start + 1}-{start + len(period)}" if start else f"Last {len(period)}"] = Skill.of(period)
    skills = list(columns.values())
    rows = [
        ["Games", *columns],
        ["You won", *(f"{each.won:,}/{each.compared:,}" for each in skills)],
        ["The coach won", *(f"{each.coach_won:,}/{each.compared:,}" for each in skills)],
        ["Mistakes a game", *(f"{each.mistakes.total() / each.games:.1f}" for each in skills)],
    ]
    for kind in skills[0].kinds:
        name = _NAMES[kind] if kind else "No cause found"
        rows.append([f"  {name}", *(f"{each.mistakes[kind]:,}" for each in skills)])
    return rows
