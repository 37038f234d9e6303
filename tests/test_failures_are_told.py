"""The real program, with something broken, tells the player once and logs the details."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

pytest.importorskip("termios")

from tests.support.window import DNIEPER, Window

PROJECT = Path(__file__).parents[1]
DEAL_ONE = ("play", "dnieper", "--deal", "1")
WIDE = (240, 30)


@pytest.fixture(scope="module")
def truncated(tmp_path_factory):
    """A copy of the program whose networks are cut short."""
    folder = tmp_path_factory.mktemp("truncated")
    for name in ("dnieper_tui", "migrations"):
        shutil.copytree(PROJECT / name, folder / name)
    for network in folder.glob("dnieper_tui/**/trained/draw-*"):
        os.truncate(network, 1000)
    return folder


def run(*arguments, folder, typed=""):
    variables = os.environ | {"PYTHONPATH": str(folder)}
    return subprocess.run([*DNIEPER, *arguments], input=typed, env=variables, capture_output=True, text=True)


def after(change, *arguments):
    """The command that runs the program with a change made to it first."""
    return sys.executable, "-c", f"{change}\nfrom dnieper_tui.cli.main import main\nmain({list(arguments)})"


def logged(home):
    return (home / "dnieper.log").read_text()


def test_the_board_tells_of_a_truncated_network_once_and_hints_go_on(home, truncated):
    with Window(*DNIEPER, *DEAL_ONE, size=WIDE, PYTHONPATH=truncated) as window:
        window.shows("Moves 0")
        window.type("h")
        window.shows("Play it")
        window.shows(r"The solver failed(.|\n)*Details")
        window.type("dh")
        window.shows(r"Moves 1(.|\n)*Play it")
        window.quiet()
        assert window.text.count("The solver failed") == 1
        window.type("q")
        assert window.ends() == 0
        assert b"solver failed" not in window.output.rpartition(b"\x1b[?1049l")[2]
    assert re.search(r"Traceback(.|\n)*is damaged or cut short", logged(home))


def test_plain_tells_of_a_truncated_network_once_and_hints_go_on(home, truncated):
    done = run(*DEAL_ONE, "--plain", folder=truncated, typed="h\nd\nh\nx\nreview\nskill\nq\n")
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.count(f"Details are in {home / 'dnieper.log'}") == 1
    assert done.stdout.count("or Enter to play it all") == 2
    assert "The solver stopped" in done.stdout
    assert re.search(r"Traceback(.|\n)*is damaged or cut short", logged(home))


@pytest.mark.parametrize("command", ["hint dnieper --deal 1", "autoplay dnieper --deals 1-4 --jobs 2"])
def test_a_command_stops_at_a_truncated_network_and_names_the_log(home, truncated, command):
    done = run(*command.split(), folder=truncated)
    assert (done.returncode, done.stdout) == (1, "")
    assert re.fullmatch(f"Dnieper had to stop.* Details are in {home / 'dnieper.log'}\n", done.stderr)
    assert re.search(r"Traceback(.|\n)*is damaged or cut short", logged(home))


@pytest.mark.parametrize(
    "broken",
    [
        "dnieper_tui.ui.app.application:DnieperApp.action_visit",
        "dnieper_tui.ui.compat.posix_driver:PosixDriver._read",
    ],
    ids=["in the app", "in the input thread"],
)
def test_a_crash_of_the_board_gives_the_terminal_back_and_names_the_log(home, broken):
    owner, _, method = broken.rpartition(".")
    change = f"import pkgutil; pkgutil.resolve_name({owner!r}).{method} = lambda *_: 1 / 0"
    with Window(*after(change, *DEAL_ONE), size=WIDE) as window:
        window.shows("Moves 0")
        window.type("?")
        assert window.ends() == 1
        said = window.output.rpartition(b"\x1b[?1049l")[2].decode()
    assert f"Dnieper had to stop, but your moves are saved. Details are in {home / 'dnieper.log'}" in said
    assert "Traceback" not in said
    assert logged(home).count("had to stop") == 1
    assert "ZeroDivisionError" in logged(home)


def test_a_failure_from_before_the_board_opened_is_shown_on_it_until_esc():
    change = """
import logging
from dnieper_tui.play.library import Library
Library.last_played = lambda _: logging.getLogger("dnieper_tui").error("The backup failed.") or (None, "")
"""
    with Window(*after(change), size=WIDE) as window:
        window.shows("The backup failed")
        window.type("\x1b[27u")
        window.until(lambda: "The backup failed" not in window.text)


@pytest.mark.parametrize(("key", "screen"), [("\x10", "CommandPalette"), ("o", "SettingsScreen")])
def test_sigterm_as_a_screen_opens_is_no_failure(home, key, screen):
    change = f"""
import asyncio, signal
from textual.app import App
push = App.push_screen
def push_and_signal(app, screen):
    if type(screen).__name__ == {screen!r}:
        handler = asyncio.get_running_loop()._signal_handlers[signal.SIGTERM]
        asyncio.get_running_loop().call_soon(handler._run)
    return push(app, screen)
App.push_screen = push_and_signal
"""
    with Window(*after(change, *DEAL_ONE)) as window:
        window.shows("Moves 0")
        window.type(key)
        assert window.ends() == 0
        assert b"Traceback" not in window.output
    assert not (home / "dnieper.log").exists()


def test_sigterm_as_the_terminal_is_taken_over_gives_it_back(home):
    change = """
import signal
from dnieper_tui.ui.compat.posix_driver import PosixDriver
start = PosixDriver.start_application_mode
PosixDriver.start_application_mode = lambda driver: (start(driver), signal.raise_signal(signal.SIGTERM))
"""
    with Window(*after(change, *DEAL_ONE)) as window:
        assert window.ends() == 0
        assert window.output.rfind(b"\x1b[?1049l") > window.output.rfind(b"\x1b[?1049h") >= 0
    assert not (home / "dnieper.log").exists()


def test_a_quick_command_does_not_load_logging():
    change = "import atexit, sys; atexit.register(lambda: print('logging' in sys.modules))"
    done = subprocess.run(after(change, "show", "dnieper", "--deal", "1"), capture_output=True, text=True)
    assert done.stdout.endswith("False\n")
