"""Measure puzzles: how hard fresh ones are, how long a player waits, and what becomes of mistakes.

python -m scripts.benchmarks.puzzles levels dnieper [--seconds 4] [--options '{"passes": 3}']
python -m scripts.benchmarks.puzzles habits dnieper [--seconds 4]
python -m scripts.benchmarks.puzzles waits dnieper [--level 4] [--thinking 10]
python -m scripts.benchmarks.puzzles mistakes dnieper [--games 30]
"""

import argparse
import json
import random
import statistics
import tempfile
import time
from collections import Counter
from contextlib import closing
from itertools import count, islice
from pathlib import Path

from dnieper_tui.engine.catalogue import rules_for, title
from dnieper_tui.play.library import Library
from dnieper_tui.play.reviews.queue import ReviewQueue
from dnieper_tui.play.saving_puzzles import mistakes_in
from dnieper_tui.play.table.puzzle_table import PuzzleTable
from dnieper_tui.solver.puzzles.build import from_stored, makes_a_puzzle
from dnieper_tui.solver.puzzles.fresh import puzzles_of_deal
from dnieper_tui.solver.puzzles.goals import progress
from dnieper_tui.solver.puzzles.hasty import HastyPlayer
from dnieper_tui.solver.results.judgement import HABITS
from dnieper_tui.solver.results.puzzle import LEVELS, Progress, rules_to_train
from dnieper_tui.solver.review.stages import review_game

from .review import PLAYERS, lost_games

FIRST_DEAL, TRIES = 700_001, 10


def hasty_loss(puzzle, player, rng):
    """Give the progress after the first of the hasty player's steps that is proved to lose the goal."""
    moves, last = (), Progress("winnable", sound_moves=0, line=puzzle.solution)
    for step in islice(player.steps(puzzle.position, rng), 20):
        if (step.turns_up and puzzle.goal == "turn up") or last.finishes:
            break
        moves += step.moves
        if (last := progress(puzzle, moves, last)).outcome == "unwinnable":
            return last
    return None


def search(rules, wanted, habit, seconds):
    """Give the puzzles that a search finds in some CPU seconds, and the seconds that each took."""
    found, deals, start = [], count(FIRST_DEAL), time.process_time()
    while (spent := time.process_time() - start) < seconds or not found:
        found += puzzles_of_deal(rules, next(deals), wanted, habit)
    return found, spent / len(found)


def levels(rules, arguments):
    rng, losses, player = random.Random("fresh tries"), [], HastyPlayer(rules)
    for level in LEVELS:
        found, seconds = search(rules, {level}, None, arguments.seconds)
        sample = found[: arguments.most]
        hasty = statistics.mean(player.solves(p.goal, p.position, rng) for p in sample for _ in range(TRIES))
        ideas = Counter(each.idea and each.idea.kind for each in found)
        print(f"Level {level}: {seconds:.2f} s each, hasty solves {hasty:.0%}, {dict(ideas.most_common())}")
        losses += [hasty_loss(each, player, rng) for each in sample if level > 2]
    told = [each for each in losses if each]
    print(f"Of {len(told)} goals proved lost, {sum(bool(each.obstacle) for each in told)} name an obstacle.")


def habits(rules, arguments):
    for habit in HABITS:
        found, seconds = search(rules_to_train(habit, rules), LEVELS, habit, arguments.seconds)
        by_level = sorted(Counter(each.level for each in found).items())
        print(f"{habit}: {seconds:.2f} s each, levels {by_level}")


def waits(rules, arguments):
    """Sit twice, skipping each puzzle after some thought. Print each wait, and the level that came."""
    with tempfile.TemporaryDirectory() as home, closing(Library(Path(home))) as library:
        library.change_settings(puzzle_points={rules.id: 4 * (arguments.level - 1)})
        for _ in range(2):
            table, seen = PuzzleTable(library, ReviewQueue(library), rules), []
            while not table.is_over:
                start = time.process_time()
                while table.waiting:
                    table.take_answer(table.job, table.job.run())
                seen.append(f"{time.process_time() - start:.2f} s (level {table.attempt.puzzle.level})")
                end = time.process_time() + arguments.thinking
                while time.process_time() < end and (job := table.job):
                    table.take_answer(job, job.run())
                table.do("next_deal")
            print(", ".join(seen))


def mistakes(rules, arguments):
    fates, seconds = Counter(), []
    for _, game in islice(lost_games(rules, FIRST_DEAL, PLAYERS["both"]), arguments.games):
        for puzzle, _ in mistakes_in(game, review_game(game)):
            start = time.process_time()
            is_asked = makes_a_puzzle(puzzle)
            seconds.append(time.process_time() - start)
            fates[(from_stored(puzzle).goal or "choice") if is_asked else "not asked"] += 1
    print(dict(fates) or "These games have no mistake.")
    if seconds:
        print(f"Sifting one takes {statistics.median(seconds):.2f} s, at most {max(seconds):.2f} s.")


if __name__ == "__main__":
    measures = {each.__name__: each for each in (levels, habits, waits, mistakes)}
    parser = argparse.ArgumentParser()
    parser.add_argument("measure", choices=measures)
    parser.add_argument("game")
    parser.add_argument("--options", type=json.loads, default={})
    parser.add_argument("--seconds", type=float, default=4, help="of CPU time, for each level or habit")
    parser.add_argument("--most", type=int, default=10, help="puzzles of a level for the player to try")
    parser.add_argument("--level", type=int, default=4)
    parser.add_argument("--thinking", type=float, default=10, help="CPU seconds that each puzzle is on show")
    parser.add_argument("--games", type=int, default=30)
    given = parser.parse_args()
    print(title(chosen := rules_for(given.game, **given.options)))
    measures[given.measure](chosen, given)
