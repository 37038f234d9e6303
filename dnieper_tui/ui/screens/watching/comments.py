"""What a review says under the board: of a note, of a step in its better line, or of any other position."""

from ....engine.cards import UNSEEN
from ....engine.game import Game
from ....engine.position import Position
from ....engine.rules.base import Rules
from ....engine.stock import SeenCard, seen_cards
from ....play.reviews.better_line import BetterLine
from ....play.reviews.reviewer import Reviewer
from ....play.table.messages import Tone
from ....solver.review.notes import BY_CARDS_SEEN, Note
from ...base.page import call
from ...widgets.commentary import Comment

_TONES: dict[str, Tone] = {"mistake": "bad", "lucky card": "good"}
_PLAY_THE_LINE = call("hint")  # or return from it


def on_a_note(game: Game, note: Note, key: str | None) -> Comment:
    """Give a note whole, with the `key` that plays its line if it has one."""
    parts: list[tuple[str, Tone]] = [
        _headline(note),
        (note.habit, "text"),
        (f"{note.detail} ({key} plays it)" if key else note.detail, "hint"),
    ]
    stock = _stock(game.rules, game.position) if _needs_the_stock(game.position, note) else []
    return Comment([part for part in parts if part[0]], stock, note.cards, _PLAY_THE_LINE if key else "")


def on_a_line(rules: Rules, note: Note, line: BetterLine) -> Comment:
    stock = _stock(rules, line.position) if _needs_the_stock(line.steps[0].before, note) else []
    parts: list[tuple[str, Tone]] = [(line.progress, "good"), (line.coming, "hint")]
    return Comment(parts, stock, note.cards, action=_PLAY_THE_LINE)


def on_a_position(reviewer: Reviewer, step: int, brief: bool) -> Comment:
    """Tell of a lucky card, or else of the graph's shading and the deal. If `brief`, only at the deal."""
    if lucky := [_headline(note) for note in reviewer.luck if note.index == step]:
        return Comment(lucky)
    if brief and step:
        return Comment()
    review, aids = reviewer.review, ", ".join(reviewer.saved.aids.split())
    parts: list[tuple[str, Tone]] = []
    if review.has_graph and (lost := review.turning_point.first_lost) is not None and step >= lost:
        parts.append((f"No win was left here, so the graph is shaded. {BY_CARDS_SEEN}", "accent"))
    facts = [f"Aids: {aids}" if aids else "No aids"] if reviewer.game.won else []
    if facts := facts + reviewer.report_lines:
        parts.append((" ".join(f"{fact}." for fact in facts), "text"))
    return Comment(parts)


def _headline(note: Note) -> tuple[str, Tone]:
    return note.sentence, _TONES.get(note.label, "accent")


def _needs_the_stock(position: Position, note: Note) -> bool:
    """Return whether a note is about a card that lies out of sight in the stock or the waste."""
    return any(each in note.cards for each in position.stock + position.waste[:-1])


def _stock(rules: Rules, position: Position) -> list[SeenCard]:
    return [each for each in seen_cards(rules, position) if each.card != UNSEEN]
