"""Names the idea of a puzzle. Each check finds its idea in the solution's own steps, or not at all."""

from collections.abc import Iterator
from functools import reduce
from itertools import combinations, islice, pairwise

from ...engine.cards import ACE, KING
from ...engine.moves import DRAW, WASTE
from ...engine.position import Position
from ...engine.rules.base import Rules
from ...engine.stock import within_reach
from ..hints.tactics.base import Plan
from ..lines.obstacles import obstacle
from ..lines.steps import Line, fills_space, lands_on, moves_of, same_step
from ..results.judgement import Obstacle
from ..results.puzzle import Idea, Knack, Puzzle
from ..results.verdict import Moves, Stop
from .goals import AT_A_GLANCE, line_to
from .hasty import HastyPlayer

_MOST_TRAPS_TRIED = 4


def idea_of(player: HastyPlayer, puzzle: Puzzle, steps: Line, stop: Stop) -> Idea | None:
    """Give the idea that says most about the steps that the player must find, and trains any habit."""
    rules = puzzle.rules
    if not steps[-1].turns_up:  # A win's line has steps to spare, so only a proof tells what decides.
        return _trap(player, puzzle, steps, stop)
    # Nobody sees these in haste. A space comes before the moves that it took to make it.
    rare = (_take_back(steps), _split(rules, steps) and _make_space(steps), _split(rules, steps))
    if knack := next((each for each in rare if each and trains(puzzle, steps, each)), None):
        return knack
    trap = _trap(player, puzzle, steps, stop)
    # In draw three nearly any line regroups the stock, so that says least.
    first = trap if trap and trap.kind != "regrouped" else None
    ideas = (first, _cross(steps), _make_space(steps), _regroup(rules, puzzle.position, steps), trap)
    plain = (_wrap(steps), _park(steps), _chain(steps), _dig(rules, steps))
    return next((each for each in (*ideas, *plain) if each and trains(puzzle, steps, each)), None)


def trains(puzzle: Puzzle, steps: Line, idea: Idea) -> bool:
    """Tell whether an idea exercises a puzzle's habit. If it has none, any idea will do."""
    match puzzle.habit:
        case "too soon":  # The first card in sight must wait, for a turn-up that needs one from the stock.
            return isinstance(idea, Obstacle) and any(each.draws for each in steps)
        case "overlooked":
            return idea.kind in ("split", "take back")
        case "regrouped":
            return idea.kind in ("regrouped", "regroup")
    return puzzle.habit in (None, idea.kind)


def _trap(player: HastyPlayer, puzzle: Puzzle, steps: Line, stop: Stop) -> Obstacle | None:
    """Find the first tempting move that is proved to lose the goal, and why it does."""

    def suspects(position: Position) -> Iterator[tuple[Obstacle, Position]]:
        for count, meant in enumerate(steps):
            for moves in _tempting(player, puzzle, position, meant):
                found = obstacle(puzzle.rules, position, moves_of(steps[count:]), moves)
                if found and trains(puzzle, steps, found):
                    yield found, reduce(puzzle.rules.after, moves, position)
            position = meant.result

    for found, result in islice(suspects(puzzle.position), _MOST_TRAPS_TRIED):
        if line_to(player, puzzle.goal, result, AT_A_GLANCE, stop).outcome == "unwinnable":
            return found
    return None


def _tempting(player: HastyPlayer, puzzle: Puzzle, position: Position, meant: Plan) -> Iterator[Moves]:
    """Give the moves that might be made in place of a step. A habit's may lie anywhere in the stock."""
    for each in player.gains(position, further_on=puzzle.habit not in (None, "too soon")):
        if not (each.turns_up and puzzle.goal == "turn up"):
            yield each.moves
    if puzzle.habit == "passed" and meant.moves[-1].source == WASTE and meant.before.stock:
        yield *meant.moves[:-1], DRAW


def _take_back(steps: Line) -> Knack | None:
    for back, later in combinations(steps, 2):
        if back.moves[-1].source.is_foundation and lands_on(later) == back.card and not back.goes_up:
            return Knack("take back", (back.card, later.card))
    return None


def _regroup(rules: Rules, start: Position, steps: Line) -> Knack | None:
    """Find a stock card that no draws could reach, and the step from the stock that last brought it up."""
    drawn = [each for each in steps if each.moves[-1].source == WASTE]
    for count, step in enumerate(drawn if rules.fan > 1 else ()):
        if step.card not in within_reach(rules, start):
            before = (
                each for each in drawn[:count][::-1] if step.card not in within_reach(rules, each.before)
            )
            if taken := next(before, None):
                return Knack("regroup", (taken.card, step.card))
    return None


def _cross(steps: Line) -> Knack | None:
    crossing = (each for each in steps if each.moves[-1].source.is_foundation and each.goes_up)
    return next((Knack("cross", (each.card,)) for each in crossing), None)


def _wrap(steps: Line) -> Knack | None:
    for step in steps:
        if (place := lands_on(step)) and {step.card.rank, place.rank} == {ACE, KING}:
            return Knack("wrap", (step.card, place))
    return None


def _make_space(steps: Line) -> Knack | None:
    for leaving, filling in combinations(steps, 2):
        column = leaving.moves[-1].source
        emptied = column.is_column and all(leaving.before.columns) and not leaving.result.cards(column)
        if emptied and filling.moves[-1].target == column:
            return Knack("make space", (leaving.card, filling.card))
    return None


def _split(rules: Rules, steps: Line) -> Knack | None:
    """Find a card that leaves the one it was built on for another column, so that that one can go up."""
    for leaving, rising in combinations(steps, 2):
        source = leaving.moves[-1].source
        freed = source.is_column and leaving.result.face_up(source)[-1:] == (rising.card,)
        if freed and lands_on(leaving) and rising.goes_up and rules.builds_on(leaving.card, rising.card):
            return Knack("split", (leaving.card, rising.card))
    return None


def _park(steps: Line) -> Knack | None:
    for step in steps:
        source = step.moves[-1].source
        if fills_space(step) and source.is_column and not step.turns_up and step.result.cards(source):
            return Knack("park", (step.card, step.result.cards(source)[-1]))
    return None


def _chain(steps: Line) -> Knack | None:
    """Name the steps that lead to the last: those of the cards that it lies on, or that go up before it."""
    last = steps[-1]
    links = [last]
    for step in steps[-2::-1]:
        if last.goes_up:
            leads = step.goes_up and step.card.suit == last.card.suit
        else:
            leads = step.card == lands_on(links[0])
        if leads:
            links.insert(0, step)
    cards = tuple(each.card for each in links)
    return Knack("climb" if last.goes_up else "bridge", cards) if len(cards) > 1 else None


def _dig(rules: Rules, steps: Line) -> Knack | None:
    """Find the last step that could not have been made without the one before it."""
    for first, second in reversed(list(pairwise(steps))):
        if first.card != second.card and not same_step(rules, first.before, second):
            return Knack("dig", (first.card, second.card))
    return None
