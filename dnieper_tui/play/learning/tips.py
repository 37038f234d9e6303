"""Tips on how to win Klondike. `python -m scripts.benchmarks.tips` checks each against the coach."""

from typing import NamedTuple


class Tip(NamedTuple):
    rule: str
    reason: str


ABOUT_TIPS = "These are for Dnieper and Nationale. The coach behind the hints mostly agrees."
TIPS = {
    "turn up": Tip("Turn up a face-down card when you can.", "Each one gives you more to play."),
    "deeper": Tip(
        "If two cards want one place, move the one that covers more face-down cards.",
        "Long columns take the most digging.",
    ),
    "low cards": Tip("Send Aces and twos up from the columns.", "Nothing needs them there."),
    "look first": Tip(
        "See the whole stock before you build with its cards.",
        "Until then, take one only to send it up or to turn up a card. This needs unlimited passes.",
    ),
    "keep runs": Tip("Leave a run whole.", "Splitting it turns nothing up."),
    "wait for a King": Tip(
        "Do not empty a column until you have seen a King for it.", "No other card can go there."
    ),
}
