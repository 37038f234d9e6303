"""This module draws charts as lines of text."""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate

from rich.text import Text

from ...engine.words import counted
from ...play.clock import clock_face
from ...play.history.marks import NOT_WON, WON
from ..drawing.themes import Look

FEWEST_GAMES = 5  # A chart of any fewer has no lines.
FRAME_ROWS = 3  # a chart's heading, base line and labels
_EIGHTHS = " ▁▂▃▄▅▆▇█"
_MARGIN = 7  # for the scale
_BIN_SECONDS = (10, 15, 30, 60, 120, 300, 600, 1800, 3600, 86400)
_LEAST_WINDOW = 20  # games
_ALL = 1.0  # as a win rate
_WIDEST_BAR, _NARROWEST_BIN, _FEWEST_BINS, _SLOW_SHARE = 8, 6, 5, 0.98


def upright_bar(value: float, rows: int, top: float = 1) -> str:
    """Give a character for each row of a bar, highest first. Any value above zero shows."""
    steps = len(_EIGHTHS) - 1
    height = max(round(steps * rows * value / top), value > 0)
    return "".join(_EIGHTHS[max(0, min(steps, height - steps * row))] for row in reversed(range(rows)))


def _bars(
    values: Sequence[float], top: float, scale: tuple[str, str], rows: int, bar: int, look: Look, colour: str
) -> list[Text]:
    """Draw upright bars over a base line. Each is `bar` cells wide, with its gap."""
    gap, lines = int(bar > 2), []
    for row, pieces in enumerate(zip(*(upright_bar(each, rows, top) for each in values), strict=True)):
        axis = f"{'│' if row else scale[0] + '┤':>{_MARGIN}}"
        blocks = "".join(piece * (bar - gap) + " " * gap for piece in pieces)
        lines.append(Text.assemble((axis, look.faint), (blocks, colour)))
    return [*lines, Text(f"{scale[1]:>{_MARGIN - 1}}└{'─' * bar * len(values)}", look.faint)]


def heading(text: str, look: Look, aside: str = "") -> Text:
    return Text.assemble((text, f"bold {look.accent}"), (f"  {aside}", look.faint))


def _over_time(
    title: str, games: Sequence[tuple[int, str]], width: int, rows: int, look: Look, is_rate: bool
) -> list[Text]:
    """Chart an average over games, each a count and a date. The bars are windows spread evenly over them."""
    total, room = len(games), width - _MARGIN
    if total < FEWEST_GAMES or not any(value for value, _ in games):
        return []
    count = min(total, room)
    window = max(_LEAST_WINDOW, total // count)
    sums = [0, *accumulate(value for value, _ in games)]
    ends = [total * (n + 1) // count for n in range(count)]
    averages = [(sums[end] - sums[max(0, end - window)]) / min(end, window) for end in ends]
    bar = min(_WIDEST_BAR, room // count)
    first, last = games[0][1], games[-1][1]
    dates = first if first == last else f"{first}{last:>{max(bar * count - len(first), len(last) + 2)}}"
    aside = f"of the last {window:,} games, at each point" if total > window else "after each game"
    top = _ALL if is_rate else max(averages) or 1
    scale, colour = (("100%", "0%"), look.good) if is_rate else ((f"{top:.1f}", "0"), look.hint)
    chart = _bars(averages, top, scale, rows, bar, look, colour)
    return [heading(title, look, aside), *chart, Text(" " * _MARGIN + dates, look.faint)]


def win_rate_over_time(results: Sequence[tuple[bool, str]], width: int, rows: int, look: Look) -> list[Text]:
    return _over_time("Win rate over time", results, width, rows, look, is_rate=True)


def mistakes_over_time(games: Sequence[tuple[int, str]], width: int, rows: int, look: Look) -> list[Text]:
    return _over_time("Mistakes a game", games, width, rows, look, is_rate=False)


def winning_times(times: Counter[int], width: int, rows: int, look: Look) -> list[Text]:
    if times.total() < FEWEST_GAMES:
        return []
    most, ordered = (width - _MARGIN) // _NARROWEST_BIN, sorted(times.elements())
    # A few very slow wins share the last bar, and do not squeeze the rest.
    fastest, median, slow = ordered[0], ordered[len(ordered) // 2], ordered[int(len(ordered) * _SLOW_SHARE)]
    size = next((each for each in _BIN_SECONDS if slow // each - fastest // each < most), _BIN_SECONDS[-1])
    first = fastest // size
    count = min(most, max(_FEWEST_BINS, slow // size - first + 1))
    bins = [0] * count
    for seconds, wins in times.items():
        bins[min(seconds // size - first, count - 1)] += wins
    bar = min(_WIDEST_BAR, (width - _MARGIN) // count)
    labels = [clock_face((first + n) * size) for n in range(count)]
    if ordered[-1] // size - first >= count:
        labels[-1] += "+"
    every = 1 if max(map(len, labels[:-1])) < bar else 2
    scale = "".join(label.ljust(bar * every) for label in labels[::every]).rstrip()
    chart = _bars(bins, max(bins), (f"{max(bins):,}", "0"), rows, bar, look, look.hint)
    aside = f"{counted(len(ordered), 'win')}, median {clock_face(median)}"
    return [heading("Winning times", look, aside), *chart, Text(" " * _MARGIN + scale, look.faint)]


def result_marks(results: Sequence[str], look: Look) -> Text:
    """Give a mark for each result, the oldest first."""
    return Text(" ").join(
        Text(WON, look.good) if result == "won" else Text(NOT_WON, look.faint) for result in results
    )


# Three rows of half blocks each. Textual's own zero is a bare box, like a glyph that the font lacks.
_NUMERALS = {
    "0": ("▄▀▀▄", "█  █", "▀▄▄▀"),
    "1": ("▄█ ", " █ ", "▄█▄"),
    "2": ("▄▀▀▄", " ▄▄▀", "█▄▄▄"),
    "3": ("▀▀▀▄", " ▀▀▄", "▄▄▄▀"),
    "4": ("█  █", "█▄▄█", "   █"),
    "5": ("█▀▀▀", "▀▀▀▄", "▄▄▄▀"),
    "6": ("▄▀▀ ", "█▀▀▄", "▀▄▄▀"),
    "7": ("▀▀▀█", "  ▄▀", " █  "),
    "8": ("▄▀▀▄", "▄▀▀▄", "▀▄▄▀"),
    "9": ("▄▀▀▄", "▀▄▄█", " ▄▄▀"),
}


def large_number(text: str, colour: str) -> Text:
    rows = zip(*(_NUMERALS[each] for each in text), strict=True)
    return Text("\n".join(map(" ".join, rows)), colour, no_wrap=True)
