"""The tips on how to win. Klondike's are the coach's habits, and the others follow from the rules."""

from typing import NamedTuple

from ...engine.rules.base import Rules
from ...engine.rules.klondike import Klondike
from ...solver.results.judgement import HABITS, Kind


class Tip(NamedTuple):
    rule: str
    reason: str


class HowToWin(NamedTuple):
    tips: tuple[Tip, ...]
    about: str = ""
    has_lesson: bool = False


_REASONS: dict[Kind, str] = {
    "too soon": "Most moves can wait, and you choose better when you know more.",
    "regrouped": "Taking one shifts all the later ones, so others come to the top.",
    "sent up": "Aces and twos can always go.",
}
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


def has_coach(rules: Rules) -> bool:
    return isinstance(rules, Klondike)


def how_to_win(rules: Rules) -> HowToWin:
    if has_coach(rules):
        tips = tuple(Tip(habit, _REASONS.get(kind, "")) for kind, habit in HABITS.items())
        about = "These are for Dnieper and Nationale. Each avoids one kind of mistake."
        return HowToWin(tips, about, has_lesson=True)
    return HowToWin(_OTHER_GAMES.get(rules.id, ()))
