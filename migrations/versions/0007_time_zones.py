"""The time zone in which each game was begun. New players start on easy; earlier ones keep theirs."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("games", sa.Column("zone", sa.Integer))
    op.execute(
        """INSERT OR IGNORE INTO settings (name, value) SELECT 'deals', '"random"' FROM games LIMIT 1"""
    )
