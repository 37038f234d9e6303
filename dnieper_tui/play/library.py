"""A player's games and settings."""

import random
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import Any

from ..engine.catalogue import GAMES, options_of
from ..engine.dead_ends import is_dead_end
from ..engine.errors import BadInput
from ..engine.game import Game
from ..engine.position import Position
from ..engine.rules.base import Rules
from ..engine.shuffle import LAST_RANDOM_DEAL
from ..solver.dailies import STRIDE, day_of, first_candidate, listed_deal
from ..solver.jobs import Job, find_deal, find_unlisted_daily
from ..solver.results.verdict import Grade
from ..storage.database import Database
from ..storage.errors import Behind
from ..storage.saved import Reset, SavedGame, SavedReview, Status
from ..storage.stores.games import RECOUNT, GameStore
from ..storage.stores.puzzles import PuzzleStore
from ..storage.stores.results import ResultStore
from ..storage.stores.reviews import ReviewStore
from ..storage.stores.settings import SettingStore
from . import clock
from .counting import DAILY, as_counted
from .errors import Garbled
from .folders import data_folder, keys_file
from .saving import daily_day, loaded, options_key, unsaved
from .session import Session
from .settings import Deals, Settings

__all__ = ["Library", "SavedGame", "Status"]
_ANOTHER_TRY = "This is another try. A win on any try wins the day"
_ENDINGS = {
    "won": "Game {id} is already won",
    "lost": "Game {id} is already lost",
    "abandoned": "Game {id} was given up",
}


def _random_deal(rules: Rules) -> int:
    while is_dead_end(rules, rules.deal(number := random.randint(1, LAST_RANDOM_DEAL))):
        pass
    return number


def _is_daily(game: str, number: int, day: date) -> bool:
    if number % STRIDE != first_candidate(day):
        return False
    return number == (listed_deal(game, day) or find_unlisted_daily(GAMES[game], day).run())


def search_for(rules: Rules, deals: Deals) -> Job[tuple[int, Grade] | None] | None:
    """Return the solver's job for a kind of deal, or None if any shuffle will do."""
    return None if deals == "random" else find_deal(rules, deals)


