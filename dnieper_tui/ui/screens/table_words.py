"""What the table says: its top line, key bar, prompts and banners."""

from typing import TYPE_CHECKING

from ...engine.dead_ends import is_progress
from ...engine.moves import DRAW, STOCK, WASTE
from ...engine.rules.base import pile_name
from ...engine.words import counted, describe, sentence
from ...play.clock import clock_face
from ...play.reports import dead_end_in_words
from ...play.saving import game_title
from ..bars import Button
from ..board.notices import Notice

if TYPE_CHECKING:
    from .table import TableScreen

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
}


def top_line(table: "TableScreen") -> list[tuple[str, str]]:
    session, settings = table.session, table.library.settings
    moves = f"Moves {session.game.move_count}"
    facts = [table.counsel.live_verdict] if table.counsel.live_verdict else []
    if settings.show_score and session.rules.scoring != "none":
        facts.append(f"Score {session.game.score}")
    facts += [moves, *[clock_face(session.seconds)] * settings.show_clock]
    full, brief = game_title(session.saved), game_title(session.saved, brief=True)
    return [(full, "   ".join(facts)), (full, "  ".join(facts)), (brief, "  ".join(facts)), (brief, moves)]


def key_bar(table: "TableScreen") -> list[Button]:
    rules = table.session.rules
    labels = {"draw": "Draw" if WASTE in rules.piles else "Deal"}
    names = [name for name in _KEY_BAR if name != "draw" or STOCK in rules.piles]
    if table.session.over:
        names = [
            name for name in names if name in ("new_game", "games", "statistics", "settings", "help", "quit")
        ]
    return [
        *(table.button(name, _KEY_BAR[name], labels.get(name, "")) for name in names),
        table.button("palette"),
    ]


def _either(words: list[str]) -> str:
    return " or ".join(filter(None, [", ".join(words[:-1]), words[-1]]))


def prompt(table: "TableScreen", finish: str) -> Notice | None:
    """The message line, when there is nothing else to tell."""
    selection, keys, session = table.selection, table.dnieper.keys, table.session
    if choices := selection.choices:
        move = describe(session.rules, selection.position, choices[0])
        count = f" ({counted(choices[0].cards, 'card')})" * (choices[0].cards > 1)
        others = Button(
            keys.label("left") + keys.label("right"), f"Other {len(choices) - 1}", "arrow('right')"
        )
        return Notice(f"{sentence(move)}{count}?", buttons=(table.button("pick", label="Yes"), others))
    if held := selection.held:
        what = selection.position.face_up(held.pile)[-held.cards] if held.cards else pile_name(held.pile)
        targets = list(dict.fromkeys(keys.for_pile(move.target) for move in selection.held_moves()))
        ways = f"press {_either(sorted(targets))} to move" if targets else "it has nowhere to go"
        return Notice(f"Holding {what}: {ways}, {keys.label('let_go')} to let go.")
    if finish:
        return Notice(finish, "good", (table.button("send_up", label="Finish"),))
    if not table.library.settings.taught and session.status == "playing":
        return Notice(_lesson(table), "text", (Button(keys.label("let_go"), "Got it", "got_it"),))
    return None


def _lesson(table: "TableScreen") -> str:
    """With an example, if there is one that makes progress."""
    rules, position, keys = table.session.rules, table.selection.position, table.dnieper.keys
    for move in rules.legal_moves(position):
        if move != DRAW and is_progress(position, move, rules.after(position, move), position.home):
            two_keys = f"{keys.for_pile(move.source)} then {keys.for_pile(move.target)}"
            return f"Two keys make a move: {two_keys} for {describe(rules, position, move)}."
    return "Two keys make a move: where from, then where to."


def banner(table: "TableScreen") -> Notice | None:
    session, button = table.session, table.button
    if session.status in ("playing", "won"):
        return None
    ways_back = () if session.over else (button("undo"), button("restart"))
    buttons = (*ways_back, button("new_game", label="New deal"), button("look_back", label="Review"))
    return Notice(
        dead_end_in_words(session.game) if session.status == "lost" else "Given up", buttons=buttons
    )


def box(table: "TableScreen", win: list[str]) -> Notice | None:
    button = table.button
    if table.paused:
        return Notice("Paused", buttons=(button("pause", label="Go on"),))
    if table.session.game.won:
        buttons = (button("new_game", label="New game"), button("statistics"), button("look_back"))
        return Notice("You won", buttons=buttons, details=tuple(win))
    return None
