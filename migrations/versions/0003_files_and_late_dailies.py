"""The starting position of a game from a file, and whether a daily deal was played after its day."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("games", sa.Column("start", sa.String))
    op.add_column("games", sa.Column("late", sa.Boolean, nullable=False, server_default="0"))
