"""The coach at the player's side: which moves are still to be checked, and which warning stands.

Nothing here waits. A front end runs `job`, and the result comes back to `take_answer`.
"""

from collections.abc import Hashable
from contextlib import suppress
from functools import reduce
from typing import NamedTuple

from ...engine.cards import Card
from ...engine.errors import IllegalMove
from ...engine.game import Game
from ...engine.moves import DRAW
from ...solver.jobs import Job, check_moves_since
from ...solver.results.hint import Hint
from ...solver.results.judgement import CoachWarning
from ..errors import StorageError
from ..learning.tips import has_coach
from ..library import Library
from ..session import Session
from .assistance import Assistance
from .messages import Message, Offer

GO_BACK = Offer("rewind", "Back", sense="before_mistake")
SHOW_BETTER = Offer("show_me", "Show me", sense="better_moves")
PLAY_ON = Offer("let_go", "Play on")
_VISITS, _RECENT_MOVES = 4, 12  # A position that comes so often in so many moves is getting nowhere.


class _Check(NamedTuple):
    """The player's own moves, between two indexes of the game."""

    start: int
    end: int
    job: Job[CoachWarning | None]


class Coaching:
    """What the coach says unasked in one game. A check or a warning outlasts draws, and no other move."""

    def __init__(self, library: Library, session: Session, assistance: Assistance) -> None:
        self._library, self._session, self._assistance = library, session, assistance
        self._game = session.game  # as it was last followed
        self._checks: list[_Check] = []  # at most a card's move, and the draws after it
        self._warning: CoachWarning | None = None
        self._index = 0  # of the position from which the warning's better moves start
        self._said: set[Hashable] = set()

    @property
    def _is_on(self) -> bool:
        session = self._session
        return self._library.settings.coach and session.unfinished and has_coach(session.rules)

    def follow(self) -> None:
        """Drop what is out of date, if the game has changed by more than draws."""
        before, game = self._game, self._session.game
        self._game = game
        goes_on = game.index >= before.index and game.positions[before.index] == before.position
        if not (goes_on and _only_draws(game, before.index)):
            self.dismiss()

    def dismiss(self) -> None:
        self._checks, self._warning = [], None

    def put_away(self) -> None:
        """Drop the warning, and keep the checks of any draws since."""
        self._warning = None

    def check(self, start: int, count: int) -> None:
        """Have the player's latest moves checked. With none, they have found nothing to draw."""
        self.follow()
        if not self._is_on:
            return
        game, end, let_be = self._session.game, start + count, self._assistance.let_be
        made = {(game.positions[index], game.log[index].move) for index in range(start, end)}
        to_and_fro = count > 0 and _goes_to_and_fro(game, end)
        if made and made <= let_be and not to_and_fro:
            return
        let_be |= made  # A player who makes them again means it.
        if self._checks and self._checks[-1].end == start and _only_draws(game, self._checks[-1].start):
            earlier = self._checks.pop()
            if count:
                start = earlier.start
        self._checks.append(_Check(start, end, check_moves_since(start, game.at(end), went_round=to_and_fro)))

    def note_aid(self) -> None:
        """Note the coach as an aid before any check is run, since its silence tells something too."""
        if self._checks and self._is_on:
            self._session.use("coach")

    @property
    def job(self) -> Job[CoachWarning | None] | None:
        is_due = self._checks and self._is_on and "coach" in self._session.saved.aids.split()
        return self._checks[0].job if is_due else None

    def take_answer(self, job: Job[CoachWarning | None], warning: CoachWarning | None) -> None:
        if job != self.job:
            return
        check, game = self._checks.pop(0), self._session.game
        if not warning or (warning.about == "hopeless" and self._warning):  # The earlier one helps more.
            return
        self._session.look_for_dead_end()
        index = check.start if warning.about == "mistake" else check.end
        is_stale = warning.about == "overlooked" and not _only_draws(game, index)  # after an auto-play
        if self._is_on and not is_stale and self._is_news(warning, index):
            self._warning, self._index = warning, index

    def _is_news(self, warning: CoachWarning, index: int) -> bool:
        """Return whether a warning has yet to be given, and record that it now has been."""
        if not (cause := warning.cause):
            uuid = self._session.saved.uuid
            if self._library.settings.told_hopeless == uuid or None in self._said:
                return False
            self._said.add(None)
            with suppress(StorageError):  # It may then be said once more after a relaunch.
                self._library.change_settings(told_hopeless=uuid)
            return True
        position = self._session.game.positions[index]
        said = cause.kind, cause.needed, sum(position.down), position.pass_number
        is_news = said not in self._said
        self._said.add(said)
        return is_news

    @property
    def warning(self) -> CoachWarning | None:
        """The warning that stands. It gives way to whatever the player has asked for."""
        return self._warning if self._is_on and not self._assistance.question else None

    @property
    def message(self) -> Message | None:
        if not (warning := self.warning):
            return None
        offers: tuple[Offer, ...] = (SHOW_BETTER, PLAY_ON)
        if warning.about == "hopeless":
            offers = self._assistance.ways_out(Offer("rewind"), Offer("undo"))
        elif warning.about == "mistake":
            is_last = self._session.game.undo().index <= self._index
            offers = (Offer("undo") if is_last else GO_BACK, *offers)
        return Message(warning.sentence, "accent", offers)

    @property
    def cards_at_stake(self) -> tuple[Card, ...]:
        """The cards of the warning's cause that lie face up. To light any other would give it away."""
        game, warning = self._session.game, self.warning
        if not (warning and warning.cause):
            return ()
        face_up = {card for pile in game.rules.piles for card in game.position.face_up(pile)}
        return tuple(card for card in warning.cause.cards if card in face_up)

    def go_back(self) -> None:
        """Take back the move that the warning is about, and any draws since."""
        if self._index != self._session.game.index:
            self._session.rewind(self._index)
        self.dismiss()

    def take_better_moves(self) -> Hint:
        """Go back to where the warning's better moves start, and return them as a hint."""
        if not (warning := self.warning) or not warning.better:
            self.dismiss()
            raise IllegalMove("The coach has no move to show")
        self.go_back()
        game = self._session.game
        if sum(reduce(game.rules.after, warning.better, game.view.known).down) < sum(game.position.down):
            return Hint(warning.better, "turns up a card")
        purpose = "gives a better chance to win" if warning.about == "mistake" else "gets the game moving"
        return Hint(warning.better, purpose)


def _only_draws(game: Game, since: int) -> bool:
    return all(step.move == DRAW for step in game.log[since : game.index])


def _goes_to_and_fro(game: Game, index: int) -> bool:
    """Return whether moving cards has brought the game back to the position at an index yet again."""
    recent = game.positions[max(game.start, index - _RECENT_MOVES) : index + 1]
    return game.log[index - 1].move != DRAW and recent.count(recent[-1]) >= _VISITS
