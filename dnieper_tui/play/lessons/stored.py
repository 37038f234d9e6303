"""Between the solver's lessons and puzzles, and stored ones."""

import json
from dataclasses import replace
from hashlib import sha256
from typing import Any

from ...engine import position_file
from ...engine.cards import BY_CODE
from ...engine.errors import BadInput
from ...engine.game import Game
from ...engine.position import Position
from ...engine.rules.base import Rules
from ...engine.view import view_of
from ...solver.results.review import Cause, Mistake, Moment, Puzzle, Review
from ...solver.results.verdict import Moves, TurningPoint
from ...storage.saved_puzzle import SavedPuzzle
from .. import clock
from ..saving import options_key, stored_rules

# Raise it when lessons change, and stored ones are worked out afresh as they are looked at.
_EDITION = 1


def _written(moves: Moves) -> str:
    return " ".join(map(str, moves))


def _read(rules: Rules, position: Position, text: str) -> Moves:
    return tuple(Game.replayed(rules, position, [(each, False, 0) for each in text.split()]).moves)


def lesson_to_json(lesson: Review) -> str:
    def mistake_record(mistake: Mistake) -> dict[str, Any]:
        cause = mistake.cause and vars(mistake.cause) | {"cards": [card.code for card in mistake.cause.cards]}
        return {"better": _written(mistake.better), "cost": mistake.cost, "cause": cause}

    record = {
        "edition": _EDITION,
        "review": vars(lesson.turning_point) | {"win": _written(lesson.turning_point.win)},
        "hung_on": lesson.hung_on and lesson.hung_on.code,
        "chances": lesson.chances,
        "blind_chances": lesson.blind_chances,
        "moments": [[each.step, each.mistake and mistake_record(each.mistake)] for each in lesson.moments],
        "weighed": lesson.weighed,
    }
    return json.dumps(record, separators=(",", ":"))


def lesson_from_json(game: Game, text: str) -> Review | None:
    """A finished one, about this line of moves. None if it is garbled or out of date."""

    def mistake(step: int, record: dict[str, Any]) -> Mistake:
        if cause := record["cause"]:
            cause = Cause(cause["kind"], cause["words"], tuple(BY_CODE[code] for code in cause["cards"]))
        return Mistake(_read(game.rules, game.positions[step], record["better"]), record["cost"], cause)

    try:
        record = json.loads(text)
        if record["edition"] != _EDITION or len(record["chances"]) not in (0, game.index + 1):
            return None
        review = TurningPoint(**record["review"])
        win = _read(game.rules, game.positions[review.last_winnable or 0], record["review"]["win"])
        return Review(
            "done",
            replace(review, win=win),
            record["hung_on"] and BY_CODE[record["hung_on"]],
            tuple(record["chances"]),
            tuple(record["blind_chances"]),
            tuple(Moment(step, each and mistake(step, each)) for step, each in record["moments"]),
            tuple(record["weighed"]),
        )
    except (ValueError, TypeError, LookupError, AttributeError):
        return None


def puzzles_in(game: Game, lesson: Review, source: str) -> list[SavedPuzzle]:
    made = []
    for moment in lesson.moments:
        if mistake := moment.mistake:
            known = view_of(game.positions[moment.step]).known
            puzzle = Puzzle(game.rules, known, (game.moves[moment.step],), mistake.better)
            made.append(
                replace(
                    unsaved_puzzle(puzzle), source=source, kind=mistake.cause.kind if mistake.cause else None
                )
            )
    return made


def unsaved_puzzle(puzzle: Puzzle) -> SavedPuzzle:
    """Due today."""
    rules, today = puzzle.rules, clock.today().isoformat()
    position = json.dumps(position_file.to_record(rules, puzzle.position), separators=(",", ":"))
    identity = " ".join((rules.id, options_key(rules), position, _written(puzzle.played)))
    return SavedPuzzle(
        key=sha256(identity.encode()).hexdigest()[:32],
        game=rules.id,
        options=options_key(rules),
        position=position,
        played=_written(puzzle.played),
        better=_written(puzzle.better),
        made_on=today,
        due_on=today,
    )


def restored_puzzle(saved: SavedPuzzle) -> Puzzle:
    """Raises `ValueError`, with the reason, if it is garbled."""
    if not (rules := stored_rules(saved.game, saved.options, "none")):
        raise BadInput("its rules are unknown")
    return checked_puzzle(rules, json.loads(saved.position), saved.played, saved.better)


def checked_puzzle(rules: Rules, record: object, played: str, better: str) -> Puzzle:
    position = position_file.from_record(rules, record, unknowns=True)
    if view_of(position).known != position:
        raise BadInput("its position shows a card that had not been seen")
    puzzle = Puzzle(rules, position, _read(rules, position, played), _read(rules, position, better))
    if not (puzzle.played and puzzle.better) or puzzle.played == puzzle.better:
        raise BadInput("it needs a move that was played, and a better one")
    return puzzle
