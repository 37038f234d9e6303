"""The lines that a player sends to a friend about a daily deal."""

from math import inf
from typing import NamedTuple

from ...engine.cards import DECK
from ...engine.words import counted
from ...solver.dailies import day_of, level_of_day
from ...storage.saved import Log
from ..clock import clock_face
from ..counting import LOOK_AHEAD
from ..library import Library, SavedGame
from ..session import Session
from .dailies import Dailies, is_first_try
from .marks import FIRST_TRY

_BAR = 13  # cells
# The strongest help comes first. Restarting and going back from a dead end are told as tries.
_HELP = {
    "demonstration": "a demonstration",
    "hint": "hints",
    "coach": "the coach's warnings",
    "verdict": "verdicts",
    LOOK_AHEAD: "an earlier look at the cards",
    "stock-list": "the stock list",
    "undo": "undo",
}
_ON_THE_FIRST_TRY = {
    "won": FIRST_TRY + " Won on the first try, with {help}",
    "lost": "Lost on the first try, with {help}",
    "abandoned": "Gave up on the first try, with {help}",
}
_AFTER_TRIES = {
    "won": "Won in {tries} tries, with {help}",
    "lost": "Lost after {tries} tries, with {help}",
    "abandoned": "Gave up after {tries} tries, with {help}",
}


class _Effort(NamedTuple):
    """All that a player put into a daily deal, up to the end of one game on it."""

    tries: int
    maybe_more: bool  # A game stores that it went back from a dead end, but not how often.
    aids: set[str]


def lines_to_share(library: Library, session: Session) -> list[str]:
    """Sum up a daily deal that has ended, naming no card and no move."""
    saved, game, day = session.saved, session.game, day_of(int(session.saved.deal))
    tries, maybe_more, aids = _effort(library, saved)
    result = (_AFTER_TRIES if tries > 1 else _ON_THE_FIRST_TRY)[session.status].format(
        tries=f"at least {tries:,}" if maybe_more else f"{tries:,}", help=_help_in_words(aids)
    )
    home, pack = game.position.home, len(DECK) * session.rules.decks
    facts = [] if game.won else [f"{home} of {pack} cards up"]
    facts.append(counted(game.move_count, "move"))
    # The clock runs on from try to try. A restart notes its reading, and going back from a dead end does not.
    if library.settings.show_clock and not _went_back(saved, game.start):
        facts.append(clock_face(saved.seconds - (game.log[game.start - 1].seconds if game.start else 0)))
    if saved.late:
        facts.append("caught up later")
    elif (streak := Dailies(library).streak) > 1:
        facts.append(f"{streak:,} days in a row")
    return [
        ", ".join(filter(None, (f"{session.rules.name} daily", str(day), level_of_day(saved.game, day)))),
        result,
        f"{'■' * (_BAR * home // pack):·<{_BAR}}  {', '.join(facts)}",
        f"dnieper play {saved.game} --daily {day}",
    ]


def _effort(library: Library, saved: SavedGame) -> _Effort:
    if is_first_try(saved):
        return _Effort(tries=1, maybe_more=False, aids=set(saved.aids.split()))
    earlier = [
        each
        for each in library.dailies_of(day_of(int(saved.deal)))
        if (each.game, each.deal) == (saved.game, saved.deal)
        and each.id != saved.id
        and (each.started_at < saved.started_at or (each.ended_at or inf) <= (saved.ended_at or inf))
    ]
    tries, maybe_more = 0, False
    aids: set[str] = set()
    # A game that goes on from another's position has that one's restarts in its log too.
    seen: set[tuple[object, ...]] = set()
    for each in sorted([*earlier, saved], key=lambda each: (each.started_at, each.id)):
        log: Log = found[1] if (found := library.games.load(each.id or 0)) else []
        restarts = {tuple(log[: index + 1]) for index, (move, _, _) in enumerate(log) if move is None}
        used = set(each.aids.split())
        tries += 1 + _went_back(each, max(map(len, restarts), default=0))
        if "restart" in used:
            tries += max(1, len(restarts - seen))
        maybe_more |= {"retry", "undo"} <= used
        seen |= restarts
        aids |= used
    if earlier:
        aids.discard(LOOK_AHEAD)  # The count of tries says so already.
    return _Effort(max(2, tries), maybe_more, aids)


def _went_back(saved: SavedGame, last_restart: int) -> bool:
    """Tell whether a game left a dead end by undoing moves, as opposed to restarting."""
    restarted_from_one = any(int(index) < last_restart for index in saved.dead_ends.split())
    return "retry" in saved.aids.split() and not restarted_from_one


def _help_in_words(aids: set[str]) -> str:
    *others, last = [words for aid, words in _HELP.items() if aid in aids] or ["no help"]
    return f"{', '.join(others)} and {last}" if others else last
