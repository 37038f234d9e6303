"""What the table's top line and key bar hold."""

from typing import NamedTuple

from ....engine.moves import WASTE
from ....engine.words import sentence
from ....play.clock import clock_face
from ....play.saving import game_title
from ....play.table.status import is_offered
from ....play.table.table import Table
from ...input.actions import ANYWHERE

# Each action on the key bar, and how soon it gives way in a narrow window.
_KEY_BAR = {
    "draw": 2,
    "draw_on": 4,
    "undo": 0,
    "redo": 8,
    "hint": 0,
    "send_up": 3,
    "verdict": 3,
    "stock_list": 7,
    "pause": 9,
    "next_deal": 1,
    "new_game": 0,
    "games": 6,
    "statistics": 5,
    "puzzles": 7,
    "settings": 6,
    "help": 0,
    "quit": 0,
    "palette": 0,
}


class Entry(NamedTuple):
    action: str
    rank: int
    label: str


def top_line(table: Table) -> list[tuple[str, str]]:
    """Wordings of the title and the figures, fullest first."""
    session, settings, facts = table.session, table.library.settings, []
    if table.assistance.live:
        facts.append(sentence(table.assistance.live_outcome or "…"))
    if settings.show_score and session.rules.scoring != "none":
        facts.append(f"Score {session.game.score}")
    facts.append(moves := f"Moves {session.game.move_count}")
    if settings.show_clock:
        facts.append(clock_face(session.seconds))
    full, brief = game_title(session.saved), game_title(session.saved, brief=True)
    return [(full, "   ".join(facts)), (full, "  ".join(facts)), (brief, "  ".join(facts)), (brief, moves)]


def key_bar(table: Table) -> list[Entry]:
    labels = {} if WASTE in table.session.rules.piles else {"draw": "Deal"}
    names = [name for name in _KEY_BAR if name in ANYWHERE or is_offered(table, name)]
    if table.session.status == "playing":
        names.remove("next_deal")
    entries = [Entry(name, _KEY_BAR[name], labels.get(name, "")) for name in names]
    return [Entry("pick", 0, "Play it"), *entries] if table.assistance.hint else entries
