"""Turning the engine's games into stored ones and back, and naming stored ones."""

import json
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import lru_cache
from uuid import uuid4

from ..engine import position_file
from ..engine.cards import BY_CODE
from ..engine.catalogue import options_of, rules_for, title
from ..engine.errors import BadInput
from ..engine.game import Game, Step
from ..engine.moves import Move
from ..engine.position import Position
from ..engine.rules.base import Rules
from ..solver.dailies.listed import day_of, level_of_day
from ..storage.saved_game import Log, SavedGame
from ..storage.stores.games import GameStore
from . import clock
from .errors import UnreadableGame


def options_key(rules: Rules) -> str:
    """Give a text that is equal for games with the same rules. The scoring is no part of it."""
    options = options_of(rules)
    options.pop("scoring", None)
    return json.dumps(options, sort_keys=True, separators=(",", ":"))


@lru_cache(maxsize=256)
def stored_rules(game: str, options: str, scoring: str) -> Rules | None:
    """Give the rules that some stored texts name, or None if they are garbled."""
    try:
        chosen = json.loads(options)
        return rules_for(game, **(chosen | {"scoring": scoring} if chosen else {}))
    except (ValueError, TypeError):
        return None


def rules_title(saved: SavedGame, brief: bool = False) -> str:
    if not (rules := stored_rules(saved.game, saved.options, saved.scoring)):
        return "unreadable"
    return rules.name if brief else title(rules)


def daily_day(saved: SavedGame) -> date | None:
    """Give the day of a daily game, or None for any other."""
    with suppress(ValueError):  # A garbled game still needs a name.
        return day_of(int(saved.deal)) if saved.daily else None
    return None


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
        return blank._replace(start=json.dumps(position_file.to_record(rules, start)), practice=True)
    return blank._replace(deal=str(start), pack=" ".join(card.code for card in rules.pack(start)))


def first_position(rules: Rules, saved: SavedGame) -> Position:
    if saved.start:
        return position_file.from_record(rules, json.loads(saved.start))
    pack = [BY_CODE.get(code) for code in saved.pack.split()]
    cards = tuple(card for card in pack if card)
    if sorted(cards) != sorted(rules.pack(int(saved.deal))):
        raise ValueError("its cards are not a full pack")
    return rules.lay_out(cards)


_written = lru_cache(maxsize=4096)(Move.__str__)


def as_log(steps: Iterable[Step]) -> Log:
    return [(move and _written(move), automatic, seconds) for move, automatic, seconds in steps]


def sittings_of(saved: SavedGame) -> list[tuple[int, float]]:
    """List each index of a game's log from which play went on after a break, with the time."""
    with suppress(ValueError, TypeError):
        return [(int(index), float(at)) for index, at in json.loads(saved.sittings or "[]")]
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
    """Replay a stored game from the cards as dealt."""
    try:
        if not (rules := stored_rules(saved.game, saved.options, saved.scoring)):
            raise ValueError("its rules are unknown")
        game = Game.replayed(rules, first_position(rules, saved), log)
        if not 0 <= saved.step <= len(log):
            raise ValueError("some of its moves are missing")
        return replace(game, index=saved.step, dead_ends=frozenset(map(int, saved.dead_ends.split())))
    except (ValueError, TypeError, AttributeError) as error:
        raise UnreadableGame(f"Game {saved.id} cannot be read: {error}") from None
