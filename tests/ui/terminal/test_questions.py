import sys

import pytest

from dnieper_tui.ui.terminal import questions

pytest.importorskip("termios")

from tests.support.window import Window

FAILED_START = """
import select, sys
from dnieper_tui.ui.terminal.questions import asking_the_terminal
with asking_the_terminal():
    print("loaded", "textual" in sys.modules, flush=True)
    select.select([0], [], [])
print("the shell reads", repr(input("next?")))
"""


def test_answers_are_neither_echoed_nor_left_for_the_shell_if_the_app_never_starts():
    with Window(sys.executable, "-c", FAILED_START) as window:
        window.shows("loaded False")
        window.shows("next")
        window.type("ls\n")
        window.shows("the shell reads 'ls'")
        assert b"65;1;9" not in window.output
        assert window.modes == window.modes_before


@pytest.mark.parametrize(
    "environment",
    [{"TMUX": "yes"}, {"TERM": "linux"}, {"TERM_PROGRAM": "Apple_Terminal"}, {"TEXTUAL_DRIVER": "web"}],
)
def test_some_terminals_are_not_asked(monkeypatch, environment):
    monkeypatch.setattr(questions, "has_terminal", lambda: True)
    assert questions.would_answer({"TERM": "xterm"})
    assert not questions.would_answer(environment)


@pytest.mark.parametrize(
    ("environment", "is_screen"),
    [
        ({"STY": "1.pts-0.host", "TERM": "xterm-256color"}, True),
        ({"TERM": "screen.xterm-256color", "SSH_TTY": "/dev/pts/1"}, True),
        ({"TERM": "screen-256color", "TMUX": "yes"}, False),
        ({"TERM": "xterm-256color"}, False),
    ],
)
def test_gnu_screen_is_told_from_tmux(environment, is_screen):
    assert questions.is_gnu_screen(environment) == is_screen
