"""The commands `backup`, `restore` and `rescue`, and telling a player who needs one of them."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import click

from ..engine.errors import BadInput
from ..engine.words import counted
from ..play.errors import StorageError
from ..play.folders import data_folder, data_folders
from ..play.transfer import backups
from ..storage.file.backups import missing_history
from ..storage.file.folder import Folder, size_of
from .progress import progress_bar

if TYPE_CHECKING:  # A rescue loads SQLAlchemy, which a backup does without.
    from ..play.transfer.rescue import Rescued

_MOST_NAMED = 20


@click.command()
@click.argument("file", type=click.Path(path_type=Path), required=False)
def backup(file: Path | None) -> None:
    """Copy every game, the settings and keys.toml to one file.

    FILE is a new file or a folder. Without it, the copy goes beside the automatic ones.
    """
    tell_of_missing_games()
    click.echo(f"Backed up to {backups.back_up(file)}")


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path), required=False)
def restore(file: Path | None) -> None:
    """Put a backup back, and set the present games aside.

    Without FILE, list the backups.
    """
    if not file:
        listed = "".join(f"\n  {each.path}" for each in backups.backups_here())
        raise BadInput(
            f"Say which backup to put back. Newest first:{listed}" if listed else "Give a backup's FILE"
        )
    games, aside = backups.put_back(file)
    click.echo(f"Restored {counted(games, 'game')} and the settings.")
    if aside:
        click.echo(f"What was here before is now in {aside}")


@click.command()
def rescue() -> None:
    """Get your games back from a damaged or missing file.

    A sound file is made from all that the old one, the backups and set-aside/ still hold. Nothing is deleted.
    """
    rescue_and_report()


def rescue_and_report() -> None:
    from ..play.transfer.rescue import rescue

    with progress_bar("Rescuing") as progress:
        rescued = rescue(progress)
    for line in _report(rescued):
        click.echo(line)


def _report(rescued: "Rescued") -> Iterator[str]:
    for path in rescued.unreadable_backups:
        yield f"The backup {path} is damaged, and could not be read in full."
    if not rescued.was_needed:
        yield "There is nothing to rescue: no game is damaged, and no backup has one that is missing."
        return
    games, puzzles = counted(rescued.games, "game"), counted(rescued.puzzles, "puzzle")
    yield f"Recovered {games} and {puzzles}:" if rescued.puzzles else f"Recovered {games}:"
    if rescued.was_damaged:
        yield f"  {rescued.from_file:,} from the damaged file"
    elif rescued.from_file:
        yield f"  {rescued.from_file:,} from the saved games file"
    for path, count in rescued.from_others.items():
        if path.name == "dnieper.db":
            yield f"  {count:,} from the file that was set aside in {path.parent.name}"
        else:
            yield f"  {count:,} from the backup {path.name}"
    if rescued.as_backed_up:
        yield f"Only a backup had {_named(rescued.as_backed_up)}, so any later moves are missing."
    if rescued.lost:
        yield f"Could not be recovered: {_named(rescued.lost)}."
    if rescued.lost_puzzles:
        yield f"Could not be recovered: {counted(rescued.lost_puzzles, 'puzzle')}."
    if rescued.more_may_be_lost:
        yield "Anything else played since the newest backup could not be recovered."
    elif rescued.was_damaged and not (rescued.as_backed_up or rescued.lost or rescued.lost_puzzles):
        yield "No game was lost."
    if rescued.aside:
        yield f"The old file is kept in {rescued.aside}"


def _named(ids: list[int]) -> str:
    listed = ", ".join(map(str, ids[:_MOST_NAMED]))
    if len(ids) > _MOST_NAMED:
        return f"games {listed} and {len(ids) - _MOST_NAMED:,} more"
    return f"games {listed}" if len(ids) > 1 else f"game {listed}"


def _take_in_second_folder() -> None:
    """Add the games from a Mac's other folder, if it has been played in since this was last done."""
    for other in map(Folder, data_folders()[1:]):
        done = other.path / "taken-in"
        if size_of(other.database) and not (
            done.exists() and done.stat().st_mtime >= other.database.stat().st_mtime
        ):
            from ..play.transfer.rescue import take_in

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
    if missing := missing_history(folder := backups.tidied_folder()):
        backup, games = missing
        click.echo(
            f"Saved games are missing from {folder.database}.\n"
            f"Their newest backup, of {backup.day}, has {counted(games, 'game')}: {backup.path}\n"
            "To get your games back, run: dnieper rescue",
            err=True,
        )
    return bool(missing)
