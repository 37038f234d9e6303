"""The statistics as rows of words, for the screen and the command line alike."""

from datetime import datetime

from ...engine.catalogue import GAMES, option_words, title
from ...engine.words import counted
from ..clock import clock_face
from .statistics import Scope, Statistics

RESULT_WORDS = {"playing": "unfinished", "won": "won", "lost": "lost", "abandoned": "given up"}
NO_GAMES = "No games to count yet."


def whole_percent(rate: float) -> int:
    """Round a rate to a percentage that is 100 only for every game, and 0 only for none."""
    return round(100 * rate) if rate in (0, 1) else min(max(round(100 * rate), 1), 99)


def rate_in_words(rate: float | None) -> str:
    return "-" if rate is None else f"{whole_percent(rate)}%"


def summary_table(statistics: Statistics, scope: Scope, brief: bool = False) -> list[list[str]]:
    """Give a row of heads, the total, and a row for each game played or else for each set of rules.

    A total that has one part stands alone, and with no games there are no rows at all.
    """
    if len(games := statistics.games_played(scope)) > 1:
        parts = {GAMES[game].name: scope._replace(game=game) for game in games}
    else:
        parts = {" · ".join(option_words(rules)): part for rules, part in statistics.rule_sets(scope)}
    if not games:
        return []
    scopes = {GAMES[scope.game].name if scope.game else "All games": scope}
    if len(parts) > 1:
        scopes |= {f"  {name}": part for name, part in parts.items()}
    # Streaks are kept only overall and for each game.
    streak_heads = ["Streak", "Best"] if scope == Scope(scope.game) else []
    unfinished, rate = ("Open", "Rate") if brief else ("Unfinished", "Win rate")
    rows = [["", "Won", "Lost", "Given up", unfinished, rate, *streak_heads]]
    for name, part in scopes.items():
        tally = statistics.tally(part)
        counts = [f"{count:,}" for count in (tally.won, tally.lost, tally.abandoned, tally.playing)]
        streaks = [""] * len(streak_heads)
        if part == Scope(part.game):
            streaks = [f"{each:,}" for each in statistics.current_and_best(part.game)]
        rows.append([name, *counts, rate_in_words(tally.win_rate), *streaks])
    return rows


def summary_notes(statistics: Statistics, scope: Scope) -> list[str]:
    tally, notes = statistics.tally(scope), []
    if tally.won:
        share = f"{rate_in_words(tally.winnable_rate)}, {tally.won:,} of {tally.won + tally.missed:,}"
        if tally.unsolved:
            share = f"not known yet ({counted(tally.unsolved, 'deal')} to solve)"
        notes.append(f"Won, of deals that could be won: {share}")
    if tally.clean:
        notes.append(f"Clean wins, with no aids: {tally.clean:,} of {tally.won:,}")
    if tally.bank is not None:
        notes.append(f"Vegas bank: {tally.bank:+,}")
    if statistics.since:
        notes.append(f"Counted from {datetime.fromtimestamp(statistics.reset_at):%Y-%m-%d %H:%M}")
    return notes


def records_table(statistics: Statistics, scope: Scope) -> list[list[str]]:
    """Give a row of heads and the records of each set of rules, or with no wins, no rows at all."""
    rows = []
    for rules, narrowed in statistics.rule_sets(scope):
        of_all, clean = statistics.records(narrowed, clean=False), statistics.records(narrowed, clean=True)
        # Where clean wins hold every record, one row tells them.
        kinds = {"clean wins": clean} if clean == of_all else {"all wins": of_all, "clean wins": clean}
        for place, (kind, best) in enumerate(kinds.items()):
            if best:
                scores = [
                    f"{score:,} Vegas" if scoring == "vegas" else f"{score:,}"
                    for scoring, score in sorted(best.scores.items())
                ]
                facts = [clock_face(best.seconds), f"{best.moves:,}", ", ".join(scores) or "-"]
                rows.append(["" if place else title(rules), kind, *facts])
    return [["Rules", "Best of", "Time", "Moves", "Score"], *rows] if rows else []
