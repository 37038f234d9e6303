"""Names the idea of a puzzle. Each check finds its idea in the solution's own steps, or not at all."""

from collections.abc import Iterator
from functools import reduce
from itertools import chain, combinations, islice, pairwise

from ...engine.cards import ACE, KING
from ...engine.moves import DRAW, WASTE
from ...engine.position import Position
from ...engine.rules.base import Rules
from ...engine.stock import within_reach
from ..hints.tactics.base import Plan
from ..lines.obstacles import obstacle
from ..lines.steps import Line, lands_on, moves_of, same_step
from ..results.judgement import Obstacle
from ..results.puzzle import Idea, Knack, Puzzle
from ..results.verdict import Moves, Stop
from .goals import AT_A_GLANCE, line_to
from .hasty import HastyPlayer

_MOST_TRAPS_TRIED = 4


def idea_of(player: HastyPlayer, puzzle: Puzzle, steps: Line, stop: Stop) -> Idea | None:
    """Give the idea that says most about the steps that the player must find, and trains any habit."""
    return next((each for each in _ideas(player, puzzle, steps, stop) if _trains(puzzle, steps, each)), None)


def _ideas(player: HastyPlayer, puzzle: Puzzle, steps: Line, stop: Stop) -> Iterator[Idea]:
    rules, traps = puzzle.rules, _traps(player, puzzle, steps, stop)
    if not steps[-1].turns_up:  # A win's line has steps to spare, so only a proof tells what decides.
        yield from traps
        return
    yield from _take_back(steps)
    for split in _split(rules, steps):  # It may be only the means to a space.
        yield from (*_make_space(steps), split)
    # In draw three nearly any line regroups the stock, so that says less than a space or another trap.
    trap = list(islice(traps, 1))
    yield from (each for each in trap if each.kind != "regrouped")
    yield from chain(_make_space(steps), _regroup(rules, puzzle.position, steps), trap)
    yield from chain(_wrap(steps), _bridge_or_climb(steps), _dig(rules, steps))


def _trains(puzzle: Puzzle, steps: Line, idea: Idea) -> bool:
    """Tell whether an idea exercises a puzzle's habit. If it has none, any idea will do."""
    match puzzle.habit:
        case "too soon":  # The first card in sight must wait, for a turn-up that needs one from the stock.
            return isinstance(idea, Obstacle) and any(each.draws for each in steps)
        case "overlooked":
            return idea.kind in ("split", "take back")
        case "regrouped":
            return idea.kind in ("regrouped", "regroup")
    return puzzle.habit in (None, idea.kind)


def _traps(player: HastyPlayer, puzzle: Puzzle, steps: Line, stop: Stop) -> Iterator[Obstacle]:
    """Give what the first tempting moves along a solution spoil, if they are proved to lose the goal."""
    rules, starts = puzzle.rules, (puzzle.position, *(each.result for each in steps))
    suspects = (
        (found, reduce(rules.after, moves, starts[count]))
        for count, meant in enumerate(steps)
        for moves in _tempting(player, puzzle, starts[count], meant)
        if (found := obstacle(rules, starts[count], moves_of(steps[count:]), moves))
        and _trains(puzzle, steps, found)
    )
    for trap, result in islice(suspects, _MOST_TRAPS_TRIED):
        verdict = line_to(player, puzzle.goal, result, AT_A_GLANCE, stop) if any(result.down) else None
        if (verdict.outcome if verdict else player.outcome(result)) == "unwinnable":
            yield trap


def _tempting(player: HastyPlayer, puzzle: Puzzle, position: Position, meant: Plan) -> Iterator[Moves]:
    """Give the moves that might be made in place of a step. A habit's may lie anywhere in the stock."""
    for each in player.gains(position, further_on=puzzle.habit not in (None, "too soon")):
        if not (each.turns_up and puzzle.goal == "turn up"):
            yield each.moves
    if puzzle.habit == "passed" and meant.draws and meant.before.stock:
        yield *meant.moves[:-1], DRAW


def _take_back(steps: Line) -> Iterator[Knack]:
    for back, later in combinations(steps, 2):
        if back.moves[-1].source.is_foundation and lands_on(later) == back.card and not back.goes_up:
            yield Knack("take back", (back.card, later.card))


def _regroup(rules: Rules, start: Position, steps: Line) -> Iterator[Knack]:
    """Find a stock card that no draws could reach, and the step from the stock that last brought it up."""
    drawn = [each for each in steps if each.moves[-1].source == WASTE]
    for count, step in enumerate(drawn if rules.fan > 1 else ()):
        for taken in () if step.card in within_reach(rules, start) else drawn[:count][::-1]:
            if step.card not in within_reach(rules, taken.before):
                yield Knack("regroup", (taken.card, step.card))


def _wrap(steps: Line) -> Iterator[Knack]:
    for step in steps:
        if (place := lands_on(step)) and {step.card.rank, place.rank} == {ACE, KING}:
            yield Knack("wrap", (step.card, place))


def _make_space(steps: Line) -> Iterator[Knack]:
    for leaving, filling in combinations(steps, 2):
        column = leaving.moves[-1].source
        emptied = column.is_column and all(leaving.before.columns) and not leaving.result.cards(column)
        if emptied and filling.moves[-1].target == column:
            yield Knack("make space", (leaving.card, filling.card))


def _split(rules: Rules, steps: Line) -> Iterator[Knack]:
    """Find a card that leaves the one it was built on for another column, so that that one can go up."""
    for leaving, rising in combinations(steps, 2):
        source = leaving.moves[-1].source
        freed = source.is_column and leaving.result.face_up(source)[-1:] == (rising.card,)
        if freed and lands_on(leaving) and rising.goes_up and rules.builds_on(leaving.card, rising.card):
            yield Knack("split", (leaving.card, rising.card))


def _bridge_or_climb(steps: Line) -> Iterator[Knack]:
    """Name the steps that lead to the last: those of the cards that it lies on, or that go up before it."""
    links = [last := steps[-1]]
    for step in steps[-2::-1]:
        climbs = step.goes_up and step.card.suit == last.card.suit
        if climbs if last.goes_up else step.card == lands_on(links[0]):
            links.insert(0, step)
    if len(links) > 1:
        yield Knack("climb" if last.goes_up else "bridge", tuple(each.card for each in links))


def _dig(rules: Rules, steps: Line) -> Iterator[Knack]:
    """Find the last step that could not have been made without the one before it."""
    for first, second in reversed(list(pairwise(steps))):
        if first.card != second.card and not same_step(rules, first.before, second):
            yield Knack("dig", (first.card, second.card))
