"""List the daily deals of more years, in the checkout. A year that is listed is never worked out again.

PYTHONPATH=../compiled python -P -m scripts.release.list_dailies FIRST_YEAR LAST_YEAR [GAME ...]
"""

import sys
from datetime import date, timedelta

from dnieper_tui.engine.catalogue import GAMES
from dnieper_tui.solver.dailies.listed import DIGITS, STRIDE
from dnieper_tui.solver.deals import find_daily
from scripts import PROJECT

LISTS = PROJECT / "dnieper_tui/solver/dailies"


def year_line(game, year):
    days = (date(year, 1, 1) + timedelta(n) for n in range(date(year, 12, 31).timetuple().tm_yday))
    return f"{year} " + "".join(DIGITS[find_daily(GAMES[game], day) // STRIDE] for day in days)


def main(first, last, games):
    LISTS.mkdir(exist_ok=True)
    for year in range(first, last + 1):
        for game in games:
            path = LISTS / f"{game}.txt"
            lines = path.read_text().splitlines() if path.exists() else []
            if str(year) not in [line.split()[0] for line in lines]:
                path.write_text("\n".join(sorted([*lines, year_line(game, year)])) + "\n")
                print(game, year, flush=True)


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    main(int(sys.argv[1]), int(sys.argv[2]), sys.argv[3:] or GAMES)
