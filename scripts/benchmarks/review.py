"""Review simulated players' losses, and print how many reviews open on a cause, and how soon.

PYTHONPATH=../compiled python -P -m scripts.benchmarks.review dnieper --games 200 [--read 30] [--screen]
"""

import argparse
import random
import statistics
import tempfile
import time
from collections import Counter
from itertools import count, islice

from dnieper_tui.engine.catalogue import title
from dnieper_tui.engine.game import Game
from dnieper_tui.solver.review.notes import key_note, notes
from dnieper_tui.solver.review.stages import growing_review
from tests.support.players import careless_game, habitual_game
from tests.support.window import DNIEPER, Window

from .measuring import as_seen, rules_named
from .timing import SIZE, cpu_seconds, family, leave_a_game

PLAYERS = {"careless": (careless_game,), "habitual": (habitual_game,), "both": (careless_game, habitual_game)}
# What the screen's summary starts with once anything is known, and what it ends with until all of it is.
FIRST_WORDS, AT_WORK = "The deal |This deal could|It is not known|The game could", "…"


def lost_games(rules, first_deal, players):
    for deal in count(first_deal):
        game = players[deal % len(players)](Game.replayed(rules, rules.deal(deal)), random.Random(deal))
        if not game.won:
            yield deal, game


def timed_review(game):
    """Give the review, and the CPU seconds to its first words, to its losing move, and to its end."""
    start = time.process_time()
    pieces = [(review, time.process_time() - start) for review in growing_review(game)]
    return pieces[-1][0], {
        "first words": pieces[1][1],
        "losing move": next(seconds for review, seconds in pieces if review.has_turning_point),
        "whole": pieces[-1][1],
    }


def timed_on_screen(deal, game):
    """Give the CPU seconds of the program and its solver, from the key to the words on the screen."""
    with tempfile.TemporaryDirectory() as home:
        leave_a_game(home, game.rules.id, deal, " ".join(map(str, game.moves)))
        with Window(*DNIEPER, size=SIZE, DNIEPER_HOME=home) as window:
            window.shows("Moves")
            before = cpu_seconds(family(window.process.pid))
            window.type("l" if game.checked(since=0).lost else "xX")
            window.shows(FIRST_WORDS)
            first = cpu_seconds(family(window.process.pid))
            window.until(lambda: AT_WORK not in window.text)
            whole = cpu_seconds(family(window.process.pid))
    return {"first words on screen": first - before, "whole on screen": whole - before}


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("game")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--first-deal", type=int, default=900_001)
    parser.add_argument(
        "--read", type=int, default=0, help="print this many opening notes, with their positions"
    )
    parser.add_argument("--player", choices=PLAYERS, default="both", help="both take turns, by default")
    parser.add_argument("--screen", action="store_true", help="also time the real screen, on Linux")
    arguments = parser.parse_args()
    rules = rules_named(arguments.game)
    times, blames, kinds, told = [], Counter(), Counter(), []
    games = lost_games(rules, arguments.first_deal, PLAYERS[arguments.player])
    for deal, game in islice(games, arguments.games):
        review, seconds = timed_review(game)
        times.append(seconds | (timed_on_screen(deal, game) if arguments.screen else {}))
        found, turn = notes(game, review), review.turning_point
        losing = review.judged.get(turn.losing_step)
        blames[losing.rating if losing else f"no losing move, deal {turn.deal}"] += 1
        kinds.update(note.cause and note.cause.kind for note in found if note.label == "mistake")
        first = key_note(review, found)
        kinds["opens on a cause"] += bool(first and first.cause)
        if first:
            words = first.sentence, first.habit, f"On request: {first.detail}"
            told.append("\n".join([arguments.game, *as_seen(game.positions[first.step]), *words, ""]))
    print(*random.Random(0).sample(told, min(arguments.read, len(told))), sep="\n")
    print(f"{title(rules)}, {len(times)} lost games. The losing move: {dict(blames.most_common())}")
    print(dict(kinds.most_common()))
    for stage in times[0]:
        spent = sorted(each[stage] for each in times)
        slow = spent[int(0.95 * len(spent))]
        print(
            f"{stage}: median {statistics.median(spent):.2f} s, 95% in {slow:.2f} s, most {spent[-1]:.2f} s"
        )


if __name__ == "__main__":
    main()
