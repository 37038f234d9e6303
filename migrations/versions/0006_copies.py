"""Whether another copy of a game counts in its place, and which of its lines were undone."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("games", sa.Column("spare", sa.Boolean, nullable=False, server_default="0"))
    op.add_column("games", sa.Column("undone", sa.String, nullable=False, server_default=""))
    # The program works out what counts when it finds this setting, and then removes it.
    op.execute("INSERT OR REPLACE INTO settings (name, value) SELECT 'recount', 'true' FROM games LIMIT 1")
