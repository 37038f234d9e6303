from hypothesis import given
from hypothesis import strategies as st
from rich.segment import Segment
from textual.strip import Strip

from dnieper_tui.ui.compat.painting import part_of
from dnieper_tui.ui.drawing.cells import Ink, changed_spans, text_row

texts = st.lists(st.sampled_from(["a", "   ", "河", "x\u0305\u030dx"]), min_size=1, max_size=8)


@given(texts, st.data())
def test_a_part_is_the_fewest_whole_segments_that_cover_the_cells(texts, data):
    strip = Strip(map(Segment, texts))
    start = data.draw(st.integers(0, strip.cell_length - 1))
    end = data.draw(st.integers(start + 1, strip.cell_length))
    owners = [number for number, segment in enumerate(strip) for _ in range(segment.cell_length)]
    begins, part = part_of(strip, start, end)
    assert [segment.text for segment in part] == texts[owners[start] : owners[end - 1] + 1]
    assert begins == owners.index(owners[start])


def test_changes_far_apart_are_written_apart_and_near_ones_together():
    ink = Ink("#000000", "#ffffff")
    old, new = text_row(" " * 40, ink), text_row(" ab  c" + " " * 30 + "d   ", ink)
    assert list(changed_spans(old, new)) == [range(1, 6), range(36, 37)]
