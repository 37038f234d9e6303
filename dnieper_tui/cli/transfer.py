"""The commands `export` and `import`."""

import io
import os
import sys
from collections.abc import Iterable, Iterator
from datetime import datetime
from itertools import chain
from pathlib import Path
from typing import IO, Any, NamedTuple

import click

from ..engine.errors import BadInput
from ..engine.words import counted
from ..play.history.reports import RESULT_WORDS
from ..play.saving import rules_title
from ..play.transfer.backups import is_live, tidied_folder
from ..play.transfer.exporting import export_lines, result_lines
from ..play.transfer.importing import import_games
from ..play.transfer.salvaging import LeftOut
from ..storage.file.backups import draft_of
from ..storage.saved import SavedGame
from ..storage.stores.merging import Merged
from .arguments import InputFile
from .opening import opened_library
from .progress import progress_bar
from .recovery import tell_of_missing_games

_DESTINATION = click.Path(dir_okay=False, allow_dash=True, path_type=Path)
_MOST_NAMED = 10


class _Counts(NamedTuple):
    written: int
    left_out: int


def _write(lines: Iterable[str | LeftOut], file: IO[str]) -> _Counts:
    written = left_out = 0
    for line in lines:
        if isinstance(line, LeftOut):
            click.echo(f"Left out: {line.reason}", err=True)
            left_out += 1
        else:
            file.write(line + "\n")
            written += 1
    file.flush()
    return _Counts(written, left_out)


def _write_file(lines: Iterable[str | LeftOut], target: Path) -> _Counts:
    """Write an export to a file. An earlier file is replaced only by a whole export."""
    if target.exists() and not target.is_file():  # a device or a pipe
        with target.open("w", encoding="utf-8") as file:
            return _write(lines, file)
    with draft_of(target := target.resolve()) as draft:
        with draft.open("w", encoding="utf-8") as file:
            counts = _write(lines, file)
            os.fsync(file.fileno())
        if counts.written:
            if counts.left_out and target.exists():
                click.echo(f"{target} has been left as it is, since it may have what is missing.", err=True)
                target = target.with_stem(f"{target.stem}-partial")
            draft.replace(target)
            click.echo(f"Exported to {target}", err=True)
    return counts


@click.command()
@click.option("--csv", "as_csv", is_flag=True, help="A table of results, which cannot be imported.")
@click.argument("file", type=_DESTINATION, required=False)
@click.option("-o", "--output", type=_DESTINATION, help="Write to this file, replacing any that is there.")
def export(as_csv: bool, file: Path | None, output: Path | None) -> None:
    """Write out every game that can be read.

    They go to FILE, which must be new, or else to standard output.
    """
    if file and output:
        raise BadInput("Give either FILE or --output, not both")
    if file and file.is_file():  # It may have been meant for `import`.
        raise BadInput(f"{file} already exists. Give a new name, or replace it with --output {file}")
    output = file or output or Path("-")
    to_file = output != Path("-")
    if to_file and is_live(output):
        raise BadInput(f"{output} is where the games are saved. Export to another file")
    if to_file and not output.parent.is_dir():
        raise BadInput(f"There is no folder {output.parent}")
    missing = [LeftOut("The games that are missing")] if tell_of_missing_games() else []
    folder = tidied_folder().path
    with progress_bar("Exporting", shown=to_file or not sys.stdout.isatty()) as progress:
        lines = chain(missing, (result_lines if as_csv else export_lines)(folder, progress))
        written, left_out = _write_file(lines, output) if to_file else _write(lines, sys.stdout)
    if left_out:
        games = written - 1 if as_csv else written
        raise click.ClickException(
            f"Some games or puzzles could not be read. {counted(games, 'game')} exported."
        )
    if not written:
        click.echo("There are no games to export yet.", err=True)


@click.command("import")
@click.argument("file", type=InputFile())
def import_(file: Any) -> None:
    """Merge in the games of an export.

    FILE may be - for standard input.
    """
    with opened_library() as library, progress_bar("Importing") as progress:
        try:
            imported = import_games(library, io.BufferedReader(file), progress)
        except BadInput as error:
            raise BadInput(f"{error}. Nothing was imported.") from None
    for line in _report(imported):
        click.echo(line)


def _report(merged: Merged) -> Iterator[str]:
    added = counted(merged.added, "game")
    yield f"{added} added, {merged.updated:,} updated, {merged.unchanged:,} already here."
    for first, second in merged.twice_played[:_MOST_NAMED]:
        if second.deal:
            yield f"Deal {second.deal} ({rules_title(second)}) was played separately in two places."
        else:
            yield f"A deal from a file ({rules_title(second)}) was played separately in two places."
        if first.practice:
            yield f"  Both copies are kept: {_named(second)} is practice."
        else:
            yield f"  Both copies are kept: {_named(first)} counts, and {_named(second)} is practice."
    if more := len(merged.twice_played[_MOST_NAMED:]):
        yield f"The same goes for {more:,} more. `dnieper games` lists them."
    if (wins := merged.no_longer_clean) == 1:
        yield "1 win is no longer clean: the cards had been played in another game."
    elif wins:
        yield f"{wins:,} wins are no longer clean: the cards had been played in another game."
    if merged.puzzles:
        yield f"{counted(merged.puzzles, 'puzzle')} added or updated."
    if merged.reset and merged.reset.counted_from:
        reset_at = datetime.fromtimestamp(merged.reset.reset_at)
        yield f"The statistics now count from the reset of {reset_at:%Y-%m-%d %H:%M}."
    elif merged.reset:
        yield "The reset of the statistics was taken back, so every game counts again."
    if merged.backup:
        yield f"The games as they were before are backed up in {merged.backup}"


def _named(game: SavedGame) -> str:
    return f"game {game.id} ({RESULT_WORDS.get(game.status)}, {counted(game.move_count, 'move')})"
