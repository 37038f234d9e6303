import random
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st
from textual.geometry import Region

from dnieper_tui.engine.cards import DECK
from dnieper_tui.engine.catalogue import GAMES
from dnieper_tui.engine.moves import STOCK, column
from dnieper_tui.ui.board.geometry import LEAST_HEIGHT, LEAST_WIDTH, arrange, card_size, stacked
from dnieper_tui.ui.cards.faces import CardSize
from dnieper_tui.ui.cards.pictures.kitty import MARKS
from dnieper_tui.ui.cards.text.faces import TextFaces
from dnieper_tui.ui.drawing.themes import Look
from tests.support.known_games import WINS, played
from tests.support.tables import LONGEST, any_rules, deal_numbers, klondike_rules, random_game, table


@given(
    any_rules, deal_numbers, st.integers(0, 120), st.integers(LEAST_WIDTH, 250), st.integers(LEAST_HEIGHT, 70)
)
def test_nothing_overlaps_or_leaves_the_board(rules, deal, moves, width, height):
    layout = arrange(
        rules, random_game(rules, deal, moves).position, width, height, {}, TextFaces(Look()).strip_rows
    )
    boxes = [slot.box for slots in layout.slots.values() for slot in slots] + list(layout.labels.values())
    board = Region(0, 0, width, height - 1)
    assert all(board.contains_region(box) and box.area > 0 for box in boxes)
    assert not any(one.overlaps(other) for n, one in enumerate(boxes) for other in boxes[:n])


@given(klondike_rules, st.integers(LEAST_WIDTH, 250), st.integers(LEAST_HEIGHT, 70), st.integers(1, 4))
def test_the_longest_column_keeps_clear_of_the_stock_list(rules, width, height, covered):
    usual, layout = (arrange(rules, table(LONGEST), width, height, {}, covered=rows) for rows in (0, covered))
    last = layout.slots[column(0)][-1].box
    assert last.y < last.y + last.height <= height - 1 - covered
    assert layout.card == usual.card


@pytest.mark.parametrize(
    ("window", "card"),
    [((80, 24), (9, 5)), ((100, 30), (11, 7)), ((120, 40), (15, 10)), ((200, 55), (21, 14))],
)
def test_cards_grow_with_the_window_and_the_longest_klondike_column_shows_whole(window, card):
    layout = arrange(GAMES["dnieper"], table(LONGEST), window[0], window[1] - 2, {})
    assert layout.card == card
    assert all(layout.slot_of(column(0), place) for place in range(6, 19))
    assert layout.slots[column(0)][-1].box.height >= 3


def test_face_down_cards_fold_into_a_count_only_when_room_is_short():
    rules = GAMES["dnieper"]
    dealt, longest = (arrange(rules, each, 80, 22, {}) for each in (rules.deal(1), table(LONGEST)))
    assert [slot.kind for slot in dealt.slots[column(6)]] == ["down"] * 6 + ["card"]
    assert [slot.kind for slot in longest.slots[column(0)]] == ["count"] + ["card"] * 13


@given(st.integers(1, 52), st.integers(0, 3), st.integers(12, 30), st.randoms(use_true_random=True))
def test_every_card_of_a_long_column_is_accounted_for_and_can_be_scrolled_to(size, down, room, chance):
    run = sorted(DECK, key=lambda card: (card.suit, -card.rank))
    cards = tuple((run if chance.random() < 0.5 else random.Random(size).sample(DECK, 52))[:size])
    down = min(down, size - 1)
    for scroll in (None, *range(down, size)):
        bands = stacked(GAMES["dnipro"], cards, down, CardSize(9, 3), room, scroll)
        assert [place for band in bands for place in range(band.place, band.place + band.cards)] == list(
            range(size)
        )
        assert sum(band.rows for band in bands) <= room
        assert {scroll or size - 1, size - 1} <= {band.place for band in bands if band.kind == "card"}


def klondike_column(down, up):
    cards = LONGEST.split()
    return table(" ".join(cards[6 - down : 6 + up]))


@given(st.integers(80, 250), st.integers(22, 70))
def test_from_80x24_up_every_klondike_column_shows_all_its_cards(width, height):
    for down, up in product((0, 1, 6), range(1, 14)):
        layout = arrange(GAMES["dnieper"], klondike_column(down, up), width, height, {})
        assert all(layout.slot_of(column(0), place) for place in range(down, down + up))
        assert layout.slots[column(0)][-1].box.height >= 3


def test_a_growing_column_tightens_a_card_at_a_time_and_keeps_its_room_filled():
    layouts = [arrange(GAMES["dnieper"], klondike_column(0, up), 120, 38, {}) for up in range(8, 14)]
    assert {each.slots[column(0)][-1].box.y + each.card.height for each in layouts} == {37}


@pytest.mark.parametrize(
    ("board", "up", "rows"),
    [
        ((80, 22), 4, [1, 1, 1]),
        ((120, 38), 4, [3, 3, 3]),
        ((120, 38), 7, [2, 2, 2, 2, 2, 3]),
        ((120, 38), 10, [1] * 5 + [2] * 4),
        ((200, 53), 6, [4] * 5),
    ],
)
def test_covered_text_cards_have_rows_for_a_large_rank_while_there_is_room(board, up, rows):
    layout = arrange(GAMES["dnieper"], klondike_column(0, up), *board, {}, TextFaces(Look()).strip_rows)
    assert [slot.box.height for slot in layout.slots[column(0)][:-1]] == rows


def test_at_80x24_only_a_run_of_twelve_on_hidden_cards_or_of_thirteen_moves_the_columns():
    def stock_height(down, up):
        return arrange(GAMES["dnieper"], klondike_column(down, up), 80, 22, {}).homes[STOCK].height

    lowered = {(down, up) for down in (0, 6) for up in range(1, 14) if stock_height(down, up) < 5}
    assert lowered == {(0, 13), (6, 12), (6, 13)}


@pytest.mark.parametrize("game", ["dnipro", "nation"])
def test_where_columns_grow_long_the_piles_never_move(game):
    rules = GAMES[game]
    positions = played(rules, *WINS[game]).positions
    assert len({tuple(arrange(rules, each, 80, 22, {}).homes.values()) for each in positions}) == 1


@given(st.sampled_from([7, 12]), st.integers(LEAST_WIDTH, 600), st.integers(LEAST_HEIGHT, 200))
def test_a_card_and_its_halo_need_no_more_marks_than_we_have(columns, width, height):
    assert max(card_size(columns, width, height)) + 2 <= len(MARKS)
