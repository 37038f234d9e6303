"""What counts: the one rule that says which games are practice, which wins are clean, and which are dailies.

It looks only at what is stored of the games, so it gives the same answer wherever they were played and
however they got here. The stores apply it whenever a game begins, ends, is resumed or is imported.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable
from contextlib import suppress
from datetime import UTC, datetime
from functools import lru_cache
from math import inf

from ..engine.catalogue import GAMES, dealt_alike
from ..engine.same_cards import Layouts
from ..solver.dailies import listed_deal
from ..storage.saved import SavedGame
from . import clock
from .errors import Garbled
from .saving import day_of_deal, first_position, options_key

LOOK_AHEAD = "look-ahead"  # the aid of having played the same cards in another game
DAILY = "daily"  # in place of a grade
_EVE = 38 * 3600  # seconds from the first start of the day before, anywhere, to the day's start in UTC
_CLOCKS_DIFFER = 60  # seconds


def as_counted(games: list[SavedGame]) -> list[SavedGame]:
    """Give some games back as they should stand. They must be all on their deals, and all from files."""
    by_deal: defaultdict[str, list[SavedGame]] = defaultdict(list)
    for game in games:
        by_deal[game.deal].append(game)
    from_files = _layouts(tuple(by_deal.pop("", ())))
    standing = {
        game.uuid: _as_daily(game)
        for same_deal in by_deal.values()
        for game in _with_look_ahead(_with_one_counted(same_deal), from_files)
    }
    return [standing.get(game.uuid, game) for game in games]


def is_misdated(game: SavedGame, now: float) -> bool:
    """Tell whether a game is stamped later than the present, by more than two good clocks differ."""
    return max(game.started_at, game.changed_at) > now + _CLOCKS_DIFFER


def counted_on_import(misdated: Collection[float], games: list[SavedGame]) -> list[SavedGame]:
    """Count games that some misdated ones have just joined, each known by the time of its last change.

    Those may have been played at any time, so they are a look-ahead for every other game on their cards.
    """
    if not misdated:
        return as_counted(games)
    now = clock.now().timestamp()
    at_worst = as_counted(
        [game._replace(started_at=0) if game.changed_at in misdated else game for game in games]
    )
    return [
        game if is_misdated(game, now) else game.aided(worst.aids.split())
        for game, worst in zip(as_counted(games), at_worst, strict=True)
    ]


def _with_one_counted(same_deal: list[SavedGame]) -> list[SavedGame]:
    """Of the games with the same rules that were not dealt as practice, make all but one spare."""
    if len(same_deal) == 1 and not same_deal[0].spare:
        return same_deal
    rivals: defaultdict[tuple[str, str], list[SavedGame]] = defaultdict(list)
    standing: list[SavedGame] = []
    for game in same_deal:
        (rivals[game.game, game.options] if game.spare or not game.practice else standing).append(game)
    for games in rivals.values():
        first_end = min(map(_end, games))
        # One begun after another had ended would have been dealt as practice, had they been in one file.
        best = min((game for game in games if _start(game) <= first_end or _end(game) == first_end), key=rank)
        standing += [game._replace(practice=game is not best, spare=game is not best) for game in games]
    return standing


def rank(game: SavedGame) -> tuple[object, ...]:
    """Sort games so that the first win leads, then the first to be lost for good, then the first begun."""
    return game.status != "won", game.open, game.started_at if game.open else game.ended_at, game.uuid


def _end(game: SavedGame) -> float:
    return inf if game.open else min(game.changed_at, game.ended_at or inf)


def _start(game: SavedGame) -> float:
    """Give the time at which a game began. If its clock was fast, its place among the results is truer."""
    return min(game.started_at, game.ended_at or inf)


def _with_look_ahead(same_deal: list[SavedGame], from_files: Layouts[SavedGame]) -> Iterable[SavedGame]:
    """Note the aid on each game whose cards were played in another game before it ended."""
    earliest: defaultdict[str, list[SavedGame]] = defaultdict(list)
    for game in sorted(same_deal, key=_start):
        earliest[game.game].append(game)
    for game in same_deal:
        others = []
        if (len(same_deal) > 1 or from_files) and LOOK_AHEAD not in game.aids and game.game in GAMES:
            others = [each for alike in dealt_alike(game.game) for each in earliest[alike][:2]]
            if from_files:
                with suppress(Garbled):
                    others += from_files.from_same_cards(first_position(GAMES[game.game], game))
        looked = any(other.uuid != game.uuid and _start(other) <= _end(game) for other in others)
        yield game.aided([LOOK_AHEAD]) if looked else game


@lru_cache(maxsize=1)
def _layouts(from_files: tuple[SavedGame, ...]) -> Layouts[SavedGame]:
    layouts: Layouts[SavedGame] = Layouts()
    for game in from_files:
        with suppress(Garbled):
            if rules := GAMES.get(game.game):
                layouts.add(first_position(rules, game), game)
    return layouts


def _as_daily(game: SavedGame) -> SavedGame:
    """Make a game a daily if it has a day's cards and rules, and was under way on that day or its eve."""
    if game.daily or game.game not in GAMES or not (day := day_of_deal(game)):
        return game
    eve = datetime(day.year, day.month, day.day, tzinfo=UTC).timestamp() - _EVE
    if (
        game.started_on <= day.isoformat()
        and min(game.played_at, clock.now().timestamp()) >= eve
        and int(game.deal) == listed_deal(game.game, day)
        and game.options == options_key(GAMES[game.game])
    ):
        return game._replace(daily=True, grade=DAILY)
    return game
