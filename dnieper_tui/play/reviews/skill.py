"""Skill with the luck taken out: wins beside the coach's on the same deals, mistakes, and a habit."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from ...engine.words import counted
from ...solver.results.judgement import HABITS, KIND_NAMES, Kind
from ...storage.stores.results import Reviewed

NONE_REVIEWED = "Skill is worked out from finished games, once they are reviewed."
_GAMES_A_PERIOD = 10
_NAMES = {str(kind): name for kind, name in KIND_NAMES.items()}
_RECENT_GAMES = 20
_FEWEST_GAMES, _FEWEST_WITH_THE_MISTAKE = 5, 3  # Any fewer could be chance.
_WEIGHT_IN_A_LOSS = 3  # of a mistake, where one in a win weighs 1


def won_by_hints(game: Reviewed) -> bool:
    """Tell whether a game was won after moves were shown. Which of them were followed is not stored."""
    return game.won and ("hint" in game.aids or "demonstration" in game.aids)


@dataclass(frozen=True)
class Skill:
    """The player's wins beside the coach's, and the player's mistakes, over some reviewed games.

    A win after the coach's warning is the player's own, because the player still chose every move.

    >>> own, hinted = Reviewed(True, True, ["passed"]), Reviewed(True, True, [], aids="hint")
    >>> against_the_coach(Skill.of([own, hinted]))
    'On the same 2 deals you won 1, and the coach 2. You won 1 more with hints.'
    """

    games: int
    own_games: int  # those that hints did not win
    compared: int  # those whose deal the coach has played too
    # These four are of those compared.
    won: int
    won_after_a_warning: int  # among `won`
    won_with_hints: int  # besides `won`
    coach_won: int
    mistakes: Counter[str | None]  # in `own_games`, by kind; None where no cause was found

    @classmethod
    def of(cls, games: Sequence[Reviewed]) -> "Skill":
        own = [each for each in games if not won_by_hints(each)]
        compared = [each for each in games if each.coach_won is not None]
        wins = [each for each in own if each.won and each.coach_won is not None]
        return cls(
            games=len(games),
            own_games=len(own),
            compared=len(compared),
            won=len(wins),
            won_after_a_warning=sum("coach" in each.aids for each in wins),
            won_with_hints=sum(each.won for each in compared) - len(wins),
            coach_won=sum(bool(each.coach_won) for each in compared),
            mistakes=Counter(kind if kind in _NAMES else None for each in own for kind in each.mistakes),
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
            "won_with_hints": self.won_with_hints,
            "coach_won": self.coach_won,
            "mistakes": kinds,
        }


class Habit(NamedTuple):
    """A habit that a player has yet to learn, with the recent games that show it."""

    kind: Kind  # of the mistake that it avoids
    games: int  # that had the mistake
    lost: int  # of those
    among: int

    @property
    def advice(self) -> str:
        return HABITS[self.kind]

    @property
    def evidence(self) -> str:
        said = f"{KIND_NAMES[self.kind]}: in {self.games} of your last {self.among} games"
        return f"{said}, {self.lost} of them lost." if self.lost else f"{said}."

    @property
    def in_words(self) -> list[str]:
        return [f"The habit to work on: {self.advice}", self.evidence]


def costliest_habit(games: Sequence[Reviewed]) -> Habit | None:
    """Find the habit whose mistakes cost most in the latest games, which come first. It needs evidence.

    >>> costliest_habit([Reviewed(False, True, ["passed"])] * 3 + [Reviewed(True, True, [])] * 2).evidence
    'Passed a card: in 3 of your last 5 games, 3 of them lost.'
    """
    recent = games[:_RECENT_GAMES]
    # Of two that cost the same, the one that was made last is met first, and wins.
    costs: Counter[str | None] = Counter()
    for game in recent:
        for made in game.mistakes:
            costs[made] += 1 if game.won else _WEIGHT_IN_A_LOSS
    known = {str(kind): kind for kind in HABITS}
    for made, _ in costs.most_common() if len(recent) >= _FEWEST_GAMES else ():
        with_it = [game for game in recent if made in game.mistakes]
        if made in known and len(with_it) >= _FEWEST_WITH_THE_MISTAKE:
            return Habit(known[made], len(with_it), sum(not game.won for game in with_it), len(recent))
    return None


def against_the_coach(skill: Skill) -> str:
    if not skill.compared:
        return "The coach has played none of these deals yet."
    deals = "the same deal" if skill.compared == 1 else f"the same {skill.compared:,} deals"
    said = [f"On {deals} you won {skill.won:,}, and the coach {skill.coach_won:,}."]
    if waiting := skill.games - skill.compared:
        said.append(f"It has yet to play {waiting:,} more.")
    if skill.won_after_a_warning:
        said.append(f"It warned you in {skill.won_after_a_warning:,} of your wins.")
    if skill.won_with_hints:
        said.append(f"You won {skill.won_with_hints:,} more with hints.")
    return " ".join(said)


def skill_in_words(games: Sequence[Reviewed]) -> list[str]:
    """Say line by line what the Skill page shows, and what to type for puzzles on its habit."""
    if not games:
        return [NONE_REVIEWED]
    skill = Skill.of(games)
    said = [against_the_coach(skill)]
    if skill.own_games:
        kinds = [f"{_NAMES[kind]} ({count:,})" for kind, count in skill.mistakes.most_common() if kind]
        found = f"{counted(skill.mistakes.total(), 'mistake')} in {counted(skill.own_games, 'reviewed game')}"
        said.append(f"{found}: {'; '.join(kinds)}." if kinds else f"{found}.")
    if habit := costliest_habit(games):
        said += [*habit.in_words, f"Type z {habit.kind} for puzzles on it."]
    return said


def skill_table(games: Sequence[Reviewed], periods: int, in_all: Skill) -> list[list[str]]:
    """Return rows of wins and mistakes under their heads: in all, and by ten games from the latest."""
    columns = {f"All {len(games):,}": in_all}
    starts = range(0, len(games), _GAMES_A_PERIOD) if len(games) > _GAMES_A_PERIOD else range(0)
    for start in starts[:periods]:
        period = games[start : start + _GAMES_A_PERIOD]
        columns[f"{start + 1}-{start + len(period)}" if start else f"Last {len(period)}"] = Skill.of(period)
    skills = list(columns.values())

    def wins(name: str, counts: list[int]) -> list[str]:
        pairs = zip(counts, skills, strict=True)
        return [name, *(f"{count:,}/{each.compared:,}" if each.compared else "-" for count, each in pairs)]

    rows = [["Games", *columns]]
    if in_all.compared:
        rows.append(wins("You won", [each.won for each in skills]))
        if in_all.won_with_hints:
            rows.append(wins("Hints won", [each.won_with_hints for each in skills]))
        rows.append(wins("The coach won", [each.coach_won for each in skills]))
    if in_all.own_games:
        rates = (
            f"{each.mistakes.total() / each.own_games:.1f}" if each.own_games else "-" for each in skills
        )
        rows.append(["Mistakes a game", *rates])
    for kind in in_all.kinds:
        name = _NAMES[kind] if kind else "No cause found"
        rows.append([f"  {name}", *(f"{each.mistakes[kind]:,}" for each in skills)])
    return rows
