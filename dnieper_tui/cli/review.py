"""The command `review`."""

import json
from typing import IO, Any

import click

from ..engine.errors import BadInput
from ..engine.game import Game
from ..solver.lines.decisions import opening
from ..solver.results.cause_words import cause_in_words
from ..solver.results.review import Review
from ..solver.results.verdict import Moves
from ..solver.review.notes import (
    Note,
    further_words,
    keeping_the_win,
    key_note,
    luck_notes,
    notes,
    opening_words,
    summary,
)
from ..solver.review.stages import review_game
from .arguments import (
    GAME_ID,
    any_given,
    chosen_game,
    chosen_rules,
    json_option,
    position_options,
    rule_options,
)


def _written(moves: Moves | None) -> list[str] | None:
    return [str(move) for move in moves] if moves else None


def _note_record(game: Game, note: Note) -> dict[str, Any]:
    spoiled = note.cause.line if note.cause and note.cause.is_proved else None
    return {
        "move": note.step + 1,
        "label": note.label,
        "change": note.change,
        "better": _written(opening(game.rules, game.positions[note.step], spoiled) if spoiled else note.line),
        "kind": note.cause and note.cause.kind,
        "cards": [card.code for card in note.cards],
        "line": _written(spoiled),
        "text": note.text,
    }


def _record(game: Game, reviewed: Review) -> dict[str, Any]:
    found, step = reviewed.turning_point, reviewed.turning_point.losing_step
    decisions = notes(game, reviewed)
    losing = next((note for note in decisions if note.step == step), None)
    cause = losing.cause if losing else None
    first = key_note(reviewed, decisions)
    return {
        "summary": summary(game, reviewed),
        "opens_on": first and first.step + 1,
        "deal_verdict": found.deal,
        "lost_at": None if step is None else step + 1,
        "blame": found.blame,
        "better": None if step is None else _written(keeping_the_win(game, reviewed)),
        "cause": cause and cause_in_words(cause),
        "cause_kind": cause and cause.kind,
        "cause_cards": [card.code for card in losing.cards] if losing else [],
        "hung_on": reviewed.hung_on and reviewed.hung_on.code,
        "chances": reviewed.chances or [None] * (game.index + 1),
        "moments": [_note_record(game, note) for note in decisions],
        "luck": [_note_record(game, note) for note in luck_notes(game, reviewed)],
    }


def _tell(game: Game, reviewed: Review) -> None:
    click.echo("\n".join((*opening_words(game, reviewed), *further_words(game, reviewed))))


class _IdOrGame(click.ParamType[int | str]):
    name = "id or game"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> int | str:
        if str(value).isdecimal():
            return click.INT.convert(value, param, ctx)
        return GAME_ID.convert(value, param, ctx)


def _review_stored(game_id: int, as_json: bool) -> None:
    from ..play.reviews.reviewer import Reviewer
    from .opening import opened_library

    with opened_library() as library:
        saved, game = library.load(game_id)
        if saved.status == "playing":
            raise BadInput(f"Game {game_id} is unfinished, and a review would give its cards away")
        stored = Reviewer(library, saved, game)
        if as_json:
            reviewed, report = stored.finish_review(), stored.finish_report()
            more = {"coach_won": report.coach_won, "shortest": report.shortest}
            click.echo(json.dumps(_record(stored.game, reviewed) | more))
        else:
            _tell(stored.game, stored.finish_review())
            stored.finish_report()
            click.echo(" ".join(f"{line}." for line in stored.report_lines))


@click.command()
@click.argument("game", metavar="ID|GAME", type=_IdOrGame())
@rule_options
@position_options
@json_option
def review(
    game: int | str, deal: int | None, file: IO[bytes] | None, moves: str, as_json: bool, **flags: Any
) -> None:
    """Say what lost a game, and which decisions cost most.

    Give a stored game's ID, which `dnieper games` lists, or a GAME with a deal and its moves.
    """
    if isinstance(game, int):
        if moves or deal or file or any_given(flags):
            raise BadInput("A stored game has its own deal, rules and moves. Give only its ID")
        _review_stored(game, as_json)
        return
    played = chosen_game(chosen_rules(game, flags), deal, file, moves)
    if as_json:
        click.echo(json.dumps(_record(played, review_game(played))))
    else:
        _tell(played, review_game(played))
