"""A puzzle as it is stored."""

import json
from dataclasses import replace
from hashlib import sha256

from ...engine import position_file
from ...engine.errors import BadInput
from ...engine.game import Game
from ...engine.position import Position
from ...engine.rules.base import Rules
from ...engine.view import view_of
from ...solver.results.review import Puzzle, Review
from ...solver.results.verdict import Moves
from ...storage.saved_puzzle import SavedPuzzle
from .. import clock
from ..saving import options_key, stored_rules

_KEY_LENGTH = 32


def write_moves(moves: Moves) -> str:
    return " ".join(map(str, moves))


def read_moves(rules: Rules, position: Position, text: str) -> Moves:
    automatic, seconds = False, 0
    log = [(each, automatic, seconds) for each in text.split()]
    return tuple(Game.replayed(rules, position, log).moves)


def puzzles_in(game: Game, review: Review, source: str) -> list[SavedPuzzle]:
    """Make a puzzle of each mistake in a review. `source` is the game's uuid."""
    made = []
    for moment in review.moments:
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
    """Return a puzzle in the form that is stored, due today."""
    rules, today = puzzle.rules, clock.today().isoformat()
    position = json.dumps(position_file.to_record(rules, puzzle.position), separators=(",", ":"))
    identity = " ".join((rules.id, options_key(rules), position, write_moves(puzzle.played)))
    return SavedPuzzle(
        key=sha256(identity.encode()).hexdigest()[:_KEY_LENGTH],
        game=rules.id,
        options=options_key(rules),
        position=position,
        played=write_moves(puzzle.played),
        better=write_moves(puzzle.better),
        made_on=today,
        due_on=today,
    )


def restored_puzzle(saved: SavedPuzzle) -> Puzzle:
    """Read a stored puzzle. Raises `ValueError`, with the reason, if it is garbled."""
    if not (rules := stored_rules(saved.game, saved.options, "none")):
        raise BadInput("its rules are unknown")
    return checked_puzzle(rules, json.loads(saved.position), saved.played, saved.better)


def checked_puzzle(rules: Rules, record: object, played: str, better: str) -> Puzzle:
    position = position_file.from_record(rules, record, unknowns=True)
    if view_of(position).known != position:
        raise BadInput("its position shows a card that had not been seen")
    puzzle = Puzzle(rules, position, read_moves(rules, position, played), read_moves(rules, position, better))
    if not (puzzle.played and puzzle.better) or puzzle.played == puzzle.better:
        raise BadInput("it needs a move that was played, and a better one")
    return puzzle
