"""This module decides what each of the home screen's tiles says and does."""

from typing import NamedTuple

from ....engine.cards import BY_CODE, Card
from ....engine.catalogue import GAMES, option_words
from ....engine.rules.base import Rules
from ....engine.words import counted
from ....play import clock
from ....play.history.reports import RESULT_WORDS
from ....play.history.statistics import Statistics
from ....play.library import Library, SavedGame
from ....play.saving import game_title
from ...base.page import call

CONTINUE, TODAY = "c", "t"
_TAKEN = "ctrlngszoq"  # by the first two tiles, the rules, the calendar, and the actions that work anywhere
_EMBLEMS = [BY_CODE[code] for code in ("KS", "QH", "JC", "JD")]
_ABOUT = {
    "dnieper": "The classic: turn three cards at a time, and move any part of a run.",
    "nationale": "Easier: turn one card at a time, and take cards back from the foundations.",
    "dnipro": "Also called Dnieper. Move any face-up group, and clear King-to-Ace runs.",
    "nation": "Also called Nationale. Twelve open columns, built up or down in suit.",
}


class Tile(NamedTuple):
    key: str
    title: str
    lines: tuple[str, ...]
    card: Card | None  # None is a card's back
    action: str
    about: str = ""
    game: str | None = None


def _game_keys() -> dict[str, str]:
    """Give each game the first letter of its name that is free."""
    keys: dict[str, str] = {}
    for game, rules in GAMES.items():
        taken = (*_TAKEN, *keys.values())
        keys[game] = next((each for each in rules.name.lower() if each.isalpha() and each not in taken), "")
    return keys


GAME_KEYS = _game_keys()


def _progress(library: Library, saved: SavedGame) -> str:
    moves = counted(saved.move_count, "move")
    return f"{moves}, {clock.clock_face(saved.seconds)}" if library.settings.show_clock else moves


def continue_tile(library: Library, saved: SavedGame | None, others: int) -> Tile:
    if not saved:
        return Tile("?", "How to play", ("The keys, the mouse", "and the rules"), None, call("help"))
    about = f"{counted(others, 'more unfinished game')} under Games." if others else ""
    lines = game_title(saved, brief=True), _progress(library, saved)
    return Tile(CONTINUE, "Continue", lines, None, "continue", about)


def daily_tile(library: Library, game: str) -> Tile:
    saved, streak = library.todays_dailies().get(game), Statistics(library).daily_streak(None)[0]
    state = f"{GAMES[game].name}, {RESULT_WORDS[saved.status]}" if saved else GAMES[game].name
    lines = (state, f"Streak: {counted(streak, 'day')}" if streak else "Start a streak")
    about = f"Everyone has the same {GAMES[game].name} deal today, and it can be won."
    return Tile(TODAY, "Today's deal", lines, BY_CODE["AH" if saved else "AS"], "today", about)


def puzzles_due(library: Library) -> str:
    due = library.puzzles.count_due(clock.today().isoformat())
    return f"{due:,} due" if due else "find the better move"


def game_tile(rules: Rules) -> Tile:
    usual, place = GAMES[rules.id], list(GAMES).index(rules.id)
    lines = usual.summary
    if rules != usual:
        lines = ("Your own rules:", ", ".join(rule_words(rules)))
    about = _ABOUT.get(rules.id, "")
    emblem = _EMBLEMS[place % len(_EMBLEMS)]
    return Tile(GAME_KEYS[rules.id], rules.name, lines, emblem, f"deal({rules.id!r})", about, rules.id)


def rule_words(rules: Rules) -> list[str]:
    scoring = {"vegas": ["Vegas scoring"], "none": ["no score"]}.get(rules.scoring, [])
    return [*option_words(rules), *scoring]
