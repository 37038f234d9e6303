"""The home screen. It leads with the tiles and the level, and has pages for more games and the rules."""

import asyncio
from typing import ClassVar, Literal

from textual import events
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import HorizontalGroup, VerticalGroup, VerticalScroll
from textual.widgets import Input, Label

from ....engine.catalogue import GAMES, classic, with_draw
from ....engine.shuffle import read_deal_number
from ....play import clock
from ....play.library import SavedGame
from ....play.settings import LEVEL_NAMES
from ....play.table.game_table import DAILY_WAITING
from ...base.context import Context
from ...base.form import BACK, Form
from ...base.page import call, fixed
from ...input.actions import ANYWHERE
from ...widgets.bars import Button
from ...widgets.choice import Choice
from .rule_choices import RuleChoices
from .tiles import (
    ABOUT_CLASSIC,
    ACROSS,
    CONTINUE,
    GAME_KEYS,
    MAIN_GAMES,
    OTHER_GAMES,
    TODAY,
    Tile,
    TileGrid,
    continue_tile,
    daily_tile,
    game_tile,
    more_tile,
    puzzles_tile,
    rules_tile,
)

_ABOUT_GAMES = "These rules hold from the next deal on. A game keeps those it was dealt with."
_Page = Literal["main", "more", "rules"]
_TITLES = {"main": "Dnieper", "more": "More games", "rules": "Your own rules"}
_ABOUT_LEVELS = {
    "easy": "Every easy deal can be won, and most players win them.",
    "medium": "Every medium deal can be won, with some care.",
    "hard": "Every hard deal can be won, but few ways lead there.",
    "random": "The cards as they fall. Some deals cannot be won.",
}
# Rows that the tiles must leave: the top line, the key bar, the note, a gap and the choices.
_OTHER_ROWS = {"main": 8, "more": 7, "rules": 14}
_SECONDS_BETWEEN_LOOKS_AT_THE_DATE = 5
_IDLE_SECONDS = 0.3


class _NumberInput(Input):
    def check_consume_key(self, key: str, character: str | None) -> bool:
        """Leave letters to the screen, so that a game's letter deals the number that has been typed."""
        return False


