"""What the top line and the key bar hold in a game."""

from ...engine.moves import STOCK, WASTE
from ...engine.rules.base import Rules
from ..clock import clock_face
from ..saving import game_title
from ..session import Session
from ..settings import Settings
from .assistance import OUTCOME_NAMES, Assistance
from .messages import Offer

_NEEDS_PILE = {"draw": STOCK, "draw_on": WASTE, "stock_list": WASTE}
_WHILE_PLAYING = (Offer("undo"), Offer("hint"), Offer("send_up", rank=3), Offer("stuck", rank=1))
_ALWAYS = (Offer("new_game"), Offer("help"), Offer("palette"), Offer("quit", rank=2))


def is_in_game(rules: Rules, action: str) -> bool:
    """Return whether a game has the piles that an action needs."""
    return action not in _NEEDS_PILE or _NEEDS_PILE[action] in rules.piles


def top_line(session: Session, settings: Settings, assistance: Assistance) -> list[tuple[str, str]]:
    """Return wordings of the title and the figures beside it, fullest first."""
    facts = []
    if assistance.live:
        facts.append(OUTCOME_NAMES[assistance.live_outcome] if assistance.live_outcome else "…")
    if settings.show_score and session.rules.scoring != "none":
        facts.append(f"Score {session.game.score}")
    facts.append(moves := f"Moves {session.game.move_count}")
    if settings.show_clock:
        facts.append(clock_face(session.seconds))
    full, brief = game_title(session.saved), game_title(session.saved, brief=True)
    return [(full, "   ".join(facts)), (full, "  ".join(facts)), (brief, "  ".join(facts)), (brief, moves)]


def draw_button(rules: Rules) -> Offer:
    return Offer("draw", "" if WASTE in rules.piles else "Deal", rank=2)


def key_bar(session: Session) -> list[Offer]:
    """Return the key bar's buttons, which are the same from the deal to the end of the game."""
    rules = session.rules
    playing = (each for each in (draw_button(rules), *_WHILE_PLAYING) if is_in_game(rules, each.action))
    return [*(each._replace(enabled=not session.over) for each in playing), *_ALWAYS]
