"""Measure the speed of play in a real pseudo-terminal, beside other programs.

    python -m scripts.benchmarks.play PEERS [PART ...]

PEERS is the bin folder of an environment with usolitaire and soliterm in it.
"""

import os
import signal
import sys
import tempfile
from pathlib import Path
from statistics import median, quantiles
from time import monotonic, sleep

from dnieper_tui.engine.catalogue import GAMES
from dnieper_tui.storage.file.housekeeping import QUIET_SECONDS
from scripts.benchmarks.timing import (
    SIZE,
    answer,
    cpu_seconds,
    family,
    is_running,
    leave_a_game,
    megabytes,
    start_up,
)
from tests.support.gestures import typed
from tests.support.known_games import WINS, played
from tests.support.window import DNIEPER, RIGHT, Window

# The least that any program on these two libraries can do, if it saves each key before it shows it.
BARE = """
import gc, os
gc.disable()
import sqlalchemy, sqlalchemy.orm
from textual.app import App
from textual.widgets import Static

saved = sqlalchemy.create_engine(f"sqlite:///{os.environ['HOME']}/bare.db").raw_connection()
saved.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE IF NOT EXISTS t (a)")

class Bare(App):
    presses = 0
    def compose(self):
        yield Static("ready")
    def on_key(self):
        self.presses += 1
        saved.executescript("INSERT INTO t VALUES (1)")
        self.query_one(Static).update(str(self.presses), layout=False)

Bare().run()
"""


def ours(home):
    window = Window(*DNIEPER, size=SIZE, DNIEPER_HOME=home)
    start_up(window, "Quit")
    window.quiet()
    return window


def beside_peers(home, peers):
    leave_a_game(home, moves=" ".join(WINS["dnieper"][1].split()[:40]), deal=WINS["dnieper"][0])
    # Each program's command, the sign that its cards are on the screen, and its key to draw.
    programs = {
        "dnieper": (DNIEPER, "♠", "d"),
        "usolitaire": ([peers / "usolitaire"], "╬", "\x04"),
        "soliterm": ([peers / "soliterm", "--game", "klondike", "--no-animation", "--no-sync"], "Stock", "d"),
        "the libraries": ([sys.executable, "-c", BARE], "ready", "d"),
    }
    starts, work, draws = ({name: [] for name in programs} for _ in range(3))
    for turn in range(16):
        for name, (command, sign, key) in programs.items():
            with Window(*command, size=SIZE, DNIEPER_HOME=home, HOME=home) as window:
                started, used = start_up(window, sign), cpu_seconds([window.process.pid])
                window.quiet(0.3)
                if turn:  # The first turn fills the caches.
                    starts[name].append(started)
                    work[name].append(used)
                    draws[name] += [answer(window, key)[0] for _ in range(8)]
    for title, times in (("Start-up", starts), ("Its CPU", work), ("A draw", draws)):
        for name, each in times.items():
            ratio = median(each) / median(times["usolitaire"])
            print(f"{title:9} {name:13} {1000 * median(each):6.1f} ms  {ratio:.2f} x usolitaire")


def after_a_pause(home, _):
    leave_a_game(home)
    with ours(home) as window:
        times = []
        for _ in range(15):
            sleep(QUIET_SECONDS + 0.3)
            window.quiet(0.05)
            times.append((answer(window, "d")[0], answer(window, "d")[0]))
    first, second = map(median, zip(*times, strict=True))
    print(f"A draw after a pause: {1000 * first:.1f} ms, {first / second:.2f} x the next")


def bytes_a_move(home, _):
    deal, line = WINS["dnieper"]
    leave_a_game(home, deal=deal, motion=False, auto_finish=False)
    with ours(home) as window:
        sizes = [answer(window, keys)[1] for keys in typed(played(GAMES["dnieper"], deal, line))[1:-1]]
    usual, large = median(sizes) / 1000, quantiles(sizes, n=10)[-1] / 1000
    print(f"A move writes {usual:.1f} kB (median), {large:.1f} kB (90th percentile)")


