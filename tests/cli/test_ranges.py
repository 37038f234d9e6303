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


@posix_only
@pytest.mark.parametrize("timeout", ["0.01", "600"], ids=["between deals", "in mid-search"])
def test_workers_end_at_once_and_quietly_when_their_parent_is_killed(timeout):
    # Deal 5 is lost before its first move, so it is answered at once.
    command = [*SOLVE[:4], "nation", "--json", "--jobs", "2", "--timeout", timeout, "--deals", "5-100000"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert json.loads(process.stdout.readline())["deal"] == 5
        process.kill()
        assert process.communicate(timeout=30)[1] == b""


@posix_only
@pytest.mark.parametrize("send", ["kill", "killpg"])
def test_sigterm_gives_the_cursor_back(send):
    from tests.support.window import Window

    with Window(*SOLVE, "--deals", "3-100000") as window:
        window.shows("Deals.* [1-9][0-9]*/99998")
        assert window.screen.cursor.hidden
        getattr(os, send)(window.process.pid, signal.SIGTERM)
        assert window.ends() == -signal.SIGTERM
        assert not window.screen.cursor.hidden
        assert "Traceback" not in window.text


@posix_only
@pytest.mark.parametrize("moment", ["before", "after_in_parent", "after_in_child"])
@pytest.mark.parametrize(
    ("name", "status", "said"), [("SIGTERM", -signal.SIGTERM, b""), ("SIGINT", 1, b"Aborted!")]
)
def test_a_signal_to_the_group_as_a_worker_is_forked_ends_the_command_quietly(
    home, moment, name, status, said
):
    code = f"""
import multiprocessing, os, signal
from dnieper_tui.cli.main import main
multiprocessing.set_start_method("fork")
def send():
    if "SENT" not in os.environ:
        os.killpg(0, signal.{name})
os.register_at_fork({moment}=send)
os.register_at_fork(after_in_parent=lambda: os.environ.update(SENT="yes"))
main({[*SOLVE[3:], "--deals", "3-100000"]})
"""
    done = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, start_new_session=True, timeout=45
    )
    assert (done.returncode, done.stderr.strip()) == (status, said)
    assert not home.exists()


@posix_only
def test_a_signal_that_another_thread_takes_ends_the_wait_for_a_result():
    code = """
import signal, threading, time
from dnieper_tui.cli.progress import progress_bar
from dnieper_tui.play.parallel import in_order
def sleeps():
    yield from (600, 600)
    # By now the handler is in place and both workers are asleep, however slow the machine.
    threading.Timer(0.05, lambda: signal.pthread_kill(threading.get_ident(), signal.SIGTERM)).start()
with progress_bar("Sleeping"):
    list(in_order(time.sleep, sleeps(), workers=3, ahead=3))
"""
    assert subprocess.run([sys.executable, "-c", code], timeout=45).returncode == 128 + signal.SIGTERM
