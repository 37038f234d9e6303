"""This module lays out the home screen's tiles, the rules under them, and a field for a deal's number."""

from typing import ClassVar, get_args

from textual import events
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import HorizontalGroup, VerticalGroup, VerticalScroll
from textual.widgets import Collapsible, Input, Label

from ....engine.catalogue import GAMES
from ....engine.shuffle import read_deal_number
from ....play.library import SavedGame
from ....play.settings import Deals
from ....play.table.game_table import DAILY_WAITING
from ...base.context import Context
from ...base.form import Form
from ...base.page import call, fixed
from ...input.actions import ANYWHERE
from ...widgets.bars import Button
from ...widgets.choice import Choice
from . import tile_contents
from .rule_choices import RuleChoices
from .tile_contents import CONTINUE, GAME_KEYS, TODAY, Tile, continue_tile, daily_tile, game_tile
from .tiles import ACROSS, PuzzleLine, TileGrid

_ABOUT_GAMES = "A game keeps the rules it was dealt with."
_ABOUT_DEALS = "Easy, medium and hard deals are all winnable."
# The top line, the puzzles, the rules' line, the number, a note of two lines, the key bar, and a gap.
_OTHER_ROWS = 8
_RULE_ROWS, _LEAST_TILE_ROWS = 8, 12


class _NumberInput(Input):
    def check_consume_key(self, key: str, character: str | None) -> bool:
        """Leave letters to the screen, so that a game's letter deals the number that has been typed."""
        return False


