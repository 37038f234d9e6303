"""A player's games and settings."""

import random
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any

from ..engine.catalogue import GAMES, options_of
from ..engine.errors import BadInput
from ..engine.game import Game
from ..engine.rules.base import Rules
from ..engine.shuffle import LAST_RANDOM_DEAL
from ..storage import games, settings
from ..storage.database import Database
from ..storage.saved_game import SavedGame, Status
from . import clock
from .errors import UnreadableGame
from .folders import data_folder
from .saving import options_key, restored, unsaved
from .session import Session
from .settings import Deals, Settings

__all__ = ["Library", "SavedGame", "Status"]


class Library:
    def __init__(self, folder: Path | None = None) -> None:
        self.database = Database(folder or data_folder())
        with self.database.reading() as connection:
            self.settings = Settings.from_stored(settings.read(connection))

    def close(self) -> None:
        self.database.close()

    def change_settings(self, **changes: Any) -> None:
        with self.database.writing() as connection:
            settings.write(connection, changes)
        self.settings = replace(self.settings, **changes)

    def choose_rules(self, rules: Rules) -> None:
        """For this game's next deal."""
        with self.database.writing() as connection:
            options = Settings.from_stored(settings.read(connection)).options | {rules.id: options_of(rules)}
            settings.write(connection, {"options": options})
        self.settings = replace(self.settings, options=options)

    def deal(self, rules: Rules, number: int | None = None, grade: str | None = None) -> Session:
        """An unfinished game of this deal and rules is resumed. A finished one makes this practice."""
        number = number or random.randint(1, LAST_RANDOM_DEAL)
        saved = replace(unsaved(rules, number), grade=grade, verdict="winnable" if grade else None)
        with self.database.reading() as connection:
            twin = games.same_deal(connection, saved)
        if twin and twin.id and twin.status == "playing":
            # If it cannot be read, it can still be played afresh, as practice.
            with suppress(UnreadableGame):
                session = self.resume(twin.id)
                scoring = f", with its {twin.scoring} scoring" * (twin.scoring != rules.scoring)
                session.remark = f"This deal was unfinished, so it has been resumed{scoring}"
                return session
        self._turn_to(None, rules)
        daily = number == clock.daily_deal() and saved.options == options_key(GAMES[rules.id])
        return Session(
            self, replace(saved, practice=bool(twin), daily=daily), Game(rules, (rules.deal(number),))
        )

    def deal_next(self, rules: Rules, deals: Deals) -> Session:
        """A random deal, or a winnable one. This blocks while it searches; the board asks `Thinker`."""
        if deals == "random":
            return self.deal(rules)
        from ..solver.deals import find_winnable

        found = find_winnable(rules, random.Random(), None if deals == "winnable" else deals)
        assert found
        return self.deal_found(rules, deals, *found)

    def deal_found(self, rules: Rules, wanted: Deals, number: int, grade: str) -> Session:
        session = self.deal(rules, number, grade)
        if wanted not in ("winnable", grade):
            session.remark = f"No {wanted} deal turned up with these rules. This one is {grade}"
        return session

    def resume(self, game_id: int) -> Session:
        saved, game = self.load(game_id)
        if not saved.open:
            ending = "was given up" if saved.status == "abandoned" else f"is already {saved.status}"
            again = Session(self, saved, game).command
            raise BadInput(f"Game {game_id} {ending}. To play its cards again: {again}")
        self._turn_to(game_id, game.rules)
        return Session(self, saved, game)

    def play_on(self, saved: SavedGame, game: Game) -> Session:
        """A practice game from a position of a stored one."""
        if game.won:
            raise BadInput("The game is won here. Step back to play on")
        self._turn_to(None, game.rules)
        seconds = game.log[game.index - 1].seconds if game.index else 0
        copy = replace(unsaved(game.rules, int(saved.deal)), pack=saved.pack, practice=True, seconds=seconds)
        return Session(self, copy, game.without_redo())

    def _turn_to(self, game_id: int | None, rules: Rules) -> None:
        with self.database.writing() as connection:
            games.turn_to(connection, game_id, clock.now().timestamp())
            settings.write(connection, {"game": rules.id})
        self.settings = replace(self.settings, game=rules.id)

    def last_played(self) -> tuple[Session | None, str]:
        """The game to go straight into, and a word on any that had to be passed over."""
        with self.database.reading() as connection:
            candidates = games.still_open(connection)
        trouble = ""
        for game_id in candidates:
            try:
                return Session(self, *self.load(game_id)), trouble
            except UnreadableGame as error:
                trouble = trouble or str(error)
        return None, trouble

    def give_up(self, saved: SavedGame) -> None:
        """One that cannot be read is no fault of the player's, so it is put away as practice."""
        try:
            Session(self, *self.load(saved.id or 0)).give_up()
        except UnreadableGame:
            now = clock.now()
            ended = replace(saved, ended_at=now.timestamp(), ended_on=now.date().isoformat())
            with self.database.writing() as connection:
                games.put(connection, replace(ended, status="abandoned", open=False, practice=True), None, [])

    def load(self, game_id: int) -> tuple[SavedGame, Game]:
        with self.database.reading() as connection:
            if not (saved := games.by_id(connection, game_id)):
                raise BadInput(f"There is no game {game_id}; `dnieper games` lists them")
            log = games.log(connection, game_id)
        return saved, restored(saved, log)

    def unsolved(self) -> SavedGame | None:
        with self.database.reading() as connection:
            return games.unsolved(connection)

    def note_verdict(self, saved: SavedGame, verdict: str) -> None:
        """On a stored game's deal."""
        with self.database.writing() as connection:
            games.save_verdict(connection, saved.id, verdict)

    def page(
        self, game: str | None = None, status: Status | None = None, skip: int = 0, size: int = 50
    ) -> list[SavedGame]:
        """Unfinished games first, then the rest from the last to end."""
        with self.database.reading() as connection:
            return games.page(connection, game, status, skip, size)

    def history(self, limit: int | None = None) -> Iterator[tuple[SavedGame, list[str]]]:
        """Every game, newest first, with the moves from its deal to its present position."""
        with self.database.reading() as connection:
            for saved in islice(games.every(connection, newest_first=True), limit):
                line = games.log(connection, saved.id)[saved.step - saved.move_count : saved.step]
                yield saved, [move for move, _, _ in line if move]
