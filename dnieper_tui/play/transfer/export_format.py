"""The lines of an export: writing a game, its puzzles and the reset as JSON objects, and reading them back.

Each reader raises `Garbled`. A field that an earlier format lacked has a default.
"""

import json
from dataclasses import replace
from datetime import UTC, date, datetime
from typing import Annotated, Any, Literal, NamedTuple
from uuid import UUID

from msgspec import Meta, Struct

from ...engine import position_file
from ...engine.catalogue import options_of, rules_for
from ...engine.errors import BadInput
from ...engine.game import Game
from ...engine.position import Position
from ...engine.rules.base import Rules
from ...engine.shuffle import LAST_DEAL
from ...solver.results.judgement import Kind
from ...solver.results.verdict import Outcome
from ...storage.garbled import Garbled, from_json, refusal_is_garbled, typed
from ...storage.saved import Copy, Log, Reset, SavedPuzzle, Status
from ..saving import (
    as_log,
    at_position,
    day_of_deal,
    deal_number,
    numbers_in,
    sittings_of,
    stored_rules,
    unsaved,
)
from ..saving_puzzles import checked_puzzle, unsaved_puzzle
from ..session import MOVE_LIMIT, Aid

FORMAT = 6
CSV_COLUMNS = (
    *("id", "uuid", "game", "draw", "passes", "runs", "take_back", "scoring", "deal", "status"),
    *("practice", "daily", "clean", "moves", "score", "seconds", "started_on", "ended_on"),
)
Record = dict[str, Any]
Seconds = Annotated[float, Meta(ge=0, lt=1e10)]
_Moment = Annotated[datetime, Meta(tz=True)]
_A_DAY = 24 * 60  # minutes
_LONGEST_WAIT = 100_000  # days
_END_OF_TIME = datetime(9999, 12, 31, tzinfo=UTC).timestamp()
_RESTART = "restart"


class _Format(Struct):
    format: int


class _Game(Struct):
    """The fields of a line that are its game's. `SavedGame` describes them."""

    uuid: UUID
    game: str
    options: Record
    deal: int | None
    status: Status
    open: bool
    practice: bool
    daily: bool
    grade: Literal["easy", "medium", "hard", "daily"] | None
    verdict: Outcome | None
    aids: list[Aid]
    seconds: Seconds
    started_at: _Moment
    changed_at: _Moment
    played_at: _Moment
    ended_at: _Moment | None
    started_on: date
    ended_on: date | None
    cards: str
    moves: list[str]
    times: list[Seconds]
    automatic: set[int]  # the moves' numbers
    step: int
    dead_ends: frozenset[int]
    start: Record | None = None
    spare: bool = False
    late: bool = False
    zone: Annotated[int, Meta(ge=-_A_DAY, le=_A_DAY)] | None = None
    undone: tuple[Annotated[str, Meta(pattern=r"^[0-9a-f]{8}\Z")], ...] = ()
    sittings: tuple[tuple[int, Annotated[float, Meta(ge=0, lt=_END_OF_TIME)]], ...] = ()


class _Puzzle(Struct):
    """One of a line's puzzles. `SavedPuzzle` describes the fields."""

    game: str
    options: Record
    position: Record
    played: list[str]
    better: list[str]
    kind: Kind | None
    source: UUID | None
    made_on: date
    due_on: date | None
    wait: Annotated[int, Meta(ge=0, le=_LONGEST_WAIT)]
    tried_at: _Moment | None


class _Extras(Struct):
    """The fields that a line may have with or without a game."""

    puzzles: tuple[Record, ...] = ()
    counted_from: _Moment | None = None
    reset_at: _Moment | None = None
    reset_decided_at: _Moment | None = None


class Line(NamedTuple):
    """All that one line of an export holds."""

    game: Copy | None
    puzzles: list[SavedPuzzle]
    reset: Reset


def game_record(copy: Copy) -> Record:
    """Write a game as an object fit for JSON. `read_game` tells whether it is sound."""
    saved, log = copy
    if not (rules := stored_rules(saved.game, saved.options, saved.scoring)):
        raise Garbled("its rules are unknown")
    return {
        "format": FORMAT,
        "uuid": saved.uuid,
        "game": saved.game,
        "options": options_of(rules),
        "deal": None if saved.start else deal_number(saved),
        **({"start": from_json(saved.start)} if saved.start else {}),
        "status": saved.status,
        "open": saved.open,
        "practice": saved.practice,
        "spare": saved.spare,
        "daily": saved.daily,
        "late": saved.late,
        "grade": saved.grade,
        "verdict": saved.verdict,
        "aids": saved.aids.split(),
        "seconds": saved.seconds,
        "started_at": _written(saved.started_at),
        "changed_at": _written(saved.changed_at),
        "played_at": _written(saved.played_at),
        "ended_at": _written(saved.ended_at),
        "started_on": saved.started_on,
        "ended_on": saved.ended_on,
        "zone": saved.zone,
        "cards": saved.pack,
        "moves": [_RESTART if move is None else move for move, _, _ in log],
        "times": [seconds for _, _, seconds in log],
        "automatic": [number for number, (_, automatic, _) in enumerate(log, 1) if automatic],
        "step": saved.step,
        "dead_ends": numbers_in(saved.dead_ends),
        "undone": saved.undone.split(),
        "sittings": sittings_of(saved),
    }


def puzzle_record(saved: SavedPuzzle) -> Record:
    """Write a puzzle as an object fit for JSON. `read_puzzle` tells whether it is sound."""
    return {
        "game": saved.game,
        "options": from_json(saved.options),
        "position": from_json(saved.position),
        "played": saved.played.split(),
        "better": saved.better.split(),
        "kind": saved.kind,
        "source": saved.source,
        "made_on": saved.made_on,
        "due_on": saved.due_on,
        "wait": saved.wait,
        "tried_at": _written(saved.tried_at),
    }


