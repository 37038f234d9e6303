"""Which tips on how to win each game has. Dnipro's and The Nation's follow from their rules."""

from typing import NamedTuple

from ...engine.rules.base import Rules
from ...engine.rules.klondike import Klondike
from .tips import ABOUT_TIPS, TIPS, Tip


class Advice(NamedTuple):
    tips: tuple[Tip, ...]
    about: str = ""
    has_lesson: bool = False


_OTHER_GAMES = {
    "dnipro": (
        Tip(
            "Turn up a face-down card when you can.", "Each card goes on only one other, which may be hidden."
        ),
        Tip("Look for moves before you deal.", "A deal covers every top card, and only those take a card."),
        Tip("Use an empty column before you deal.", "The deal will put a card in it."),
        Tip("Once two cards are joined in suit, leave them so.", "The finished run needs them that way."),
        Tip("Think before you put a King on its Ace.", "It takes an empty column to get it off again."),
    ),
    "nation": (
        Tip(
            "Plan before you move.", "Every card is in view, so find the ones that the foundations need next."
        ),
        Tip("Work for an empty column.", "It takes any card, and so lets you dig for a buried one."),
        Tip(
            "Take most care over a card that does not lie on a neighbour in its suit.",
            "Once it has moved, it cannot go back.",
        ),
        Tip(
            "Use the foundations as places to build from.", "A top card can come down for another to lie on."
        ),
        Tip(
            "When a suit's two foundations meet, pass cards between them.",
            "That changes which card of the suit goes up next.",
        ),
    ),
}


def advice_for(rules: Rules) -> Advice:
    if isinstance(rules, Klondike):
        return Advice(tuple(TIPS.values()), ABOUT_TIPS, has_lesson=True)
    return Advice(_OTHER_GAMES.get(rules.id, ()))
