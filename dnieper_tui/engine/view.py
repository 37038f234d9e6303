"""What the player has seen, and guesses at the rest."""

from collections.abc import Iterable
from dataclasses import dataclass

from .cards import DECK, UNSEEN, Card, card
from .position import Cards, Position
from .rules.base import Rules


@dataclass(frozen=True)
class View:
    """A position with `UNSEEN` for each face-down card, and for the stock during the first pass.

    The rules can play moves on `known`: an unseen card that turns up simply fits nowhere.
    """

    known: Position


def view_of(position: Position) -> View:
    columns = tuple(
        (UNSEEN,) * down + cards[down:] for cards, down in zip(position.columns, position.down, strict=True)
    )
    stock = position.stock if position.pass_number > 1 else (UNSEEN,) * len(position.stock)
    return View(position._replace(columns=columns, stock=stock))


def knowable(position: Position) -> Position:
    """Give all that a player can know of a position: its view, and the last unseen card if one is left."""
    known = view_of(position).known._replace(points=0)
    if sum(known.down) != 1 or UNSEEN in known.stock:
        return known
    home = (card(rank, suit) for suit in range(4) for rank in range(1, known.foundations[suit] + 1))
    left = set(DECK).difference(home, known.stock, known.waste, *known.columns)
    return guessed(known, left) if len(left) == 1 else known  # With two decks there may be no telling.


def all_seen(position: Position) -> bool:
    return not any(position.down) and (position.pass_number > 1 or not position.stock)


def shows_unseen(position: Position) -> bool:
    """Tell whether `UNSEEN` lies anywhere that the player can see, or has seen."""
    face_up = (cards[down:] for cards, down in zip(position.columns, position.down, strict=True))
    seen_stock = position.stock if position.pass_number > 1 else ()
    return any(UNSEEN in cards for cards in (*face_up, position.waste, seen_stock))


def unseen_cards(rules: Rules, known: Position) -> list[Card]:
    left = dict.fromkeys(DECK, rules.decks)
    for pile in rules.piles:
        for each in known.cards(pile):
            if each != UNSEEN:
                left[each] -= 1
    return [each for each, copies in left.items() if copies for _ in range(copies)]


def guessed(known: Position, cards: Iterable[Card]) -> Position:
    """Return the position with these cards in the places of the unseen ones."""
    guesses = iter(cards)

    def filled(pile: Cards) -> Cards:
        return tuple(next(guesses) if each == UNSEEN else each for each in pile)

    columns = tuple(map(filled, known.columns))
    return known._replace(columns=columns, waste=filled(known.waste), stock=filled(known.stock))
