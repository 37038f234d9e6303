"""Games, moves, streaks and settings."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "games",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("uuid", sa.String, nullable=False, unique=True),
        sa.Column("game", sa.String, nullable=False),
        sa.Column("options", sa.String, nullable=False),
        sa.Column("scoring", sa.String, nullable=False),
        sa.Column("deal", sa.String, nullable=False),
        sa.Column("pack", sa.String, nullable=False),
        sa.Column("practice", sa.Boolean, nullable=False),
        sa.Column("daily", sa.Boolean, nullable=False),
        sa.Column("status", sa.String, nullable=False),
        sa.Column("open", sa.Boolean, nullable=False),
        sa.Column("step", sa.Integer, nullable=False),
        sa.Column("dead_ends", sa.String, nullable=False),
        sa.Column("move_count", sa.Integer, nullable=False),
        sa.Column("score", sa.Integer, nullable=False),
        sa.Column("seconds", sa.Double, nullable=False),
        sa.Column("aids", sa.String, nullable=False),
        sa.Column("clean", sa.Boolean, nullable=False),
        sa.Column("started_at", sa.Double, nullable=False),
        sa.Column("changed_at", sa.Double, nullable=False),
        sa.Column("played_at", sa.Double, nullable=False),
        sa.Column("ended_at", sa.Double),
        sa.Column("started_on", sa.String, nullable=False),
        sa.Column("ended_on", sa.String),
        sa.Column("version", sa.Integer, nullable=False),
    )
    op.create_index("games_by_deal", "games", ["deal", "game", "options"])
    op.create_index("games_open", "games", ["played_at"], sqlite_where=sa.text("open = 1"))
    op.create_index("games_daily", "games", ["deal"], sqlite_where=sa.text("daily = 1"))
    op.create_index(
        "games_by_end",
        "games",
        ["ended_at", "game", "status", "practice", "options", "ended_on", "started_on"],
    )
    alike = ["practice", "game", "options", "status", "scoring", "clean"]
    op.create_index("games_by_result", "games", [*alike, "ended_at", "seconds", "move_count", "score"])
    op.create_table(
        "moves",
        sa.Column("game_id", sa.Integer, sa.ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("move", sa.String),
        sa.Column("automatic", sa.Boolean, nullable=False),
        sa.Column("seconds", sa.Double, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "streaks",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("scope", sa.String, nullable=False),
        sa.Column("length", sa.Integer, nullable=False),
        sa.Column("first_at", sa.Double, nullable=False),
        sa.Column("last_at", sa.Double, nullable=False),
        sa.Column("first_on", sa.String, nullable=False),
        sa.Column("last_on", sa.String, nullable=False),
        sa.Column("open", sa.Boolean, nullable=False),
    )
    op.create_index("streaks_by_end", "streaks", ["scope", "last_at"])
    op.create_table(
        "settings",
        sa.Column("name", sa.String, primary_key=True),
        sa.Column("value", sa.String, nullable=False),
    )
