"""The kinds of mistake that each review found, for the statistics."""

import json

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def _kinds(lesson: bytes) -> list[str | None]:
    try:
        mistakes = [mistake for _, mistake in json.loads(lesson)["moments"] if mistake]
        return [each["cause"] and each["cause"]["kind"] for each in mistakes]
    except (ValueError, TypeError, LookupError):
        return []  # A garbled lesson is worked out again when it is looked at.


def upgrade() -> None:
    op.add_column("reviews", sa.Column("mistakes", sa.String))
    op.drop_index("puzzles_by_source", "puzzles")
    connection = op.get_bind()
    lessons = sa.text("SELECT game_id, CAST(lesson AS BLOB) FROM reviews WHERE lesson IS NOT NULL")
    for game_id, lesson in connection.execute(lessons).all():
        connection.execute(
            sa.text("UPDATE reviews SET mistakes = :mistakes WHERE game_id = :game_id"),
            {"mistakes": json.dumps(_kinds(lesson)), "game_id": game_id},
        )
