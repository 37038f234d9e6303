"""Writing one game as one JSON object, and reading it back."""

import json
import re
from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, date, datetime
from typing import Any, get_args
from uuid import UUID

from ...engine import position_file
from ...engine.catalogue import options_of, rules_for
from ...engine.errors import BadInput
from ...engine.file_text import quoted
from ...engine.game import Game
from ...engine.position import Position
from ...engine.rules.base import Rules
from ...engine.shuffle import LAST_DEAL
from ...solver.dailies.listed import day_of
from ...storage.saved_game import Copy, Log, Reset, Status
from ..saving import as_log, at_position, sittings_of, stored_rules, unsaved
from ..session import MOVE_LIMIT, Aid

FORMAT = 6
CSV_COLUMNS = (
    *("id", "uuid", "game", "draw", "passes", "runs", "take_back", "scoring", "deal", "status"),
    *("practice", "daily", "clean", "moves", "score", "seconds", "started_on", "ended_on"),
)
# What turning a garbled row into a record can raise.
GARBLED = (ValueError, TypeError, AttributeError, OverflowError, OSError)
# Told how many games are done, and how many there are.
Progress = Callable[[int, int], None]
_MOST_SECONDS = 1e10
_A_DAY = 24 * 60  # minutes
_RESTART = "restart"
_FINGERPRINT = re.compile("[0-9a-f]{8}")
_END_OF_TIME = datetime(9999, 12, 31, tzinfo=UTC).timestamp()


def timestamp(at: float | None) -> str | None:
    return None if at is None else datetime.fromtimestamp(at, UTC).isoformat()


def to_record(copy: Copy) -> dict[str, Any]:
    """Write a game as an object fit for JSON. Nothing is checked here: `from_record` does that."""
    saved, log = copy
    if not (rules := stored_rules(saved.game, saved.options, saved.scoring)):
        raise BadInput("its rules are unknown")
    return {
        "format": FORMAT,
        "uuid": saved.uuid,
        "game": saved.game,
        "options": options_of(rules),
        "deal": None if saved.start else int(saved.deal),
        **({"start": json.loads(saved.start)} if saved.start else {}),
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
        "started_at": timestamp(saved.started_at),
        "changed_at": timestamp(saved.changed_at),
        "played_at": timestamp(saved.played_at),
        "ended_at": timestamp(saved.ended_at),
        "started_on": saved.started_on,
        "ended_on": saved.ended_on,
        "zone": saved.zone,
        "cards": saved.pack,
        "moves": [_RESTART if move is None else move for move, _, _ in log],
        "times": [seconds for _, _, seconds in log],
        "automatic": [number for number, (_, automatic, _) in enumerate(log, 1) if automatic],
        "step": saved.step,
        "dead_ends": [int(index) for index in saved.dead_ends.split()],
        "undone": saved.undone.split(),
        "sittings": sittings_of(saved),
    }


def reset_fields(reset: Reset) -> dict[str, str | None]:
    """Write a reset of the statistics as the fields that every line of an export carries."""
    return {name: timestamp(at) for name, at in reset._asdict().items() if 0 < at < _END_OF_TIME}


def _is_seconds(value: object) -> bool:
    return type(value) in (int, float) and isinstance(value, int | float) and 0 <= value < _MOST_SECONDS


class Fields:
    """A record's fields, each checked as it is taken."""

    def __init__(self, record: object) -> None:
        if not isinstance(record, dict):
            raise BadInput("not a JSON object")
        self.record = record

    def take(self, name: str, is_right: Callable[[Any], bool], expected: str) -> Any:
        if name not in self.record:
            raise BadInput(f"{name} is missing, which no export would leave out")
        value = self.record[name]
        try:
            if is_right(value):
                return value
        except (ValueError, TypeError, AttributeError, OverflowError):
            pass
        raise BadInput(f"{name} must be {expected}, not {quoted(value)}")

    def one_of(self, name: str, *choices: str | None) -> Any:
        return self.take(
            name, lambda value: value in choices, "one of " + ", ".join(each or "null" for each in choices)
        )

    def flag(self, name: str) -> Any:
        return self.take(name, lambda value: type(value) is bool, "true or false")

    def number(self, name: str, least: int, most: int) -> Any:
        expected = f"a whole number from {least} to {most}"
        return self.take(name, lambda value: type(value) is int and least <= value <= most, expected)

    def listed(self, name: str, is_right: Callable[[Any], object], expected: str) -> Any:
        return self.take(
            name, lambda value: type(value) is list and all(map(is_right, value)), f"a list of {expected}"
        )

    def all_of(self, name: str, types: set[type], expected: str) -> Any:
        return self.take(
            name,
            lambda value: type(value) is list and types >= set(map(type, value)),
            f"a list of {expected}",
        )

    def moment(self, name: str) -> float:
        def is_moment(text: str) -> bool:
            moment = datetime.fromisoformat(text)
            return moment.tzinfo is not None and 0 <= moment.timestamp() < _END_OF_TIME

        return datetime.fromisoformat(
            self.take(name, is_moment, "a time such as 2026-01-31T18:00:00Z")
        ).timestamp()

    def day(self, name: str) -> Any:
        def is_day(text: str) -> bool:
            return date.fromisoformat(text).isoformat() == text

        return self.take(name, is_day, "a date such as 2026-01-31")


