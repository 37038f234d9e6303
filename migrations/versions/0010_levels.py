"""Winnable deals of any level are no longer a choice. A player who had made it gets the middle level."""

from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.execute("""UPDATE settings SET value = '"medium"' WHERE value = '"winnable"' AND name = 'deals';""")
