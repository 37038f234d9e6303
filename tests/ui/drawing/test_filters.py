import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style

import dnieper_tui
from dnieper_tui.play.history import marks
from dnieper_tui.ui.cards.faces import CardSize, PileSign
from dnieper_tui.ui.cards.text.faces import TextFaces
from dnieper_tui.ui.drawing.filters import ASCII_ONLY, LOW_BLOCKS, WINDOWS_GLYPHS, StandIns, font_filters
from dnieper_tui.ui.drawing.themes import Look
from tests.ui.test_buttons_stay_put import SCREENS, opened, under_way  # noqa: F401

# Windows Glyph List 4, but for the letters and signs that the game has no use for.
WGL4 = {
    *map(chr, [*range(0x20, 0x7F), *range(0xA0, 0x100), *range(0x2550, 0x256D)]),
    *"–—‘’“”•…‹›←↑→↓↔↕−√∞≈≠≡≤≥─│┌┐└┘├┤┬┴┼▀▄█▌▐░▒▓■□▪▫▬▲►▼◄◊○●◘◙◦☺☻☼♠♣♥♦",
}
NOT_DRAWN = ("filters.py", "input_parser.py", "keyboard.py")  # the stand-ins themselves, and keys
PACKAGE = Path(dnieper_tui.__file__).parent


def characters_in(*layers):
    files = [file for layer in layers for file in (PACKAGE / layer).rglob("*.py")]
    texts = [file.read_text(encoding="utf-8") for file in files if file.name not in NOT_DRAWN]
    return set("".join(texts)) - {"\n"}


def filtered(line_filter, text):
    return "".join(each.text for each in line_filter.apply([Segment(text)], None))


def test_every_character_in_the_source_has_a_stand_in_of_its_width():
    """This covers what shows only in some states of a screen."""
    for character in characters_in("ui", "play", "solver", "engine"):
        for line_filter, font in ((WINDOWS_GLYPHS, WGL4), (ASCII_ONLY, set(map(chr, range(128))))):
            shown = filtered(line_filter, character)
            assert set(shown) <= font and cell_len(shown) == cell_len(character), character


def test_the_commands_need_no_filter():
    assert characters_in("cli", "solver", "engine") <= WGL4


async def test_every_screen_keeps_to_what_both_terminals_can_draw(sit, under_way, monkeypatch):  # noqa: F811
    """This covers Textual's own widgets too."""
    for name in ("COLORTERM", "WT_SESSION", "TERM_PROGRAM", "ALACRITTY_WINDOW_ID"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("WSL_DISTRO_NAME", "Ubuntu")
    async with sit(under_way, size=(100, 34)) as player:
        for opener in [*(each for each, _ in SCREENS.values()), "x", "ctrl+p"]:
            await opened(player, opener)
            assert set(player.text) - {"\n"} <= WGL4 - set("▀█"), opener
            while player.at != "TableScreen":
                await player.types("escape")


@given(st.text("▀▄█ a", min_size=1), st.booleans())
def test_low_blocks_look_the_same_where_blocks_are_exact(text, reverse):
    def halves(segments):
        inked = {"▀": (1, 0), "▄": (0, 1), "█": (1, 1), " ": (0, 0), "a": (2, 2)}
        return [
            [half ^ bool(style.reverse) for half in inked[each]]
            for text, style, _ in segments
            for each in text
        ]

    before = [Segment(text, Style(color="red", bgcolor="white", reverse=reverse))]
    after = LOW_BLOCKS.apply(before, None)
    assert halves(after) == halves(before)
    assert all(set(text) <= set("▄ a") and style.color.name == "red" for text, style, _ in after)


@pytest.mark.parametrize(
    ("platform", "environment", "colours", "filters"),
    [
        ("linux", {"VTE_VERSION": "7600"}, 2**24, []),
        ("linux", {"SSH_TTY": "/dev/pts/1"}, 256, [LOW_BLOCKS]),
        ("linux", {"TERM": "linux"}, 16, []),
        ("linux", {"WSL_DISTRO_NAME": "Ubuntu"}, 2**24, [WINDOWS_GLYPHS]),
        ("darwin", {"TERM_PROGRAM": "Apple_Terminal"}, 2**24, [LOW_BLOCKS]),
        ("darwin", {"TERM_PROGRAM": "iTerm.app"}, 2**24, []),
        ("win32", {}, 2**24, [WINDOWS_GLYPHS]),
        ("win32", {"WT_SESSION": "1"}, 2**24, []),
        ("win32", {"TERM_PROGRAM": "vscode"}, 2**24, []),
    ],
)
def test_which_terminal_gets_which_filter(monkeypatch, platform, environment, colours, filters):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        found = font_filters(environment, colours)
    assert found == filters


@pytest.mark.parametrize("line_filter", [StandIns({}), WINDOWS_GLYPHS, ASCII_ONLY])
def test_a_spent_stocks_mark_is_like_no_other_in_any_font(line_filter):
    def mark(stock):
        middle = TextFaces(Look()).empty_pile(CardSize(width=9, height=5), PileSign(stock=stock))[2][4]
        return filtered(line_filter, middle[0])

    others = {filtered(line_filter, each) for each in (marks.MISTAKE, marks.NOT_WON, marks.WON, " ")}
    assert mark("spent") not in {mark("redeal"), *others}
