"""What the table says and offers when it has nothing to answer."""

from typing import Protocol

from ...engine.dead_ends import is_progress
from ...engine.moves import DRAW, STOCK, Pile
from ...engine.rules.base import pile_name
from ...engine.words import counted, describe, either, sentence
from .messages import Message, Offer
from .selection import Spot
from .table import Table


class KeyNames(Protocol):
    def label(self, name: str) -> str: ...

    def for_pile(self, pile: Pile) -> str: ...


def is_offered(table: Table, action: str) -> bool:
    """Of the actions at the table: could it do anything in this game now?"""
    if table.session.over:
        return action in ("look_back", "copy_deal")
    return action != "draw" or STOCK in table.session.rules.piles


def centre_of_attention(table: Table) -> Spot | None:
    """The cards that have to be in view."""
    if choices := table.selection.choices:
        return Spot(choices[0].source, choices[0].cards)
    if hint := table.assistance.hint:
        return Spot(hint.moves[0].source, hint.moves[0].cards)
    return table.selection.cursor


def prompt(table: Table, keys: KeyNames) -> Message | None:
    selection, session = table.selection, table.session
    if choices := selection.choices:
        move = sentence(describe(session.rules, selection.position, choices[0]))
        count = f" ({counted(choices[0].cards, 'card')})" if choices[0].cards > 1 else ""
        return Message(
            f"{move}{count}?", offers=(Offer("pick", "Yes"), Offer("right", f"Other {len(choices) - 1}"))
        )
    if held := selection.held:
        what = selection.position.face_up(held.pile)[-held.cards] if held.cards else pile_name(held.pile)
        targets = {keys.for_pile(move.target) for move in selection.held_moves()}
        ways = f"press {either(sorted(targets))} to move" if targets else "it has nowhere to go"
        return Message(f"Holding {what}: {ways}, {keys.label('let_go')} to let go.")
    if table.finish:
        return table.finish
    if not table.library.settings.taught and session.status == "playing":
        return Message(_lesson(table, keys), "text", (Offer("let_go", "Got it"),))
    return None


def _lesson(table: Table, keys: KeyNames) -> str:
    """With an example, if there is one that makes progress."""
    rules, position = table.session.rules, table.selection.position
    for move in rules.legal_moves(position):
        if move != DRAW and is_progress(position, move, rules.after(position, move), position.home):
            two_keys = f"{keys.for_pile(move.source)} then {keys.for_pile(move.target)}"
            return f"Two keys make a move: {two_keys} for {describe(rules, position, move)}."
    return "Two keys make a move: where from, then where to."
