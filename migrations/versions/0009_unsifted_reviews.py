"""Reviews that were stored without their mistakes get them, and are worked out again for their puzzles."""

import json

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def _kinds(lesson: bytes) -> list[str | None]:
    try:
        mistakes = [mistake for _, mistake in json.loads(lesson)["moments"] if mistake]
        return [each["cause"] and each["cause"]["kind"] for each in mistakes]
    except (ValueError, TypeError, LookupError):
        return []


def upgrade() -> None:
    connection = op.get_bind()
    lessons = "SELECT game_id, CAST(lesson AS BLOB) FROM reviews WHERE lesson NOT NULL AND mistakes IS NULL"
    for game_id, lesson in connection.execute(sa.text(lessons)).all():
        connection.execute(
            sa.text("UPDATE reviews SET mistakes = :mistakes, lesson = NULL WHERE game_id = :game_id"),
            {"mistakes": json.dumps(_kinds(lesson)), "game_id": game_id},
        )
