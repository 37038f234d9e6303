import gc
import os
import signal
import sys
from datetime import datetime, timedelta, timezone
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("quick")
# A shell starts background jobs deaf to Ctrl+C, and the programs that tests start would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)
# At Python's own pace, looking for garbage takes a sixth of the time of a test of the app.
gc.set_threshold(50_000, 10, 10)


def pytest_addoption(parser):
    parser.addoption("--compiled", type=Path, help="test the compiled copy of the package in this folder")


def pytest_configure(config):
    if folder := config.getoption("--compiled"):
        sys.path.insert(0, str(folder.resolve()))
        # The programs that tests start would otherwise find the checkout first.
        os.environ.update(PYTHONPATH=os.pathsep.join([sys.path[0], str(config.rootpath)]), PYTHONSAFEPATH="1")
        from dnieper_tui.solver.search.klondike import COMPILED

        if not COMPILED:
            raise pytest.UsageError(f"{folder} has no compiled copy of the package")


def pytest_collection_finish():
    gc.freeze()  # The modules and the tests are never garbage.


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_make_scheduler(config, log):
    """Let a worker that has finished take tests from the other, since some are a thousand times as long."""
    from xdist.scheduler import WorkStealingScheduling

    return WorkStealingScheduling(config, log)


@pytest.fixture(autouse=True, scope="session")
def shortcuts():
    from tests.support.shortcuts import shortcuts_taken

    with shortcuts_taken():
        yield


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test can reach a real player's games."""
    folder = tmp_path / "home"
    monkeypatch.setenv("DNIEPER_HOME", str(folder))
    return folder


@pytest.fixture(scope="session")
def conformance():
    """The folder of answers from other programs."""
    if not (folder := os.environ.get("DNIEPER_CONFORMANCE")):
        pytest.skip("DNIEPER_CONFORMANCE is not set")
    return Path(folder)


@pytest.fixture
def library(home):
    from dnieper_tui.play.library import Library

    opened = Library(home)
    yield opened
    opened.close()


@pytest.fixture
def other(library, home):
    """A second window on the same games."""
    opened = type(library)(home)
    yield opened
    opened.close()


@pytest.fixture
def elsewhere(library, tmp_path):
    """Give the games of another machine."""
    opened = type(library)(tmp_path / "elsewhere")
    yield opened
    opened.close()


@pytest.fixture
def unhurried(monkeypatch):
    """Let closing a library wait for its daily backup, which on a slow machine is left for another run."""
    monkeypatch.setattr("dnieper_tui.storage.file.housekeeping._SECONDS_TO_FINISH", 600)


@pytest.fixture
def calendar(monkeypatch):
    """A list whose one item is the time now."""
    now = [datetime(2030, 1, 31, 23, 0, tzinfo=timezone(timedelta(hours=2)))]
    monkeypatch.setattr("dnieper_tui.play.clock.now", lambda: now[0])
    return now


@pytest.fixture
def known_day(calendar):
    """Make it the day whose daily deal has known lines."""
    from tests.support.known_games import DAILY_DAY

    calendar[0] = datetime.fromisoformat(f"{DAILY_DAY}T09:00Z")
