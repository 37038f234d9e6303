"""What a table says about the cards in hand, the stock list and the keys."""

from typing import Literal, Protocol

from ...engine.game import Game
from ...engine.moves import DRAW, Pile
from ...engine.rules.base import pile_name
from ...engine.stock import SeenCard
from ...engine.words import counted, describe, either, sentence
from ..settings import Settings
from .messages import Message, Offer
from .selection import Selection
from .stock_list import distance_in_words

Device = Literal["keys", "arrows", "mouse", "drag"]
_DRAWS_BEFORE_A_TIP = 3


class KeyNames(Protocol):
    """The names of the player's keys, for the messages that say what to press."""

    def label(self, name: str) -> str: ...

    def for_pile(self, pile: Pile) -> str: ...


def choice_to_make(selection: Selection) -> Message | None:
    """Return the question to ask when two keys have left several moves."""
    if not (choices := selection.choices):
        return None
    move = sentence(describe(selection.rules, selection.position, choices[0]))
    question = f"{move} ({counted(choices[0].cards, 'card')})?" if choices[0].cards > 1 else f"{move}?"
    return Message(question, offers=(Offer("pick", "Yes"), Offer("right", f"Other {len(choices) - 1}")))


def cards_in_hand(selection: Selection, device: Device, keys: KeyNames) -> Message | None:
    """Say what the player is holding, and how to put it down with the device last used."""
    if selection.choices or not (held := selection.held):
        return choice_to_make(selection)
    what = selection.position.face_up(held.pile)[-held.cards] if held.cards else pile_name(held.pile)
    targets = sorted({keys.for_pile(move.target) for move in selection.held_moves()})
    if not targets and (barred := selection.barred(held)):
        return Message(f"Holding {what}. {barred}.")
    return Message(f"Holding {what}: {_ways_to_put_down(targets, device, keys)}.")


def _ways_to_put_down(targets: list[str], device: Device, keys: KeyNames) -> str:
    """Return the clauses that say what can be done with the cards in hand. An action may have no key."""
    pick, let_go, named = keys.label("pick"), keys.label("let_go"), [key for key in targets if key]
    if not targets:
        ways = ["it has nowhere to go"]
    elif device == "drag":
        ways = ["drop it on a lit place"]
    elif device == "mouse":
        ways = ["click a lit place, or the felt to let go"]
    elif device == "arrows" and pick:
        ways = [f"{keys.label('left')}{keys.label('right')} to choose a place"] if len(targets) > 1 else []
        ways.append(f"{pick} to put it down")
    else:
        ways = [f"press {either(named)} to move" if named else "click a lit place"]
    if let_go and device in ("keys", "arrows"):
        ways.append(f"{let_go} to let go")
    return ", ".join(ways)


def stock_card(seen: SeenCard) -> Message:
    """Say how far away a card of the stock list is, and offer to draw to it or play it."""
    offers = (Offer("pick", "Draw to it" if seen.draws else "Play it"),) if seen.draws or seen.fits else ()
    return Message(f"{seen.card} is {distance_in_words(seen)}.", "text", offers)


def tip_on_keys(settings: Settings, game: Game, device: Device, keys: KeyNames) -> Message | None:
    """Return a tip about the keys that the player has yet to use or dismiss. No tip gives a move away."""
    if not settings.taught:
        words = _how_to_move(device, keys)
    elif not settings.taught_draw_on and _has_been_drawing(game) and keys.label("draw_on"):
        words = f"Press {keys.label('draw_on')} to draw on to the next card that plays."
    else:
        return None
    return Message(words, "text", (Offer("let_go", "Got it"),))


def _how_to_move(device: Device, keys: KeyNames) -> str:
    if device == "keys":
        return "Two keys make a move: where from, then where to."
    if device == "arrows" and (pick := keys.label("pick")):
        return f"{pick} picks a card up, and puts it down."
    return "Click a card and then its place, or drag it there."


def _has_been_drawing(game: Game) -> bool:
    latest = [step.move for step in game.log[max(0, game.index - _DRAWS_BEFORE_A_TIP) : game.index]]
    return latest == [DRAW] * _DRAWS_BEFORE_A_TIP and bool(game.position.stock and game.position.waste)
