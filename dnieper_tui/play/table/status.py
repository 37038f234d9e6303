"""What the table says and offers when it has nothing to answer."""

from typing import Protocol

from ...engine.game import Game
from ...engine.moves import DRAW, STOCK, WASTE, Pile
from ...engine.rules.base import Rules, pile_name
from ...engine.words import counted, describe, either, sentence
from .messages import Message, Offer
from .selection import Selection, Spot
from .stock_list import distance_in_words
from .table import Table

_DRAWS_BEFORE_A_TIP = 3


class KeyNames(Protocol):
    def label(self, name: str) -> str: ...

    def for_pile(self, pile: Pile) -> str: ...


def is_offered(table: Table, action: str) -> bool:
    """Of the actions at the table: could it do anything in this game now?"""
    if table.session.over:
        return action in ("look_back", "copy_deal", "next_deal")
    return is_in_game(table.session.rules, action)


def is_in_game(rules: Rules, action: str) -> bool:
    needs = {"draw": STOCK, "draw_on": WASTE, "stock_list": WASTE}
    return action not in needs or needs[action] in rules.piles


def centre_of_attention(table: Table) -> Spot | None:
    """The cards that have to be in view."""
    if choices := table.selection.choices:
        return Spot(choices[0].source, choices[0].cards)
    if hint := table.assistance.hint:
        return Spot(hint.moves[0].source, hint.moves[0].cards)
    return table.selection.cursor


def choice_to_make(selection: Selection) -> Message | None:
    if not (choices := selection.choices):
        return None
    move = sentence(describe(selection.rules, selection.position, choices[0]))
    count = f" ({counted(choices[0].cards, 'card')})" if choices[0].cards > 1 else ""
    return Message(
        f"{move}{count}?", offers=(Offer("pick", "Yes"), Offer("right", f"Other {len(choices) - 1}"))
    )


def prompt(table: Table, keys: KeyNames) -> Message | None:
    selection, session = table.selection, table.session
    if choice := choice_to_make(selection):
        return choice
    if held := selection.held:
        what = selection.position.face_up(held.pile)[-held.cards] if held.cards else pile_name(held.pile)
        return Message(f"Holding {what}: {_ways_to_put_down(table, keys)}.")
    if table.in_stock_list and (chosen := table.stock_list.chosen):
        offers = (
            (Offer("pick", "Draw to it" if chosen.draws else "Play it"),)
            if chosen.draws or chosen.fits
            else ()
        )
        return Message(f"{chosen.card} is {distance_in_words(chosen)}.", "text", offers)
    if session.status != "playing":
        return None
    return table.finish or table.assistance.ending or _lesson(table, keys)


def _ways_to_put_down(table: Table, keys: KeyNames) -> str:
    targets = sorted({keys.for_pile(move.target) for move in table.selection.held_moves()})
    if table.device == "drag":
        return "drop it on a lit place" if targets else "it has nowhere to go"
    if table.device == "mouse":
        return "click a lit place, or the felt to let go" if targets else "it has nowhere to go"
    ways = f"press {either(targets)} to move" if targets else "it has nowhere to go"
    if targets and table.device == "arrows":
        others = f"{keys.label('left')}{keys.label('right')} to choose a place, " if len(targets) > 1 else ""
        ways = f"{others}{keys.label('pick')} to put it down"
    return f"{ways}, {keys.label('let_go')} to let go"


def _lesson(table: Table, keys: KeyNames) -> Message | None:
    """Each is told until it has been used or dismissed. None gives a move away."""
    settings, game = table.library.settings, table.session.game
    if not settings.taught:
        lessons = {
            "keys": "Two keys make a move: where from, then where to.",
            "arrows": f"{keys.label('pick')} picks a card up, and puts it down.",
        }
        words = lessons.get(table.device, "Click a card and then its place, or drag it there.")
    elif not settings.taught_draw_on and _has_been_drawing(game) and keys.label("draw_on"):
        words = f"Press {keys.label('draw_on')} to draw on to the next card that plays."
    else:
        return None
    return Message(words, "text", (Offer("let_go", "Got it"),))


def _has_been_drawing(game: Game) -> bool:
    latest = [step.move for step in game.log[max(0, game.index - _DRAWS_BEFORE_A_TIP) : game.index]]
    return latest == [DRAW] * _DRAWS_BEFORE_A_TIP and bool(game.position.stock and game.position.waste)
