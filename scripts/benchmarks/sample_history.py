"""Make up a history of real games, for the screenshots and benchmarks.

python -m scripts.benchmarks.sample_history FOLDER GAMES
"""

import random
import sys
from contextlib import closing
from datetime import timedelta
from functools import cache
from pathlib import Path
from uuid import UUID

from dnieper_tui.engine.catalogue import GAMES, VEGAS_PRESET, rules_for
from dnieper_tui.engine.game import Game
from dnieper_tui.play import clock
from dnieper_tui.play.library import Library
from dnieper_tui.play.saving import as_log, at_position, unsaved
from dnieper_tui.play.transfer.importing import MERGE_RULES
from dnieper_tui.solver.advice import quick_hints
from dnieper_tui.solver.dailies import first_candidate, listed_deal
from dnieper_tui.storage.saved import Copy
from dnieper_tui.storage.stores.merging import merging

# A few deals stand in for many, so each game counts although its cards come again.
_AS_GIVEN = MERGE_RULES._replace(counted=list)

# Larger histories repeat these many games.
_DISTINCT = 240
_RULES = [
    *[GAMES["dnieper"]] * 4,
    *[GAMES["nationale"]] * 4,
    rules_for("dnieper", draw=1, take_back=True),
    rules_for("dnieper", **VEGAS_PRESET),
    GAMES["dnipro"],
    GAMES["nation"],
]


def daily_deal(day):
    return listed_deal("nationale", day) or first_candidate(day)


def by_hints(rules, deal, limit=400):
    game = Game(rules, (rules.deal(deal),))
    while game.index < limit and (hints := quick_hints(rules, game.view)):
        game = game.play(hints[0].moves[0])
    return game


@cache
def _played(rules, deal):
    game = by_hints(rules, deal)
    game = game.checked(game.last_progress)
    status = "won" if game.won else "lost" if game.lost else "abandoned"
    saved = at_position(unsaved(rules, deal), game)._replace(status=status, open=False)
    return saved, as_log(game.log)


def make_history(folder, count, days=300):
    chance, today = random.Random(1), clock.now().replace(hour=0, minute=0)
    deals = [(chance.choice(_RULES), chance.randrange(10**8, 10**9)) for _ in range(_DISTINCT)]
    busy_days = [0, 1, 2, 3, 4, 5, *chance.sample(range(6, days), days // 2)]
    ages = sorted((chance.choice(busy_days) for _ in range(count)), reverse=True)
    with (
        closing(Library(Path(folder))) as library,
        merging(library.database, _AS_GIVEN, today.timestamp() + 86_400) as merge,
    ):
        for number, age in enumerate(ages):
            moment = today - timedelta(days=age) + timedelta(seconds=number * 600 / count)
            daily = age < 40 and ages[number - 1] != age
            rules, deal = (
                (GAMES["nationale"], daily_deal(moment.date())) if daily else deals[number % _DISTINCT]
            )
            saved, log = _played(rules, deal)
            pace, at, day = chance.lognormvariate(0.7, 0.25), moment.timestamp(), moment.date().isoformat()
            clean = chance.random() < 0.4
            saved = saved._replace(
                uuid=str(UUID(int=chance.getrandbits(128))),
                daily=daily,
                grade="daily" if daily else None,
                seconds=round(pace * len(log), 1),
                aids="" if clean else "undo",
                clean=clean,
                verdict="winnable" if saved.status == "won" else None,
                **dict.fromkeys(("started_at", "changed_at", "played_at", "ended_at"), at),
                **dict.fromkeys(("started_on", "ended_on"), day),
            )
            steps = [(move, automatic, round(pace * n, 1)) for n, (move, automatic, _) in enumerate(log)]
            merge.offer(Copy(saved, steps))
        merge.finish()


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    make_history(sys.argv[1], int(sys.argv[2]))
