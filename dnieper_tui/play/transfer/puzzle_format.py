"""Writing a puzzle as a JSON object and reading it back, and choosing between two copies of one."""

import json
from dataclasses import replace
from typing import Any, get_args
from uuid import UUID

from ...engine.catalogue import rules_for
from ...engine.errors import BadInput
from ...solver.results.judgement import Kind
from ...storage.saved_puzzle import SavedPuzzle
from ..puzzles.stored import checked_puzzle, unsaved_puzzle
from .game_format import GARBLED, Fields, timestamp

_LONGEST_WAIT = 100_000  # days


def check(saved: SavedPuzzle) -> None:
    """Raise one of `GARBLED` unless a stored puzzle passes the checks that an import makes."""
    _puzzle(Fields(to_record(saved)))


def to_record(saved: SavedPuzzle) -> dict[str, Any]:
    return {
        "game": saved.game,
        "options": json.loads(saved.options),
        "position": json.loads(saved.position),
        "played": saved.played.split(),
        "better": saved.better.split(),
        "kind": saved.kind,
        "source": saved.source,
        "made_on": saved.made_on,
        "due_on": saved.due_on,
        "wait": saved.wait,
        "tried_at": timestamp(saved.tried_at),
    }


def puzzles_from(line: Fields) -> list[SavedPuzzle]:
    if "puzzles" not in line.record:
        return []
    found = []
    for number, record in enumerate(line.listed("puzzles", lambda each: type(each) is dict, "objects"), 1):
        try:
            found.append(_puzzle(Fields(record)))
        except BadInput as error:
            raise BadInput(f"puzzle {number} cannot be used: {error}") from None
    return found


def _puzzle(fields: Fields) -> SavedPuzzle:
    def moves(name: str) -> str:
        return " ".join(fields.listed(name, lambda each: type(each) is str, "moves"))

    def is_null(name: str) -> bool:
        return fields.take(name, lambda _: True, "") is None

    name = fields.take("game", lambda value: type(value) is str, "a game's id")
    rules = rules_for(name, **fields.take("options", lambda value: type(value) is dict, "an object"))
    position = fields.take("position", lambda value: type(value) is dict, "an object")
    source = fields.take("source", lambda value: value is None or bool(UUID(value)), "a UUID or null")
    return replace(
        unsaved_puzzle(checked_puzzle(rules, position, moves("played"), moves("better"))),
        kind=fields.one_of("kind", None, *get_args(Kind)),
        source=source and str(UUID(source)),
        made_on=fields.day("made_on"),
        due_on=None if is_null("due_on") else fields.day("due_on"),
        wait=fields.number("wait", 0, _LONGEST_WAIT),
        tried_at=None if is_null("tried_at") else fields.moment("tried_at"),
    )


def replaces(incoming: SavedPuzzle, here: SavedPuzzle) -> bool:
    """Tell whether a puzzle replaces its copy here. The last tried stands, and machines settle ties alike."""

    def standing(puzzle: SavedPuzzle) -> tuple[float, str]:
        return round(puzzle.tried_at or 0, 6), json.dumps(to_record(puzzle))

    try:
        check(here)
    except GARBLED:
        return True
    return standing(incoming) > standing(here)
