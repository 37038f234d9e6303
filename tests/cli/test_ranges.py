import json
import os
import signal
import subprocess
import sys
from contextlib import suppress

import pytest

SOLVE = [
    sys.executable,
    "-m",
    "dnieper_tui",
    "solve",
    "nationale",
    "--json",
    "--timeout",
    "0.2",
    "--jobs",
    "2",
]
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal and signals")


@posix_only
def test_the_progress_bar_goes_to_the_terminal_and_leaves_the_output_alone():
    screen, terminal = os.openpty()
    command, env = [*SOLVE, "--deals", "3-5"], os.environ | {"TERM": "xterm", "COLUMNS": "80"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=terminal, env=env) as process:
        os.close(terminal)
        shown = b""
        with suppress(OSError):  # how Linux says that the other end has closed
            while more := os.read(screen, 4096):
                shown += more
        assert [json.loads(line)["deal"] for line in process.stdout] == [3, 4, 5]
    os.close(screen)
    assert b"3/3" in shown


@posix_only
def test_a_range_of_any_length_starts_at_once_and_ends_quietly_on_ctrl_c():
    command, pipe = [*SOLVE, "--deals", f"3-{10**20}"], subprocess.PIPE
    with subprocess.Popen(command, stdout=pipe, stderr=pipe, start_new_session=True) as process:
        assert json.loads(process.stdout.readline())["deal"] == 3
        os.killpg(process.pid, signal.SIGINT)
        # The pipes close only once the workers have gone too.
        assert process.communicate(timeout=30)[1].strip() == b"Aborted!"
