"""List the daily deals of more years, in the checkout. A month that is listed is never worked out again.

    PYTHONPATH=../compiled python -P -m scripts.release.list_dailies 2038 2040 [GAME ...]

A year of Dnieper or Nationale takes half a minute of CPU time. The list is saved after each month, so a run
can be stopped and begun again.
"""

from calendar import monthrange
from datetime import date
from functools import partial

import click

from dnieper_tui.engine.catalogue import GAMES
from dnieper_tui.play.parallel import in_order, worker_count
from dnieper_tui.solver import dailies
from dnieper_tui.solver.deals import find_daily
from scripts import PROJECT

# A compiled copy has lists of its own, which may be older.
dailies.LISTS = PROJECT / "dnieper_tui/solver/daily_lists"


def passed_over(game: str, month: str) -> str:
    """Work out the rest of a month's line in a game's list."""
    first = date.fromisoformat(f"{month}-01")
    days = (first.replace(day=day + 1) for day in range(monthrange(first.year, first.month)[1]))
    return " ".join(str(find_daily(GAMES[game], day) // dailies.STRIDE) for day in days)


def extend(game: str, years: range) -> None:
    lines = dailies.listed_months(game)
    wanted = [f"{year}-{month:02}" for year in years for month in range(1, 13)]
    missing = [month for month in wanted if month not in lines]
    found = in_order(partial(passed_over, game), missing, worker_count(None, len(missing)), len(missing))
    for month, days in zip(missing, found, strict=True):
        lines[month] = days
        text = "".join(f"{each} {lines[each]}\n" for each in sorted(lines))
        (dailies.LISTS / f"{game}.txt").write_text(text, "ascii", newline="\n")
        print(game, month, flush=True)


@click.command(help=__doc__)
@click.argument("first_year", type=int)
@click.argument("last_year", type=int)
@click.argument("games", nargs=-1, type=click.Choice(list(GAMES)))
def main(first_year: int, last_year: int, games: tuple[str, ...]) -> None:
    # Dnieper passes over Nationale's deal, so it comes last and reads that list.
    for game in sorted(games or GAMES, key=lambda game: game == "dnieper"):
        extend(game, range(first_year, last_year + 1))


if __name__ == "__main__":
    main()
