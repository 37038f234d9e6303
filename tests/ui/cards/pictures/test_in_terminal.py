"""The real program in a pseudo-terminal that takes pictures as kitty does."""

import os
import signal
from time import monotonic

import pytest

from dnieper_tui.engine.catalogue import GAMES
from dnieper_tui.ui.drawing.themes import THEMES
from tests.ui.board.drawn import board
from tests.ui.cards.pictures.receiver import PLACEHOLDER, Receiver

# isort: split
from tests.support.gestures import typed
from tests.support.kitty import KittyWindow
from tests.support.known_games import WINS, played
from tests.support.sessions import play
from tests.support.window import DNIEPER, RIGHT, Window, mouse

RULES, (DEAL, LINE) = GAMES["dnieper"], WINS["dnieper"]
PLAY = (*DNIEPER, "play", "dnieper", "--deal", DEAL)
QUICKLY = {"cell": (5, 10), "SSH_CONNECTION": "so that nothing is sent ahead"}


@pytest.fixture(autouse=True)
def settled(library):
    library.change_settings(taught=True, motion=False, auto_finish=False)


def expected(window, position, cache, theme="felt"):
    terminal, screen = Receiver(cache, THEMES[theme], window.cell), window.screen
    return terminal.shown(board(RULES, position, terminal.faces, (screen.columns, screen.lines - 2)))


def comes_to_show(window, position, cache, theme="felt"):
    """Every cell of the board shows the very part of the very picture that it should."""
    wanted = expected(window, position, cache, theme)

    def is_shown():
        window.quiet(0.005)
        try:
            return window.pieces[1:-1] == wanted
        except AssertionError:  # Half a frame may have come.
            return False

    deadline = monotonic() + 45
    while not is_shown():
        assert monotonic() < deadline, window.text
        window.listen(1)
    return wanted


def test_every_cell_shows_the_right_card_through_an_endgame_a_resize_a_theme_and_a_suspend(library, tmp_path):
    game, theme, start = played(RULES, DEAL, LINE), "felt", len(LINE.split()) - 10
    play(library.deal(RULES, DEAL), " ".join(LINE.split()[:start]))
    with KittyWindow(*DNIEPER, size=(80, 26), cell=(5, 10)) as window:
        for number, (keys, position) in enumerate(
            zip(typed(game)[start:], game.positions[start:], strict=False)
        ):
            comes_to_show(window, position, tmp_path, theme)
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
                window.until(lambda: window.output.rfind(b"?1049l") > window.output.rfind(b"?1049h"))
                assert window.graphics.images == {}
                window.until(lambda: os.waitpid(window.process.pid, os.WUNTRACED | os.WNOHANG)[0])
                window.process.send_signal(signal.SIGCONT)
            comes_to_show(window, position, tmp_path, theme)
            window.type(keys)
        window.shows("won")
        window.type("\x03")
        assert window.ends() == 0
        assert window.graphics.images == {}
        assert window.output.rfind(b"\x1b_G") < window.output.rfind(b"?1049l")


def test_the_board_is_right_after_keys_typed_ahead_and_a_drag_and_beside_a_dialog_or_a_toast(tmp_path):
    def is_partly_covered(whole):
        window.quiet(0.1)
        rows = zip(whole, window.pieces[1:-1], strict=True)
        pairs = [pair for row in rows for pair in zip(*row, strict=True)]
        assert sum(now is not None for _, now in pairs) > 30
        assert all(now in (None, wanted) for wanted, now in pairs)
        return any(wanted and not now for wanted, now in pairs)

    drawn = played(RULES, DEAL, "d d").position
    # SSH often loses COLORTERM, and pictures need their exact colours.
    with KittyWindow(*PLAY, size=(100, 20), COLORTERM="", **QUICKLY) as window:
        window.type("dd")
        whole = comes_to_show(window, drawn, tmp_path)
        window.type(mouse("down", 12, 8) + "".join(mouse("move", x, 9) for x in range(13, 70, 6)))
        window.shows("Holding")
        window.type(mouse("move", 12, 8) + mouse("up", 12, 8))
        comes_to_show(window, drawn, tmp_path)
        for keys, words in (("\t", "Keep it for later"), ("\x10vegas", "Vegas rules")):
            window.type(keys)
            window.shows(words)
            assert is_partly_covered(whole)
            window.type("\x1b")
            comes_to_show(window, drawn, tmp_path)
        window.type("в")
        window.shows("another keyboard layout")
        window.type("7")
        window.shows("Holding")
        window.type("\x7fd")
        window.shows("Moves 3")
        assert is_partly_covered(expected(window, played(RULES, DEAL, "d d d").position, tmp_path))


def test_without_symbols_even_kitty_gets_text():
    with KittyWindow(*PLAY, PYTHONIOENCODING="latin-1") as window:
        window.until(lambda: b"Quit" in window.output)
        assert b"\x1b_G" not in window.output


def test_the_terminal_theme_leaves_the_background_alone(library):
    library.change_settings(theme="terminal")
    with KittyWindow(*PLAY, **QUICKLY) as window:
        for keys, words in (("", "Quit"), ("o", "Auto-play"), ("?", "Moving cards")):
            window.type(keys)
            window.shows(words)
            window.quiet(0.1)
            assert {row[0].bg for row in window.cells} == {"default"}


def test_gnu_screen_gets_text_in_colours_that_it_can_read_and_nothing_is_imported_for_pictures(library):
    library.change_settings(faces="pictures")
    screen = {"STY": "1.pts-0.host", "TERM": "screen.xterm-256color", "COLORTERM": "truecolor"}
    with Window(*PLAY, PYTHONPROFILEIMPORTTIME=1, **screen) as window:
        window.until(lambda: b"Quit" in window.output)
        window.type("q")
        window.ends()
    for wanted in ("terminal.detection", "♥", "38;5;"):
        assert wanted.encode() in window.output
    for stray in ("38;2;", "48;2;", "\x1b_G", PLACEHOLDER, "\x1bP", "resvg", "PIL", "pictures.faces"):
        assert stray.encode() not in window.output
