"""Measure puzzles: how hard fresh ones are, how long a player waits, and what becomes of mistakes.

python -m scripts.benchmarks.puzzles levels dnieper [--seconds 30] [--options '{"passes": 3}']
python -m scripts.benchmarks.puzzles waits dnieper [--level 4] [--thinking 10]
python -m scripts.benchmarks.puzzles mistakes dnieper [--games 30]
"""

import argparse
import json
import random
import statistics
import tempfile
import time
from collections import Counter, defaultdict
from contextlib import closing
from functools import reduce
from itertools import count, islice
from pathlib import Path

from dnieper_tui.engine.catalogue import rules_for, title
from dnieper_tui.engine.game import Game
from dnieper_tui.engine.moves import DRAW
from dnieper_tui.play.library import Library
from dnieper_tui.play.puzzles.stored import mistakes_in
from dnieper_tui.play.reviews.queue import ReviewQueue
from dnieper_tui.play.table.puzzle_table import PuzzleTable
from dnieper_tui.solver.puzzles.build import from_stored, is_worth_asking
from dnieper_tui.solver.puzzles.fresh import puzzles_of_deal
from dnieper_tui.solver.puzzles.goals import progress
from dnieper_tui.solver.puzzles.hasty import HastyPlayer
from dnieper_tui.solver.results.puzzle import LEVELS, Progress
from dnieper_tui.solver.review.stages import review_game
from tests.support.players import careless_game

from .review import PLAYERS, lost_games

FIRST_DEAL, TRIES, EASY_ONES = 700_001, 20, 10


def careless_solves(puzzle, rng):
    start = reduce(puzzle.rules.play, puzzle.moves, puzzle.rules.deal(puzzle.deal))
    end = careless_game(Game(puzzle.rules, (start,)), rng).position
    return end.won if puzzle.goal == "win" else end.down != start.down


def hasty_loss(puzzle, player, rng):
    """Give the progress after the first of the hasty player's plays that is proved to lose the goal."""
    moves, last = (), Progress("winnable", sound_moves=0, line=puzzle.solution)
    for play in islice(player.steps(puzzle.position, rng), 20):
        if (play.turns_up and puzzle.goal == "turn up") or last.finishes:
            break
        moves += play.moves
        if (last := progress(puzzle, moves, last)).outcome == "unwinnable":
            return last
    return None


def levels(rules, arguments):
    found, deals, end = defaultdict(list), count(FIRST_DEAL), time.process_time() + arguments.seconds
    while time.process_time() < end:
        wanted = [level for level in LEVELS if level > 2 or len(found[level]) < EASY_ONES]
        for puzzle in puzzles_of_deal(rules, next(deals), wanted):
            found[puzzle.level].append(puzzle)
    rng, losses = random.Random("fresh tries"), []
    print("Level, puzzles, wins, card moves (least, median), hasty solves (mean, worst), careless solves")
    for level, puzzles in sorted(found.items()):
        if not (sample := puzzles[: arguments.most]):
            continue
        player = HastyPlayer(rules)
        hasty = [sum(player.solves(p.goal, p.position, rng) for _ in range(TRIES)) / TRIES for p in sample]
        careless = statistics.mean(careless_solves(each, rng) for each in sample for _ in range(3))
        moves = [sum(move != DRAW for move in each.solution) for each in puzzles]
        print(
            f"{level}  {len(puzzles):3} {sum(each.goal == 'win' for each in puzzles):3}",
            f"  {min(moves)}, {statistics.median(moves):.0f}",
            f"  {statistics.mean(hasty):.0%}, {max(hasty):.0%}   {careless:.0%}  ",
            dict(Counter(each.idea and each.idea.kind for each in puzzles).most_common()),
        )
        losses += [hasty_loss(each, player, rng) for each in sample if level > 2]
    told = [each for each in losses if each]
    print(f"Of {len(told)} goals proved lost, {sum(bool(each.obstacle) for each in told)} name an obstacle.")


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
            is_asked = is_worth_asking(puzzle)
            seconds.append(time.process_time() - start)
            fates[(from_stored(puzzle).goal or "choice") if is_asked else "not asked"] += 1
    print(dict(fates) or "These games have no mistake.")
    if seconds:
        print(f"Sifting one takes {statistics.median(seconds):.2f} s, at most {max(seconds):.2f} s.")


if __name__ == "__main__":
    measures = {each.__name__: each for each in (levels, waits, mistakes)}
    parser = argparse.ArgumentParser()
    parser.add_argument("measure", choices=measures)
    parser.add_argument("game")
    parser.add_argument("--options", type=json.loads, default={})
    parser.add_argument("--seconds", type=float, default=30, help="of CPU time, to look for puzzles")
    parser.add_argument("--most", type=int, default=15, help="puzzles of a level for the players to try")
    parser.add_argument("--level", type=int, default=4)
    parser.add_argument("--thinking", type=float, default=10, help="CPU seconds that each puzzle is on show")
    parser.add_argument("--games", type=int, default=30)
    given = parser.parse_args()
    print(title(chosen := rules_for(given.game, **given.options)))
    measures[given.measure](chosen, given)
