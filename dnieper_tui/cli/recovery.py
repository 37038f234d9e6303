"""The commands `backup` and `restore`."""

from pathlib import Path

import click

from ..engine.errors import BadInput
from ..engine.words import counted
from ..play.errors import StorageError
from ..play.folders import data_folder, data_folders
from ..play.transfer import recovery
from ..storage.file.backups import missing_history
from ..storage.file.folder import Folder, size_of


@click.command()
@click.argument("file", type=click.Path(path_type=Path), required=False)
def backup(file: Path | None) -> None:
    """Copy every game, the settings and keys.toml to one file.

    FILE is a new file or a folder. Without it, the copy goes beside the automatic ones.
    """
    tell_of_missing_games()
    click.echo(f"Backed up to {recovery.back_up(file)}")


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path), required=False)
def restore(file: Path | None) -> None:
    """Put a backup back, and set the present games aside.

    Without FILE, list the backups.
    """
    if not file:
        listed = "".join(f"\n  {each.path}" for each in recovery.backups_here())
        raise BadInput(
            f"Say which backup to put back. Newest first:{listed}" if listed else "Give a backup's FILE"
        )
    games, aside = recovery.restore(file)
    click.echo(f"Restored {counted(games, 'game')} and the settings.")
    if aside:
        click.echo(f"What was here before is now in {aside}")


def _take_in_second_folder() -> None:
    """Add the games from a Mac's other folder, if it has been played in since this was last done."""
    for other in map(Folder, data_folders()[1:]):
        done = other.path / "taken-in"
        if size_of(other.database) and not (
            done.exists() and done.stat().st_mtime >= other.database.stat().st_mtime
        ):
            from ..play.transfer.rescue import take_in
            from .progress import progress_bar

            try:
                with progress_bar("Importing") as progress:
                    merged = take_in(other.path, progress)
                done.touch()
            except (StorageError, OSError) as error:
                click.echo(f"The saved games in {other.path} could not be added. {error}", err=True)
            else:
                games = counted(merged.added + merged.updated, "game")
                click.echo(f"Added {games} from {other.path} to those in {data_folder()}.", err=True)


def tell_of_missing_games() -> bool:
    """Tell whether the saved games have been lost since they were backed up, and say so on standard error."""
    _take_in_second_folder()
    if missing := missing_history(folder := recovery.tidied_folder()):
        backup, games = missing
        click.echo(
            f"Saved games are missing from {folder.database}.\n"
            f"Their newest backup, of {backup.day}, has {counted(games, 'game')}: {backup.path}\n"
            "To get your games back, run: dnieper rescue",
            err=True,
        )
    return bool(missing)