class HomeScreen(Form):
    screen_name = "new_game"
    DEFAULT_CSS = """
    HomeScreen .sheet { max-width: 104; padding: 0; }
    HomeScreen Collapsible { padding: 0; border: none; background: $background; }
    HomeScreen Collapsible:focus-within { background-tint: transparent; }
    HomeScreen Collapsible Contents { padding: 0 0 0 1; }
    HomeScreen CollapsibleTitle { text-wrap: nowrap; text-overflow: ellipsis; }
    HomeScreen #number-line Label { padding: 0 1 0 3; }
    HomeScreen #number-line:focus-within Label { color: $primary; text-style: bold; }
    HomeScreen Input { width: 25; padding: 0 1; }
    """
    # A key that a player's keys.toml gives to an action goes to that instead.
    BINDINGS: ClassVar[list[BindingType]] = [
        *fixed(enter="go", backspace="delete_digit", r="fold", l=call("calendar")),
        *fixed(**{CONTINUE: "continue", TODAY: "today"}),
        *fixed(**{key: f"deal({game!r})" for game, key in GAME_KEYS.items() if key}),
        *fixed(**{digit: f"type_number('{digit}')" for digit in "0123456789"}),
    ]

    def __init__(self, context: Context, warning: str = "") -> None:
        super().__init__(context, "Dnieper")
        settings, self._warning = self.library.settings, warning
        self._tiles = TileGrid(context.cards)
        self._puzzles = PuzzleLine(self.look)
        names = {rules.name: game for game, rules in GAMES.items()}
        self._game = Choice(self.look, "Game", names, settings.game, "game", _ABOUT_GAMES)
        self._rules = RuleChoices(self.look, settings.rules())
        kinds = {name: name for name in get_args(Deals)}
        self._deals = Choice(self.look, "Deals", kinds, settings.deals, "deals", _ABOUT_DEALS)
        self._fold = Collapsible(
            self._game, self._rules, self._deals, collapsed_symbol="+", expanded_symbol="-"
        )
        self._number = _NumberInput(placeholder="any", compact=True, select_on_focus=False)
        self._last_played: SavedGame | None = None
        self._opens_on_daily = bool(context.table and context.table.message == DAILY_WAITING)

    def body(self) -> ComposeResult:
        with VerticalScroll(classes="centred", can_focus=False), VerticalGroup(classes="sheet"):
            yield self._tiles
            yield self._puzzles
            yield self._fold
            with HorizontalGroup(id="number-line"):
                yield Label("Deal number")
                yield self._number

    def on_mount(self) -> None:
        self._show()
        self._fit()
        if self._opens_on_daily:
            self._tiles.place = [tile.action for tile in self._tiles.tiles].index("today")
        else:
            self._light_chosen_game()
        self.set_focus(self._tiles)

    def _light_chosen_game(self) -> None:
        self._tiles.place = [tile.game for tile in self._tiles.tiles].index(self._game.value)

    def on_screen_resume(self) -> None:
        self._show()

    def on_resize(self) -> None:
        self._fit()

    def on_collapsible_toggled(self) -> None:
        self._fit()

    def _fit(self) -> None:
        room = self.app.size.height - _OTHER_ROWS - (0 if self._fold.collapsed else _RULE_ROWS)
        self._tiles.display = self._fold.collapsed or room >= _LEAST_TILE_ROWS
        self._tiles.fit(room)

    def _show(self) -> None:
        library, game = self.library, self._game.value
        first = [continue_tile(library, saved=None, others=0), Tile(TODAY, "Today's deal", (), None, "today")]
        with self.refusals():
            first = [self._continue_tile(), daily_tile(library, game)]
            self._puzzles.show(self.context.keys.label("puzzles"), tile_contents.puzzles_due(library))
        tiles = [*first, *(game_tile(library.settings.rules(each)) for each in GAMES)]
        self._tiles.show([tile._replace(key=self._key_shown(tile.key)) for tile in tiles])
        rules, deals = library.settings.rules(game), library.settings.deals
        self._rules.show(rules)
        self._deals.show(deals)
        words = ", ".join([*tile_contents.rule_words(rules), f"{deals} deals"])
        self._fold.title = f"{self._key_shown('r')} Rules for {rules.name}: {words}"
        self._offer_keys()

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
        keys = self.context.keys
        if key == "?":
            return keys.label("help")
        return "" if keys.action(key) in ANYWHERE else key

    def _offer_keys(self) -> None:
        tile = self._tiles.chosen if self.focused is self._tiles else None
        if self.focused is self._fold.query_one("CollapsibleTitle"):
            label = "Open" if self._fold.collapsed else "Close"
        else:
            label = "Open" if tile and not tile.game else "Deal"
        ranks = {"games": 6, "statistics": 1, "settings": 4, "help": 5}
        self.offer(
            Button("Enter", label, "go"),
            Button(self._key_shown("l"), "Calendar", call("calendar"), rank=3),
            *(self.button(name, rank) for name, rank in ranks.items()),
            self.button("palette", rank=2),
        )
        if self._warning:
            self.say(f"{self._warning}.", "bad")
        elif tile:
            self.say(tile.about, None)

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        if not isinstance(event.widget, Choice | Input):
            self.say("")
        self._offer_keys()

    def _go_to_tile(self, place: int) -> None:
        self._tiles.place, self._warning = place, ""
        self._game.show(self._tiles.chosen.game or self._game.value)
        self._show()

    def action_field(self, by: int) -> None:
        place = self._tiles.place + ACROSS * by
        if self.focused is self._tiles and 0 <= place < len(self._tiles.tiles):
            self._go_to_tile(place)
        else:
            super().action_field(by)

    def action_value(self, by: int) -> None:
        if self.focused is self._tiles:
            self._go_to_tile((self._tiles.place + by) % len(self._tiles.tiles))
        else:
            super().action_value(by)

    def action_fold(self) -> None:
        self._fold.collapsed = not self._fold.collapsed
        self._fit()
        self.set_focus(self._tiles if self._fold.collapsed else self._game)

    def action_back(self) -> None:
        if self._fold.collapsed:
            super().action_back()
        else:
            self.action_fold()

    def on_choice_changed(self, event: Choice.Changed) -> None:
        if event.choice is self._deals:
            with self.refusals():
                self.library.change_settings(deals=self._deals.value)
        self._light_chosen_game()
        self._show()

    def on_rule_choices_changed(self, event: RuleChoices.Changed) -> None:
        with self.refusals():
            self.library.choose_rules(event.rules)
        self._show()

    def action_type_number(self, digits: str) -> None:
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
        elif self.focused is self._fold.query_one("CollapsibleTitle"):
            self.action_fold()
        else:
            self.action_deal(self._game.value)

    def action_deal(self, game: str) -> None:
        typed = self._number.value.strip()
        with self.refusals():
            self.router.deal(self.library.settings.rules(game), read_deal_number(typed) if typed else None)

    def action_continue(self) -> None:
        if self.context.table and not self.context.table.session.over:
            super().action_back()
        elif self._last_played:
            with self.refusals():
                self.router.sit_down(self.library.resume(self._last_played.id or 0))

    def action_today(self) -> None:
        with self.refusals():
            if saved := self.library.todays_dailies().get(self._game.value):
                self.router.sit_down(self.library.look_at(saved.id or 0))
            else:
                self.router.deal_daily(self._game.value)
