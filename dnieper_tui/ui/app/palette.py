"""This module says what the command palette offers, and finds what was typed into it."""

import re
from collections.abc import Iterator
from functools import partial
from typing import get_args

from textual.app import SystemCommand
from textual.command import DiscoveryHit, Hit, Hits
from textual.content import Content
from textual.system_commands import SystemCommandsProvider

from ...engine.catalogue import GAMES, VEGAS_PRESET, changed, classic, options_of, with_draw
from ...engine.rules.base import Rules
from ...play.settings import LEVEL_NAMES, PICTURE_STYLES, THEMES_BACK, CardStyle, Settings, changes_for_cards
from ..base.page import Page, call
from ..drawing.themes import BACKS, THEMES

_WORD = re.compile(r"\w+")
# What a player who opens the palette is likely to want, in order. The other actions follow.
_WHILE_PLAYING = ("hint", "undo", "verdict", "next_deal", "new_game", "restart", "give_up")
_ONCE_OVER = ("next_deal", "look_back", "new_game", "copy_deal", "statistics")
# Words that find a command, though its title does not have them.
_OTHER_WORDS = {
    "verdict": "won solvable",
    "settings": "options",
    "looks": "colours colors deck design faces large print pictures",
    "help": "rules",
    "quit": "exit",
    "statistics": "stats",
    "lesson": "tutorial guided",
    "level": "levels difficulty random",
    "classic": "windows solitaire patience",
    "draw_one": "1 turn klondike",
    "draw_three": "3 turn klondike",
}
_KEY_COLUMN = 46


class Command(SystemCommand):
    """One line of the palette. Its `help` is its keys, and its `other_words` find it too."""

    other_words = ""


def commands(page: Page) -> Iterator[SystemCommand]:
    """Give a page's commands, the likeliest first. Enter runs the first of equal matches."""

    def command(title: str, action: str, name: str = "", listed: bool = True) -> SystemCommand:
        keys = page.context.keys.labels(name) if name in page.in_palette else ""
        found = Command(title, keys, partial(page.run_action, action), listed)
        found.other_words = _OTHER_WORDS.get(name, "")
        return found

    def for_action(name: str) -> SystemCommand:
        action = page.in_palette[name]
        named = matches(action.label, f"{action.help} {_OTHER_WORDS.get(name, '')}")
        return command(action.help if named else f"{action.label}: {action.help}", call(name), name)

    table = page.context.table
    likely = _ONCE_OVER if table and table.session.status != "playing" else _WHILE_PLAYING
    yield from (for_action(name) for name in likely if name in page.in_palette)
    usual = page.library.daily_game
    for game in sorted(GAMES, key=lambda game: game != usual):
        yield command(
            f"Today's daily deal: {GAMES[game].name}", f"app.deal_daily({game!r})", listed=game == usual
        )
    yield command("Learn to play: a three-minute lesson", call("lesson"), "lesson")
    yield command("How to win: some tips", call("tips"))
    yield from (for_action(name) for name in page.in_palette if name not in (*likely, "palette", "quit"))
    for level, name in LEVEL_NAMES.items():
        yield command(f"Level: {name}, with a new deal", f"app.deal_at_level({level!r})", "level")
    for name, (change, rules) in _rule_changes(page.library.settings).items():
        action = f"app.deal_with({rules.id!r}, {options_of(rules)!r})"
        yield command(f"{change}, with a new deal of {rules.name}", action, name)
    for game, rules in GAMES.items():
        yield command(f"Play {rules.name}", f"app.deal_with({game!r}, {{}})", listed=False)
    coach = not page.library.settings.coach
    title = "Warnings from the coach: turn on" if coach else "Warnings from the coach: turn off"
    yield command(title, f"app.change_look({ {'coach': coach}!r})")
    yield command("Themes, cards and card backs", call("settings"), "looks")
    yield for_action("quit")
    for title, changes in _looks(page.router.pictures_by_default).items():
        yield command(title, f"app.change_look({changes!r})", listed=False)


def _rule_changes(settings: Settings) -> dict[str, tuple[str, Rules]]:
    """Give each change's words, and the rules that it leads to. All but classic change the last Klondike."""
    dnieper = settings.rules("dnieper")
    last = settings.rules() if settings.rules().options else dnieper
    return {
        "classic": ("Classic Klondike", classic(dnieper)),
        "draw_one": ("Draw one card", with_draw(last, draw=1)),
        "draw_three": ("Draw three cards", with_draw(last, draw=3)),
        "vegas": ("Vegas rules", changed(last, **VEGAS_PRESET)),
        "default": ("Default rules", GAMES[last.id]),
    }


def _looks(pictures_by_default: bool) -> dict[str, dict[str, object]]:
    """Give each look's title and changes of settings. Only the settings screen can force pictures."""
    styles = [each for each in get_args(CardStyle) if pictures_by_default or each not in PICTURE_STYLES]
    return {
        **{f"Theme: {theme}": {"theme": theme} for theme in THEMES},
        **{f"Cards: {style}": changes_for_cards(style, pictures_by_default) for style in styles},
        **{f"Card back: {back}": {"back": back} for back in (THEMES_BACK, *BACKS)},
    }


def matches(query: str, title: str) -> list[range]:
    """Give the places where the query's words start words of the title, or none unless they all do."""
    found = []
    for word in _WORD.findall(query):
        if not (match := re.search(rf"\b{word}", title, re.IGNORECASE)):
            return []
        found.append(range(*match.span()))
    return found


def _line(command: SystemCommand) -> Content:
    return Content.assemble(command.title.ljust(_KEY_COLUMN), (command.help, "not bold"))


class WordSearch(SystemCommandsProvider):
    """This search matches the starts of words. Textual's own finds `theme` in "Quit; the game is saved"."""

    async def discover(self) -> Hits:
        for command in self.app.get_system_commands(self.screen):
            if command.discover:
                yield DiscoveryHit(_line(command), command.callback, command.title)

    async def search(self, query: str) -> Hits:
        for command in self.app.get_system_commands(self.screen):
            if found := matches(query, f"{command.title} {getattr(command, 'other_words', '')}"):
                line = _line(command)
                for place in (place for place in found if place.stop <= len(command.title)):
                    line = line.stylize(self.match_style or "bold", place.start, place.stop)
                # The nearer the start of its title the better. Equals stay in the order given.
                score = 1 / (1 + min(place.start for place in found))
                yield Hit(score, line, command.callback, command.title)
