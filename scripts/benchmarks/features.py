"""Time every feature through each interface that has it, and print the table of docs/internals/speed.md.

    python -m scripts.benchmarks.features [PART ...]

"Small" is a history of 20 games and a deal of Dnieper. "Large" is 10,000 games and, for the solver, a deal of
The Nation.
"""

import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from pathlib import Path
from statistics import median
from time import monotonic

from dnieper_tui.engine.catalogue import GAMES
from scripts.benchmarks.sample_history import by_hints, make_history
from scripts.benchmarks.timing import SIZE, answer, start_up, until_seen
from tests.support.gestures import typed
from tests.support.window import DNIEPER, RIGHT, Window

HISTORIES = {"small": 20, "large": 10_000}
SOLVED = {"small": "dnieper", "large": "nation"}
FIRST_DEAL, TURNS, TURNS_OF_SLOW_WORK = 930_001, 5, 2


class Timings:
    def __init__(self, folder):
        self.folder = folder
        self.seconds = defaultdict(lambda: defaultdict(list))
        for size, games in HISTORIES.items():
            make_history(folder / size, games, days=1500)

    def turns(self, count):
        """The two sizes take turns, so that both meet the same machine."""
        for turn in range(count):
            for size in HISTORIES:
                yield Turn(self, FIRST_DEAL + turn, size)

    def table(self):
        yield "| Feature | Interface | Small | Large |\n|---|---|---|---|"
        for row, times in self.seconds.items():
            usual = (median(times[size]) for size in HISTORIES)
            cells = (f"{s:.1f} s" if s >= 1 else f"{1000 * s:.{1 if s < 0.01 else 0}f} ms" for s in usual)
            yield f"| {' | '.join([*row, *cells])} |"


class Turn:
    def __init__(self, timings, deal, size):
        self.deal, self.size, self.home, self._seconds = deal, size, timings.folder / size, timings.seconds

    def note(self, feature, interface, seconds):
        self._seconds[feature, interface][self.size].append(seconds)

    def run(self, *words, home=None, feature=None):
        began, variables = monotonic(), os.environ | {"DNIEPER_HOME": str(home or self.home)}
        subprocess.run(
            [*DNIEPER, *map(str, words)], env=variables, check=True, capture_output=True, input=b""
        )
        if feature:
            self.note(f"`{feature}`", "command", monotonic() - began)

    def window(self, *words):
        return Window(*DNIEPER, *words, size=SIZE, DNIEPER_HOME=self.home)

    def until(self, window, keys, marker, feature, interface):
        before, pressed = len(window.output), monotonic()
        window.type(keys)
        self.note(feature, interface, until_seen(window, marker, before) - pressed)
        window.quiet(0.15)


def locked_seconds(home, work):
    """Measure how long another window could not have saved, trying every 10 ms until the work is done."""
    locked, last = 0.0, monotonic()
    with closing(sqlite3.connect(home / "dnieper.db", timeout=0, isolation_level=None)) as connection:
        while not wait([work], 0.01).done:
            try:
                connection.executescript("BEGIN IMMEDIATE; ROLLBACK")
            except sqlite3.OperationalError:
                locked += monotonic() - last
            last = monotonic()
    return locked


def transfers(timings):
    export, copy, other = (timings.folder / name for name in ("games.jsonl", "copy.db", "other"))
    for turn in timings.turns(TURNS_OF_SLOW_WORK):
        turn.run("export", "--output", export, feature="export")
        shutil.rmtree(other, ignore_errors=True)
        turn.run("stats", home=other)
        with ThreadPoolExecutor() as beside:
            importing = beside.submit(turn.run, "import", export, home=other, feature="import")
            turn.note("`import`, holding the write lock", "command", locked_seconds(other, importing))
        importing.result()
        for words in ("export --csv", "games", "games --json", "stats"):
            turn.run(*words.split(), feature=words)
        copy.unlink(missing_ok=True)
        turn.run("backup", copy, feature="backup")
        turn.run("restore", copy, home=other, feature="restore")
        with (other / "dnieper.db").open("r+b") as file:
            file.write(b"damage")
        turn.run("rescue", home=other, feature="rescue")


def commands(timings):
    for turn in timings.turns(TURNS):
        game = SOLVED[turn.size]
        moves = " ".join(map(str, by_hints(GAMES[game], turn.deal).moves))
        for words in ("show", "hint", "solve", "solve --short"):
            turn.run(*words.split(), game, "--deal", turn.deal, feature=words)
        turn.run(
            "autoplay",
            "dnieper" if turn.size == "small" else "dnipro",
            "--deals",
            f"{turn.deal}-{turn.deal}",
            feature="autoplay",
        )
        turn.run("review", game, "--deal", turn.deal, "--moves", moves, feature="review")


def board(timings):
    for turn in timings.turns(TURNS):
        game = by_hints(GAMES["dnieper"], turn.deal, limit=30)
        with turn.window("play", "dnieper", "--deal", turn.deal) as window:
            turn.note("Start", "board", start_up(window, "Quit"))
            window.quiet()
            for keys in typed(game):
                if keys != "d":
                    window.type(keys[:-1])
                    window.quiet(0.05)
                turn.note(
                    "Draw" if keys == "d" else "Move, to its first frame",
                    "board",
                    first_frame(window, keys[-1]),
                )
            turn.note("Undo", "board", first_frame(window, "u"))
            turn.until(window, "dh", ": ", "Hint, asked at once", "board")
            turn.until(window, "v", "going by", "Verdict", "board")
            turn.note("Draw on", "board", answer(window, "e")[0])
            turn.until(window, "t", "Waste:", "Stock list", "board")
            for keys, marker, feature in SCREENS:
                # A small history has too few wins for the charts.
                words = marker[turn.size] if isinstance(marker, dict) else marker
                turn.until(window, keys, words, feature, "board")


SCREENS = [
    ("l", "Start", "Replay"),
    ("g", "Result", "Games"),
    ("s", "Recent results", "Statistics"),
    (RIGHT, {"small": "Best of", "large": "Winning times"}, "Next page of statistics"),
    ("o", "Auto-play", "Settings"),
    ("#", "first try", "Calendar"),
    ("n", "Today", "Home"),
    ("z", "1 of 5", "First puzzle"),
    ("\t", "Puzzle 2", "Next puzzle, asked at once"),
]


def first_frame(window, key):
    pressed = monotonic()
    window.type(key)
    assert window.listen(30), window.text
    painted = monotonic()
    window.quiet(0.05)
    return painted - pressed


def plain(timings):
    for turn in timings.turns(TURNS):
        game = by_hints(GAMES["dnieper"], turn.deal + TURNS, limit=12)
        with turn.window("play", "dnieper", "--deal", turn.deal + TURNS, "--plain") as window:
            turn.note("Start", "`--plain`", start_up(window, ">"))
            lines = [(str(move), "Draw or move") for move in game.moves]
            for line, feature in [*lines, ("h", "Hint"), ("v", "Verdict"), ("s", "Statistics")]:
                turn.until(window, f"{line}\n", ">", feature, "`--plain`")


PARTS = {part.__name__: part for part in (transfers, commands, board, plain)}

if __name__ == "__main__":
    if not PARTS.keys() >= set(sys.argv[1:]):
        sys.exit(f"{__doc__}\nParts: {' '.join(PARTS)}")
    with tempfile.TemporaryDirectory() as scratch:
        timed = Timings(Path(scratch))
        for chosen in sys.argv[1:] or PARTS:
            PARTS[chosen](timed)
        print(*timed.table(), sep="\n")
