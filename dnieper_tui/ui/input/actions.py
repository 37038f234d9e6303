"""This module has the one table of actions behind the keys, the key bar, the palette and the help."""

from typing import NamedTuple

from ...engine.moves import FOUNDATIONS, KING_FOUNDATIONS, WASTE, Pile, column
from ...engine.rules.base import Rules
from ...play.table.bars import is_in_game


class Action(NamedTuple):
    keys: tuple[str, ...]
    label: str  # on a button
    help: str


COLUMN_KEYS = "1234567890-="
PILES: dict[str, Pile] = {
    **{f"column_{slot + 1}": column(slot) for slot in range(len(COLUMN_KEYS))},
    "waste": WASTE,
    "foundations": FOUNDATIONS,
    "king_foundations": KING_FOUNDATIONS,
}
_PILE_ACTIONS = {
    **{f"column_{n}": Action((k,), f"Column {n}", f"Name column {n}") for n, k in enumerate(COLUMN_KEYS, 1)},
    "waste": Action(("w",), "Waste", "Name the waste"),
    "foundations": Action(("f",), "Foundations", "Name the foundations"),
    "king_foundations": Action(("k",), "King foundations", "Name the King foundations"),
}
CURSOR = {
    "left": Action(("left",), "Left", "Move the cursor left"),
    "right": Action(("right",), "Right", "Move the cursor right"),
    "up": Action(("up",), "Up", "Move the cursor up"),
    "down": Action(("down",), "Down", "Move the cursor down"),
    "pick": Action(("enter",), "Pick", "Pick up, put down, or play the hint"),
    "let_go": Action(("escape", "backspace"), "Let go", "Let go of the cards"),
}
AT_THE_TABLE = {
    "draw": Action(("d", "space"), "Draw", "Draw, deal or redeal"),
    "draw_on": Action(("e",), "Draw on", "Draw on to a card that plays"),
    "stock_list": Action(("t",), "Stock", "List the stock seen so far"),
    "undo": Action(("u",), "Undo", "Undo"),
    "redo": Action(("r",), "Redo", "Redo"),
    "hint": Action(("h",), "Hint", "Hint; again for the next"),
    "send_up": Action(("a",), "Send up", "Send up safe cards, or finish"),
    "stuck": Action(("!",), "Stuck?", "Stuck? See what can help"),
    "verdict": Action(("v",), "Verdict", "Verdict: is it winnable?"),
    "rewind": Action(("b",), "Rewind", "Back to the last winnable"),
    "show_me": Action(("m",), "Show me", "Show me how to win"),
    "watch_coach": Action(("c",), "Coach", "Watch the coach play"),
    "look_back": Action(("l",), "Replay", "Replay or review this game"),
    "restart": Action(("R",), "Restart", "Restart this deal"),
    "give_up": Action(("x",), "Give up", "Give up this game"),
    "next_deal": Action(("tab", "f2"), "Next deal", "Next deal, same rules"),
    "pause": Action(("p",), "Pause", "Pause and hide the cards"),
    "copy_deal": Action(("y",), "Copy", "Copy this deal, to share it"),
}
# These only answer a message, so the help and the palette leave them out.
_ANSWERS = {
    "allow": Action(("+",), "Allow", "Allow a refused move from the next deal on, or take a suggestion")
}
ANYWHERE = {
    "new_game": Action(("n",), "New", "New game, or the daily deal"),
    "calendar": Action(("#",), "Calendar", "Calendar of daily deals"),
    "games": Action(("g",), "Games", "Games and replays"),
    "statistics": Action(("s",), "Stats", "Statistics"),
    "puzzles": Action(("z",), "Puzzles", "Puzzles, and your own mistakes"),
    "settings": Action(("o",), "Settings", "Settings"),
    "help": Action(("?",), "Help", "How to play, and the keys"),
    "palette": Action(("ctrl+p",), "More", "Every action, by name"),
    "quit": Action(("q",), "Quit", "Quit; the game is saved"),
}
ACTIONS = _PILE_ACTIONS | CURSOR | AT_THE_TABLE | _ANSWERS | ANYWHERE


def actions_in(rules: Rules) -> dict[str, Action]:
    """Give the actions that have a use at the table in a game with these rules."""
    actions = AT_THE_TABLE | ANYWHERE
    if WASTE not in rules.piles:
        actions["draw"] = actions["draw"]._replace(label="Deal", help="Deal a card to every column")
    return {name: each for name, each in actions.items() if is_in_game(rules, name)}
