"""A game: its deal, a log of moves and restarts, and an index into that."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

from .dead_ends import is_dead_end, is_progress
from .errors import BadInput
from .moves import Move
from .position import Position
from .rules.base import Rules
from .view import View, view_of


class LogEntry(NamedTuple):
    move: Move | None  # None is a restart
    automatic: bool = False  # undone and redone with the entry before it
    seconds: float = 0  # the game's clock when it was made


@dataclass(frozen=True)
class Game:
    """A game so far. It is immutable, so a change that cannot be saved is simply dropped.

    >>> from dnieper_tui.engine.catalogue import GAMES
    >>> rules = GAMES["dnieper"]
    >>> game = Game(rules, (rules.deal(1),))
    >>> game = game.play(rules.read_move(game.position, "7-f"))
    >>> game.score, game.undo().score
    (15, 0)
    """

    rules: Rules
    positions: tuple[Position, ...]  # the deal, then the position after each entry
    log: tuple[LogEntry, ...] = ()
    index: int = 0  # entries in force; those after it can be redone
    restarts: tuple[int, ...] = ()  # indexes that a restart leads to
    dead_ends: frozenset[int] = frozenset()  # indexes at which a line of moves first met a dead end

    @classmethod
    def replayed(
        cls, rules: Rules, deal: Position, log: Iterable[tuple[str | None, bool, float]] = ()
    ) -> "Game":
        """Replay a log whose moves are in notation, checking every move."""
        position, positions, entries, restarts = deal, [deal], [], []
        read_move, after = rules.read_move, rules.after
        for text, automatic, seconds in log:
            if text is None:
                move, position = None, deal
                restarts.append(len(positions))
            else:
                try:
                    move = read_move(position, text)
                except BadInput as error:
                    raise type(error)(f"Move {len(positions)} ({text!r:.20}): {error}") from None
                position = after(position, move)
            positions.append(position)
            entries.append(LogEntry(move, automatic, seconds))
        return cls(rules, tuple(positions), tuple(entries), len(entries), tuple(restarts))

    @property
    def position(self) -> Position:
        return self.positions[self.index]

    @property
    def start(self) -> int:
        """This is the index at which the present line of moves left the deal: 0, or the last restart."""
        return max((index for index in self.restarts if index <= self.index), default=0)

    @property
    def move_count(self) -> int:
        return self.index - self.start

    @property
    def moves(self) -> list[Move]:
        """These are the moves from the deal to the present position."""
        return [entry.move for entry in self.log[self.start : self.index] if entry.move]

    @property
    def line(self) -> "Game":
        """This is the game with only its present line: nothing before a restart, and nothing to redo."""
        start, index = self.start, self.index
        dead_ends = frozenset(each - start for each in self.dead_ends if start <= each <= index)
        positions, log = self.positions[start : index + 1], self.log[start:index]
        return Game(self.rules, positions, log, index - start, dead_ends=dead_ends)

    @property
    def score(self) -> int:
        return self.rules.score(self.position)

    @property
    def won(self) -> bool:
        return self.position.won

    @property
    def lost(self) -> bool:
        """A game is lost if `checked` has found a dead end in its present line."""
        start = self.start
        return any(start <= index <= self.index for index in self.dead_ends)

    def play(self, move: Move, automatic: bool = False, seconds: float = 0) -> "Game":
        return self._extended(LogEntry(move, automatic, seconds), self.rules.play(self.position, move))

    def restart(self, seconds: float = 0) -> "Game":
        return self._extended(LogEntry(move=None, seconds=seconds), self.positions[0])

    def _extended(self, entry: LogEntry, position: Position) -> "Game":
        game, index = self.without_redo(), self.index + 1
        restarts = game.restarts if entry.move else (*game.restarts, index)
        return Game(
            self.rules, (*game.positions, position), (*game.log, entry), index, restarts, game.dead_ends
        )

    def at(self, index: int) -> "Game":
        return replace(self, index=max(0, min(index, len(self.log))))

    def without_redo(self) -> "Game":
        index = self.index
        restarts = tuple(each for each in self.restarts if each <= index)
        dead_ends = frozenset(each for each in self.dead_ends if each <= index)
        return Game(self.rules, self.positions[: index + 1], self.log[:index], index, restarts, dead_ends)

    def undo(self) -> "Game":
        index = self.index - 1
        while index > 0 and self.log[index].automatic:
            index -= 1
        return self.at(index)

    def redo(self) -> "Game":
        index = self.index + 1
        while index < len(self.log) and self.log[index].automatic:
            index += 1
        return self.at(index)

    def checked(self, since: int) -> "Game":
        """Give the game with its first dead end marked, if the present line has one from index `since` on."""
        if not self.lost:
            for index in range(max(since, self.start), self.index + 1):
                if is_dead_end(self.rules, self.positions[index]):
                    return replace(self, dead_ends=self.dead_ends | {index})
        return self

    @property
    def last_progress(self) -> int:
        """This is the index that the latest progress led to, or else the start of the line."""
        latest = start = self.start
        most_home = self.positions[start].home
        for index in range(start, self.index):
            before, move, after = self.positions[index], self.log[index].move, self.positions[index + 1]
            if move and is_progress(before, move, after, most_home):
                latest, most_home = index + 1, max(most_home, after.home)
        return latest

    @property
    def view(self) -> View:
        return view_of(self.position)
