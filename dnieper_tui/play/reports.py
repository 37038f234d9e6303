"""The statistics as rows of words, for the screen and the command line alike."""

from datetime import datetime
from itertools import accumulate, pairwise

from ..engine.catalogue import GAMES
from ..engine.game import Game
from ..engine.words import counted
from .clock import clock_face
from .session import Session
from .statistics import Scope, Statistics, new_records

RESULT_WORDS = {"playing": "unfinished", "won": "won", "lost": "lost", "abandoned": "given up"}


def percent(rate: float | None) -> str:
    if rate is None:
        return "-"
    # Only every game is 100%, and only none is 0%.
    return f"{rate:.0%}" if rate in (0, 1) else f"{min(max(rate, 0.01), 0.99):.0%}"


def summary_table(statistics: Statistics, scope: Scope) -> list[list[str]]:
    """Heads, then the total, then each game or, for one game, each set of its rules."""
    if scope.game:
        parts = statistics.rule_sets(scope)
        scopes = {GAMES[scope.game].name: scope._replace(options=None)} | {
            "  " + name.partition(" · ")[2]: part for name, part in parts.items() if " · " in name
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
        waiting = f" ({tally.unsolved:,} still to solve)" * bool(tally.unsolved)
        share = f"{percent(tally.winnable_rate)}, {tally.won:,} of {tally.won + tally.missed:,}"
        notes.append(f"Won, of deals that could be won: {'at most ' * bool(waiting)}{share}{waiting}")
        notes.append(f"Clean wins, with no aids: {tally.clean:,} of {counted(tally.won, 'win')}")
    if tally.bank is not None:
        notes.append(f"Vegas bank: {tally.bank:+,}")
    if statistics.since:
        notes.append(f"Counted from {datetime.fromtimestamp(statistics.reset_at):%Y-%m-%d %H:%M}")
    return notes


def records_table(statistics: Statistics, scope: Scope) -> list[list[str]]:
    rows = [["Rules", "Wins", "Time", "Moves", "Score"]]
    for name, rules in statistics.rule_sets(scope).items():
        for clean in (False, True):
            if best := statistics.records(rules, clean):
                scores = [
                    f"{score:,}" + " Vegas" * (kind == "vegas") for kind, score in sorted(best.scores.items())
                ]
                facts = [clock_face(best.seconds), f"{best.moves:,}", ", ".join(scores) or "-"]
                rows.append(["" if clean else name, "clean" if clean else "all", *facts])
    return rows


def finish_in_words(session: Session) -> str:
    """What sending the cards up would cost, if that wins; else nothing."""
    if session.over or not (moves := session.finish()):
        return ""
    rules = session.rules
    steps = list(pairwise(accumulate(moves, rules.after, initial=session.game.position)))
    redeals = sum(after.pass_number - before.pass_number for before, after in steps)
    cost = sum(max(0, rules.score(before) - rules.score(after)) for before, after in steps)
    price = f" with {counted(redeals, 'redeal')}, for {counted(cost, 'point')}" if redeals else ""
    return f"The game can be finished{price}."


def win_in_words(session: Session) -> list[str]:
    saved = session.saved
    facts = [f"Time {clock_face(saved.seconds)}", f"Moves {saved.move_count}"]
    if session.rules.scoring != "none":
        facts.append(f"Score {saved.score}")
    if saved.practice:
        return ["   ".join(facts), "Practice: this win is not counted"]
    facts.append(f"Streak {Statistics(session.library).current_and_best(None)[0]}")
    records = [f"New record: {record}" for record in new_records(session)]
    return ["   ".join(facts), *["A clean win, with no aids"] * saved.clean, *records]


def dead_end_in_words(game: Game) -> str:
    return "No useful moves left" if game.rules.legal_moves(game.position) else "No moves left"
