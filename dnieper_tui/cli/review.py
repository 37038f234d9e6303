"""`review`."""

import json
from typing import IO, Any

import click

from ..engine.game import Game
from ..solver.lesson import Lesson
from ..solver.lessons.study import study
from ..solver.notes import keeping_the_win, notes, told_whole
from .arguments import chosen_game, chosen_rules, json_option, position_arguments


def _as_json(game: Game, lesson: Lesson) -> str:
    found, step = lesson.review, lesson.review.losing_step
    mistake = lesson.mistake_at(step)
    cause = mistake.cause if mistake else None
    moments = [
        {
            "move": note.step + 1,
            "label": note.label,
            "change": note.change and round(note.change, 3),
            "better": [str(move) for move in note.better] or None,
            "text": " ".join(note.sentences),
        }
        for note in notes(game, lesson)
    ]
    return json.dumps(
        {
            "deal_verdict": found.deal,
            "lost_at": None if step is None else step + 1,
            "blame": found.blame,
            "better": None if step is None else [str(move) for move in keeping_the_win(game, lesson)],
            "cause": cause and cause.words,
            "cause_kind": cause and cause.kind,
            "cause_cards": [card.code for card in cause.cards] if cause else [],
            "hung_on": lesson.hung_on and lesson.hung_on.code,
            "chances": lesson.chances or [None] * (game.index + 1),
            "moments": moments,
        }
    )


@click.command()
@position_arguments
@json_option
def review(
    game: str, deal: int | None, file: IO[bytes] | None, moves: str, as_json: bool, **flags: Any
) -> None:
    """Say what lost a game, and which decisions cost most."""
    played = chosen_game(chosen_rules(game, flags), deal, file, moves)
    lesson = study(played)
    click.echo(_as_json(played, lesson) if as_json else "\n".join(told_whole(played, lesson)))
