"""Ways to time a program in a pseudo-terminal. They work only on Linux."""

import os
from contextlib import closing
from pathlib import Path
from time import monotonic

from dnieper_tui.engine.catalogue import GAMES
from dnieper_tui.play.library import Library

SIZE = (120, 40)
# A pause this long in the output ends an answer.
_SILENCE = 0.06


def until_seen(window, marker, since=0):
    """Wait until the program has written a marker, and give that moment."""
    while marker.encode() not in window.output[since:]:
        assert window.listen(30), window.text
    return monotonic()


def start_up(window, marker):
    return until_seen(window, marker) - window.opened_at


def answer(window, keys):
    """Send keys, and give the seconds until the last byte that they bring, and the count of bytes."""
    before, sent = len(window.output), monotonic()
    window.type(keys)
    assert window.listen(30), window.text
    last = monotonic()
    while window.listen(_SILENCE):
        last = monotonic()
    return last - sent, len(window.output) - before


def family(pid):
    children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    return [pid, *map(int, children)]


def cpu_seconds(pids):
    tasks = [task for pid in pids for task in Path(f"/proc/{pid}/task").iterdir()]
    return sum(int((task / "schedstat").read_text().split()[0]) for task in tasks) / 1e9


def is_running(pid):
    return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2].startswith("R")


def megabytes(pid):
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def leave_a_game(home, game="dnieper", deal=1, moves="d", **settings):
    """Save an unfinished game for the program to go straight into."""
    with closing(Library(Path(home))) as library:
        library.change_settings(taught=True, **settings)
        session = library.deal(GAMES[game], deal)
        for text in moves.split():
            session.play(session.rules.read_move(session.game.position, text))
        session.look_for_dead_end()