def reset_record(reset: Reset) -> Record:
    """Write a reset of the statistics as the fields that every line of an export carries."""
    return {name: _written(at) for name, at in reset._asdict().items() if 0 < at < _END_OF_TIME}


def _written(at: float | None) -> str | None:
    return None if at is None else datetime.fromtimestamp(_within_time(at), UTC).isoformat()


def _since_1970(moment: datetime) -> float:
    return _within_time(moment.timestamp())


def _within_time(at: float) -> float:
    if not 0 <= at < _END_OF_TIME:
        raise Garbled("it has a time before 1970 or after 9999")
    return at


def read_line(record: object) -> Line:
    if typed(record, _Format).format > FORMAT:
        raise Garbled("it comes from a newer release of Dnieper")
    fields, extras = typed(record, dict[str, Any]), typed(record, _Extras)
    has_game = fields.get("game", "") is not None or "uuid" in fields
    game = read_game(fields) if has_game else None
    puzzles = []
    for number, each in enumerate(extras.puzzles, 1):
        try:
            puzzles.append(read_puzzle(each))
        except Garbled as error:
            raise Garbled(f"puzzle {number} cannot be used: {error}") from None
    reset = {name: _since_1970(moment) for name in Reset._fields if (moment := getattr(extras, name))}
    return Line(game, puzzles, Reset.among(reset))


@refusal_is_garbled()
def read_game(record: Record) -> Copy:
    """Read a game. Every move is replayed, and the result must be the one that the moves give."""
    fields = typed(record, _Game)
    rules = rules_for(fields.game, **fields.options)
    start = _start(fields, rules)
    saved = unsaved(rules, start)
    if fields.cards != saved.pack:
        raise Garbled(f"cards must be those of deal {saved.deal or 'null'}")
    game = _replayed(fields, rules, rules.deal(start) if isinstance(start, int) else start)
    saved = at_position(saved, game).aided(fields.aids)
    saved = saved._replace(
        uuid=str(fields.uuid),
        status=fields.status,
        open=fields.status == "playing" or (fields.open and fields.status == "lost"),
        practice=fields.practice or saved.practice,
        spare=fields.spare,
        undone=" ".join(fields.undone),
        sittings=json.dumps(fields.sittings) if fields.sittings else None,
        daily=fields.daily,
        late=fields.late,
        grade=fields.grade,
        verdict=fields.verdict,
        seconds=fields.seconds,
        started_at=_since_1970(fields.started_at),
        changed_at=_since_1970(fields.changed_at),
        played_at=_since_1970(fields.played_at),
        started_on=str(fields.started_on),
        zone=fields.zone,
    )
    if fields.status != "playing":
        if not (fields.ended_at and fields.ended_on):
            raise Garbled("a game that has ended needs ended_at and ended_on")
        saved = saved._replace(ended_at=_since_1970(fields.ended_at), ended_on=str(fields.ended_on))
    if saved.daily and not day_of_deal(saved):
        raise Garbled("deal must be a date in a daily game")
    return Copy(saved, as_log(game.log))


def _start(fields: _Game, rules: Rules) -> int | Position:
    if fields.start is None:
        if not (fields.deal and 1 <= fields.deal <= LAST_DEAL):
            raise Garbled("deal must be a whole number from 1 to 10^20")
        return fields.deal
    if fields.deal is not None:
        raise Garbled("deal must be null in a game that has a start")
    try:
        return position_file.from_record(rules, fields.start)
    except BadInput as error:
        raise Garbled(f"start cannot be used: {error}") from None


def _replayed(fields: _Game, rules: Rules, first: Position) -> Game:
    game = Game.replayed(rules, first, _log(fields))
    if not all(0 <= index <= len(game.log) for index in (fields.step, *fields.dead_ends)):
        raise Garbled(f"step and dead_ends must be from 0 to {len(game.log)}")
    game = replace(game, index=fields.step, dead_ends=fields.dead_ends)
    shown = "won" if game.won else "lost" if game.lost else "unfinished"
    if shown != (fields.status if fields.status in ("won", "lost") else "unfinished"):
        raise Garbled(f"status is {fields.status}, but its moves leave the game {shown}")
    if any(game.positions[index].stock for index in game.dead_ends):
        raise Garbled("dead_ends names a position with cards in the stock")
    return game


def _log(fields: _Game) -> Log:
    moves, times, automatic = fields.moves, fields.times, fields.automatic
    if len(moves) > MOVE_LIMIT:
        raise Garbled(f"it has {len(moves):,} moves; the limit is {MOVE_LIMIT:,} a game")
    if len(times) != len(moves):
        raise Garbled(f"it has {len(moves):,} moves but {len(times):,} times")
    return [
        (None if move == _RESTART else move, number in automatic, seconds)
        for number, (move, seconds) in enumerate(zip(moves, times, strict=True), 1)
    ]


@refusal_is_garbled()
def read_puzzle(record: Record) -> SavedPuzzle:
    """Read a puzzle. Both its lines of moves are played."""
    fields = typed(record, _Puzzle)
    rules = rules_for(fields.game, **fields.options)
    played, better = " ".join(fields.played), " ".join(fields.better)
    return replace(
        unsaved_puzzle(checked_puzzle(rules, fields.position, played=played, better=better)),
        kind=fields.kind,
        source=str(fields.source) if fields.source else None,
        made_on=str(fields.made_on),
        due_on=str(fields.due_on) if fields.due_on else None,
        wait=fields.wait,
        tried_at=_since_1970(fields.tried_at) if fields.tried_at else None,
    )
