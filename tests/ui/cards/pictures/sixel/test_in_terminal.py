"""The real program in a pseudo-terminal that shows Sixel."""

import os
import signal
from time import monotonic

import pytest

from dnieper_tui.engine.catalogue import GAMES
from dnieper_tui.ui.drawing.themes import THEMES
from tests.ui.board.drawn import board
from tests.ui.cards.pictures.receiver import PLACEHOLDER, Receiver
from tests.ui.cards.pictures.sixel.likeness import Likeness

# isort: split
from tests.support.gestures import typed
from tests.support.known_games import WINS, played
from tests.support.sessions import play, stored
from tests.support.sixel import SixelWindow
from tests.support.window import DNIEPER, FOCUS_IN, FOCUS_OUT, RIGHT, Window, mouse

RULES, (DEAL, LINE) = GAMES["dnieper"], WINS["dnieper"]
PLAY = (*DNIEPER, "play", "dnieper", "--deal", DEAL)
CELL = (5, 10)


@pytest.fixture(autouse=True)
def settled(library):
    library.change_settings(taught=True, motion=False, auto_finish=False)


@pytest.fixture
def comes_to_show(tmp_path):
    """Wait until every cell of the board shows the pixels that it should."""
    receivers = {}

    def wait(window, position, theme="felt"):
        kind = theme, window.cell
        receiver = receivers[kind] = receivers.get(kind) or Receiver(tmp_path, THEMES[theme], window.cell)
        rows = board(RULES, position, receiver.faces, (window.screen.columns, window.screen.lines - 2))
        likeness, deadline = Likeness(rows, receiver, window.cell), monotonic() + 45
        while likeness.first_fault(window.sixel.shown[1:-1]):
            assert monotonic() < deadline, likeness.first_fault(window.sixel.shown[1:-1])
            window.listen(1)
            window.quiet(0.005)

    return wait


def test_every_cell_shows_the_right_card_through_an_endgame_a_resize_a_font_a_theme_and_a_suspend(
    library, comes_to_show
):
    game, theme, start = played(RULES, DEAL, LINE), "felt", len(LINE.split()) - 10
    play(library.deal(RULES, DEAL), " ".join(LINE.split()[:start]))
    with SixelWindow(*DNIEPER, size=(80, 26), cell=CELL) as window:
        for number, (keys, position) in enumerate(
            zip(typed(game)[start:], game.positions[start:], strict=False)
        ):
            comes_to_show(window, position, theme)
            if number == 2:
                window.resize(84, 34)
            elif number == 4:
                window.cell = 4, 9
                window.resize(80, 26)
            elif number == 6:
                window.type(f"o{RIGHT}")
                window.shows("midnight")
                window.type("\x1b")
                theme = "midnight"
            elif number == 8:
                window.type("\x1a")
                window.until(lambda: os.waitpid(window.process.pid, os.WUNTRACED | os.WNOHANG)[0])
                window.quiet(0.02)
                window.screen.reset()
                window.process.send_signal(signal.SIGCONT)
            comes_to_show(window, position, theme)
            window.type(keys)
        window.shows("won")
        window.type("\x03")
        assert window.ends() == 0
        assert window.output.rfind(b"\x1bP") < window.output.rfind(b"?1049l")
        assert max(window.output.decode()) < "\U00100000", "A tile was written as text"


def test_the_table_is_painted_once_and_is_right_after_a_drag_a_dialog_and_the_palette(comes_to_show):
    dealt, drawn = RULES.deal(DEAL), played(RULES, DEAL, "d").position
    with SixelWindow(*PLAY, name="Konsole 22.12.3", cell=CELL) as window:
        comes_to_show(window, dealt)
        window.quiet(0.1)
        assert window.sixel.count == 5 + 1 + 4 + 28  # the stock and its count, waste, foundations, columns
        window.type(mouse("down", 5, 10))
        for x in range(6, 80, 12):
            window.type(mouse("move", x, 9 + x // 5))
            window.quiet(0.02)
        window.shows("Holding")
        window.type(mouse("move", 5, 10) + mouse("up", 5, 10) + "d")
        comes_to_show(window, drawn)
        for keys, words in (("\t", "Keep it for later"), ("\x10vegas", "Vegas rules")):
            before = window.sixel.shown
            window.type(keys)
            window.shows(words)
            window.quiet(0.1)
            pairs = [
                pair
                for rows in zip(before, window.sixel.shown, strict=True)
                for pair in zip(*rows, strict=True)
            ]
            assert sum(now is not None for _, now in pairs) > 30
            assert all(now in (None, then) for then, now in pairs)
            window.type("\x1b")
            comes_to_show(window, drawn)


def test_a_late_answer_brings_pictures_and_no_keys_and_a_slow_link_loses_frames_and_no_keys(
    home, comes_to_show
):
    with SixelWindow(*PLAY, cell=CELL, name="XTerm(379)", TERM="xterm", COLORTERM="") as window:
        window.held = []
        window.type("d")
        window.shows("Moves 1")
        assert "♠" in window.text
        window.answer_now()
        comes_to_show(window, played(RULES, DEAL, "d").position)

        window.held, before = [], len(window.output)
        game = played(RULES, DEAL, " ".join(LINE.split()[:40]))
        window.type("".join(typed(game)[1:]))
        window.until(lambda: len(stored(home)[1].moves) == 40)
        assert len(window.output) - before < 60_000  # All the frames would be 200 kB.
        window.answer_now()
        comes_to_show(window, game.position)

        window.screen.reset()  # Another window covers xterm, which keeps only its last few images.
        window.type(FOCUS_OUT + FOCUS_IN)
        comes_to_show(window, game.position)


def test_windows_terminal_is_known_by_its_sixel_where_no_variable_names_it(library, monkeypatch):
    for name in ("WT_SESSION", "ALACRITTY_WINDOW_ID"):
        monkeypatch.delenv(name, raising=False)
    library.change_settings(faces="text")
    with SixelWindow(*PLAY, name="", WSL_DISTRO_NAME="Ubuntu") as window:
        window.held = []
        window.shows("┌─")  # Until it answers, it could be the old console.
        window.answer_now()
        window.shows("╭─")
        assert b"\x1bP" not in window.output


def test_forced_pictures_that_cannot_show_are_warned_of_and_can_be_undone(library):
    library.change_settings(faces="pictures")
    with Window(*PLAY, SSH_CONNECTION="so that nothing is sent ahead") as window:
        window.shows("may not show pictures")
        assert PLACEHOLDER in window.text and b"\x1b_G" in window.output
        window.type("\x10cards text\r")
        window.until(lambda: PLACEHOLDER not in window.text and "♠" in window.text)
