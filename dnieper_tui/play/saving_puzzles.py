"""A puzzle as it is stored."""

import json
from functools import reduce
from hashlib import sha256

from ..engine import position_file
from ..engine.cards import UNSEEN
from ..engine.game import Game
from ..engine.position import Position
from ..engine.rules.base import Rules
from ..engine.view import knowable, view_of
from ..solver.results.judgement import Kind
from ..solver.results.puzzle import Puzzle, goal_in
from ..solver.results.review import Review
from ..solver.results.verdict import Moves
from ..storage.garbled import Garbled, from_json, refusal_is_garbled
from ..storage.saved import SavedPuzzle
from . import clock
from .saving import options_key, stored_rules

_KEY_LENGTH = 32


def _written(moves: Moves) -> str:
    return " ".join(map(str, moves))


def read_moves(rules: Rules, position: Position, text: str) -> Moves:
    automatic, seconds = False, 0
    log = [(each, automatic, seconds) for each in str(text).split()]
    return tuple(Game.replayed(rules, position, log).moves)


def mistakes_in(game: Game, review: Review) -> list[tuple[Puzzle, Kind | None]]:
    """Give each of a review's wrong moves that has a better one as a puzzle, with the kind of its cause."""
    return [
        (
            Puzzle(game.rules, knowable(game.positions[step]), each.better, played=(game.moves[step],)),
            each.cause.kind if each.cause else None,
        )
        for step, each in review.mistakes.items()
        if each.better and step < game.index
    ]


def unsaved_puzzle(puzzle: Puzzle) -> SavedPuzzle:
    """Return a puzzle in the form that is stored, due today."""
    rules, today = puzzle.rules, clock.today().isoformat()
    position = json.dumps(
        position_file.to_record(rules, view_of(puzzle.position).known), separators=(",", ":")
    )
    identity = " ".join((rules.id, options_key(rules), position, _written(puzzle.played)))
    return SavedPuzzle(
        key=sha256(identity.encode()).hexdigest()[:_KEY_LENGTH],
        game=rules.id,
        options=options_key(rules),
        position=position,
        played=_written(puzzle.played),
        better=_written(puzzle.solution),
        made_on=today,
        due_on=today,
    )


def restored_puzzle(saved: SavedPuzzle) -> Puzzle:
    """Read a stored puzzle, or raise `Garbled`."""
    if not (rules := stored_rules(saved.game, saved.options, "none")):
        raise Garbled("its rules are unknown")
    return checked_puzzle(rules, from_json(saved.position), played=saved.played, better=saved.better)


@refusal_is_garbled()
def checked_puzzle(rules: Rules, record: object, *, played: str, better: str) -> Puzzle:
    """Make a puzzle from the record of its position and its two lines of moves, or raise `Garbled`."""
    position = position_file.from_record(rules, record, unknowns=True)
    if view_of(position).known != position:
        raise Garbled("its position shows a card that had not been seen")
    position = knowable(position)
    solution = read_moves(rules, position, better)
    puzzle = Puzzle(rules, position, solution, played=read_moves(rules, position, played))
    if not puzzle.solution or puzzle.played == puzzle.solution:
        raise Garbled("it needs a solution, which is not the move that was played")
    if not (puzzle.played or _reaches_goal(puzzle)):
        raise Garbled("it needs a move that was played, or a solution that reaches its goal")
    return puzzle


def _reaches_goal(puzzle: Puzzle) -> bool:
    start = puzzle.position
    end = reduce(puzzle.rules.after, puzzle.solution, start)
    return end.won if goal_in(start) == "win" else end.down != start.down and UNSEEN not in start.stock
