"""The tables. A change here needs a migration in `migrations/versions`."""

from sqlalchemy import ForeignKey, Index, text, true
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column


class Base(DeclarativeBase):
    pass


class GameRow(Base):
    """A game. `SavedGame` describes the columns."""

    __tablename__ = "games"
    __table_args__ = (
        Index("games_by_deal", "deal", "game", "options"),
        Index("games_open", "played_at", sqlite_where=text("open = 1")),
        Index("games_daily", "deal", sqlite_where=text("daily = 1")),
        Index("games_unsolved", "ended_at", sqlite_where=text("verdict IS NULL")),
        # These two hold all that the statistics read, so that they never touch the table itself.
        Index(
            "games_by_end",
            *("ended_at", "game", "status", "practice", "options", "grade", "ended_on", "started_on"),
        ),
        Index(
            "games_by_result",
            *("practice", "game", "options", "status", "scoring", "clean", "grade", "verdict"),
            *("ended_at", "seconds", "move_count", "score"),
        ),
    )

    id: Mapped[int] = mapped_column(primary_key=True)
    uuid: Mapped[str] = mapped_column(unique=True)
    game: Mapped[str]
    options: Mapped[str]
    scoring: Mapped[str]
    deal: Mapped[str]
    pack: Mapped[str]
    practice: Mapped[bool]
    daily: Mapped[bool]
    status: Mapped[str]
    open: Mapped[bool]
    step: Mapped[int]
    dead_ends: Mapped[str]
    move_count: Mapped[int]
    score: Mapped[int]
    seconds: Mapped[float]
    aids: Mapped[str]
    clean: Mapped[bool]
    started_at: Mapped[float]
    changed_at: Mapped[float]
    played_at: Mapped[float]
    ended_at: Mapped[float | None]
    started_on: Mapped[str]
    ended_on: Mapped[str | None]
    version: Mapped[int]
    grade: Mapped[str | None]
    verdict: Mapped[str | None]
    start: Mapped[str | None]
    late: Mapped[bool] = mapped_column(server_default="0")
    spare: Mapped[bool] = mapped_column(server_default="0")
    undone: Mapped[str] = mapped_column(server_default="")
    zone: Mapped[int | None]
    sittings: Mapped[str | None]


# For queries in order of ending. Written as `= 0`, it would tempt SQLite onto `games_by_result`.
NOT_PRACTICE = GameRow.practice != true()


class MoveRow(Base):
    __tablename__ = "moves"
    __table_args__ = ({"sqlite_with_rowid": False},)

    game_id: Mapped[int] = mapped_column(ForeignKey("games.id", ondelete="CASCADE"), primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)
    move: Mapped[str | None]  # in notation; NULL is a restart
    automatic: Mapped[bool]
    seconds: Mapped[float]


class ReviewRow(Base):
    """What has been worked out about a game."""

    __tablename__ = "reviews"

    game_id: Mapped[int] = mapped_column(ForeignKey("games.id", ondelete="CASCADE"), primary_key=True)
    changed_at: Mapped[float | None]  # the game's, when the review was worked out
    shortest: Mapped[int | None]
    coach_won: Mapped[bool | None]
    lesson: Mapped[str | None]  # the review itself, as JSON
    # JSON: the kind of each mistake in the review, so that the statistics need not read that.
    mistakes: Mapped[str | None]


class PuzzleRow(Base):
    """A puzzle. `SavedPuzzle` describes the columns."""

    __tablename__ = "puzzles"
    __table_args__ = (Index("puzzles_due", "due_on"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    key: Mapped[str] = mapped_column(unique=True)
    game: Mapped[str]
    options: Mapped[str]
    position: Mapped[str]
    played: Mapped[str]
    better: Mapped[str]
    kind: Mapped[str | None]
    source: Mapped[str | None]
    made_on: Mapped[str]
    due_on: Mapped[str | None]
    wait: Mapped[int]
    tried_at: Mapped[float | None]


class StreakRow(Base):
    """A run of wins. These follow from `games`, and can be rebuilt from it."""

    __tablename__ = "streaks"
    __table_args__ = (Index("streaks_by_end", "scope", "last_at"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    scope: Mapped[str]  # a game's id, or "" for all games
    length: Mapped[int]
    first_at: Mapped[float]
    last_at: Mapped[float]
    first_on: Mapped[str]
    last_on: Mapped[str]
    open: Mapped[bool]


class SettingRow(Base):
    __tablename__ = "settings"

    name: Mapped[str] = mapped_column(primary_key=True)
    value: Mapped[str]  # JSON
