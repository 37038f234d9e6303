"""What a player is offered unasked: the lesson, and after it another draw, another level, or the coach."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple

from ...engine.catalogue import with_draw
from ...engine.rules.base import Rules
from ...storage.file.backups import missing_history
from ...storage.stores.results import Scope
from .. import clock
from ..errors import StorageError
from ..library import Library
from ..session import Session
from ..settings import Deals
from .tips import has_coach

_HARDER: dict[Deals, Deals] = {"easy": "medium", "medium": "hard"}
_EASIER: dict[Deals, Deals] = {"medium": "easy", "hard": "medium", "random": "easy"}
_A_FEW_WINS, _WINS_IN_A_ROW, _LOSSES_IN_A_ROW = 3, 5, 4


def is_new_player(library: Library) -> bool:
    """Return whether the player has no games, here or in a backup, and has not done or skipped the lesson."""
    return not (
        library.settings.lesson_done or library.page(size=1) or missing_history(library.database.folder)
    )


def withdraw_offer(library: Library) -> None:
    """Record that the lesson is not to be offered again."""
    with suppress(StorageError):  # It is then offered once more.
        library.change_settings(lesson_done=True)


def set_up_first_games(library: Library, rules: Rules) -> None:
    """Put the coach on after the lesson. Its rules become those of a player who has no habit of others."""
    with suppress(StorageError):
        library.change_settings(lesson_done=True, taught=True, coach=True, began_with_classic=True)
        if rules.id not in library.settings.options and not library.page(rules.id, "won", size=1):
            library.choose_rules(rules)


class Suggestion(NamedTuple):
    name: str  # It is stored, so that each is made only once.
    words: str
    label: str  # of the button that takes it up
    settings: Mapping[str, object] = {}  # that it changes
    rules: Rules | None = None  # for the next deals, if it changes those
    done: str = ""  # the answer to taking it up; with none, a new deal is the answer


_COACH_OFF = Suggestion(
    "coach-off",
    "You are winning. Shall the coach step back?",
    "Play alone",
    {"coach": False},
    done="The coach will keep quiet. Hints are still there when you ask.",
)
_COACH_ON = Suggestion(
    "coach-on",
    "A coach can warn you of mistakes, as an aid. Want one?",
    "Turn it on",
    {"coach": True},
    done="The coach will speak up after a clear mistake.",
)


def suggestion_for(library: Library, session: Session) -> Suggestion | None:
    """Return at most one suggestion for a fresh deal, and record it, so call this only to show it.

    Each goes by the games since the last one was made, so no two come together.
    """
    if session.begun or session.remark or session.saved.daily or session.saved.start:
        return None
    made = library.settings.suggested.split()
    with suppress(StorageError):
        for each in _due(library, session):
            if each.name not in made:
                now = clock.now().timestamp()
                library.change_settings(suggested=" ".join([*made, each.name]), suggested_at=now)
                return each
    return None


def _due(library: Library, session: Session) -> Iterator[Suggestion]:
    """Give the suggestions that the latest results call for, the most pressing first."""
    settings, rules, level = library.settings, session.rules, library.settings.deals
    since = max(settings.suggested_at, library.results.reset().counted_from)
    may_ask_about_coach = has_coach(rules) and "coach" not in library.for_this_run

    def is_run(scope: Scope, length: int, won: bool) -> bool:
        latest = library.results.latest(scope._replace(since=since), length)
        return [status == "won" for status, _ in latest] == [won] * length

    if settings.began_with_classic or settings.coach:
        wins = library.page(status="won", size=_A_FEW_WINS)
        wins = [each for each in wins if not each.practice and (each.ended_at or 0) >= since]
        alike = sum(each.options == session.saved.options for each in wins)
        if settings.began_with_classic and rules.options and rules.options.classic and alike == _A_FEW_WINS:
            words = "Three wins! Ready to draw three at a time?"
            yield Suggestion("draw-three", words, "Draw three", rules=with_draw(rules, 3))
        coached = sum("coach" in each.aids.split() for each in wins)
        if settings.coach and may_ask_about_coach and coached == _A_FEW_WINS:
            yield _COACH_OFF
    if (session.saved.grade or "random") == level:
        if (other := _HARDER.get(level)) and is_run(Scope(deals=level), _WINS_IN_A_ROW, won=True):
            yield _level(level, other, f"Five wins in a row. Ready for {other} deals?")
        if (other := _EASIER.get(level)) and is_run(Scope(deals=level), _LOSSES_IN_A_ROW, won=False):
            yield _level(level, other, f"These deals have been tough. Try {other} ones?")
    if may_ask_about_coach and not settings.coach and is_run(Scope(rules.id), _LOSSES_IN_A_ROW, won=False):
        yield _COACH_ON


def _level(level: Deals, other: Deals, words: str) -> Suggestion:
    return Suggestion(f"{level}-{other}", words, f"Play {other}", {"deals": other})
