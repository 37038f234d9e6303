"""Makes a stored position into a puzzle with a goal where it can, or else into a choice of moves."""

from dataclasses import replace
from functools import reduce

from ..budget import INSTALLED, SMALL, Budget
from ..families import family_of
from ..lines.decisions import shows_a_card
from ..results.puzzle import LEVELS, Puzzle, goal_in
from ..results.verdict import Stop, never
from .choices import is_a_choice
from .goals import AT_LENGTH, is_ending, way_to
from .hasty import HastyPlayer
from .setting import graded


def posed(stored: Puzzle, stop: Stop = never) -> Puzzle:
    """Give a stored puzzle its goal, level and idea. One that can have no goal is given back as a choice.

    A mistake can have a goal that was within reach before it, and is proved to be out of reach after it.

    >>> from random import Random
    >>> from dnieper_tui.engine.catalogue import GAMES
    >>> from dnieper_tui.solver.puzzles.fresh import fresh_puzzle
    >>> fresh = fresh_puzzle(GAMES["dnieper"], level=1, rng=Random(1))
    >>> posed(Puzzle(fresh.rules, fresh.position, fresh.solution)).level
    1
    """
    rules, start = stored.rules, stored.position
    family = family_of(rules, SMALL)
    # A solution that anyone would find is dull in a fresh puzzle, but not where the player missed it.
    scale = replace(family.puzzle_scale, fewest=0, most_if_easy=family.puzzle_scale.most)
    family = replace(family, puzzle_scale=scale)
    player = HastyPlayer(family)
    if not stored.played:
        draft = replace(stored, goal=goal_in(start))
        return graded(family, player, draft, LEVELS, stop) or draft
    goal, after = goal_in(start), reduce(rules.after, stored.played, start)
    if goal == "turn up" and shows_a_card(rules, start, stored.played[0]):
        return stored  # What came of it hangs on a card that had not been seen.
    if goal == "win" and not is_ending(rules, start):
        return stored
    way = way_to(family, goal, start, AT_LENGTH, stop).moves
    if way and way_to(family, goal, after, AT_LENGTH, stop).outcome == "unwinnable":
        return graded(family, player, replace(stored, goal=goal, solution=way), LEVELS, stop) or stored
    return stored


def is_worth_asking(mistake: Puzzle, stop: Stop = never, budget: Budget = INSTALLED) -> bool:
    """Tell whether a mistake makes a puzzle: one with a goal, or a choice in which most moves are wrong."""
    return bool(posed(mistake, stop).goal) or is_a_choice(family_of(mistake.rules, budget), mistake, stop)
