"""This module decides what each of the home screen's tiles says and does, and draws them two to a row."""

import textwrap
from collections.abc import Sequence
from typing import NamedTuple

from ....engine.cards import BY_CODE, Card
from ....engine.catalogue import GAMES, classic, option_words, rules_for
from ....engine.rules.base import Rules
from ....engine.words import counted
from ....play import clock
from ....play.history.dailies import Dailies, is_first_try
from ....play.history.marks import FIRST_TRY
from ....play.library import Library, SavedGame
from ....play.saving import game_title
from ....solver.dailies import level_of_day
from ...base.page import call
from ...cards.current_faces import CardCanvas, CurrentFaces
from ...cards.faces import CardSize
from ...drawing.cells import Ink, Sprite, blank_rows, cut_short, text_row

CONTINUE, TODAY, MORE, RULES = "c", "j", "+", "r"
MAIN_GAMES = ("dnieper", "nationale")
OTHER_GAMES = tuple(game for game in GAMES if game not in MAIN_GAMES)
GAME_KEYS = {"dnieper": "d", "nationale": "a", "dnipro": "i"}
_EMBLEMS = [BY_CODE[code] for code in ("KS", "QH", "JC", "JD")]
_ABOUT = {
    "dnieper": "Choose classic for the solitaire that most people know.",
    "nationale": "Turn one card at a time, and take cards back from the foundations.",
    "dnipro": "Move any face-up group, and clear runs from King to Ace.",
    "nation": "Twelve open columns, built up or down in suit. Nothing is hidden.",
}
ABOUT_CLASSIC = "Classic is the solitaire that most people know, and the easier game."
_KLONDIKES = {1: "Klondike, draw one", 3: "Klondike, draw three"}
ACROSS = 2
_BESIDE_A_CARD, _MARGIN = 25, 3  # cells for a tile's words and margins, and for the margins alone
_SIZES = (CardSize(19, 13), CardSize(13, 9), CardSize(11, 7), CardSize(9, 5), CardSize(7, 4), CardSize(5, 3))


class Tile(NamedTuple):
    key: str
    title: str
    lines: tuple[str, ...]
    action: str
    card: Card | None = None  # None is a card's back
    about: str = ""
    game: str | None = None


def _progress(library: Library, saved: SavedGame) -> str:
    moves = counted(saved.move_count, "move")
    return f"{moves}, {clock.clock_face(saved.seconds)}" if library.settings.show_clock else moves


def continue_tile(library: Library, saved: SavedGame | None, others: int) -> Tile:
    if not saved:
        return Tile("?", "How to play", ("The goal, the moves", "and the keys"), call("help"))
    about = [f"{counted(others, 'more unfinished game')} under Games."] if others else []
    progress = _progress(library, saved)
    if saved.status == "lost":
        progress, about = "At a dead end", ["No useful moves are left, but you can undo.", *about]
    lines = game_title(saved, brief=True), progress
    return Tile(CONTINUE, "Continue", lines, "continue", about=" ".join(about))


def daily_tile(library: Library) -> Tile:
    game, today = library.daily_game, clock.today()
    tries = library.tries_today(game)
    name, level = GAMES[game].name, level_of_day(game, today)
    state = f"{name}, {level}" if level else name
    about = f"Everyone has the same {name} deal today, and it can be won."
    if wins := [saved for saved in tries if saved.status == "won"]:
        state = f"{name}, won {FIRST_TRY}" if any(map(is_first_try, wins)) else f"{name}, won"
        about = "The day is won. The calendar has the other games' deals, and earlier days'."
    elif tries:
        is_under_way = any(saved.status == "playing" for saved in tries)
        state = f"{name}, unfinished" if is_under_way else f"{name}, try again"
        about = "A win on any try wins the day."
    streak = Dailies(library).streak
    lines = state, f"Streak: {counted(streak, 'day')}" if streak else "Start a streak"
    return Tile(TODAY, "Today's deal", lines, "today", BY_CODE["AH" if wins else "AS"], about)


def puzzles_tile(library: Library, key: str) -> Tile:
    due = library.puzzles.count_due(clock.today().isoformat())
    lines = (f"{due:,} due" if due else "Turn up, or win",)
    about = "Five to a sitting: your own mistakes, and fresh ones."
    return Tile(key, "Puzzles", lines, call("puzzles"), BY_CODE["7D"], about)


