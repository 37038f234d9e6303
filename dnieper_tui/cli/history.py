"""The commands `games` and `stats`."""

import json
from dataclasses import asdict
from itertools import chain, islice

import click

from ..play.clock import clock_face
from ..play.history.dailies import Dailies
from ..play.history.reports import NO_GAMES, RESULT_WORDS, records_table, summary_notes, summary_table
from ..play.history.statistics import DEAL_KINDS, Scope, Statistics
from ..play.library import SavedGame
from ..play.reviews.skill import Skill, against_the_coach, costliest_habit, skill_table
from ..play.saving import rules_title
from .arguments import GAME_ID, json_option
from .opening import opened_library

_FIELDS = ("id", "uuid", "game", "status", "practice", "clean", "score")
_HEADS = ["ID", "Date", "Game", "Deal", "Result", "Moves", "Time"]
# The columns' widths come from this many, so that a long list starts at once.
_ROWS_MEASURED = 500
_PERIODS = 4  # of ten games each


def _row_format(rows: list[list[str]], left: tuple[int, ...]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "  ".join(f"{{:{'<' if place in left else '>'}{width}}}" for place, width in enumerate(widths))


def _table_lines(rows: list[list[str]], left: tuple[int, ...]) -> list[str]:
    """Line up a row of heads and the rows under it. The columns that are not in `left` go to the right."""
    line = _row_format(rows, left)
    lines = [line.format(*row).rstrip() for row in rows]
    return [click.style(lines[0], bold=True), *lines[1:]] if lines[1:] else []


def _as_json(saved: SavedGame, moves: list[str]) -> str:
    record = {name: getattr(saved, name) for name in _FIELDS}
    deal = int(saved.deal) if saved.deal.isdecimal() else None
    return json.dumps(record | {"deal": deal, "moves": moves, "seconds": int(saved.seconds)})


def _cells(saved: SavedGame) -> list[str]:
    result = RESULT_WORDS.get(saved.status, "?") + (
        " (practice)" if saved.practice else " (daily)" if saved.daily else ""
    )
    figures = [str(saved.move_count), clock_face(saved.seconds)]
    return [str(saved.id), saved.started_on, rules_title(saved), saved.deal or "file", result, *figures]


@click.command()
@click.option("--limit", type=click.IntRange(1, 10**9), help="List only this many.")
@json_option
def games(limit: int | None, as_json: bool) -> None:
    """List stored games, newest first."""
    with opened_library() as library:
        history = library.history(limit, with_moves=as_json)
        if as_json:
            for saved, moves in history:
                print(_as_json(saved, moves))
            return
        rows = (_cells(saved) for saved, _ in history)
        if not (first := list(islice(rows, _ROWS_MEASURED))):
            click.echo("No games yet. `dnieper play` deals one.")
            return
        line = _row_format([_HEADS, *first], left=(1, 2, 4))
        click.secho(line.format(*_HEADS), bold=True)
        for row in chain(first, rows):
            print(line.format(*row).rstrip())


@click.command()
@click.argument("game", type=GAME_ID, required=False)
@click.option("--grade", type=click.Choice(DEAL_KINDS), help="Count only deals of this kind.")
@json_option
def stats(game: str | None, grade: str | None, as_json: bool) -> None:
    """Show wins, losses and streaks."""
    with opened_library() as library:
        statistics, scope = Statistics(library), Scope(game, deals=grade)
        tally, reviewed = statistics.tally(scope), statistics.reviewed(scope)
        skill, habit, dailies = Skill.of(reviewed), costliest_habit(reviewed), Dailies(library, game)
        in_any_game = Dailies(library) if game else dailies
        if as_json:
            current, best = statistics.current_and_best(game)
            rates = {"win_rate": tally.win_rate, "winnable_rate": tally.winnable_rate}
            more = {"current_streak": current, "best_streak": best, "skill": skill.as_record()}
            badges = [f"{each.month:%Y-%m}" for each in in_any_game.badges]
            goals = {"daily": dailies.as_record(), "badges": badges, "habit": habit and habit.kind}
            click.echo(json.dumps(asdict(tally) | rates | more | goals))
            return
        summary = _table_lines(summary_table(statistics, scope), left=(0,)) or [NO_GAMES]
        notes = summary_notes(statistics, scope)
        if dailies.days:
            notes.append(f"Daily deals: {dailies.streak_in_words} {dailies.wins_in_words}")
        if in_any_game.badges:
            notes.append(in_any_game.badges_in_words)
        parts = [summary, notes, _table_lines(records_table(statistics, scope), left=(0, 1))]
        if reviewed:
            parts += [
                [against_the_coach(skill)],
                _table_lines(skill_table(reviewed, _PERIODS, skill), left=(0,)),
            ]
        if habit:
            parts.append(
                [*habit.in_words, f"For puzzles on it: dnieper puzzle --habit {habit.kind.replace(' ', '-')}"]
            )
        click.echo("\n\n".join("\n".join(part) for part in parts if part))
