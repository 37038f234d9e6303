"""The real program in a pane whose tmux is a script, which says what the test has written down."""

import os

import pytest

from dnieper_tui.ui.terminal.detection import Client, Pane, our_pane

pytest.importorskip("termios")

from tests.support.window import DNIEPER, FOCUS_IN, FOCUS_OUT, Window


@pytest.fixture
def tmux_says(tmp_path, monkeypatch):
    (tmp_path / "tmux").write_text(f"#!/bin/sh\ncat '{tmp_path}/says'\n")
    (tmp_path / "tmux").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)

    def says(text):
        (tmp_path / "next").write_text(text)
        (tmp_path / "next").replace(tmp_path / "says")

    return says


@pytest.mark.parametrize(
    ("text", "pane"),
    [
        ("on 1\n7 RGB,title ghostty 1.1.3\n", Pane(True, True, (Client("7", True, "ghostty 1.1.3"),))),
        ("0 0\n7 256 \n", Pane(False, False, (Client("7", False, ""),))),
        ("no server running", Pane()),
        ("", Pane()),
    ],
)
def test_what_tmux_says_is_read(tmux_says, text, pane):
    tmux_says(text)
    assert our_pane() == pane


def test_cards_follow_the_terminals_that_are_attached(library, tmux_says):
    library.change_settings(taught=True)
    tmux_says("on 1\n7 RGB kitty(0.41.1)\n")
    with Window(
        *DNIEPER, "play", "--deal", 1, TMUX="made up", SSH_CONNECTION="nothing is sent ahead"
    ) as window:

        def pictures(sent, deleted):
            counts = window.output.count(b"a=T"), window.output.count(b"a=d")
            return counts == (sent * table, deleted * table)

        window.until(lambda: b"Quit" in window.output)
        table = window.output.count(b"a=T")
        assert table
        window.type(FOCUS_OUT + FOCUS_IN)
        window.until(lambda: pictures(sent=2, deleted=1))
        tmux_says("on 1\n8 RGB kitty(0.41.1)\n")
        window.until(lambda: pictures(sent=3, deleted=2))
        assert "♠".encode() not in window.output
        tmux_says("on 1\n9 RGB \n")
        window.until(lambda: pictures(sent=3, deleted=3) and "♠".encode() in window.output)
        assert window.output.count(b"\x1b_G") == window.output.count(b"\x1bPtmux;")
        assert b"\x1b[c" not in window.output
