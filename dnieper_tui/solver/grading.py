"""Simulated players, whose games of a deal give its grade.

Seeds are fixed, so a deal always has the same games, on any build.
"""

import random
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, partial, reduce
from math import ceil
from typing import NamedTuple

from ..engine.moves import Move
from ..engine.options import Options
from ..engine.position import Position
from ..engine.rules.base import Rules
from ..engine.view import view_of
from .hints import rule_of_thumb
from .hints.tactics.base import Tactics
from .results.verdict import Grade, Moves, Search, Stop
from .search.klondike.playouts import CarefulPlayouts, CasualPlayouts, Playouts
from .search.klondike.positions import Layout
from .search.klondike.transcript import moves_for

_GAMES_A_WIN_IF_MEDIUM = 25
_TAKES_BEST_HINT, _HINTS_CONSIDERED = 0.75, 3
_RANDOM_OPENING, _NODES_OF_THOUGHT = 3, 4_000

# Game after game without end: the moves of each that is won, and None for each that is lost.
Games = Iterator[Iterable[Move] | None]


class Player(NamedTuple):
    """A simulated player, and how many of its games of a deal it must win for the deal to be easy."""

    play: Callable[[Position, Stop], Games]
    games: int
    wins_if_easy: int


class _PlayerGames:
    """One player's games of one deal. Each is played only if a question still hangs on it."""

    def __init__(self, player: Player, deal: Position, stop: Stop) -> None:
        self.player, self._games = player, player.play(deal, stop)
        self.played = 0
        self.wins: list[Iterable[Move]] = []

    def reaches(self, wins: int, games: int | None = None) -> bool:
        """Return whether the player gets so many wins, in its first few `games` if that is given."""
        while 0 < wins - len(self.wins) <= (games or self.player.games) - self.played:
            if (win := next(self._games)) is not None:
                self.wins.append(win)
            self.played += 1
        return len(self.wins) >= wins


class Grading:
    """Grades one deal, in as few games as it can. The first player is the casual one.

    A deal is easy if every player wins enough games, and otherwise medium if the casual one wins one in 25.
    """

    def __init__(self, players: Sequence[Player], deal: Position, stop: Stop) -> None:
        self._tallies = [_PlayerGames(player, deal, stop) for player in players]
        self._casual = self._tallies[0]

    @property
    def games_played(self) -> int:
        return sum(tally.played for tally in self._tallies)

    def starts_with_a_win(self) -> bool:
        """Return whether each player wins its first game, as in most easy deals. Ask this first."""
        return all(tally.reaches(wins=1, games=1) for tally in self._tallies)

    def grade(self) -> Grade:
        return "hard" if self._is_hard() else "easy" if self._is_easy() else "medium"

    def has_grade(self, grade: Grade) -> bool:
        if grade == "medium":
            return self.grade() == grade
        return self._is_easy() if grade == "easy" else self._is_hard()

    @cached_property
    def win(self) -> Moves:
        """The moves of the casual player's first win, or none if it has won no game so far."""
        return tuple(self._casual.wins[0]) if self._casual.wins else ()

    def _is_easy(self) -> bool:
        # The careful player may lose fewer games, so it rules a deal out sooner.
        return all(tally.reaches(tally.player.wins_if_easy) for tally in reversed(self._tallies))

    def _is_hard(self) -> bool:
        return not self._casual.reaches(ceil(self._casual.player.games / _GAMES_A_WIN_IF_MEDIUM))


def klondike_players(options: Options) -> tuple[Player, ...]:
    """Return the casual player and, where the stock can be looked through for free, the careful one.

    Many deals are won only by taking the stock's cards as they come, which the hints do not do. The wins
    asked of the two are chosen so that the hints win at least 95% of easy deals, on the small budget too.
    """
    casual, careful = (partial(_playouts, kind, options) for kind in (CasualPlayouts, CarefulPlayouts))
    if options.passes:
        return (Player(casual, games=50, wins_if_easy=17),)
    return (
        Player(casual, games=50, wins_if_easy=35),
        Player(careful, games=40, wins_if_easy=40 if options.draw == 1 else 30),
    )


def hint_follower(tactics: Tactics) -> Player:
    """Return a player who takes the rule of thumb's best hint, or now and then any of the best few."""
    return Player(partial(_by_hints, tactics), games=8, wins_if_easy=3)


def short_searcher(rules: Rules, search: Search) -> Player:
    """Return a player who opens at random and then searches a little. It is fair if nothing is hidden."""
    return Player(partial(_by_short_searches, rules, search), games=8, wins_if_easy=3)


def _playouts(kind: type[Playouts], options: Options, deal: Position, stop: Stop) -> Games:
    def when_needed(steps: list[int]) -> Iterator[Move]:
        # Turning steps into the engine's moves takes longer than the game did.
        yield from moves_for(options, deal, steps)

    playouts = kind(options, Layout(deal))
    while True:
        yield when_needed(steps) if (steps := playouts.win()) else None


def _by_hints(tactics: Tactics, deal: Position, stop: Stop) -> Games:
    rng = random.Random(0)
    while True:
        position, moves = deal, list[Move]()
        while not stop() and (hints := rule_of_thumb.hints(tactics, view_of(position))):
            hint = hints[0] if rng.random() < _TAKES_BEST_HINT else rng.choice(hints[:_HINTS_CONSIDERED])
            position = reduce(tactics.rules.after, hint.moves, position)
            moves += hint.moves
        yield moves if position.won else None


def _by_short_searches(rules: Rules, search: Search, deal: Position, stop: Stop) -> Games:
    rng = random.Random(0)
    while True:
        position, opening = deal, []
        for _ in range(_RANDOM_OPENING):
            if moves := rules.legal_moves(position):
                opening.append(rng.choice(moves))
                position = rules.after(position, opening[-1])
        verdict = search(position, _NODES_OF_THOUGHT, stop)
        yield (*opening, *verdict.moves) if verdict.outcome == "winnable" else None
