"""Every feature through each interface that has it, beside version 1.0.0 in the same run.

python -m scripts.benchmarks.features PEERS [PART ...]

PEERS is the bin folder of an environment with Dnieper 1.0.0 in it. "Small" is a history of 20 games and a
deal of Dnieper. "Large" is 10,000 games and, for the solver, a deal of The Nation. It prints the table of
docs/speed.md.
"""

import json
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
from dnieper_tui.play.transfer.export import export_lines
from scripts.benchmarks.sample_history import by_hints, make_history
from scripts.benchmarks.timing import SIZE, answer, start_up, until_seen
from tests.support.gestures import typed
from tests.support.window import DNIEPER, RIGHT, Window

HISTORIES = {"small": 20, "large": 10_000}
SOLVED = {"small": "dnieper", "large": "nation"}
FIRST_DEAL, TURNS, TURNS_OF_SLOW_WORK = 930_001, 5, 2
OLD, NEW = "1.0.0", "now"


class Timings:
    def __init__(self, folder, programs):
        self.folder, self.programs = folder, programs
        self.seconds = defaultdict(lambda: defaultdict(list))

    def turns(self, count):
        """The two programs take turns, so that both meet the same machine."""
        for turn in range(count):
            for size in HISTORIES:
                for version, program in self.programs.items():
                    yield Turn(self, FIRST_DEAL + turn, size, version, program)

    def table(self):
        yield "| Feature | Interface | Small | × 1.0.0 | Large | × 1.0.0 |\n|---|---|---|---|---|---|"
        for row, times in self.seconds.items():
            cells = list(row)
            for size in HISTORIES:
                now, before = median(times[size, NEW]), times[size, OLD]
                shown = f"{now:.1f} s" if now >= 1 else f"{1000 * now:.{1 if now < 0.01 else 0}f} ms"
                cells += [shown, f"{now / median(before):.2f}" if any(before) and median(before) else ""]
            yield f"| {' | '.join(cells)} |"


class Turn:
    def __init__(self, timings, deal, size, version, program):
        self.deal, self.size, self.program, self.is_new = deal, size, program, version == NEW
        self.home, self.export = timings.folder / f"{size}-{version}", timings.folder / f"{size}.jsonl"
        self.note = lambda feature, interface, seconds: timings.seconds[feature, interface][
            size, version
        ].append(seconds)

    def run(self, *words, home=None, feature=None):
        began, variables = monotonic(), os.environ | {"DNIEPER_HOME": str(home or self.home)}
        if not self.is_new:
            variables.pop("PYTHONPATH", None)
        subprocess.run(
            [*self.program, *map(str, words)], env=variables, check=True, capture_output=True, input=b""
        )
        if feature:
            self.note(f"`{feature}`", "command", monotonic() - began)

    def window(self, *words):
        variables = {} if self.is_new else {"PYTHONPATH": ""}
        return Window(*self.program, *words, size=SIZE, DNIEPER_HOME=self.home, **variables)

    def until(self, window, keys, marker, feature, interface):
        before, pressed = len(window.output), monotonic()
        window.type(keys)
        self.note(feature, interface, until_seen(window, marker, before) - pressed)
        window.quiet(0.15)


def in_format_1(line):
    record = json.loads(line)
    return json.dumps(record | {"format": 1, "grade": None, "daily": False})


def locked_seconds(home, work):
    """How long another window could not have saved, tried every 10 ms until the work is done."""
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
    for size, games in HISTORIES.items():
        make_history(timings.folder / size, games, days=1500)
        lines = export_lines(timings.folder / size, lambda *_: None)
        (timings.folder / f"{size}.jsonl").write_text("".join(f"{in_format_1(line)}\n" for line in lines))
    for turn in timings.turns(TURNS_OF_SLOW_WORK):
        shutil.rmtree(turn.home, ignore_errors=True)
        turn.run("stats")
        with ThreadPoolExecutor() as beside:
            importing = beside.submit(turn.run, "import", turn.export, feature="import")
            turn.note("`import`, holding the write lock", "command", locked_seconds(turn.home, importing))
        importing.result()
        for words in ("export", "export --csv", "games", "games --json", "stats"):
            turn.run(*words.split(), feature=words)
        if turn.is_new:
            (copy := timings.folder / "copy.db").unlink(missing_ok=True)
            turn.run("backup", copy, feature="backup")
            turn.run("restore", copy, home=timings.folder / "restored", feature="restore")


def commands(timings):
    for turn in timings.turns(TURNS):
        game = SOLVED[turn.size]
        moves = " ".join(map(str, by_hints(GAMES[game], turn.deal).moves))
        for words in ("show", "hint", "solve", *(["solve --short"] if turn.is_new else [])):
            turn.run(*words.split(), game, "--deal", turn.deal, feature=words)
        turn.run(
            "autoplay",
            "dnieper" if turn.size == "small" else "dnipro",
            "--deals",
            f"{turn.deal}-{turn.deal}",
            feature="autoplay",
        )
        if turn.is_new:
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
            if turn.is_new:
                turn.note("Draw on", "board", answer(window, "e")[0])
                turn.until(window, "t", "seen", "Stock list", "board")
            for keys, marker, feature in SCREENS + (NEW_SCREENS if turn.is_new else []):
                turn.until(window, keys, marker, feature, "board")


SCREENS = [
    ("l", "Start", "Replay"),
    ("g", "Result", "Games"),
    ("s", "Recent results", "Statistics"),
    (RIGHT, "Winning times", "Charts"),
    ("o", "Auto-play", "Settings"),
]
NEW_SCREENS = [("#", "first try", "Calendar"), ("n", "Today", "Home"), ("z", "better move", "Puzzle")]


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
    if len(sys.argv) < 2:
        sys.exit(f"{__doc__}\nParts: {' '.join(PARTS)}. Without the first, there is no history.")
    with tempfile.TemporaryDirectory() as scratch:
        timed = Timings(Path(scratch), {NEW: DNIEPER, OLD: (Path(sys.argv[1]).absolute() / "dnieper",)})
        for chosen in sys.argv[2:] or PARTS:
            PARTS[chosen](timed)
        print(*timed.table(), sep="\n")
