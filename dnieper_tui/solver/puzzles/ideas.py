"""Names the idea of a puzzle. Each check finds its idea in the solution's own moves, or not at all."""

from collections.abc import Sequence
from itertools import combinations, pairwise

from ...engine.cards import ACE, KING
from ...engine.moves import WASTE
from ...engine.position import Position
from ...engine.rules.base import Rules
from ...engine.stock import within_reach
from ..families import Family
from ..hints.tactics.base import Plan
from ..lines.obstacles import obstacle
from ..lines.steps import fills_space, lands_on, moves_of, same_step
from ..results.judgement import Obstacle
from ..results.puzzle import Goal, Idea, Knack
from ..results.verdict import Stop
from .goals import AT_A_GLANCE, way_to
from .hasty import HastyPlayer

_PLAYS_WITH_TRAPS, _MOST_TRAPS_TRIED = 4, 4
_PLAYS_THAT_OPEN_A_WIN = 8

Plays = Sequence[Plan]


def idea_of(
    family: Family, player: HastyPlayer, goal: Goal, start: Position, plays: Plays, stop: Stop
) -> Idea | None:
    """Give the rarest idea that a solution bears out. `plays` are those that the player must find."""
    rules = family.rules
    # These are moves that nobody makes in haste, so they are the point of any short solution that has one.
    if knack := _take_back(plays) or (_split(rules, plays) if goal == "turn up" else None):
        return knack
    trap = _trap(family, player, goal, start, plays, stop)
    # In draw three most traps regroup the stock, and say less than a solution that does so on purpose.
    if trap and trap.kind != "regrouped":
        return trap
    if goal == "win":  # Further on in a long win, nearly every idea turns up somewhere.
        plays = plays[:_PLAYS_THAT_OPEN_A_WIN]
    return (
        _regroup(rules, start, plays)
        or trap
        or _cross(plays)
        or _make_space(plays)
        or _wrap(plays)
        or _split(rules, plays)
        or _park(plays)
        or _chain(plays)
        or _dig(family, plays)
    )


def _trap(
    family: Family, player: HastyPlayer, goal: Goal, position: Position, plays: Plays, stop: Stop
) -> Obstacle | None:
    """Find a move in plain sight, early in the solution, that is proved to lose the goal, and why it does."""
    tried = 0
    for count, meant in enumerate(plays[:_PLAYS_WITH_TRAPS]):
        way = moves_of(plays[count:])
        for tempting in player.gains(position):
            if tempting.turns_up and goal == "turn up":
                continue
            if found := obstacle(family.rules, position, way, tempting.moves):
                if way_to(family, goal, tempting.result, AT_A_GLANCE, stop).outcome == "unwinnable":
                    return found
                if (tried := tried + 1) == _MOST_TRAPS_TRIED:
                    return None
        position = meant.result
    return None


def _take_back(plays: Plays) -> Knack | None:
    for back, later in combinations(plays, 2):
        if back.moves[-1].source.is_foundation and lands_on(later) == back.card and not back.goes_up:
            return Knack("take back", (back.card, later.card))
    return None


def _regroup(rules: Rules, start: Position, plays: Plays) -> Knack | None:
    """Find a stock card that no draws could reach, and the play from the stock that last brought it up."""
    drawn = [each for each in plays if each.moves[-1].source == WASTE]
    for count, play in enumerate(drawn if rules.fan > 1 else ()):
        if play.card not in within_reach(rules, start):
            before = (
                each for each in drawn[:count][::-1] if play.card not in within_reach(rules, each.before)
            )
            if taken := next(before, None):
                return Knack("regroup", (taken.card, play.card))
    return None


def _cross(plays: Plays) -> Knack | None:
    crossing = (each for each in plays if each.moves[-1].source.is_foundation and each.goes_up)
    return next((Knack("cross", (each.card,)) for each in crossing), None)


def _wrap(plays: Plays) -> Knack | None:
    for play in plays:
        if (place := lands_on(play)) and {play.card.rank, place.rank} == {ACE, KING}:
            return Knack("wrap", (play.card, place))
    return None


def _make_space(plays: Plays) -> Knack | None:
    for leaving, filling in combinations(plays, 2):
        column = leaving.moves[-1].source
        emptied = column.is_column and all(leaving.before.columns) and not leaving.result.cards(column)
        if emptied and filling.moves[-1].target == column:
            return Knack("make space", (leaving.card, filling.card))
    return None


def _split(rules: Rules, plays: Plays) -> Knack | None:
    """Find a card that leaves the one it was built on for another column, so that that one can go up."""
    for leaving, rising in combinations(plays, 2):
        source = leaving.moves[-1].source
        freed = source.is_column and leaving.result.face_up(source)[-1:] == (rising.card,)
        if freed and lands_on(leaving) and rising.goes_up and rules.builds_on(leaving.card, rising.card):
            return Knack("split", (leaving.card, rising.card))
    return None


def _park(plays: Plays) -> Knack | None:
    for play in plays:
        source = play.moves[-1].source
        if fills_space(play) and source.is_column and not play.turns_up and play.result.cards(source):
            return Knack("park", (play.card, play.result.cards(source)[-1]))
    return None


def _chain(plays: Plays) -> Knack | None:
    """Name the plays that lead to the last: those of the cards that it lies on, or that go up before it."""
    last = plays[-1]
    links = [last]
    for play in plays[-2::-1]:
        if last.goes_up:
            leads = play.goes_up and play.card.suit == last.card.suit
        else:
            leads = play.card == lands_on(links[0])
        if leads:
            links.insert(0, play)
    cards = tuple(each.card for each in links)
    return Knack("climb" if last.goes_up else "bridge", cards) if len(cards) > 1 else None


def _dig(family: Family, plays: Plays) -> Knack | None:
    """Find the last play that could not have been made without the one before it."""
    for first, second in reversed(list(pairwise(plays))):
        if first.card != second.card and not same_step(family.rules, first.before, second):
            return Knack("dig", (first.card, second.card))
    return None
