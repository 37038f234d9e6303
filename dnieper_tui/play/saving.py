"""Turning the engine's games into stored ones and back, and naming stored ones."""

import json
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import lru_cache
from uuid import uuid4

from ..engine.cards import BY_CODE
from ..engine.catalogue import options_of, rules_for, title
from ..engine.errors import BadInput
from ..engine.game import Game, LogEntry
from ..engine.moves import Move
from ..engine.position import Position
from ..engine.rules.base import Rules
from ..engine.shuffle import LAST_DEAL
from ..solver.dailies import day_of, level_of_day
from ..storage.garbled import Garbled, from_json, refusal_is_garbled, typed
from ..storage.saved import Log, SavedGame
from ..storage.stores.games import GameStore
from . import clock


def options_key(rules: Rules) -> str:
    """Give a text that is equal for games with the same rules. The scoring is no part of it."""
    options = options_of(rules)
    options.pop("scoring", None)
    return json.dumps(options, sort_keys=True, separators=(",", ":"))


@lru_cache(maxsize=256)
def stored_rules(game: str, options: str, scoring: str) -> Rules | None:
    """Give the rules that some stored texts name, or None if they are garbled."""
    with suppress(Garbled), refusal_is_garbled():
        if isinstance(chosen := from_json(options), dict):
            return rules_for(game, **(chosen | {"scoring": scoring} if chosen else {}))
    return None


def numbers_in(text: str) -> list[int]:
    """Read the whole numbers in a stored text, or raise `Garbled`."""
    try:
        return [int(word) for word in str(text).split()]
    except ValueError:
        raise Garbled(f"{text!r:.30} is not a number") from None


def deal_number(saved: SavedGame) -> int:
    """Give the number of a game that is not from a file, or raise `Garbled`."""
    match numbers_in(saved.deal):
        case [number] if 1 <= number <= LAST_DEAL:
            return number
    raise Garbled("its deal has no number")


def day_of_deal(saved: SavedGame) -> date | None:
    """Give the day whose daily deal a game's number could be, if there is one."""
    with suppress(ValueError):  # Few numbers end in a date.
        return day_of(deal_number(saved))
    return None


def rules_title(saved: SavedGame, brief: bool = False) -> str:
    if not (rules := stored_rules(saved.game, saved.options, saved.scoring)):
        return "unreadable"
    return rules.name if brief else title(rules)


def daily_day(saved: SavedGame) -> date | None:
    """Give the day of a daily game, or None for any other."""
    return day_of_deal(saved) if saved.daily else None


def game_title(saved: SavedGame, brief: bool = False) -> str:
    return f"{rules_title(saved, brief)} · {deal_title(saved)}"


def deal_title(saved: SavedGame) -> str:
    deal = "from a file" if saved.start else f"deal {saved.deal}"
    note = "practice" if saved.practice else saved.grade
    if day := daily_day(saved):
        deal = f"daily deal, {day_in_words(day)}"
        note = "another try" if saved.practice else level_of_day(saved.game, day)
    return f"{deal} · {note}" if note else deal


def day_in_words(day: date) -> str:
    return f"{day.day} {day:%b}" if day.year == clock.today().year else f"{day.day} {day:%b %Y}"


def unsaved(rules: Rules, start: int | Position) -> SavedGame:
    """Make a game to be stored, from a deal's number or, as practice, from a position."""
    blank = SavedGame(
        uuid=str(uuid4()), game=rules.id, options=options_key(rules), scoring=rules.scoring, deal="", pack=""
    )
    if isinstance(start, Position):
        from ..engine.position_file import to_record

        return blank._replace(start=json.dumps(to_record(rules, start)), practice=True)
    return blank._replace(deal=str(start), pack=" ".join(card.code for card in rules.pack(start)))


def first_position(rules: Rules, saved: SavedGame) -> Position:
    """Lay a stored game's cards out as they were dealt, or raise `Garbled`."""
    if saved.start:
        from ..engine.position_file import from_record

        with refusal_is_garbled():
            return from_record(rules, from_json(saved.start))
    pack = [BY_CODE.get(code) for code in str(saved.pack).split()]
    cards = tuple(card for card in pack if card)
    if sorted(cards) != sorted(rules.pack(deal_number(saved))):
        raise Garbled("its cards are not a full pack")
    return rules.lay_out(cards)


_written = lru_cache(maxsize=4096)(Move.__str__)


def as_log(steps: Iterable[LogEntry]) -> Log:
    return [(move and _written(move), automatic, seconds) for move, automatic, seconds in steps]


def sittings_of(saved: SavedGame) -> list[tuple[int, float]]:
    """List each index of a game's log from which play went on after a break, with the time."""
    with suppress(Garbled):
        return typed(from_json(saved.sittings), list[tuple[int, float]])
    return []


def at_position(saved: SavedGame, game: Game) -> SavedGame:
    """Give a stored game with the step, dead ends, moves and score of the engine's game."""
    return saved._replace(
        step=game.index,
        dead_ends=" ".join(map(str, sorted(game.dead_ends))),
        move_count=game.move_count,
        score=game.score,
    )


def loaded(games: GameStore, game_id: int) -> tuple[SavedGame, Game]:
    if not (found := games.load(game_id)):
        raise BadInput(f"There is no game {game_id}; `dnieper games` lists them")
    return found[0], restored(*found)


def restored(saved: SavedGame, log: Log) -> Game:
    """Replay a stored game from the cards as dealt, or raise `Garbled`."""
    try:
        if not (rules := stored_rules(saved.game, saved.options, saved.scoring)):
            raise Garbled("its rules are unknown")
        with refusal_is_garbled():
            game = Game.replayed(rules, first_position(rules, saved), log)
        if saved.step not in range(len(log) + 1):
            raise Garbled("some of its moves are missing")
        return replace(game, index=saved.step, dead_ends=frozenset(numbers_in(saved.dead_ends)))
    except Garbled as error:
        raise Garbled(f"Game {saved.id} cannot be read: {error}") from None
