"""Each game's review, and the puzzles."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "reviews",
        sa.Column("game_id", sa.Integer, sa.ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("changed_at", sa.Double),
        sa.Column("shortest", sa.Integer),
        sa.Column("coach_won", sa.Boolean),
        sa.Column("lesson", sa.String),
    )
    op.create_table(
        "puzzles",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("key", sa.String, nullable=False, unique=True),
        sa.Column("game", sa.String, nullable=False),
        sa.Column("options", sa.String, nullable=False),
        sa.Column("position", sa.String, nullable=False),
        sa.Column("played", sa.String, nullable=False),
        sa.Column("better", sa.String, nullable=False),
        sa.Column("kind", sa.String),
        sa.Column("source", sa.String),
        sa.Column("made_on", sa.String, nullable=False),
        sa.Column("due_on", sa.String),
        sa.Column("wait", sa.Integer, nullable=False),
        sa.Column("tried_at", sa.Double),
    )
    op.create_index("puzzles_due", "puzzles", ["due_on"])
    op.create_index("puzzles_by_source", "puzzles", ["source", "kind"])
