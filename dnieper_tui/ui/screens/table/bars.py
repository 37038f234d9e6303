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
    "undo": 0,
    "redo": 6,
    "hint": 0,
    "send_up": 7,
    "verdict": 5,
    "pause": 8,
    "new_game": 0,
    "games": 4,
    "statistics": 1,
    "settings": 3,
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
    return [
        Entry(name, rank, labels.get(name, ""))
        for name, rank in _KEY_BAR.items()
        if name in ANYWHERE or is_offered(table, name)
    ]
