"""A game at the table. Every change is committed before it can be seen here."""

import json
import math
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Literal

from ..engine import automatic
from ..engine.catalogue import deal_command
from ..engine.errors import IllegalMove
from ..engine.game import Game
from ..engine.moves import Move
from ..engine.rules.base import Rules
from ..storage.errors import Behind
from ..storage.saved import MOST_UNDONE, SavedGame, Status, fingerprints, later
from ..storage.stores.games import GameStore
from . import clock
from .errors import CaughtUp, StorageError
from .saving import as_log, at_position, game_title, loaded, sittings_of
from .settings import Settings

Aid = Literal[
    "undo", "restart", "retry", "hint", "coach", "verdict", "demonstration", "look-ahead", "stock-list"
]
MOVE_LIMIT = 1_000_000  # steps in one game's log
_MOST_SITTINGS, _BREAK_SECONDS = 50, 600
_WHY_OVER = {
    "won": "A win is final",
    "lost": "This loss became final when another game was dealt or resumed",
    "abandoned": "This game was given up",
}


class Session:
    """One game, with its clock. Get one from `Library`.

    A method that changes the game raises `BadInput` to refuse, or `StorageError`. The game is then as it was.
    """

    def __init__(
        self, saved: SavedGame, game: Game, games: GameStore, settings: Callable[[], Settings]
    ) -> None:
        self._games, self._settings = games, settings
        self.remark = ""  # to tell the player on sitting down, if this is not quite what was asked for
        self._attended, self._longest_gap = False, math.inf
        self._take(saved, game)

    def _take(self, saved: SavedGame, game: Game) -> None:
        self.saved, self.game = saved, game
        self._clock, self._just_sat_down = clock.Clock(saved.seconds), True
        # A crash may have come between the last move and its check.
        self._unchecked = game.index
        self._wind_clock()

    @property
    def rules(self) -> Rules:
        return self.game.rules

    @property
    def status(self) -> Status:
        return "lost" if self.game.lost and self.saved.status == "playing" else self.saved.status

    @property
    def begun(self) -> bool:
        return self.saved.id is not None

    @property
    def unfinished(self) -> bool:
        return self.begun and self.status == "playing"

    @property
    def over(self) -> bool:
        """A game is over once it is won, given up, or at a dead end that can no longer be undone."""
        return not self.saved.open

    @property
    def seconds(self) -> float:
        return self._clock.seconds

    @property
    def ticking(self) -> bool:
        return self._clock.running

    @property
    def title(self) -> str:
        return game_title(self.saved)

    @property
    def command(self) -> str | None:
        """This is the command that deals these cards again. A game from a file has none."""
        if self.saved.start:
            return None
        return deal_command(self.rules, int(self.saved.deal))

    def play(self, *moves: Move) -> None:
        """Make some moves as one step of undo, and any that the settings make after them."""
        self._require_open()
        game = self._then(self.game.play(moves[0], seconds=self.seconds), moves[1:])
        if (which := self._settings().auto_play) != "off":
            game = self._then(
                game, automatic.sent_up(self.rules, game.position, which, automatic.taken_back(game))
            )
        self._commit(self._auto_finished(game), kept=self.game.index)

    def send_up(self) -> None:
        """Finish the game if that wins, or else send up every safe card."""
        self._require_open()
        position = self.game.position
        moves = self.finish() or automatic.sent_up(self.rules, position, "safe")
        if not moves:
            raise IllegalMove(automatic.why_none_is_safe(self.rules, position))
        game = self._then(self.game.play(moves[0], seconds=self.seconds), moves[1:])
        self._commit(self._auto_finished(game), kept=self.game.index)

    def finish(self) -> list[Move] | None:
        """Give the moves with which `send_up` would win, if it would."""
        return automatic.finish(self.rules, self.game.position, redeal=True)

    def _auto_finished(self, game: Game) -> Game:
        if not self._settings().auto_finish:
            return game
        return self._then(game, automatic.finish(self.rules, game.position, redeal=False) or [])

    def _then(self, game: Game, moves: Sequence[Move]) -> Game:
        for move in moves:
            game = game.play(move, automatic=True, seconds=game.log[-1].seconds)
        return game

    def undo(self) -> None:
        self._require_open()
        if not self.game.index:
            raise IllegalMove("There is nothing to undo")
        self._commit(self.game.undo(), aid="undo")

    def redo(self) -> None:
        self._require_open()
        if self.game.index == len(self.game.log):
            raise IllegalMove("There is nothing to redo")
        self._commit(self.game.redo())

    def rewind(self, index: int) -> None:
        """Undo back to an index of the log."""
        self._require_open()
        self._commit(self.game.at(index), aid="undo")

    def restart(self) -> None:
        self._require_open()
        if not self.game.move_count:
            raise IllegalMove("The cards are already as they were dealt")
        self.look_for_dead_end()
        self._commit(self.game.restart(self.seconds), kept=self.game.index, aid="restart")

    def use(self, aid: Aid) -> None:
        """Note an aid before it is given."""
        self._require_open()
        if aid not in self.saved.aids.split():
            self._commit(self.game, aid=aid)

    def give_up(self) -> None:
        self._require_open()
        self._commit(self.game, given_up=True)

    def look_for_dead_end(self) -> None:
        """Mark the game lost if it has met a dead end. This takes a moment, so show the move first."""
        if not self.over and (game := self.game.checked(self._unchecked)) is not self.game:
            if self.begun:
                self._commit(game)
            else:
                self.game = game
        self._unchecked = self.game.index + 1

    def catch_up(self) -> bool:
        """Read the game again if another window has changed it, and tell whether one had."""
        if self.saved.id is None:
            return False
        if behind := self._games.version(self.saved.id) != self.saved.version:
            self._take(*loaded(self._games, self.saved.id))
        return behind

    def attend(self, attended: bool, longest_gap: float = math.inf) -> None:
        """Say whether the player is at the table. The clock runs only then."""
        was_running = self._clock.running
        self._attended, self._longest_gap = attended, longest_gap
        self._wind_clock()
        if was_running and not attended:
            self.save_clock()

    def save_clock(self) -> None:
        # The next move saves it too, and reports the fault if there still is one.
        if self.saved.id is not None:
            with suppress(StorageError):
                self._games.save_clock(self.saved.id, self.seconds)

    def _wind_clock(self) -> None:
        self._clock.run(self._attended and self.unfinished, self._longest_gap)

    def _require_open(self) -> None:
        if self.over:
            raise IllegalMove(_WHY_OVER[self.status])

    def _commit(
        self, game: Game, kept: int | None = None, aid: Aid | None = None, given_up: bool = False
    ) -> None:
        """Store a changed game, and take it on. If its log has changed, `kept` of the old steps stand."""
        status: Status = (
            "won" if game.won else "lost" if game.lost else "abandoned" if given_up else "playing"
        )
        if len(game.log) > MOVE_LIMIT:
            raise IllegalMove(f"A game holds at most {MOVE_LIMIT:,} moves")
        saved = self._stamped(at_position(self.saved, game), status)
        # Noting an aid or a dead end is no change: it would put a review out of date.
        if not self.begun or given_up or kept is not None or game.index != self.game.index:
            saved = saved._replace(changed_at=later(saved.played_at, saved.changed_at))
        if aid:
            saved = saved.aided([aid])
        if self.saved.status == "lost" and status != "lost":
            saved = saved.aided(["retry"])
        if status in ("lost", "abandoned") and game.at(0).checked(0).lost:
            saved = saved._replace(practice=True)  # It never had a chance.
        if given_up:
            saved = saved._replace(spare=False)  # A game that is given up as practice stays practice.
        if not self.begun:
            kept = 0
        elif kept is not None:
            saved = self._with_history(saved, kept)
        steps = [] if kept is None else as_log(game.log[kept:])
        try:
            saved = self._games.save(saved, kept, steps)
        except Behind as behind:
            self._take(*loaded(self._games, behind.game_id))
            raise CaughtUp from None
        self._unchecked = min(self._unchecked, self.game.index + 1, game.index + 1)
        self._just_sat_down &= kept is None
        self.saved, self.game = saved, game
        if status != "playing":
            self._clock = clock.Clock(saved.seconds)
        self._wind_clock()

    def _with_history(self, saved: SavedGame, kept: int) -> SavedGame:
        """Note what an import needs to know of a new step, to compare this game with another copy of it."""
        if kept < len(self.game.log):
            undone = [*saved.undone.split(), *fingerprints(as_log(self.game.log))[kept + 1 :]]
            saved = saved._replace(undone=" ".join(undone[-MOST_UNDONE:]))
        if self._just_sat_down or saved.changed_at - self.saved.changed_at > _BREAK_SECONDS:
            earlier = [each for each in sittings_of(saved) if each[0] < kept]
            saved = saved._replace(
                sittings=json.dumps([*earlier, (kept, saved.changed_at)][-_MOST_SITTINGS:])
            )
        return saved

    def _stamped(self, saved: SavedGame, status: Status) -> SavedGame:
        moment = clock.now()
        at, day = moment.timestamp(), moment.date().isoformat()
        if not self.begun:
            saved = saved._replace(started_at=at, started_on=day, zone=clock.zone())
        if status != saved.status:
            ended = status != "playing"
            saved = saved._replace(ended_at=at if ended else None, ended_on=day if ended else None)
        if status == "won":
            saved = saved._replace(verdict="winnable")
        is_open = status in ("playing", "lost")
        return saved._replace(status=status, open=is_open, seconds=self.seconds, played_at=at)
