"""What has been worked out about each game. All of it can be worked out again."""

import json
from collections.abc import Mapping, Sequence

from sqlalchemy import Connection, insert, or_, select, update

from ..database import Database
from ..models import NOT_PRACTICE, GameRow, ReviewRow
from ..saved import SavedGame, SavedPuzzle, SavedReview
from . import puzzles


class ReviewStore:
    """The stored reviews. Each method is one transaction."""

    def __init__(self, database: Database) -> None:
        self._reading, self._writing = database.reading, database.writing

    def load(self, game: SavedGame) -> SavedReview:
        """Give what is known of a game. Its review is left out if the game has changed since."""
        query = select(*ReviewRow.__table__.columns[SavedReview._fields])
        with self._reading() as connection:
            if not (row := connection.execute(query.where(ReviewRow.game_id == game.id)).first()):
                return SavedReview()
        saved = SavedReview._make(row)
        return saved if saved.changed_at == game.changed_at else saved._replace(lesson=None, mistakes=None)

    def wanting(self, recent: int, with_report: bool = True) -> list[int]:
        """List the ids of those of the last few results that have work left to do, newest first."""
        latest = (
            select(GameRow.id, GameRow.changed_at, GameRow.ended_at)
            .where(GameRow.ended_at.is_not(None), NOT_PRACTICE)
            .order_by(GameRow.ended_at.desc())
            .limit(recent)
            .subquery()
        )
        lacking = [ReviewRow.changed_at.is_distinct_from(latest.c.changed_at), ReviewRow.lesson.is_(None)]
        if with_report:
            lacking.append(ReviewRow.coach_won.is_(None))
        query = (
            select(latest.c.id).outerjoin(ReviewRow, ReviewRow.game_id == latest.c.id).where(or_(*lacking))
        )
        with self._reading() as connection:
            return list(connection.scalars(query.order_by(latest.c.ended_at.desc())))

    def save(
        self, game: SavedGame, review: str, kinds: Sequence[str | None], made: Sequence[SavedPuzzle]
    ) -> None:
        """Store a finished review as JSON, with the kinds of its mistakes and the puzzles `made` of them."""
        with self._writing() as connection:
            _change(
                connection, game.id, changed_at=game.changed_at, lesson=review, mistakes=json.dumps(kinds)
            )
            puzzles.add_new(connection, made)

    def save_report(self, game_id: int | None, shortest: int | None, coach_won: bool | None) -> None:
        with self._writing() as connection:
            _change(connection, game_id, shortest=shortest, coach_won=coach_won)

    def adopt(self, reviews: Mapping[str, SavedReview]) -> None:
        """Store reviews from another file, given by their games' uuids. One that is here already stays."""
        add = insert(ReviewRow).prefix_with("OR IGNORE")
        with self._writing() as connection:
            for game_id, uuid in connection.execute(select(GameRow.id, GameRow.uuid)).all():
                if uuid in reviews:
                    connection.execute(add, reviews[uuid]._asdict() | {"game_id": game_id})


def _change(connection: Connection, game_id: int | None, **values: object) -> None:
    connection.execute(insert(ReviewRow).prefix_with("OR IGNORE"), {"game_id": game_id})
    connection.execute(update(ReviewRow).where(ReviewRow.game_id == game_id), values)
