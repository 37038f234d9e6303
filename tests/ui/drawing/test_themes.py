from itertools import product
from operator import attrgetter

import pytest
from rich.color import Color, ColorSystem

from dnieper_tui.play.settings import THEMES_BACK, Settings
from dnieper_tui.ui.drawing.themes import BACKS, TERMINALS_OWN, THEMES, look_for

TOUCHING = (
    "back.ground back.thread back.light",
    "felt back.ground face held_face hint_face",
    "felt panel faint accent good bad hint alarm",
    "face red black blue orange",
    "face edge",
)


@pytest.mark.parametrize("look", THEMES.values(), ids=THEMES)
def test_red_and_black_stay_readable_when_held_or_hinted(look):
    def luminance(colour):
        parts = [(int(colour[n : n + 2], 16) / 255) ** 2.2 for n in (1, 3, 5)]
        return 0.2126 * parts[0] + 0.7152 * parts[1] + 0.0722 * parts[2] + 0.05

    for paper in (look.face, look.held_face, look.hint_face):
        assert all(
            luminance(paper) / luminance(ink) > 3.5 for ink in (look.red, look.black, look.blue, look.orange)
        )


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize(("colours", "system"), [(256, ColorSystem.EIGHT_BIT), (16, ColorSystem.STANDARD)])
def test_colours_that_touch_stay_apart_in_a_terminal_with_few(theme, colours, system):
    for back, touching in product([THEMES_BACK, *BACKS], TOUCHING):
        look = look_for(Settings(theme=theme, back=back), colours)
        names = [name for name in touching.split() if name != "panel" or look.panel != TERMINALS_OWN]
        shown = [Color.parse(attrgetter(name)(look)).downgrade(system).number for name in names]
        assert len(set(shown)) == len(shown), (back, touching)


@pytest.mark.parametrize("theme", THEMES)
def test_the_back_follows_the_theme_until_one_that_this_release_knows_is_chosen(theme):
    def back(**chosen):
        return look_for(Settings(theme=theme, **chosen), 2**24).back

    assert back() == back(back="a later release's") == THEMES[theme].back
    assert [back(back=name).motif for name in BACKS] == list(BACKS)


def test_a_back_that_would_be_lost_against_the_felt_is_lightened():
    on_claret, on_green = (
        look_for(Settings(theme=theme, back="quatrefoils"), 2**24).back for theme in ("claret", "felt")
    )
    assert on_claret == BACKS["quatrefoils"]
    assert on_green.ground == "#487a74"