def more_tile() -> Tile:
    about = f"{_names(OTHER_GAMES)}, your own rules, and deals by number."
    return Tile(MORE, "More games", ("And other rules",), "more", BY_CODE["JC"], about)


def rules_tile() -> Tile:
    about = f"The draw, passes, runs, take-back and scoring of {_names(MAIN_GAMES)}."
    return Tile(RULES, "Your own rules", ("For Klondike",), "rules", BY_CODE["KD"], about)


def _names(games: tuple[str, ...]) -> str:
    return " and ".join(GAMES[game].name for game in games)


def game_tile(rules: Rules) -> Tile:
    usual, lines = GAMES[rules.id], GAMES[rules.id].summary
    key, about = GAME_KEYS.get(rules.id, ""), _ABOUT.get(rules.id, "")
    if rules.options and rules == classic(usual):
        lines, about = ("Classic: draw one", "Split runs; take-back"), ABOUT_CLASSIC
    elif rules.options and rules_for(rules.id, draw=rules.options.draw) == rules:
        lines = (_KLONDIKES[rules.options.draw], *lines[1:])
    elif rules != usual:
        lines = ("Your own rules:", ", ".join(_rule_words(rules)))
    emblem = _EMBLEMS[list(GAMES).index(rules.id) % len(_EMBLEMS)]
    return Tile(key, rules.name, lines, f"deal({rules.id!r})", emblem, about, rules.id)


def _rule_words(rules: Rules) -> list[str]:
    scoring = {"vegas": ["Vegas scoring"], "none": ["no score"]}.get(rules.scoring, [])
    return [*option_words(rules), *scoring]


class TileGrid(CardCanvas, can_focus=True):
    def __init__(self, cards: CurrentFaces) -> None:
        super().__init__(cards)
        self.tiles: Sequence[Tile] = ()
        self.place = 0

    @property
    def chosen(self) -> Tile:
        return self.tiles[self.place]

    def show(self, tiles: Sequence[Tile]) -> None:
        self.tiles = tiles
        self.repaint()

    def fit(self, room: int) -> None:
        """Take as much of the room, in rows, as is needed by the largest cards that fit."""
        self.styles.height = self._rows * (self._card_size(room).height + 1)

    @property
    def _rows(self) -> int:
        return -(-len(self.tiles) // ACROSS)

    def _card_size(self, room: int) -> CardSize:
        widest = self.app.size.width // ACROSS - _BESIDE_A_CARD
        fitting = (each for each in _SIZES if each.width <= widest and self._rows * (each.height + 1) <= room)
        return next(fitting, _SIZES[-1])

    def sprites(self, width: int, height: int) -> list[Sprite]:
        sprites, size = [], self._card_size(height)
        for place, tile in enumerate(self.tiles):
            row, column = divmod(place, ACROSS)
            x, y = column * width // ACROSS, 1 + row * (size.height + 1)
            sprites += self._tile(tile, x, y, width // ACROSS - 1, size)
        return sprites

    def _tile(self, tile: Tile, x: int, y: int, width: int, size: CardSize) -> list[Sprite]:
        look, height = self.look, size.height
        chosen = tile is self.chosen and self.screen.focused is self
        paper = look.panel if chosen else look.felt
        card = self.faces.face(tile.card, size) if tile.card else self.faces.back(size)
        left, room = x + size.width + _MARGIN, max(1, width - size.width - _MARGIN)
        lines = [part for line in tile.lines for part in textwrap.wrap(line, room)]
        if len(lines) >= height and len(tile.lines) > 1:
            lines = [cut_short(line, room) for line in tile.lines]
        elif len(lines) >= height:
            lines = lines[: height - 1]
        title = text_row(f"{tile.key} " if tile.key else "", Ink(look.accent, paper, bold=True))
        title += text_row(tile.title, Ink(look.text, paper, bold=True))
        words = [title, *(text_row(line, Ink(look.text if chosen else look.faint, paper)) for line in lines)]
        pointer = [text_row("►" if chosen else " ", Ink(look.accent, look.felt, bold=True))]
        return [
            Sprite(x + 1, y, blank_rows(width, height, paper), tile.action),
            Sprite(x, y + (height - 1) // 2, pointer),
            Sprite(x + 1, y, card),
            Sprite(left, y + max(0, (height - len(words)) // 2), words),
        ]
