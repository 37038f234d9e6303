from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import ImageChops, ImageColor, ImageDraw, ImageStat

from dnieper_tui.engine.cards import BY_CODE, DECK
from dnieper_tui.ui.cards.faces import CardSize, PileSign
from dnieper_tui.ui.cards.pictures.artwork.card_drawing import Area, pip_layout
from dnieper_tui.ui.drawing.themes import BACKS, THEMES, Look
from tests.ui.cards.pictures.receiver import Receiver


def blots(picture):
    """How many separate dark shapes there are."""
    dark, count = picture.convert("L").point(lambda light: 255 if light < 150 else 0), 0
    while (at := dark.tobytes().find(255)) >= 0:
        ImageDraw.floodfill(dark, (at % dark.width, at // dark.width), 0)
        count += 1
    return count


def colours(picture):
    return {colour[:3] for _, colour in picture.getcolors(2**20)}


@given(st.integers(2, 10), st.integers(30, 600), st.integers(30, 600))
def test_pips_keep_apart_and_inside_their_area(rank, width, height):
    size, places = pip_layout(rank, Area(0, 0, width, height))
    assert len(places) == rank
    assert all(max(abs(a[0] - b[0]), abs(a[1] - b[1])) > size for a, b in combinations(places, 2))
    assert all(abs(x - width / 2) <= (width - size) / 2 + 1e-6 for x, _ in places)
    assert all(abs(y - height / 2) <= (height - size) / 2 + 1e-6 for _, y in places)


def test_a_number_card_shows_as_many_pips_as_its_rank(tmp_path):
    terminal = Receiver(tmp_path)
    for card in DECK[4:40]:
        picture = terminal.pixels(terminal.faces.face(card, CardSize(15, 10)))
        assert blots(picture.crop((4, 37, 131, 174))) == card.rank, card


def test_the_twelve_court_cards_differ_even_in_grey(tmp_path):
    terminal = Receiver(tmp_path)
    faces = {card: terminal.pixels(terminal.faces.face(card, CardSize(9, 5))) for card in DECK[40:]}
    figures = {card: face.crop((15, 20, 66, 85)).convert("L") for card, face in faces.items()}
    for one, other in combinations(figures, 2):
        assert ImageStat.Stat(ImageChops.difference(figures[one], figures[other])).mean[0] > 25, (one, other)


@pytest.mark.parametrize("size", [CardSize(4, 3), CardSize(9, 5), CardSize(15, 10)])
def test_a_strip_of_one_row_and_a_fanned_card_each_tell_all_52_apart(tmp_path, size):
    terminal = Receiver(tmp_path)
    strips = {terminal.pixels(terminal.faces.strip(card, size, 1, 1)).tobytes() for card in DECK}
    fanned = {terminal.pixels(terminal.faces.fanned(card, size)).tobytes() for card in DECK}
    assert len(strips) == 52
    assert len(fanned) == 52


@given(
    st.builds(CardSize, st.integers(4, 27), st.integers(1, 18)),
    st.tuples(st.integers(5, 14), st.integers(10, 28)),
    st.sampled_from(DECK),
    st.booleans(),
)
def test_a_card_fills_its_cells_but_for_the_corners(tmp_path_factory, size, cell, card, large_print):
    terminal = Receiver(tmp_path_factory.getbasetemp() / "cards", Look(large_print=large_print), cell)
    alpha = terminal.pixels(terminal.faces.face(card, size)).getchannel("A")
    assert alpha.size == (size.width * cell[0], size.height * cell[1])
    assert alpha.getpixel((0, 0)) < 255
    assert alpha.crop((cell[0], 0, alpha.width - cell[0], alpha.height)).getextrema()[0] > 240


def test_suits_and_finishes_take_the_looks_colours(tmp_path):
    look = Look(four_colours=True)
    terminal = Receiver(tmp_path, look)
    for code, highlight, ink, paper in (
        ("7C", "plain", look.blue, look.face),
        ("7D", "held", look.orange, look.held_face),
        ("7H", "hinted", look.red, look.hint_face),
    ):
        seen = colours(terminal.pixels(terminal.faces.face(BY_CODE[code], CardSize(9, 5), highlight)))
        assert {ImageColor.getrgb(ink), ImageColor.getrgb(paper)} <= seen


def test_each_theme_has_a_back_of_its_own_and_can_draw_its_places(tmp_path):
    assert len({look.back.motif for look in THEMES.values()}) == len(THEMES)
    for look in THEMES.values():
        terminal, size = Receiver(tmp_path, look), CardSize(9, 5)
        assert ImageColor.getrgb(look.back.ground) in colours(terminal.pixels(terminal.faces.back(size)))
        assert ImageColor.getrgb(look.hint) in colours(
            terminal.pixels(terminal.faces.empty_pile(size, PileSign(0), look.hint))
        )


def test_the_backs_differ_in_design_and_not_only_in_colour(tmp_path):
    terminals = [Receiver(tmp_path, Look(back=Look().back._replace(motif=name))) for name in BACKS]
    assert len({each.pixels(each.faces.back(CardSize(9, 5))).tobytes() for each in terminals}) == len(BACKS)
