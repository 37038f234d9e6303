"""`games` and `stats`."""

import json
from contextlib import closing
from dataclasses import asdict

import click
from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from ..play.clock import clock_face
from ..play.library import Library
from ..play.reports import RESULT_WORDS, records_table, summary_notes, summary_table
from ..play.saving import rules_title
from ..play.statistics import DEAL_KINDS, Scope, Statistics
from .arguments import GAME_ID, json_option


def _print_table(heads: list[str], rows: list[list[str]], left: tuple[int, ...]) -> None:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for place, head in enumerate(heads):
        table.add_column(head, justify="left" if place in left else "right", overflow="fold")
    for row in rows:
        table.add_row(*map(Text, row))
    Console().print(table)


@click.command()
@click.option("--limit", type=click.IntRange(1, 10**9), help="List only this many.")
@json_option
def games(limit: int | None, as_json: bool) -> None:
    """List stored games, newest first."""
    rows = []
    with closing(Library()) as library:
        for saved, moves in library.history(limit):
            if as_json:
                record = {
                    name: getattr(saved, name)
                    for name in ("id", "uuid", "game", "status", "practice", "clean", "score")
                }
                deal = int(saved.deal) if saved.deal.isdecimal() else None
                click.echo(json.dumps(record | {"deal": deal, "moves": moves, "seconds": int(saved.seconds)}))
            else:
                result = RESULT_WORDS.get(saved.status, "?") + (" (practice)" if saved.practice else "")
                rows.append(
                    [
                        str(saved.id),
                        saved.started_on,
                        rules_title(saved),
                        saved.deal or "file",
                        result,
                        str(saved.move_count),
                        clock_face(saved.seconds),
                    ]
                )
    if rows:
        _print_table(["ID", "Date", "Game", "Deal", "Result", "Moves", "Time"], rows, left=(1, 2, 4))
    elif not as_json:
        click.echo("No games yet. `dnieper play` deals one.")


@click.command()
@click.argument("game", type=GAME_ID, required=False)
@click.option("--grade", type=click.Choice(DEAL_KINDS), help="Count only deals of this kind.")
@json_option
def stats(game: str | None, grade: str | None, as_json: bool) -> None:
    """Show wins, losses and streaks."""
    with closing(Library()) as library:
        statistics, scope = Statistics(library), Scope(game, deals=grade)
        tally = statistics.tally(scope)
        if as_json:
            current, best = statistics.current_and_best(game)
            rates = {"win_rate": tally.win_rate, "winnable_rate": tally.winnable_rate}
            click.echo(json.dumps(asdict(tally) | rates | {"current_streak": current, "best_streak": best}))
            return
        heads, *rows = summary_table(statistics, scope)
        _print_table(heads, rows, left=(0,))
        click.echo()
        for line in summary_notes(statistics, scope):
            click.echo(line)
        heads, *rows = records_table(statistics, scope)
        if rows:
            click.echo()
            _print_table(heads, rows, left=(0, 1))
