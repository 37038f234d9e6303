"""The statistics as rows of words, for the screen and the command line alike."""

from datetime import datetime

from ...engine.catalogue import GAMES, option_words, title
from ...engine.words import counted
from ..clock import clock_face
from .statistics import Scope, Statistics

RESULT_WORDS = {"playing": "unfinished", "won": "won", "lost": "lost", "abandoned": "given up"}


def whole_percent(rate: float) -> int:
    """Round a rate to a percentage that is 100 only for every game, and 0 only for none."""
    return round(100 * rate) if rate in (0, 1) else min(max(round(100 * rate), 1), 99)


def percent(rate: float | None) -> str:
    return "-" if rate is None else f"{whole_percent(rate)}%"


def summary_table(statistics: Statistics, scope: Scope) -> list[list[str]]:
    """Give a row of heads, the total, and then a row for each game or for each set of one game's rules."""
    if scope.game:
        scopes = {GAMES[scope.game].name: scope._replace(options=None)} | {
            "  " + " · ".join(option_words(rules)): part
            for rules, part in statistics.rule_sets(scope)
            if rules.options
        }
    else:
        scopes = {"All games": scope} | {
            "  " + rules.name: scope._replace(game=game) for game, rules in GAMES.items()
        }
    rows = [["", "Won", "Lost", "Given up", "Unfinished", "Win rate", "Streak", "Best"]]
    for name, part in scopes.items():
        tally = statistics.tally(part)
        # Streaks are kept overall and for each game.
        streaks = statistics.current_and_best(part.game) if part == Scope(part.game) else ()
        counts = [f"{count:,}" for count in (tally.won, tally.lost, tally.abandoned, tally.playing)]
        rows.append(
            [name, *counts, percent(tally.win_rate), *([f"{each:,}" for each in streaks] or ["", ""])]
        )
    return rows


def summary_notes(statistics: Statistics, scope: Scope) -> list[str]:
    tally, notes = statistics.tally(scope), []
    if tally.finished:
        share = f"{percent(tally.winnable_rate)}, {tally.won:,} of {tally.won + tally.missed:,}"
        if tally.unsolved:
            share = f"not known yet ({counted(tally.unsolved, 'deal')} to solve)"
        notes.append(f"Won, of deals that could be won: {share}")
        notes.append(f"Clean wins, with no aids: {tally.clean:,} of {tally.won:,}")
    if tally.bank is not None:
        notes.append(f"Vegas bank: {tally.bank:+,}")
    if statistics.since:
        notes.append(f"Counted from {datetime.fromtimestamp(statistics.reset_at):%Y-%m-%d %H:%M}")
    return notes


def records_table(statistics: Statistics, scope: Scope) -> list[list[str]]:
    rows = [["Rules", "Best of", "Time", "Moves", "Score"]]
    for rules, narrowed in statistics.rule_sets(scope):
        for clean in (False, True):
            if best := statistics.records(narrowed, clean):
                scores = [
                    f"{score:,} Vegas" if kind == "vegas" else f"{score:,}"
                    for kind, score in sorted(best.scores.items())
                ]
                facts = [clock_face(best.seconds), f"{best.moves:,}", ", ".join(scores) or "-"]
                rows.append(["" if clean else title(rules), "clean wins" if clean else "all wins", *facts])
    return rows
