"""The real program in a pseudo-terminal."""

import os
import re
import shutil
import signal
import subprocess
import sys
from contextlib import closing, suppress
from itertools import product

import pytest

from dnieper_tui.play.learning.suggestions import withdraw_offer
from dnieper_tui.play.library import Library

pytest.importorskip("termios")

from tests.support.kills import MOMENTS, kill_at_random
from tests.support.sessions import stored
from tests.support.window import DNIEPER, Window, mouse

DEAL_ONE = (*DNIEPER, "play", "dnieper", "--deal", 1)


@pytest.fixture(autouse=True)
def empty_file(library):
    """Spare each start its migrations. The journeys have a first start."""
    library.close()


def is_sane(window):
    """Line editing and the cursor are back, and the mouse and the alternate screen are off."""
    out = window.output
    restored = all(out.rfind(b"\x1b[?%dl" % mode) > out.rfind(b"\x1b[?%dh" % mode) for mode in (1000, 1049))
    return restored and out.rfind(b"?25h") > out.rfind(b"?25l") and window.modes == window.modes_before


def state(pid):
    return subprocess.run(
        ["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True
    ).stdout.strip()[:1]


@pytest.mark.parametrize("moment", MOMENTS)
def test_a_kill_at_a_random_moment_loses_nothing_that_was_shown(tmp_path, moment):
    assert kill_at_random(tmp_path, moment, seed=1)[0]


def begins(window, home):
    """Start the clock with a move, and give the time that is stored with it."""
    window.shows("Moves 0")
    window.type("d")
    window.shows("Moves 1")
    seconds = stored(home)[0].seconds
    window.quiet(0.02)
    return seconds


@pytest.mark.parametrize(
    "ending", ["qo", "q\x10", "\x03", signal.SIGTERM, signal.SIGHUP, signal.SIGINT], ids=repr
)
def test_every_way_out_leaves_the_terminal_sane_and_the_clock_saved_even_while_the_solver_works(home, ending):
    with Window(*DEAL_ONE) as window:
        window.shows("Moves 0")
        window.type("h")
        window.shows("Play it")
        seconds = begins(window, home)
        if isinstance(ending, str):
            window.type(ending)
        else:
            os.killpg(window.process.pid, ending)
        assert window.ends() == 0
        assert is_sane(window)
    assert stored(home)[0].seconds > seconds
    assert not (home / "dnieper.log").exists()


def test_every_key_counts_during_the_start_and_on_the_heels_of_esc():
    with Window(*DEAL_ONE) as window:
        window.type("ddd")
        window.shows("Moves 3")
        window.type("s\x1bd")
        window.shows("Moves 4")
        window.type("1\x1b7f")
        window.shows("Score 15 +Moves 5")
        window.type("s\x1b ")
        window.shows("Moves 6")
        window.type("\x10\x1b[27u" * 8 + "d")  # The palette opens and closes.
        window.shows("Moves 7")


def test_a_held_key_is_painted_all_the_way_and_closing_the_window_ends_the_program(home):
    with Window(*DEAL_ONE) as window:
        window.shows("Moves 0")
        window.quiet(0.1)
        before = len(window.output)
        window.type("d" * 60)
        window.shows("Moves 60")
        assert len(set(re.findall(rb"Moves (\d+)", window.output[before:]))) > 30
        seconds = stored(home)[0].seconds
        window.hang_up()
        window.process.wait(30)
    assert stored(home)[0].seconds > seconds


def test_ctrl_z_gives_the_terminal_back_with_the_clock_saved_and_play_goes_on(home):
    with Window(*DEAL_ONE) as window:
        seconds = begins(window, home)
        window.type("\x1a")
        window.until(lambda: state(window.process.pid) == "T" and is_sane(window))
        assert stored(home)[0].seconds > seconds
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


def test_a_real_drag_makes_a_move_and_a_resize_in_mid_drag_makes_none(home):
    with Window(*DEAL_ONE, COLUMNS=80, LINES=24) as window:
        window.shows("Moves 0")
        window.type(mouse("down", 72, 15) + mouse("move", 60, 5) + mouse("move", 40, 3) + mouse("up", 40, 3))
        window.shows("Moves 1")
        window.type(mouse("down", 60, 14) + mouse("move", 50, 5))
        window.shows("Holding A♥")
        window.resize(120, 40)
        window.shows("Send up")
        window.type(mouse("up", 80, 4) + "d")
        window.shows("Moves 2")
    assert list(map(str, stored(home)[1].moves)) == ["7-f", "d"]


def true_colours(window):
    return set(re.findall(rb"[34]8;2;(\d+);(\d+);(\d+)", bytes(window.output)))


def aces(window):
    """The corners of the red and the black Ace of deal 1, once both have been painted."""

    def corners():
        return window.screen.buffer[13][59], window.screen.buffer[14][70]

    window.until(lambda: all(cell.data == "A" for cell in corners()))
    return corners()


@pytest.mark.parametrize(
    ("variables", "unwanted"),
    [({"COLORTERM": ""}, rb"38;2;"), ({"COLORTERM": "", "TERM": "xterm"}, rb"38;[25];")],
    ids=["256 colours", "16 colours"],
)
def test_red_and_black_are_told_apart_with_few_colours(variables, unwanted):
    with Window(*DEAL_ONE, **variables) as window:
        window.shows("Quit")
        red, black = aces(window)
        assert red.fg != black.fg
        assert red.fg != red.bg != window.screen.buffer[18][0].bg
        assert not re.search(unwanted, window.output)
        if variables.get("TERM") == "xterm":  # Here bold black would show as grey.
            assert (black.fg, black.bold) == ("black", False)
            window.type("dx")
            window.shows("Give it up")
            assert not [cell for row in window.cells for cell in row if cell.bold and cell.fg == "black"]


def test_red_and_black_are_told_apart_in_greys():
    with Window(*DEAL_ONE, NO_COLOR=1) as window:
        red, black = aces(window)
        assert (red.fg, red.bg) != (black.fg, black.bg)
        assert {len(set(parts)) for parts in true_colours(window)} == {1}


def test_output_cut_off_in_mid_sequence_is_not_looked_at_until_it_is_whole():
    halves = r"printf 'one\033[38;2;12'; read -r _; printf ';12;12mtwo'"
    with Window("sh", "-c", f"stty -echo; {halves}") as window:
        window.shows("one")
        assert window.output == b"one"
        window.type("\n")
        window.shows("onetwo")
        assert true_colours(window) == {(b"12", b"12", b"12")}


def test_input_that_makes_no_sense_does_nothing_and_play_goes_on(home):
    noises = b"\xe9", b"\xff\xfe\x80", b"\x1b[M \xa0\x30", b"\x1b[M \xc3\xa9", b"\x1b[99999999u", b"\x1b[1:2u"
    with Window(*DEAL_ONE) as window:
        for moves, noise in enumerate(noises):
            window.shows(f"Moves {moves}")
            window.type(noise + b"d")
        window.type("q")
        assert window.ends() == 0
        assert b"Traceback" not in window.output
    assert list(map(str, stored(home)[1].moves)) == ["d"] * len(noises)


@pytest.mark.parametrize("encoding", ["latin-1", "cp437"])
def test_an_encoding_without_suits_gets_ascii_on_every_screen(encoding):
    with Window(*DEAL_ONE, PYTHONIOENCODING=encoding) as window:
        window.shows("AS(.|\n)*Quit")
        for keys, words in [("dh", "Moves 1"), ("s", "Statistics"), ("o", "Auto-play"), ("g", "Games")]:
            window.type(keys)
            window.shows(words)
        window.type("q")
        assert window.ends() == 0
        assert window.output.isascii()
        assert b"\\u" not in window.output


def test_keys_are_read_in_the_terminals_encoding(home):
    (home / "keys.toml").write_text('draw = "é"', "utf-8")
    with Window(*DEAL_ONE, PYTHONIOENCODING="latin-1") as window:
        window.shows("Moves 0")
        window.type("é".encode("latin-1"))
        window.shows("Moves 1")


def test_keys_that_textual_has_other_uses_for_can_be_chosen(home):
    keys = "§£ºª¡\x11\x10"
    (home / "keys.toml").write_text(
        'draw = ["§", "£", "º", "ª", "¡", "ctrl+q", "ctrl+p"]\npalette = "e"', "utf-8"
    )
    with Window(*DEAL_ONE) as window:
        window.shows("Moves 0")
        window.type(keys)
        window.shows(f"Moves {len(keys)}")
        window.type("esettings\r")
        window.shows("Auto-play")


def test_kittys_keypad_and_caps_lock_are_understood():
    keypad_minus, capital_q = "\x1b[57412;;45u", "\x1b[113;65;81u"
    with Window(*DNIEPER, "play", "nation", "--deal", 1) as window:
        window.shows("Moves 0")
        window.type(keypad_minus)
        window.shows("Holding column 11")
        window.type(capital_q)
        assert window.ends() == 0


def test_a_pasted_deal_number_is_dealt_and_any_other_paste_is_refused(home):
    with closing(Library(home)) as library:
        withdraw_offer(library)
    with Window(*DNIEPER) as window:
        # A digit typed first moves from the list to the field.
        for number, (before, pasted) in enumerate(product(("", "0"), ("{}", "\r\n{:56}")), 424242):
            window.shows("More games")
            window.type(f"{before}\x1b[200~{pasted.format(str(number))}\x1b[201~\r")
            window.shows(f"{number}.*Moves 0")
            window.type("n")
        window.shows("More games")
        window.type(f"\x1b[200~{'9' * 500}\x1b[201~\r")
        window.shows("A deal number is a whole number")


def test_a_window_suits_the_terminal_driver_of_macos(monkeypatch):
    """There, line editing comes back with PENDIN set, and a killed program stays until it is heard."""
    sets_pendin = "m = termios.tcgetattr(0); m[3] |= termios.PENDIN; termios.tcsetattr(0, termios.TCSANOW, m)"
    with Window(sys.executable, "-c", f"import termios; {sets_pendin}; print('set'); input()") as window:
        window.shows("set")
        assert window.modes == window.modes_before
        wait = window.process.wait

        def wait_once_the_terminal_has_gone():
            with pytest.raises(OSError):
                os.fstat(window.master)
            wait()

        monkeypatch.setattr(window.process, "wait", wait_once_the_terminal_has_gone)
    assert window.process.returncode is not None


# As a shell does, it leads the session, so SIGHUP goes to it and not to the game. It outlives the window.
SHELL = """import signal, subprocess, sys
signal.signal(signal.SIGHUP, lambda *_: None)
game = subprocess.Popen(sys.argv[1:])
signal.signal(signal.SIGUSR1, lambda *_: game.send_signal(signal.SIGCONT))
signal.signal(signal.SIGUSR2, lambda *_: game.kill())
game.wait()
"""


@pytest.mark.parametrize("moment", ["idle", "painting", "suspended"])
def test_the_program_ends_when_its_terminal_goes_without_a_sighup(home, moment):
    with Window(sys.executable, "-c", SHELL, *DEAL_ONE) as window:
        try:
            window.shows("Moves 0")
            window.type("d")
            window.shows("Moves 1")
            if moment == "painting":
                window.type("sgo" * 5)
                window.shows("Statistics")
            elif moment == "suspended":
                window.type("\x1a")
                window.until(lambda: is_sane(window))
            window.hang_up()
            for _ in range(300):
                if moment == "suspended":  # It may not have stopped yet, so once is not enough.
                    window.process.send_signal(signal.SIGUSR1)
                with suppress(subprocess.TimeoutExpired):
                    window.process.wait(0.1)
                    break
            assert window.process.poll() == 0
        finally:
            window.process.send_signal(signal.SIGUSR2)
            window.hang_up()
            window.process.wait()
    assert list(map(str, stored(home)[1].moves)) == ["d"]


def test_it_plays_through_the_pipes_of_textuals_web_driver():
    web = {"TEXTUAL_DRIVER": "textual.drivers.web_driver:WebDriver", "COLUMNS": "130", "ROWS": "40"}
    command, pipe = list(map(str, DEAL_ONE)), subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, env=os.environ | web) as process:

        def shows(words):
            shown = b""
            while words not in shown:
                more = process.stdout.read1()
                assert more, process.stderr.read()
                shown += more

        def types(key):
            process.stdin.write(b"D" + len(key).to_bytes(4) + key)
            process.stdin.flush()

        shows(b"Send up")  # Only a wide window has room for it.
        types(b"7")
        shows(b"Holding")
        types(b"q")
        process.stdout.read()
        assert process.wait() == 0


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
