import sys

import pytest

from dnieper_tui.ui.cards.current_faces import faces_for
from dnieper_tui.ui.cards.pictures.protocols import detection
from dnieper_tui.ui.cards.pictures.protocols.detection import PictureRoute, examine, shows_placeholders
from dnieper_tui.ui.cards.text.faces import TextFaces
from dnieper_tui.ui.drawing.themes import Look

pytest.importorskip("termios")

from tests.support.kitty import KittyWindow

EXAMINE = """
import os
from dnieper_tui.ui.cards.pictures.protocols.detection import cell_size, examine
print(examine(os.environ), cell_size(), "end")
"""


@pytest.mark.parametrize("name", ["kitty(0.28.0)", "kitty(0.41.1)", "kitty(1.0.0)", "ghostty 1.1.3-arch1"])
def test_known_terminals(name):
    assert shows_placeholders(name)


@pytest.mark.parametrize(
    "name", ["kitty(0.26.5)", "Konsole 22.12.3", "WezTerm 20240203", "Zellij(4001)", "kitty", ""]
)
def test_other_terminals(name):
    assert not shows_placeholders(name)


def examined(typed="", **how):
    with KittyWindow(sys.executable, "-c", EXAMINE, size=(200, 24), **how) as window:
        window.type(typed)
        window.shows("end")
        return window.text, bytes(window.output)


def test_kitty_is_asked_its_version_and_keys_typed_meanwhile_are_kept(monkeypatch):
    monkeypatch.delenv("TMUX", raising=False)
    assert "TerminalReport(route=PictureRoute(through_tmux=False), typed=b'dd') (9, 18)" in examined("dd")[0]
    assert "route=None" in examined(name="kitty(0.26.5)")[0]


@pytest.mark.parametrize("how", [{"TERM": "xterm-256color"}, {"cell": (0, 0)}])
def test_another_terminal_or_one_with_no_pixels_is_sent_nothing(how):
    assert examined(**how)[1].startswith(b"TerminalReport(route=None")


@pytest.mark.parametrize(
    ("answer", "route"),
    [
        ("on\nRGB,title\nkitty(0.41.1)", PictureRoute(through_tmux=True)),
        ("1\nRGB\nghostty 1.1.3", PictureRoute(through_tmux=True)),
        ("off\nRGB\nkitty(0.41.1)", None),
        ("on\n256,title\nkitty(0.41.1)", None),
        ("on\nRGB\nKonsole 22.12.3", None),
        ("no server running", None),
    ],
)
def test_tmux_must_pass_pictures_and_exact_colours_to_a_known_terminal(tmp_path, monkeypatch, answer, route):
    (tmp_path / "tmux").write_text(f"#!/bin/sh\necho '{answer}'\n")
    (tmp_path / "tmux").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(detection, "cell_size", lambda: (9, 18))
    assert examine({"TMUX": "yes", "TERM": "xterm-kitty"}).route == route


def test_without_the_drawing_library_or_without_colour_cards_are_text(tmp_path, monkeypatch):
    kitty = PictureRoute(through_tmux=False)
    assert type(faces_for(Look(), kitty, print, tmp_path)) is not TextFaces
    assert type(faces_for(Look(colourless=True), kitty, print, tmp_path)) is TextFaces
    monkeypatch.setitem(sys.modules, "dnieper_tui.ui.cards.pictures.rendering", None)
    assert type(faces_for(Look(), kitty, print, tmp_path)) is TextFaces
