"""What is stored, as plain data for the layers above: games, reviews, puzzles and the reset."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import accumulate
from typing import Literal, NamedTuple
from zlib import crc32

Status = Literal["playing", "won", "lost", "abandoned"]
# Each step is its notation (None for a restart), whether it was automatic, and the game's clock.
Log = list[tuple[str | None, bool, float]]
MOST_UNDONE = 300  # steps that a game remembers having had


def later(now: float, *earlier: float | None) -> float:
    """Give the time now, or a time just after the earlier ones if the clock has been put back."""
    return round(max(now, *((moment or 0) + 0.001 for moment in earlier)), 6)


def fingerprints(log: Log) -> list[str]:
    """Give a short text that stands for each start of a log, from none of its moves to all of them."""
    sums = accumulate(log, lambda so_far, step: crc32(f"{step[0]} ".encode(), so_far), initial=0)
    return [f"{each:08x}" for each in sums]


class SavedGame(NamedTuple):
    uuid: str  # what an import matches on
    game: str
    options: str  # JSON, without the scoring: equal for games with the same rules
    scoring: str
    deal: str  # text, because deal numbers pass 2^63; empty for a game from a file
    pack: str  # the cards as dealt
    id: int | None = None  # None until it is stored
    start: str | None = None  # in place of a deal: the position that a file gave, as JSON
    practice: bool = False  # left out of the statistics
    spare: bool = False  # practice only because another game on its deal counts instead
    daily: bool = False
    late: bool = False  # a daily deal played after its day
    grade: str | None = None  # easy, medium, hard or daily, if it was dealt as winnable
    verdict: str | None = None  # on the deal; None until the solver has been asked
    status: Status = "playing"
    open: bool = True  # unfinished, or at a dead end that can still be undone
    step: int = 0  # the index into the log
    dead_ends: str = ""  # indexes, separated by spaces
    undone: str = ""  # fingerprints of the logs that it had before a new move replaced an undone one
    sittings: str | None = None  # JSON: pairs of an index and the time at which play went on from it
    move_count: int = 0
    score: int = 0
    seconds: float = 0
    aids: str = ""  # names, separated by spaces
    clean: bool = True  # no aids
    # Seconds since 1970. A move, an undo or giving up is a change; opening a game is playing it too.
    # The last two put games in order, so they may differ from what the clock said. See `stores/order.py`.
    started_at: float = 0
    changed_at: float = 0
    played_at: float = 0
    ended_at: float | None = None
    # The player's own dates, which stay as they were when the time zone changes.
    started_on: str = ""
    ended_on: str | None = None
    zone: int | None = None  # minutes ahead of UTC where it was begun; earlier releases did not note it
    version: int = 0  # goes up with each write, so that a window can tell that it is behind

    def aided(self, aids: Iterable[str]) -> "SavedGame":
        """Give this game with some more aids noted."""
        every = sorted({*self.aids.split(), *aids})
        return self._replace(aids=" ".join(every), clean=not every)


class Copy(NamedTuple):
    """A whole game, as it goes from one file to another."""

    saved: SavedGame
    log: Log

    @property
    def moves(self) -> list[str]:
        """These are all the steps of the log, with or without a move, as text."""
        return [str(move) for move, _, _ in self.log]

    @property
    def cards_and_rules(self) -> tuple[str, ...]:
        return self.saved.pack, str(self.saved.start), self.saved.options, self.saved.scoring

    def includes(self, other: "Copy") -> bool:
        """Tell whether this copy has had all of another's moves, and its ending if that is final."""
        if self.cards_and_rules != other.cards_and_rules:
            return False
        if not other.saved.open:
            return not self.saved.open and self.moves == other.moves
        if self.moves[: len(other.log)] == other.moves:
            return True
        return fingerprints(other.log)[-1] in self.saved.undone.split()

    def follows(self, other: "Copy") -> bool:
        """Tell whether this is the same game as a copy that was kept in its own folder, or further on.

        It may have undone that copy's moves with no trace: earlier releases kept none, and old ones drop off.
        """
        now, then = self.saved, other.saved
        traceless = (then.zone is None and not then.sittings) or len(now.undone.split()) >= MOST_UNDONE
        later_on = now.uuid == then.uuid and then.open and now.changed_at > then.changed_at
        return self.includes(other) or (traceless and later_on and "undo" in now.aids.split())


class SavedReview(NamedTuple):
    """What has been worked out about a game. `ReviewRow` describes the fields."""

    changed_at: float | None = None
    shortest: int | None = None
    coach_won: bool | None = None
    lesson: str | None = None
    mistakes: str | None = None


@dataclass(frozen=True, kw_only=True)
class SavedPuzzle:
    key: str  # equal for the same mistake in the same position, on any machine
    game: str
    options: str  # JSON, without the scoring
    position: str  # JSON, with ?? for each card that had not been seen
    played: str  # the mistake, as moves separated by spaces; empty for a fresh puzzle
    better: str  # the moves that were better, or a fresh puzzle's solution
    kind: str | None = None  # of mistake, if its cause is known
    source: str | None = None  # the uuid of the player's game; None for a fresh puzzle
    made_on: str
    due_on: str | None  # None once it has been learnt
    wait: int = 0  # the days between its last try and `due_on`
    tried_at: float | None = None  # seconds since 1970


class Reset(NamedTuple):
    """The player's last reset of the statistics. It is stored among the settings, under these names."""

    counted_from: float = 0.0  # its place in the order of results; 0 with no reset, or one taken back
    reset_at: float = 0.0  # what the clock said
    reset_decided_at: float = 0.0  # when it was made or taken back

    @classmethod
    def among(cls, values: Mapping[str, object]) -> "Reset":
        """Read it from settings or an export. Old exports and backups have only the first field or two."""
        moments = [0.0]
        for name in cls._fields:
            value = values.get(name)
            moments.append(value if isinstance(value, float) and value else moments[-1])
        return cls(*moments[1:])

    @property
    def standing(self) -> tuple[float, ...]:
        """Of two machines' resets, the one with the higher standing holds."""
        return round(self.reset_decided_at, 6), round(self.reset_at, 6), -round(self.counted_from, 6)
