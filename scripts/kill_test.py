"""Kill the real program at random moments, and check that no move it had shown is lost.

python -m scripts.kill_test [KILLS]
"""

import random
import re
import signal
import sys
import tempfile
from collections import Counter
from contextlib import closing
from pathlib import Path
from time import monotonic

from dnieper_tui.play.library import Library
from dnieper_tui.play.statistics import Scope, Statistics
from scripts.gestures import typed
from scripts.window import DNIEPER, Window
from tests import sessions
from tests.known_games import WINS
from tests.storage.formats import old_file, rows
from tests.tables import played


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


def main(kills):
    outcomes = Counter()
    for seed in range(kills):
        with tempfile.TemporaryDirectory() as home:
            outcomes[kill_at_random(Path(home), ("play", "play", "win", "migration")[seed % 4], seed)] += 1
    for (whole, when), count in sorted(outcomes.items()):
        print(f"{count:4} {when}: {'nothing lost' if whole else 'LOST DATA'}")
    return not all(whole for whole, _ in outcomes)


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 200))
