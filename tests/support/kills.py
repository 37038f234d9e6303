"""Killing the real program at a random moment, to see whether a move that it had shown is lost."""

import json
import random
import re
import signal
from contextlib import closing
from functools import partial
from time import monotonic
from uuid import uuid4

from dnieper_tui.play.history.statistics import Scope, Statistics
from dnieper_tui.play.library import Library
from dnieper_tui.play.transfer.exporting import export_lines
from tests.support import sessions
from tests.support.formats import kept_whole, old_file, rows
from tests.support.gestures import typed
from tests.support.known_games import WINS, played
from tests.support.window import DNIEPER, Window

_IMPORTED = 900


def _wait(window, seconds):
    deadline = monotonic() + seconds
    while (left := deadline - monotonic()) > 0:
        window.listen(left)


def _in_play(home, chance, winning):
    deal, line = WINS["dnieper"]
    game = played(sessions.DNIEPER, deal, line)
    start = game.index - 3 if winning else chance.randrange(1, 80)
    with closing(Library(home)) as library:
        library.change_settings(auto_finish=False)
        sessions.play(library.deal(game.rules, deal), " ".join(line.split()[:start]))
    with Window(*DNIEPER, DNIEPER_HOME=home) as window:
        window.shows(f"Moves {start} ")
        for keys in typed(game)[start : start + (3 if winning else chance.randrange(1, 25))]:
            window.type(keys)
            _wait(window, chance.uniform(0, 0.012))
        window.ends(signal.SIGKILL)
        shown = int(re.search(r"Moves (\d+)", window.text)[1])
    with closing(Library(home)) as library:
        kept, statistics = library.load(1)[1], Statistics(library)
        counted = (statistics.tally(Scope()).won, statistics.current_and_best(None)[0])
    whole = kept.index >= shown and kept.moves == game.moves[: kept.index] and counted == (kept.won, kept.won)
    return whole, "after the win" if kept.won else "before the win" if winning else "in play"


def _in_migration(home, chance):
    before = rows(path := old_file(home, "0001"))
    with Window(*DNIEPER, DNIEPER_HOME=home) as window:
        # The backup is the migration's first step.
        while not (home / "dnieper-format-0001.db").exists() and window.process.poll() is None:
            window.listen(0.0005)
        _wait(window, chance.uniform(0, 0.04))
        window.ends(signal.SIGKILL)
    migrated = "verdict" in rows(path)["games"][0]
    Library(home).close()
    whole = kept_whole(before, rows(path))
    return whole and rows(
        home / "dnieper-format-0001.db"
    ) == before, f"{'after' if migrated else 'in'} a migration"


def _in_a_puzzle(home, chance):
    with closing(Library(home)) as library:
        sessions.reviewed(library)
    with Window(*DNIEPER, "puzzle", DNIEPER_HOME=home) as window:
        window.shows("Find the best move")
        window.type("ww")
        if chance.random() < 0.5:
            window.shows("Right.")
        else:
            _wait(window, chance.uniform(0, 0.2))
        window.ends(signal.SIGKILL)
        shown = "Right." in window.text
    Library(home).close()
    (puzzle,) = rows(home / "dnieper.db")["puzzles"]
    return bool(puzzle["tried_at"]) or not shown, f"{'after' if shown else 'before'} a puzzle's marking"


def _in_an_import(home, chance):
    with closing(Library(home / "other")) as library:
        sessions.reviewed(library), sessions.win(library)
    lines = [json.loads(line) for line in export_lines(home / "other", lambda *_: None)]
    copies = [lines[0], *(lines[1] | {"uuid": str(uuid4())} for _ in range(_IMPORTED - 1))]
    (export := home / "games.jsonl").write_text("".join(f"{json.dumps(each)}\n" for each in copies))
    with closing(Library(home)) as library:
        sessions.lose(library)
    log = home / "dnieper.db-wal"
    with Window(*DNIEPER, "import", export, DNIEPER_HOME=home) as window:
        # The log grows only once the import writes.
        while not (log.exists() and log.stat().st_size) and window.process.poll() is None:
            window.listen(0.0005)
        _wait(window, chance.uniform(0, 0.01))
        window.ends(signal.SIGKILL)
    Library(home).close()
    counts = tuple(len(rows(home / "dnieper.db")[table]) for table in ("games", "puzzles"))
    return counts in ((1, 0), (1 + _IMPORTED, 1)), f"{'after' if counts[1] else 'in'} an import"


MOMENTS = {
    "play": partial(_in_play, winning=False),
    "win": partial(_in_play, winning=True),
    "migration": _in_migration,
    "puzzle": _in_a_puzzle,
    "import": _in_an_import,
}


def kill_at_random(home, moment, seed):
    """Kill the program once, and say whether all was kept, and when the kill turned out to fall."""
    return MOMENTS[moment](home, random.Random(seed))
