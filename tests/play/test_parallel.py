import itertools
import multiprocessing
import os
import signal
import subprocess
import sys
import time
from contextlib import closing

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dnieper_tui.play import parallel
from dnieper_tui.play.parallel import in_order, worker_count


def after_a_nap(milliseconds):
    time.sleep(milliseconds / 1000)
    return milliseconds or None


@settings(max_examples=12)
@given(st.lists(st.integers(0, 6), max_size=12), st.integers(0, 3), st.integers(0, 5))
def test_results_come_in_order_and_no_worker_is_left(naps, workers, ahead):
    assert list(in_order(after_a_nap, naps, workers, ahead)) == [each or None for each in naps]
    assert not multiprocessing.active_children()


def test_a_slow_reader_holds_the_work_back_and_leaving_ends_the_workers():
    items = itertools.count()
    with closing(in_order(abs, items, workers=2, ahead=3)) as results:
        for _ in range(10):
            next(results)
            time.sleep(0.005)
        assert len(multiprocessing.active_children()) == 2
    assert next(items) <= 10 + 3
    assert not multiprocessing.active_children()


def test_items_and_results_larger_than_a_pipe_get_through():
    assert list(in_order(bytes.upper, [b"a" * 2**21] * 4, workers=2, ahead=4)) == [b"A" * 2**21] * 4


def test_an_exception_comes_in_its_turn():
    results = in_order(int, ["1", "2", "three", "4"], workers=2, ahead=4)
    assert [next(results), next(results)] == [1, 2]
    with pytest.raises(ValueError, match="three"):
        next(results)


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGKILL")
def test_a_worker_that_is_killed_is_an_error_and_not_an_endless_wait():
    with pytest.raises(ChildProcessError):
        list(in_order(signal.raise_signal, [signal.SIGKILL] * 2, workers=2, ahead=2))


def test_the_work_is_done_here_if_no_process_can_be_started(monkeypatch):
    def refuse(_):
        raise BlockingIOError

    monkeypatch.setattr(parallel.Process, "start", refuse)
    assert list(in_order(lambda _: os.getpid(), "ab", workers=2, ahead=2)) == [os.getpid()] * 2


@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods())
def test_python_exits_quietly_with_results_unread_however_it_starts_processes(method):
    code = f"""
import multiprocessing, time
from dnieper_tui.play.parallel import in_order
multiprocessing.set_start_method({method!r})
results = in_order(time.sleep, [0, 600, 600], workers=2, ahead=2)
print(next(results))
"""
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, timeout=45)
    assert (done.returncode, done.stdout, done.stderr) == (0, "None\n", "")


@pytest.mark.parametrize(("platform", "workers"), [("win32", 60), ("darwin", 200)])
def test_windows_gets_no_more_workers_than_it_can_wait_for(monkeypatch, platform, workers):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        found = worker_count(200, items=1000)
    assert found == workers
