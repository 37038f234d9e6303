import pytest

from dnieper_tui.ui.cards.current_faces import faces_for
from dnieper_tui.ui.cards.text.faces import TextFaces
from dnieper_tui.ui.drawing.themes import Look
from dnieper_tui.ui.terminal.detection import (
    Client,
    Pane,
    PictureRoute,
    report_on_terminal,
    report_on_tmux,
    shows_placeholders,
)
from dnieper_tui.ui.terminal.questions import ANSWER

CELL = "\x1b[6;18;9t"


def named(name):
    return f"\x1bP>|{name}\x1b\\"


def report(heard, window_cell=None):
    return report_on_terminal(
        {each.lastgroup: each[each.lastgroup] for each in ANSWER.finditer(heard)}, window_cell
    )


@pytest.mark.parametrize("name", ["kitty(0.28.0)", "kitty(0.41.1)", "kitty(1.0.0)", "ghostty 1.1.3-arch1"])
def test_known_terminals(name):
    assert shows_placeholders(name)


@pytest.mark.parametrize(
    "name", ["kitty(0.26.5)", "Konsole 22.12.3", "WezTerm 20240203", "Zellij(4001)", "kitty", ""]
)
def test_other_terminals(name):
    assert not shows_placeholders(name)


# The first four were heard from the terminals themselves. The rest are put together from their source.
@pytest.mark.parametrize(
    ("heard", "window_cell", "protocol", "cell"),
    [
        (named("kitty(0.41.1)") + CELL + "\x1b[?62;c", (9, 18), "kitty", (9, 18)),
        (named("foot(1.13.1)") + CELL + "\x1b[?1;0;1024S\x1b[?62;4;22c", (9, 18), "sixel", (9, 18)),
        (
            named("Konsole 22.12.3") + CELL + "\x1b[?1;0;256S\x1b[?62;1;4c",
            (9, 18),
            "konsole's sixel",
            (9, 18),
        ),
        (named("XTerm(379)") + "\x1b[?1;0;256S\x1b[?63;1;2;4;6;9;15;16;22;28c", (9, 18), "sixel", (9, 18)),
        ("\x1b[6;20;10t\x1b[?61;4;6;7;14;21;22;23;24;28;32;42;52c", None, "sixel", (10, 20)),
        (named("WezTerm 20240203") + CELL + "\x1b[?65;4;6;18;22c", None, "sixel", (9, 18)),
        (named("ghostty 1.1.3") + CELL + "\x1b[?62;22c", (9, 19), "kitty", (9, 18)),
    ],
    ids=["kitty", "foot", "Konsole", "xterm", "Windows Terminal", "WezTerm", "Ghostty"],
)
def test_terminals_that_get_pictures(heard, window_cell, protocol, cell):
    assert report(heard, window_cell).route_for("auto") == PictureRoute(protocol, cell)
    assert report(heard, window_cell).route_for("text") is None


@pytest.mark.parametrize(
    ("heard", "forced"),
    [
        pytest.param("", "kitty", id="no answer"),
        pytest.param("\x1b[?1;1S\x1b[?65;1;9c", "kitty", id="VTE"),
        pytest.param(CELL + "\x1b[?4;6c", "kitty", id="a model whose number is Sixel's"),
        pytest.param(named("XTerm(379)") + CELL + "\x1b[?1;0;16S\x1b[?63;4c", "sixel", id="16 colours"),
        pytest.param("\x1b[?62;4c", "sixel", id="no size of cell"),
        pytest.param("\x1b[6;0;0t\x1b[?62;4c", "sixel", id="a cell of no size"),
        pytest.param("\x1b[6;9999;9999t\x1b[?62;4c", "sixel", id="a huge cell"),
        pytest.param(CELL + "\x1b[?62;4;9;22c", "sixel", id="VS Code"),
        pytest.param(named("xterm.js(6.0.0)") + CELL + "\x1b[?62;4c", "sixel", id="VS Code with a name"),
        pytest.param(named("tmux 3.4") + CELL + "\x1b[?1;2;4c", "sixel", id="tmux beyond SSH"),
        pytest.param(named("Zellij(4001)") + CELL + "\x1b[?62;4c", "sixel", id="Zellij"),
        pytest.param(named("iTerm2 3.5.0") + CELL + "\x1b[?62;4c", "sixel", id="iTerm2"),
    ],
)
def test_terminals_in_doubt_get_text_unless_pictures_are_forced(heard, forced):
    assert report(heard).route_for("auto") is None
    assert report(heard).route_for("pictures").protocol == forced


@pytest.mark.parametrize(
    ("answer", "colour"),
    [("rgb:1e1e/2A2A/3f3f\x1b\\", "#1e2a3f"), ("rgba:ff/ee/dd/80\a", "#ffeedd"), ("nonsense\a", "#000000")],
)
def test_the_background_is_read_in_each_of_its_forms(answer, colour):
    assert report(f"\x1b]11;{answer}\x1b[?62;4c").route.background == colour


KITTY = Client("1", exact_colours=True, name="kitty(0.41.1)")


@pytest.mark.parametrize(
    ("passes", "clients", "is_sure"),
    [
        (True, [KITTY], True),
        (True, [KITTY, KITTY._replace(name="ghostty 1.1.3")], True),
        (False, [KITTY], False),
        (True, [KITTY._replace(exact_colours=False)], False),
        (True, [KITTY, KITTY._replace(name="Konsole 22.12.3")], False),
        (True, [], False),
    ],
)
def test_tmux_must_pass_pictures_and_exact_colours_to_known_terminals_alone(passes, clients, is_sure):
    assert report_on_tmux(Pane(passes, True, tuple(clients)), (9, 18)).is_sure == is_sure


def test_without_colour_cards_are_text(tmp_path):
    assert type(faces_for(Look(), PictureRoute(), print, tmp_path)) is not TextFaces
    assert type(faces_for(Look(colourless=True), PictureRoute(), print, tmp_path)) is TextFaces
