"""The two goals: the search for a way to each, and when a win is only routine."""

from functools import reduce
from itertools import accumulate

from ...engine.automatic import finish
from ...engine.cards import DECK
from ...engine.position import Position
from ...engine.rules.base import Rules
from ...engine.view import all_seen
from ..families import Family
from ..lines.reach import line_to_turn_up
from ..results.puzzle import Goal
from ..results.verdict import Moves, Stop, Verdict, never

# How many positions a search for a turn-up may look at. One for a win tries so many moves for each.
AT_A_GLANCE, AT_LENGTH = 400, 6_000
_NODES_A_POSITION = 25
_NODES_FOR_ROUTINE = 3_000
_MOST_CARDS_IN_AN_ENDING = 60


def is_ending(rules: Rules, position: Position) -> bool:
    """Tell whether so few cards are left that a win may be short enough for a puzzle."""
    return rules.decks * len(DECK) - position.home <= _MOST_CARDS_IN_AN_ENDING


def way_to(family: Family, goal: Goal, known: Position, effort: int, stop: Stop) -> Verdict:
    """Look for a line that reaches a goal. "unwinnable" is a proof that there is none."""
    if any(known.down):
        verdict = line_to_turn_up(family.tactics.guide, known, effort, stop)
        if goal == "turn up" or verdict.outcome == "unwinnable":
            return verdict
        # The last turn-up is often all that a win needs, and then this line is the plainest.
        if rest := finishing(family, reduce(family.rules.after, verdict.moves, known)):
            return Verdict("winnable", verdict.moves + rest)
    return family.prover.solve(known, effort * _NODES_A_POSITION, stop)


def finishing(family: Family, position: Position) -> Moves:
    """Give the rest of a win once it is only routine. Those moves are made for the player.

    It is routine if the cards can simply go up, or if there is no stock and half of the columns are empty.
    """
    if moves := finish(family.rules, position, redeal=True):
        return tuple(moves)
    roomy = 2 * position.columns.count(()) >= len(position.columns)
    if roomy and all_seen(position) and not (position.stock or position.waste):
        return family.prover.solve(position, _NODES_FOR_ROUTINE, never).moves
    return ()


def before_the_finish(family: Family, start: Position, win: Moves) -> Moves:
    """Give the moves of a win that the player must find, after which the rest is routine."""
    positions = accumulate(win, family.rules.after, initial=start)
    return next(win[:count] for count, each in enumerate(positions) if each.won or finishing(family, each))
