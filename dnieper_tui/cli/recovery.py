"""The commands `backup` and `restore`."""

from pathlib import Path

import click

from ..engine.errors import BadInput
from ..engine.words import counted
from ..play.transfer import recovery
from ..storage.file.backups import missing_history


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


def tell_of_missing_games() -> None:
    """Say so on standard error if the saved games have been lost since they were backed up."""
    if missing := missing_history(folder := recovery.tidied_folder()):
        backup, games = missing
        click.echo(
            f"Saved games are missing from {folder.database}.\n"
            f"Their newest backup, of {backup.day}, has {counted(games, 'game')}: {backup.path}\n"
            "To get your games back, run: dnieper rescue",
            err=True,
        )
