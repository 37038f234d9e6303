"""Tips on how to win Klondike: the habit that avoids each kind of mistake, and why it matters."""

from typing import NamedTuple

from ...solver.results.judgement import HABITS, Kind


class Tip(NamedTuple):
    rule: str
    reason: str


ABOUT_TIPS = "These are for Dnieper and Nationale. Each avoids one kind of mistake."
_REASONS: dict[Kind, str] = {
    "too soon": "Most moves can wait, and you choose better when you know more.",
    "regrouped": "Taking one shifts all the later ones, so others come to the top.",
    "sent up": "Aces and twos can always go.",
}
TIPS = {kind: Tip(habit, _REASONS.get(kind, "")) for kind, habit in HABITS.items()}
