"""Review a careless simulated player's losses, and print how many mistakes get a cause, and how soon.

PYTHONPATH=../compiled python -P -m scripts.benchmarks.review dnieper --games 200 [--read 30]
"""

import argparse
import random
import statistics
import time
from collections import Counter
from itertools import count, islice

from dnieper_tui.engine.catalogue import rules_for, title
from dnieper_tui.engine.game import Game
from dnieper_tui.solver.results.review import Review
from dnieper_tui.solver.review.careless import careless_game
from dnieper_tui.solver.review.notes import notes
from dnieper_tui.solver.review.stages import review_further


def lost_games(rules, first_deal):
    for deal in count(first_deal):
        game = careless_game(Game.replayed(rules, rules.deal(deal)), random.Random(deal))
        if not game.won:
            yield deal, game


def timed_study(game):
    """The lesson, and the CPU seconds until the losing move, its blame and all of it were known."""
    lesson, start, seconds = Review(), time.process_time(), {}
    while not lesson.done:
        stage, lesson = lesson.stage, review_further(game, lesson)
        seconds[stage] = time.process_time() - start
    return lesson, {
        "losing move": seconds["losing move"],
        "blame": seconds["blame"],
        "whole": max(seconds.values()),
    }


def share(part, whole):
    return f"{part} of {whole}" + (f" ({part / whole:.0%})" if whole else "")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("game")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--first-deal", type=int, default=900_001)
    parser.add_argument("--read", type=int, default=0, help="print this many of the mistakes")
    arguments = parser.parse_args()
    rules = rules_for(arguments.game)
    times, blames, losing, every, told, hung = [], Counter(), Counter(), Counter(), [], 0
    for deal, game in islice(lost_games(rules, arguments.first_deal), arguments.games):
        lesson, seconds = timed_study(game)
        review = lesson.turning_point
        times.append(seconds)
        blames[review.blame if review.losing_step is not None else f"no losing move, deal {review.deal}"] += 1
        hung += lesson.hung_on is not None
        for moment in lesson.moments:
            if moment.mistake:
                kind = moment.mistake.cause and moment.mistake.cause.kind
                every[kind] += 1
                losing[kind] += moment.step == review.losing_step
        told += [
            f"Deal {deal}. {' '.join(note.sentences)}"
            for note in notes(game, lesson)
            if note.label == "mistake"
        ]
    print(*random.Random(0).sample(told, min(arguments.read, len(told))), sep="\n")
    print(f"{title(rules)}, {len(times)} lost games: {dict(blames.most_common())}")
    print("Losing mistakes with a cause:", share(losing.total() - losing[None], blames["mistake"]))
    print(
        "All mistakes with a cause:",
        share(every.total() - every[None], every.total()),
        dict(every.most_common()),
    )
    print("Bad luck with its card:", share(hung, blames["bad luck"]))
    for stage in times[0]:
        spent = sorted(each[stage] for each in times)
        slow = spent[int(0.95 * len(spent))]
        print(
            f"{stage}: median {statistics.median(spent):.2f} s, 95% in {slow:.2f} s, most {spent[-1]:.2f} s"
        )


if __name__ == "__main__":
    main()
