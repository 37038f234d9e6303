import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dnieper_tui.engine.cards import DECK
from dnieper_tui.engine.catalogue import GAMES
from dnieper_tui.engine.moves import column
from dnieper_tui.ui.board import art
from dnieper_tui.ui.board.geometry import LEAST_HEIGHT, LEAST_WIDTH, Box, lay_out
from dnieper_tui.ui.board.stacking import stacked
from dnieper_tui.ui.themes import Look
from tests.tables import LONGEST, any_rules, deal_numbers, random_game, table


@given(
    any_rules, deal_numbers, st.integers(0, 200), st.integers(LEAST_WIDTH, 250), st.integers(LEAST_HEIGHT, 70)
)
def test_nothing_overlaps_or_leaves_the_board(rules, deal, moves, width, height):
    layout = lay_out(rules, random_game(rules, deal, moves).position, width, height, {})
    boxes = [slot.box for slots in layout.slots.values() for slot in slots] + list(layout.labels.values())
    board = Box(0, 0, width, height - 1)
    assert all(board.overlap(box) == box.width * box.height > 0 for box in boxes)
    assert not any(one.overlap(other) for n, one in enumerate(boxes) for other in boxes[:n])


@pytest.mark.parametrize(
    ("window", "card"), [((80, 24), (9, 3)), ((100, 30), (9, 5)), ((120, 40), (11, 7)), ((200, 55), (15, 9))]
)
def test_cards_grow_with_the_window_and_the_longest_klondike_column_shows_whole(window, card):
    layout = lay_out(GAMES["dnieper"], table(LONGEST), window[0], window[1] - 2, {})
    assert (layout.card_width, layout.card_height) == card
    assert all(layout.slot_of(column(0), place) for place in range(6, 19))
    assert layout.slots[column(0)][-1].box.height == card[1]


def test_face_down_cards_fold_into_a_count_only_when_room_is_short():
    rules = GAMES["dnieper"]
    dealt, longest = (lay_out(rules, each, 80, 22, {}) for each in (rules.deal(1), table(LONGEST)))
    assert [slot.kind for slot in dealt.slots[column(6)]] == ["down"] * 6 + ["card"]
    assert [slot.kind for slot in longest.slots[column(0)]] == ["count"] + ["card"] * 13


@given(st.integers(1, 52), st.integers(0, 3), st.integers(12, 30), st.randoms(use_true_random=True))
def test_every_card_of_a_long_column_is_accounted_for_and_can_be_scrolled_to(size, down, room, chance):
    run = sorted(DECK, key=lambda card: (card.suit, -card.rank))
    cards = tuple((run if chance.random() < 0.5 else random.Random(size).sample(DECK, 52))[:size])
    down = min(down, size - 1)
    position = table()._replace(columns=(cards,) * 7, down=(down,) * 7)
    for scroll in (None, *range(down, size)):
        bands = stacked(GAMES["dnipro"], position, column(0), 3, room, scroll)
        assert [place for band in bands for place in range(band.place, band.place + band.cards)] == list(
            range(size)
        )
        assert sum(band.rows for band in bands) <= room
        assert {scroll or size - 1, size - 1} <= {band.place for band in bands if band.kind == "card"}


@pytest.mark.parametrize("size", [(9, 5), (7, 5), (9, 7), (11, 7), (15, 9)])
def test_a_card_has_as_many_pips_as_its_rank(size):
    for card in DECK[4:40]:
        middle = art.face(card, *size, Look(), "#ffffff")[1:-1]
        assert sum(character == str(card)[-1] for row in middle for character, _ in row) == card.rank
