"""The cards that a player has not seen, and guesses at where they lie."""

from collections.abc import Iterable

from ...engine.cards import DECK, UNSEEN, Card
from ...engine.position import Cards, Position
from ...engine.rules.base import Rules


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
