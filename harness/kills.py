"""Killing the real program at a random moment, to see whether a move that it had shown is lost."""

import random
import re
import signal
from contextlib import closing
from time import monotonic

from dnieper_tui.play.library import Library
from dnieper_tui.play.statistics import Scope, Statistics
from harness import sessions
from harness.formats import old_file, rows
from harness.gestures import typed
from harness.known_games import WINS, played
from harness.window import DNIEPER, Window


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
    after = rows(path)
    whole = all(
        [{name: row[name] for name in old[0]} for row in after[table]] == old for table, old in before.items()
    )
    return whole and rows(
        home / "dnieper-format-0001.db"
    ) == before, f"{'after' if migrated else 'in'} a migration"


def kill_at_random(home, moment, seed):
    """Whether all was kept, and when the kill turned out to fall."""
    chance = random.Random(seed)
    return _in_migration(home, chance) if moment == "migration" else _in_play(home, chance, moment == "win")
