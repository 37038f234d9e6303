"""Each deal's verdict, and the grade of one that was dealt as winnable."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("games", sa.Column("grade", sa.String))
    op.add_column("games", sa.Column("verdict", sa.String))
    op.execute("UPDATE games SET verdict = 'winnable' WHERE status = 'won'")
    op.create_index("games_unsolved", "games", ["ended_at"], sqlite_where=sa.text("verdict IS NULL"))
    op.drop_index("games_by_end")
    dates = ["ended_on", "started_on"]
    op.create_index(
        "games_by_end", "games", ["ended_at", "game", "status", "practice", "options", "grade", *dates]
    )
    op.drop_index("games_by_result")
    alike = ["practice", "game", "options", "status", "scoring", "clean", "grade", "verdict"]
    op.create_index("games_by_result", "games", [*alike, "ended_at", "seconds", "move_count", "score"])
