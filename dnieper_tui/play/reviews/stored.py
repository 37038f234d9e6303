"""A review as it is stored, in JSON."""

import json
from dataclasses import replace
from typing import Any

from ...engine.cards import BY_CODE
from ...engine.game import Game
from ...solver.results.judgement import Cause, Judgement
from ...solver.results.review import Review
from ...solver.results.verdict import TurningPoint
from ..puzzles.stored import read_moves, write_moves

# Raise it when reviews change, and stored ones are worked out afresh as they are looked at.
_EDITION = 5
_CARDS_OF_A_CAUSE = ("moved", "freed", "instead")


def review_to_json(review: Review) -> str:
    def cause_record(cause: Cause) -> dict[str, Any]:
        cards = {name: card and card.code for name in _CARDS_OF_A_CAUSE for card in [getattr(cause, name)]}
        return (
            vars(cause)
            | cards
            | {"needed": [card.code for card in cause.needed], "line": write_moves(cause.line)}
        )

    def judgement_record(judged: Judgement) -> dict[str, Any]:
        return vars(judged) | {
            "better": write_moves(judged.better),
            "cause": judged.cause and cause_record(judged.cause),
        }

    record = {
        "edition": _EDITION,
        "turning_point": vars(review.turning_point) | {"win": write_moves(review.turning_point.win)},
        "judged": [[step, judgement_record(each)] for step, each in review.judged.items()],
        "hung_on": review.hung_on and review.hung_on.code,
        "chances": review.chances,
        "blind_chances": review.blind_chances,
        "lucky_steps": review.lucky_steps,
    }
    return json.dumps(record, separators=(",", ":"))


def review_from_json(game: Game, text: str) -> Review | None:
    """Read the finished review of a game's line of moves. Return None if it is garbled or out of date."""

    def cause(step: int, record: dict[str, Any]) -> Cause:
        cards: dict[str, Any] = {name: record[name] and BY_CODE[record[name]] for name in _CARDS_OF_A_CAUSE}
        needed = tuple(BY_CODE[code] for code in record["needed"])
        line = read_moves(game.rules, game.positions[step], record["line"])
        return replace(Cause(**record | cards), needed=needed, line=line)

    def judgement(step: int, record: dict[str, Any]) -> Judgement:
        return replace(
            Judgement(**record),
            better=read_moves(game.rules, game.positions[step], record["better"]),
            cause=record["cause"] and cause(step, record["cause"]),
            chances=record["chances"] and tuple(record["chances"]),
        )

    try:
        record = json.loads(text)
        if record["edition"] != _EDITION or len(record["chances"]) not in (0, game.index + 1):
            return None
        turn = TurningPoint(**record["turning_point"])
        win = read_moves(game.rules, game.positions[turn.last_winnable or 0], record["turning_point"]["win"])
        return Review(
            "done",
            replace(turn, win=win),
            {step: judgement(step, each) for step, each in record["judged"]},
            hung_on=record["hung_on"] and BY_CODE[record["hung_on"]],
            chances=tuple(record["chances"]),
            blind_chances=tuple(record["blind_chances"]),
            lucky_steps=tuple(record["lucky_steps"]),
        )
    except (ValueError, TypeError, LookupError, AttributeError):
        return None
