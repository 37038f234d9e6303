"""What is said about a sitting: its tally on the top line, and its summary at the end."""

from collections import Counter

from ...engine.words import counted
from ...solver.results.puzzle_words import GOAL_NAMES
from .sitting import PUZZLES_A_SITTING, Result, Round, Sitting

_MARKS: dict[Result | None, str] = {"solved": "●", "missed": "✕", None: "-"}
_TO_COME = "○"


def marks(sitting: Sitting, is_over: bool) -> str:
    """Give a mark for each puzzle: solved, missed, skipped, or still to come."""
    rounds = (each for each in sitting.rounds if each.result or is_over or each is not sitting.rounds[-1])
    return "".join(_MARKS[each.result] for each in rounds).ljust(PUZZLES_A_SITTING, _TO_COME)


def headline(sitting: Sitting) -> str:
    solved, tried = _count(sitting, "solved"), PUZZLES_A_SITTING - _count(sitting, None)
    if not tried:
        return f"All {PUZZLES_A_SITTING} skipped"
    if solved == PUZZLES_A_SITTING:
        return f"All {solved} solved at the first try"
    return f"{solved} of {tried} solved at the first try" if solved else "None at the first try, this time"


def results(sitting: Sitting) -> tuple[str, ...]:
    """List what was solved and missed, and count the rest. An idea that was not told stays a secret."""
    alike = Counter(_row(each) for each in sitting.rounds if each.result)
    rows = [row if count == 1 else f"{row} ({count} puzzles)" for row, count in alike.items()]
    if rows and (skipped := _count(sitting, None)):
        rows.append(f"Skipped: {counted(skipped, 'puzzle')}")
    return tuple(rows)


def _row(asked: Round) -> str:
    name, level = asked.idea_name or GOAL_NAMES[asked.puzzle.goal], asked.puzzle.level
    what = f"{name}, level {level}" if level else name
    return f"Solved: {what}" if asked.result == "solved" else f"Missed: {what}"


def outlook(sitting: Sitting) -> tuple[str, ...]:
    """Say what level comes next, how many puzzles come back tomorrow, and how many are still due."""
    level, missed = sitting.level, _count(sitting, "missed")
    if level == sitting.first_level:
        facts = [f"Next: level {level}"]
    else:
        facts = [f"Up to level {level}" if level > sitting.first_level else f"Back to level {level}"]
    if missed:
        facts.append("1 comes back tomorrow" if missed == 1 else f"{missed} come back tomorrow")
    if sitting.due:
        facts.append(f"{sitting.due:,} still due")
    return tuple(facts)


def _count(sitting: Sitting, result: Result | None) -> int:
    return sum(each.result == result for each in sitting.rounds)
