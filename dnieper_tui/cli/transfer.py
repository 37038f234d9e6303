"""`export` and `import`."""

import csv
import io
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import IO

import click
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from ..engine.errors import BadInput
from ..engine.words import counted
from ..play import transfer
from ..play.library import Library


@contextmanager
def _progress(label: str, wanted: bool = True) -> Iterator[transfer.Progress]:
    """A bar on standard error, if that is a terminal."""
    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    shown = wanted and console.is_terminal
    with Progress(*columns, console=console, transient=True, redirect_stdout=False, disable=not shown) as bar:
        task = bar.add_task(label, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)


@click.command()
@click.option("--csv", "as_csv", is_flag=True, help="A table of results, which cannot be imported.")
def export(as_csv: bool) -> None:
    """Write every game to standard output."""
    with closing(Library()) as library:
        if as_csv:
            writer = csv.DictWriter(sys.stdout, transfer.CSV_COLUMNS, lineterminator="\n")
            writer.writeheader()
            writer.writerows(transfer.result_rows(library))
            return
        with _progress("Exporting", wanted=not sys.stdout.isatty()) as progress:
            for line in transfer.exported(library, progress):
                if isinstance(line, str):
                    click.echo(line)
                else:
                    click.echo(f"Left out: {line}", err=True)


@click.command("import")
@click.argument("file", type=click.File("rb"))
def import_(file: IO[bytes]) -> None:
    """Merge in the games of an export.

    FILE may be - for standard input.
    """
    with closing(Library()) as library, _progress("Importing") as progress:
        try:
            outcome = transfer.merge(library, io.TextIOWrapper(file, "utf-8-sig"), progress)
        except BadInput as error:
            raise BadInput(f"{error}. Nothing was imported.") from None
    click.echo(
        f"{counted(outcome['added'], 'game')} added, {outcome['updated']:,} updated, "
        f"{outcome['unchanged']:,} already here."
    )
