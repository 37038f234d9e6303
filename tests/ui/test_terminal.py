"""The real program in a pseudo-terminal."""

import os
import re
import shutil
import signal
import subprocess

import pytest

termios = pytest.importorskip("termios")

from harness.kills import kill_at_random  # noqa: E402
from harness.sessions import stored  # noqa: E402
from harness.window import DNIEPER, Window, mouse  # noqa: E402

DEAL_ONE = (*DNIEPER, "play", "dnieper", "--deal", 1)


def cards_shown(window):
    window.quiet()
    return window.screen.display[1:-2]


def is_sane(window):
    """Line editing and the cursor are back, and the mouse and the alternate screen are off."""
    out = window.output
    restored = all(out.rfind(b"\x1b[?%dl" % mode) > out.rfind(b"\x1b[?%dh" % mode) for mode in (1000, 1049))
    return (
        restored
        and out.rfind(b"?25h") > out.rfind(b"?25l")
        and termios.tcgetattr(window.master) == window.modes_before
    )


def state(pid):
    return subprocess.run(
        ["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True
    ).stdout.strip()[:1]


def test_after_sigkill_the_same_position_comes_back_and_undo_works():
    with Window(*DEAL_ONE) as window:
        window.shows("Moves 0")
        window.type("7f6fd")
        window.shows("Moves 3")
        earlier = cards_shown(window)
        window.type("71")
        window.shows("Moves 4")
        last = cards_shown(window)
        window.ends(signal.SIGKILL)
    with Window(*DNIEPER) as window:
        window.shows("Moves 4")
        assert cards_shown(window) == last
        window.type("u")
        window.shows("Moves 3")
        assert cards_shown(window) == earlier


@pytest.mark.parametrize("moment", ["play", "win", "migration"])
def test_a_kill_at_a_random_moment_loses_no_move_that_was_shown(tmp_path, moment):
    assert [kill_at_random(tmp_path / str(seed), moment, seed)[0] for seed in range(2)] == [True, True]


@pytest.mark.parametrize("ending", ["q", "\x03", signal.SIGTERM, signal.SIGHUP])
def test_every_way_out_leaves_the_terminal_sane_and_the_clock_saved(home, ending):
    with Window(*DEAL_ONE) as window:
        window.shows("Moves 0")
        window.type("d")
        window.shows("Moves 1 +0:0[1-9]")
        window.type(ending) if isinstance(ending, str) else window.process.send_signal(ending)
        assert (window.ends(), is_sane(window)) == (0, True)
    assert stored(home)[0].seconds >= 1


def test_a_key_hard_on_the_heels_of_esc_counts_and_so_does_the_esc():
    with Window(*DEAL_ONE) as window:
        window.shows("Moves 0")
        window.type("s\x1bd")
        window.shows("Moves 1")
        window.type("1\x1b7f")
        window.shows("Score 15 +Moves 2")


def test_closing_the_window_ends_the_program(home):
    with Window(*DEAL_ONE) as window:
        window.shows("Moves 0")
        window.type("d")
        window.shows("Moves 1 +0:0[1-9]")
        window.hang_up()
        window.process.wait(30)
    assert stored(home)[0].seconds >= 1


def test_ctrl_z_gives_the_terminal_back_with_the_clock_saved_and_play_goes_on(home):
    with Window(*DEAL_ONE) as window:
        window.shows("Moves 0")
        window.type("d")
        window.shows("Moves 1 +0:0[1-9]")
        window.type("\x1a")
        window.until(lambda: state(window.process.pid) == "T" and is_sane(window))
        assert stored(home)[0].seconds >= 1
        window.process.send_signal(signal.SIGCONT)
        window.until(lambda: not is_sane(window))
        window.type("d")
        window.shows("Moves 2")


def test_the_solver_dies_with_the_app_even_in_mid_search():
    def children():
        found = subprocess.run(["pgrep", "-P", str(window.process.pid)], capture_output=True, text=True)
        return found.stdout.split()

    with Window(*DNIEPER, "play", "nation", "--deal", 1) as window:
        window.shows("Moves 0")
        window.type("v")
        window.until(children)
        [solver] = children()
        window.ends(signal.SIGKILL)
        window.until(lambda: state(solver) in ("", "Z"))
        assert state(solver) in ("", "Z")


def test_keys_typed_while_it_starts_all_count():
    with Window(*DEAL_ONE) as window:
        window.type("7fddd")
        window.shows("Moves 4")


def test_a_key_typed_on_the_heels_of_leaving_the_palette_reaches_the_table():
    with Window(*DEAL_ONE) as window:
        window.shows("Moves 0")
        window.type("\x10\x1b[27u" * 20 + "d")
        window.shows("Moves 1")


def test_a_real_drag_makes_a_move_and_a_resize_in_mid_drag_makes_none(home):
    with Window(*DEAL_ONE, COLUMNS=80, LINES=24) as window:
        window.shows("Moves 0")
        window.type(mouse("down", 72, 13) + mouse("move", 60, 5) + mouse("move", 40, 3) + mouse("up", 40, 3))
        window.shows("Moves 1")
        window.type(mouse("down", 60, 12) + mouse("move", 50, 5))
        window.shows("Holding A♥")
        window.resize(120, 40)
        window.shows("Send up")
        window.type(mouse("up", 80, 4) + "d")
        window.shows("Moves 2")
    assert list(map(str, stored(home)[1].moves)) == ["7-f", "d"]


@pytest.mark.parametrize(
    ("variables", "unwanted"),
    [
        ({"COLORTERM": ""}, rb"38;2;"),
        ({"COLORTERM": "", "TERM": "xterm"}, rb"38;[25];"),
        ({"NO_COLOR": 1}, rb"38;2;(\d+);(?!\1;)"),
    ],
    ids=["256 colours", "16 colours", "no colour"],
)
def test_red_and_black_are_told_apart_in_any_terminal(variables, unwanted):
    with Window(*DEAL_ONE, **variables) as window:
        window.shows("Moves 0(.|\n)*Quit")
        red, black = window.cells[11][59], window.cells[12][70]
        assert red.data == black.data == "A"
        assert (red.fg, red.bg) != (black.fg, black.bg)
        assert red.fg != red.bg != window.screen.buffer[18][0].bg or "NO_COLOR" in variables
        assert not re.search(unwanted, window.output)


@pytest.mark.skipif(not shutil.which("tmux"), reason="needs tmux")
def test_it_plays_inside_tmux():
    tmux = ("tmux", "-f", os.devnull, "-L", f"dnieper-test-{os.getpid()}")
    try:
        with Window(*tmux, "new-session", *DEAL_ONE, TMUX="", size=(80, 25)) as window:
            window.shows("Moves 0")
            window.type("7f")
            window.shows("Moves 1")
            window.type("q")
            assert window.ends() == 0
    finally:
        subprocess.run([*tmux, "kill-server"], capture_output=True)