class HomeScreen(Form):
    screen_name = "new_game"
    NOTE_IN_BODY = True
    DEFAULT_CSS = """
    HomeScreen .sheet { max-width: 124; padding: 0; }
    HomeScreen #deals { margin-top: 1; }
    HomeScreen #note { height: 2; margin-top: 1; padding: 0 1 0 2; }
    HomeScreen #number-line Label { width: 14; padding-left: 2; }
    HomeScreen #number-line:focus-within Label { color: $primary; text-style: bold; }
    HomeScreen Input { width: 25; padding: 0 1; }
    """
    # A key that a player's keys.toml gives to an action goes to that instead.
    BINDINGS: ClassVar[list[BindingType]] = [
        *fixed(enter="go", backspace="delete_digit", r="rules", plus="more", f2="deal"),
        *fixed(**{CONTINUE: "continue", TODAY: "today"}),
        *fixed(**{key: f"deal({game!r})" for game, key in GAME_KEYS.items()}),
        *fixed(**{digit: f"type_number('{digit}')" for digit in "0123456789"}),
    ]

    def __init__(self, context: Context, warning: str = "") -> None:
        super().__init__(context, "Dnieper")
        settings, self._warning = self.library.settings, warning
        self._tiles = TileGrid(context.cards)
        levels = {name: level for level, name in LEVEL_NAMES.items()}
        self._level = Choice(self.look, "Level", levels, value=settings.deals, id="deals")
        dnieper = GAMES[MAIN_GAMES[0]].name
        self._draw = Choice(self.look, dnieper, {}, id="main-draw", about=ABOUT_CLASSIC)
        self._game = settings.game  # that Enter deals
        names = {rules.name: game for game, rules in GAMES.items() if rules.options}
        first = self._game if GAMES[self._game].options else MAIN_GAMES[0]
        self._rules_of = Choice(self.look, "Rules of", names, value=first, id="game", about=_ABOUT_GAMES)
        self._rules = RuleChoices(self.look, settings.rules(first))
        self._number = _NumberInput(placeholder="any", compact=True, select_on_focus=False)
        self._number_line = HorizontalGroup(Label("Deal number"), self._number, id="number-line")
        self._rules_form = VerticalGroup(self._rules_of, self._rules)
        self._pages: list[_Page] = ["main"]  # the one in view, after those that Esc goes back to
        self._rules_form.display = self._number_line.display = False
        self._last_played: SavedGame | None = None
        self._day = clock.today()

    @property
    def _page(self) -> _Page:
        return self._pages[-1]

    def body(self) -> ComposeResult:
        with VerticalScroll(classes="middle", can_focus=False), VerticalGroup(classes="sheet"):
            yield from (self._tiles, self._level, self._draw, self._rules_form, self._number_line, self.note)

    def on_mount(self) -> None:
        self._show()
        self._light("today" if self.context.table and self.context.table.message == DAILY_WAITING else "")
        self.set_focus(self._tiles)
        self.set_interval(_SECONDS_BETWEEN_LOOKS_AT_THE_DATE, self._turn_over_at_midnight)

    def on_screen_resume(self) -> None:
        self._show()

    def on_resize(self) -> None:
        self._tiles.fit(self.app.size.height - _OTHER_ROWS[self._page] - self._number_line.display)

    def _turn_over_at_midnight(self) -> None:
        if self._day != clock.today():
            self._show()

    def _light(self, action: str = "") -> None:
        """Light the tile that has an action, or else the chosen game's, if that is in view."""
        actions = [tile.action for tile in self._tiles.tiles]
        wanted = action or f"deal({self._game!r})"
        other = actions.index("more") if self._page == "main" else 0
        self._tiles.place = actions.index(wanted) if wanted in actions else other
        self._tiles.repaint()

    def _show(self) -> None:
        settings, self._day = self.library.settings, clock.today()
        self._tiles.show([tile._replace(key=self._key_shown(tile.key)) for tile in self._page_tiles()])
        self._level.show(settings.deals)
        self._show_draw()
        self._rules.show(settings.rules(self._rules_of.value))
        self.top_line.show((_TITLES[self._page], ""))
        self.on_resize()
        self._offer_keys()
        self.start_work(self._deal_ahead)

    def _show_draw(self) -> None:
        rules = self.library.settings.rules(MAIN_GAMES[0])
        values: dict[str, object] = {"classic": "classic", "draw three": 3}
        value = "classic" if rules == classic(rules) else rules.fan
        # Draw one with other rules than classic's is a choice that stands, but is not offered.
        self._draw.show(value, values | {"draw one": 1} if value == 1 else values)

    async def _deal_ahead(self) -> None:
        """Get a deal ready for each game in view, the chosen one first, once the keys have stopped."""
        await asyncio.sleep(_IDLE_SECONDS)
        games = self._game, *(tile.game for tile in self._tiles.tiles if tile.game)
        await self.get_deals_ready(*map(self.library.settings.rules, games))

    def _page_tiles(self) -> list[Tile]:
        library = self.library
        shown = OTHER_GAMES if self._page == "more" else MAIN_GAMES
        games = [game_tile(library.settings.rules(game)) for game in shown]
        if self._page != "main":
            return [*games, rules_tile()] if self._page == "more" else games
        # These stand if the saved games cannot be read.
        first = continue_tile(library, saved=None, others=0)
        today = Tile(TODAY, "Today's deal", (), "today")
        puzzles = Tile("", "Puzzles", (), call("puzzles"))
        with self.refusals():
            first, today = self._continue_tile(), daily_tile(library)
            puzzles = puzzles_tile(library, self.context.keys.label("puzzles"))
        return [first, today, *games, puzzles, more_tile()]

    def _continue_tile(self) -> Tile:
        table, open_games = self.context.table, self.library.games.still_open()
        if table and not table.session.over:
            self._last_played = table.session.saved._replace(seconds=table.session.seconds)
        else:
            found = self.library.games.load(open_games[0]) if open_games else None
            self._last_played = found[0] if found else None
        others = [each for each in open_games if not self._last_played or each != self._last_played.id]
        return continue_tile(self.library, self._last_played, len(others))

    def _key_shown(self, key: str) -> str:
        """Give a tile's key, unless the player's keys.toml has given it to an action."""
        keys = self.context.keys
        if key == "?":
            return keys.label("help")
        return "" if keys.action(key) in ANYWHERE.keys() - {"puzzles"} else key

    def _offer_keys(self) -> None:
        tile = self._tiles.chosen if self.focused is self._tiles else None
        ranks = {"calendar": 1, "games": 6, "statistics": 2, "settings": 4, "help": 5, "palette": 2}
        self.offer(
            Button("Enter", "Open" if tile and not tile.game else "Deal", "go"),
            *(self.button(name, rank) for name, rank in ranks.items()),
            *([BACK._replace(enabled=self._page != "main")] if self.is_first else []),
        )
        if self._warning:
            self.say(f"{self._warning}.", "bad")
        elif tile:
            self.explain(tile.about)
        elif self.focused is self._level:
            self.explain(_ABOUT_LEVELS[self._level.value])

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        if self._rules_form in event.widget.ancestors:
            self._choose(self._rules_of.value)
        if not isinstance(event.widget, Choice | Input):
            self.say("")
        self._offer_keys()

    def _go_to_tile(self, place: int) -> None:
        self._tiles.place, self._warning = place, ""
        self._choose(self._tiles.chosen.game or self._game)
        self._show()

    def _choose(self, game: str) -> None:
        self._game = game
        if GAMES[game].options:
            self._rules_of.show(game)

    def action_field(self, by: int) -> None:
        place = self._tiles.place + ACROSS * by
        last = len(self._tiles.tiles) - 1
        if self.focused is self._tiles and 0 <= place // ACROSS <= last // ACROSS:
            self._go_to_tile(min(place, last))
        else:
            super().action_field(by)

    def action_value(self, by: int) -> None:
        if self.focused is self._tiles:
            self._go_to_tile((self._tiles.place + by) % len(self._tiles.tiles))
        else:
            super().action_value(by)

    def _turn_to(self, page: _Page) -> None:
        """Open a page, or go back to one that was passed on the way here."""
        left, pages = self._page, self._pages
        self._pages = pages[: pages.index(page) + 1] if page in pages else [*pages, page]
        self._draw.display, self._rules_form.display = page == "main", page == "rules"
        self._number_line.display = page != "main" or bool(self._number.value)
        self._tiles.place = 0
        self._show()
        self._light(left if page in pages else "")
        self._choose(self._tiles.chosen.game or self._rules_of.value)
        self.set_focus(self._rules_of if page == "rules" else self._tiles)
        self._offer_keys()

    def action_more(self) -> None:
        self._turn_to("more")

    def action_rules(self) -> None:
        self._turn_to("main" if self._page == "rules" else "rules")

    def action_back(self) -> None:
        if self._page == "main":
            super().action_back()
        else:
            self._turn_to(self._pages[-2])

    def on_choice_changed(self, event: Choice.Changed) -> None:
        with self.refusals():
            if event.choice is self._level:
                self.library.change_settings(deals=self._level.value)
            elif event.choice is self._draw:
                rules, draw = self.library.settings.rules(MAIN_GAMES[0]), self._draw.value
                self.library.choose_rules(classic(rules) if draw == "classic" else with_draw(rules, draw))
                self._choose(MAIN_GAMES[0])
            else:
                self._choose(self._rules_of.value)
        self._light()
        self._show()

    def on_rule_choices_changed(self, event: RuleChoices.Changed) -> None:
        with self.refusals():
            self.library.choose_rules(event.rules)
        self._show()

    def action_type_number(self, digits: str) -> None:
        self._number_line.display = True
        self.on_resize()
        self.set_focus(self._number)
        self._number.insert_text_at_cursor(digits)

    def action_delete_digit(self) -> None:
        # The input's own binding would run after any digits typed ahead.
        self._number.action_delete_left()

    def on_paste(self, event: events.Paste) -> None:
        if event.text:
            self.action_type_number(event.text)

    async def action_go(self) -> None:
        if self.focused is self._tiles:
            await self.run_action(self._tiles.chosen.action)
        else:
            self.action_deal()

    def action_deal(self, game: str = "") -> None:
        game, typed = game or self._game, self._number.value.strip()
        with self.refusals():
            self.router.deal(self.library.settings.rules(game), read_deal_number(typed) if typed else None)

    def action_continue(self) -> None:
        if self.context.table and not self.context.table.session.over:
            super().action_back()
        elif self._last_played:
            with self.refusals():
                self.router.sit_down(self.library.resume(self._last_played.id or 0))

    def action_today(self) -> None:
        """Go to today's win or to the try that is under way, or else deal a new one."""
        with self.refusals():
            game = self.library.daily_game
            tries = self.library.tries_today(game)
            if saved := next((each for each in tries if each.open or each.status == "won"), None):
                self.router.sit_down(self.library.look_at(saved.id or 0))
            else:
                self.router.deal_daily(game)
