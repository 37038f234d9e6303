"""The command `rescue`."""

from collections.abc import Iterator

import click

from ..engine.words import counted
from ..play.transfer import rescue as rescuing
from .progress import progress_bar

_MOST_NAMED = 20


@click.command()
def rescue() -> None:
    """Get your games back from a damaged or missing file.

    A sound file is made from all that the old one, the backups and set-aside/ still hold. Nothing is deleted.
    """
    rescue_and_report()


def rescue_and_report() -> None:
    with progress_bar("Rescuing") as progress:
        rescued = rescuing.rescue(progress)
    for line in _report(rescued):
        click.echo(line)


def _report(rescued: rescuing.Rescued) -> Iterator[str]:
    for path in rescued.unreadable_backups:
        yield f"The backup {path} is damaged, and could not be read in full."
    if not rescued.was_needed:
        yield "There is nothing to rescue: no game is damaged, and no backup has one that is missing."
        return
    games = counted(rescued.games, "game")
    yield f"Recovered {games}" + (f" and {counted(rescued.puzzles, 'puzzle')}:" if rescued.puzzles else ":")
    if rescued.from_file or rescued.was_damaged:
        yield f"  {rescued.from_file:,} from the {'damaged' if rescued.was_damaged else 'saved games'} file"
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
    more = f" and {len(ids) - _MOST_NAMED:,} more" if len(ids) > _MOST_NAMED else ""
    return f"{'games' if ids[1:] else 'game'} {', '.join(map(str, ids[:_MOST_NAMED]))}{more}"
