"""A review as it is stored: JSON with the fields of `Review`, whatever those are."""

import json
from contextlib import suppress
from dataclasses import asdict

from ...engine.cards import DECK, Card
from ...engine.game import Game
from ...solver.results.review import Review
from ...solver.results.verdict import Moves
from ...storage.garbled import Garbled, from_json, refusal_is_garbled, typed

# Raise it when reviews or their fields change, and stored ones are worked out afresh as they are looked at.
_EDITION = 7


def review_to_json(review: Review) -> str:
    return json.dumps([_EDITION, asdict(review)], separators=(",", ":"))


def review_from_json(game: Game, text: str | None) -> Review | None:
    """Read the finished review of a game's line of moves. Return None if it is garbled or out of date."""
    with suppress(Garbled):
        edition, review = typed(from_json(text), tuple[int, Review], custom=_card)
        if edition == _EDITION and review.done and len(review.chances) in (0, game.index + 1):
            _check_line(game, review.turning_point.last_winnable or 0, review.turning_point.win)
            for step, judged in review.judged.items():
                _check_line(game, step, judged.better)
                _check_line(game, step, judged.cause.line if judged.cause else ())
            return review
    return None


def _card(_: type, value: object) -> Card:
    if value not in DECK:
        raise Garbled("it names a card that no pack has")
    return DECK[DECK.index(value)]


@refusal_is_garbled()
def _check_line(game: Game, step: int, line: Moves) -> None:
    """Raise `Garbled` unless some moves can be played from a step of a game."""
    if not 0 <= step <= game.index:
        raise Garbled("it names a step that the game does not have")
    position = game.positions[step]
    for move in line:
        position = game.rules.play(position, move)