def idling(home, _):
    leave_a_game(home)
    with ours(home) as window:
        for seconds in (5, 20):  # The first lets the coach finish.
            pids = family(window.process.pid)
            before, began = cpu_seconds(pids), monotonic()
            while monotonic() - began < seconds:
                window.listen(0.5)
        share = (cpu_seconds(pids) - before) / (monotonic() - began)
    print(f"Idle: {share:.2%} of a core, with the solver's process")


def long_game(home, _):
    """A long game and a new one take turns, so that both meet the same machine."""
    for name in ("long", "new"):
        leave_a_game(home / name)
    with ours(home / "long") as long:
        memory = {}
        for moves in range(101, 5002, 100):
            long.type("d" * 100)
            long.shows(f"Moves {moves} ")
            memory[moves - 1] = megabytes(long.process.pid)
        with ours(home / "new") as new:
            times = [(answer(new, "d")[0], answer(long, "d")[0]) for _ in range(45)]
    early, late = map(median, zip(*times, strict=True))
    print("Memory: " + ", ".join(f"{memory[moves]:.1f} MB at move {moves:,}" for moves in (100, 1000, 5000)))
    print(f"Move 5,000: {1000 * late:.1f} ms, {late / early:.2f} x the first moves")


def _cursor_key(window, solver, times):
    """Time a key that leaves the solver's process alone, and file it by whether that was busy throughout."""
    running, before = is_running(solver), cpu_seconds([solver])
    seconds = answer(window, RIGHT)[0]
    used = cpu_seconds([solver]) - before
    if running and used > 2 * seconds:
        times["busy"].append(seconds)
    elif not used:
        times["idle"].append(seconds)


def _solver_of(window):
    window.until(lambda: len(family(window.process.pid)) > 1)
    solver = family(window.process.pid)[1]
    _rest(window, solver)
    return solver


def _rest(window, solver):
    while True:
        before = cpu_seconds([solver])
        window.quiet(0.25)
        if cpu_seconds([solver]) == before:
            return


def _report_keys(name, times):
    busy, idle, keys = median(times["busy"]), median(times["idle"]), len(times["busy"])
    print(f"A key with the {name} busy: {1000 * busy:.1f} ms, {busy / idle:.2f} x idle ({keys} keys)")


def while_solving(home, _):
    """The solver is stopped for every other key, so that both kinds meet the same machine."""
    times = {"busy": [], "idle": []}
    # No verdict on this deal of The Nation comes in time.
    leave_a_game(home, "nation", moves="5-f")
    for _ in range(4):
        with ours(home) as window:
            solver = _solver_of(window)
            answer(window, "v")
            for number in (signal.SIGSTOP, signal.SIGCONT) * 30:
                os.kill(solver, number)
                window.quiet(0.02)
                _cursor_key(window, solver, times)
    _report_keys("solver", times)


def while_coaching(home, _):
    """The coach remembers what it has thought about, so it is given a whole game of new positions."""
    times, (deal, line) = {"busy": [], "idle": []}, WINS["dnieper"]
    for turn in range(3):
        leave_a_game(home / str(turn), deal=deal, motion=False)
        with ours(home / str(turn)) as window:
            solver = _solver_of(window)
            for keys in typed(played(GAMES["dnieper"], deal, line))[1:60]:
                answer(window, keys)
                deadline = monotonic() + 0.3
                while not is_running(solver) and monotonic() < deadline:
                    window.listen(0.002)
                _cursor_key(window, solver, times)
                window.until(lambda pid=solver: not is_running(pid))
                _cursor_key(window, solver, times)
    _report_keys("coach", times)


PARTS = {
    part.__name__: part
    for part in (
        beside_peers,
        after_a_pause,
        bytes_a_move,
        idling,
        long_game,
        while_solving,
        while_coaching,
    )
}

if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(f"{__doc__}\nParts: {' '.join(PARTS)}")
    for chosen in sys.argv[2:] or PARTS:
        with tempfile.TemporaryDirectory() as folder:
            PARTS[chosen](Path(folder), Path(sys.argv[1]))