def reset_from(fields: Fields) -> Reset:
    return Reset.among({name: fields.moment(name) for name in Reset._fields if name in fields.record})


def has_game(fields: Fields) -> bool:
    """Check a line's format, and tell whether it has a game, and not only puzzles or a reset."""
    if fields.take("format", lambda value: type(value) is int, "a whole number") > FORMAT:
        raise BadInput("it comes from a newer release of Dnieper")
    return fields.record.get("game", "") is not None or "uuid" in fields.record


def from_record(fields: Fields) -> Copy:
    """Read a game. Every move is replayed, and the result must be the one that the moves give."""
    name = fields.take("game", lambda value: type(value) is str, "a game's id")
    rules = rules_for(name, **fields.take("options", lambda value: type(value) is dict, "an object"))
    start = _start(fields, rules)
    saved = unsaved(rules, start)
    fields.take("cards", lambda value: value == saved.pack, f"those of deal {saved.deal or 'null'}")
    game = Game.replayed(rules, rules.deal(start) if isinstance(start, int) else start, _log(fields))
    steps = range(len(game.log) + 1)
    dead_ends = fields.listed(
        "dead_ends", lambda each: type(each) is int and each in steps, "steps of the game"
    )
    game = replace(game, index=fields.number("step", 0, len(game.log)), dead_ends=frozenset(dead_ends))
    status = fields.one_of("status", *get_args(Status))
    shown = "won" if game.won else "lost" if game.lost else "unfinished"
    if shown != (status if status in ("won", "lost") else "unfinished"):
        raise BadInput(f"status is {status}, but its moves leave the game {shown}")
    if any(game.positions[index].stock for index in game.dead_ends):
        raise BadInput("dead_ends names a position with cards in the stock")
    aids = fields.listed("aids", lambda each: each in get_args(Aid), ", ".join(get_args(Aid)))
    ended = status != "playing"
    saved = at_position(saved, game).aided(aids)
    saved = saved._replace(
        uuid=str(UUID(fields.take("uuid", lambda value: bool(UUID(value)), "a UUID"))),
        status=status,
        open=not ended or (fields.flag("open") and status == "lost"),
        practice=fields.flag("practice") or saved.practice,
        spare="spare" in fields.record and fields.flag("spare"),
        undone=" ".join(
            fields.listed("undone", _FINGERPRINT.fullmatch, "fingerprints")
            if "undone" in fields.record
            else []
        ),
        sittings=_sittings(fields),
        daily=fields.flag("daily"),
        late="late" in fields.record and fields.flag("late"),
        grade=fields.one_of("grade", None, "easy", "medium", "hard", "daily"),
        verdict=fields.one_of("verdict", None, "winnable", "unwinnable", "unknown"),
        seconds=fields.take("seconds", _is_seconds, "a number of seconds"),
        started_at=fields.moment("started_at"),
        changed_at=fields.moment("changed_at"),
        played_at=fields.moment("played_at"),
        ended_at=fields.moment("ended_at") if ended else None,
        started_on=fields.day("started_on"),
        ended_on=fields.day("ended_on") if ended else None,
        zone=None if fields.record.get("zone") is None else fields.number("zone", -_A_DAY, _A_DAY),
    )
    if saved.daily:
        fields.take("deal", lambda value: bool(day_of(value)), "a date in a daily game")
    return Copy(saved, as_log(game.log))


def _sittings(fields: Fields) -> str | None:
    def is_sitting(pair: Any) -> bool:
        index, at = pair
        return type(index) is int and 0 <= at < _END_OF_TIME

    sittings = "sittings" in fields.record and fields.listed("sittings", is_sitting, "steps with times")
    return json.dumps(sittings) if sittings else None


def _start(fields: Fields, rules: Rules) -> int | Position:
    if "start" not in fields.record:
        return int(fields.number("deal", 1, LAST_DEAL))
    fields.take("deal", lambda value: value is None, "null in a game that has a start")
    try:
        return position_file.from_record(rules, fields.record["start"])
    except BadInput as error:
        raise BadInput(f"start cannot be used: {error}") from None


def _log(fields: Fields) -> Log:
    moves = fields.all_of("moves", {str}, "moves")
    if len(moves) > MOVE_LIMIT:
        raise BadInput(f"it has {len(moves):,} moves; the limit is {MOVE_LIMIT:,} a game")
    times = fields.all_of("times", {int, float}, "seconds")
    fields.take(
        "times", lambda _: min(times, default=0) >= 0 and sum(times) < _MOST_SECONDS * MOVE_LIMIT, "seconds"
    )
    if len(times) != len(moves):
        raise BadInput(f"it has {len(moves):,} moves but {len(times):,} times")
    automatic = set(fields.all_of("automatic", {int}, "move numbers"))
    return [
        (None if move == _RESTART else move, number in automatic, seconds)
        for number, (move, seconds) in enumerate(zip(moves, times, strict=True), 1)
    ]