class Library:
    """All of a player's games and settings, in a folder or else in the usual place. Close it when done.

    >>> from contextlib import closing
    >>> from dnieper_tui.engine.moves import DRAW
    >>> with closing(Library()) as library:
    ...     library.deal(GAMES["dnieper"], 1).play(DRAW)
    ...     [(saved.deal, saved.status, moves) for saved, moves in library.history()]
    [('1', 'playing', ['d'])]
    """

    def __init__(self, folder: Path | None = None) -> None:
        self.database = Database(folder or data_folder(), [keys_file()])
        self.games, self.results = GameStore(self.database, as_counted), ResultStore(self.database)
        self.reviews, self.puzzles = ReviewStore(self.database), PuzzleStore(self.database)
        self._stored_settings = SettingStore(self.database)
        stored = self._stored_settings.load()
        self.settings = Settings.from_stored(stored)
        self.for_this_run: set[str] = set()  # the settings that the command line has overridden
        if RECOUNT in stored:
            self.games.recount_all()

    def close(self) -> None:
        self.database.close()

    def adopt(self, settings: dict[str, object], reviews: dict[str, SavedReview]) -> None:
        """Store the settings and reviews from other files, but for the reset and what is here."""
        left_alone = {*Reset._fields, *self._stored_settings.load()}
        if chosen := {name: value for name, value in settings.items() if name not in left_alone}:
            self._stored_settings.save(chosen)
        self.reviews.adopt(reviews)

    def change_settings(self, **changes: Any) -> None:
        self._stored_settings.save(changes)
        self.settings = replace(self.settings, **changes)

    def override_settings(self, **changes: Any) -> None:
        """Change some settings for this run, and store nothing."""
        self.for_this_run |= changes.keys()
        self.settings = replace(self.settings, **changes)

    def choose_rules(self, rules: Rules) -> None:
        """Remember some rules for their game's next deal."""
        options = self._stored_settings.save_entry("options", rules.id, options_of(rules))
        self.settings = replace(self.settings, options=options)

    def reset_statistics(self) -> None:
        self.games.reset_statistics(clock.now().timestamp())

    def take_back_reset(self) -> None:
        self.games.reset_statistics(clock.now().timestamp(), take_back=True)

    def deal(
        self, rules: Rules, number: int | None = None, grade: str | None = None, day: date | None = None
    ) -> Session:
        """Deal by number, or at random. The same deal and rules are resumed, or if finished, are practice.

        `day` is the one whose daily deal this is. Today's is known by its number too.
        """
        number, today = number or _random_deal(rules), clock.today()
        if (
            not day
            and options_key(rules) == options_key(GAMES[rules.id])
            and _is_daily(rules.id, number, today)
        ):
            day = today
        grade = DAILY if day else grade
        saved = unsaved(rules, number)._replace(grade=grade, verdict="winnable" if grade else None)
        twin = self.games.same_deal(saved)
        if twin and twin.id and twin.status == "playing":
            # If it cannot be read, it can still be played afresh, as practice.
            with suppress(Garbled):
                session = self.resume(twin.id)
                session.remark = "This deal was unfinished, so it has been resumed"
                if twin.scoring != rules.scoring:
                    session.remark = (
                        f"This deal was unfinished, so it has been resumed, with its {twin.scoring} scoring"
                    )
                return session
        self._turn_to(rules)
        if day:
            saved = saved._replace(daily=True, late=day < today)
        game = Game(rules, (rules.deal(number),)).checked(0)
        session = self._session(saved._replace(practice=bool(twin) or game.lost), game)
        if game.lost:
            session.remark = "This deal is stuck from the start, so it is not counted"
        elif day and twin:
            session.remark = _ANOTHER_TRY
        elif saved.late:
            session.remark = "An earlier day's deal does not mend a streak"
        elif not twin and not self.games.as_it_would_count(saved).clean:
            session.remark = "You have played these cards in another game, so a win will not be clean"
        return session

    def deal_daily(self, game: str, day: date | None = None, number: int | None = None) -> Session:
        """Deal a day's daily, by default today's. An unfinished try at it is resumed.

        If the day is not listed and no `number` is given, this blocks to search.
        """
        day = day or clock.today()
        if day > clock.latest_day():
            raise BadInput(f"The daily deal of {day} is still to come")
        number = number or listed_deal(game, day) or find_unlisted_daily(GAMES[game], day).run()
        return self.deal(GAMES[game], number, day=day)

    def dailies_of(self, day: date) -> list[SavedGame]:
        """List every try at a day's daily deals, the last played first."""
        return self.games.dailies(first_candidate(day))

    def tries_today(self, game: str) -> list[SavedGame]:
        """List the tries at one game's daily deal of today, the last played first."""
        return [saved for saved in self.dailies_of(clock.today()) if saved.game == game]

    @property
    def daily_game(self) -> str:
        """This is the game whose daily deal is offered: the one chosen, or else the one most played."""
        usual = self.settings.daily_game or self.results.usual_daily()
        return usual if usual in GAMES else Settings.game

    def deal_position(self, rules: Rules, position: Position) -> Session:
        if position.won:
            raise BadInput("That position is already won")
        self._turn_to(rules)
        return self._session(unsaved(rules, position), Game(rules, (position,)))

    def deal_again(self, game_id: int) -> Session:
        saved, game = self.load(game_id)
        if saved.start:
            return self.deal_position(game.rules, game.positions[0])
        return self.deal(
            game.rules, int(saved.deal), saved.grade, day_of(int(saved.deal)) if saved.daily else None
        )

    def look_at(self, game_id: int) -> Session:
        """Resume a game, or sit before it if it is over."""
        saved, game = self.load(game_id)
        return self.resume(game_id) if saved.open else self._session(saved, game)

    def deal_next(self, rules: Rules, deals: Deals) -> Session:
        """Deal at random, or block to find a winnable deal. The board searches first, for `deal_found`."""
        job = search_for(rules, deals)
        return self.deal_found(rules, deals, job.run()) if job else self.deal(rules)

    def deal_winnable(self, rules: Rules) -> Session:
        """Block to find a winnable deal of any level."""
        return self.deal_found(rules, wanted=None, found=find_deal(rules, grade=None).run())

    def deal_found(self, rules: Rules, wanted: Deals | None, found: tuple[int, Grade] | None) -> Session:
        assert found  # Only a search that was stopped finds none.
        number, grade = found
        session = self.deal(rules, number, grade)
        if wanted not in (None, grade):
            session.remark = f"No {wanted} deal turned up with these rules. This one is {grade}"
        return session

    def resume(self, game_id: int) -> Session:
        saved, game = self.load(game_id)
        if not saved.open:
            ending, again = _ENDINGS[saved.status].format(id=game_id), self._session(saved, game).command
            raise BadInput(f"{ending}. To play its cards again: {again}" if again else ending)
        self._turn_to(game.rules, game_id)
        return self._session(*self.load(game_id))  # Being resumed may have made it today's daily.

    def play_on(self, saved: SavedGame, game: Game) -> Session:
        """Begin a copy of a stored game from one of its positions. Every other game stays as it is."""
        seconds = game.log[game.index - 1].seconds if game.index else 0
        start = game.positions[0] if saved.start else int(saved.deal)
        copy = unsaved(game.rules, start)._replace(pack=saved.pack, practice=True, seconds=seconds)
        if day := daily_day(saved):
            copy = copy._replace(daily=True, late=day < clock.today(), grade=DAILY)
        session = self._session(copy, game.without_redo())
        session.remark = _ANOTHER_TRY if day else "That game is over, so this is practice. It is not counted"
        return session

    def _session(self, saved: SavedGame, game: Game) -> Session:
        return Session(saved, game, self.games, lambda: self.settings)

    def _turn_to(self, rules: Rules, game_id: int | None = None) -> None:
        """Record that the player has turned to a stored game, or else to a new one."""
        self.games.turn_to(game_id, rules.id, clock.now().timestamp())
        self.settings = replace(self.settings, game=rules.id)

    def last_played(self) -> tuple[Session | None, str]:
        """Give the game to go straight into, and a word on any that had to be passed over."""
        trouble = ""
        for game_id in self.games.still_open():
            try:
                return self._session(*self.load(game_id)), trouble
            except Garbled as error:
                trouble = trouble or str(error)
        return None, trouble

    def give_up(self, saved: SavedGame) -> None:
        """Give up a stored game. One that cannot be read is put away as practice."""
        try:
            self._session(*self.load(saved.id or 0)).give_up()
        except Garbled:
            now = clock.now()
            ended = saved._replace(ended_at=now.timestamp(), ended_on=now.date().isoformat())
            put_away = ended._replace(status="abandoned", open=False, practice=True, spare=False)
            with suppress(Behind):  # Another window has dealt with it.
                self.games.save(put_away, kept=None, steps=[])

    def load(self, game_id: int) -> tuple[SavedGame, Game]:
        return loaded(self.games, game_id)

    def page(
        self, game: str | None = None, status: Status | None = None, skip: int = 0, size: int = 50
    ) -> list[SavedGame]:
        """Give part of a list that has unfinished games first, and then the rest from the last to end."""
        return self.games.page(game, status, skip, size)

    def history(
        self, limit: int | None = None, with_moves: bool = True
    ) -> Iterator[tuple[SavedGame, list[str]]]:
        """Give every game, newest first, with the moves from its deal to its present position."""
        return self.games.newest_first(limit, with_moves)
