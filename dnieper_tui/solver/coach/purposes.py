"""Gives a plan in Klondike its reason, from the line that the plan is the start of.

The rest of the line is tried without the plan. What can then no longer be done is what the plan is for.
"""

from dataclasses import replace

from ...engine.cards import KING, UNSEEN, Card, card
from ...engine.moves import DRAW, WASTE
from ...engine.position import Position
from ...engine.stock import within_reach
from ..hints.tactics.base import Plan
from ..hints.tactics.klondike import KlondikeTactics
from ..lines.steps import Line, lands_on, same_step, steps_of
from ..results.hint import Hint
from ..results.verdict import Moves

# Steps that cannot be made, each with the position where it was tried.
_Blocked = list[tuple[Plan, Position]]


def with_purpose(tactics: KlondikeTactics, start: Position, hint: Hint, moves: Moves) -> Hint:
    """Return a hint with what its line goes on to do because of it, if anything."""
    own = steps_of(tactics.rules, start, hint.moves)
    onward = _without(steps_of(tactics.rules, start, moves), own)
    enabled, end = _blocked(tactics, start, onward)
    if enabled and (aim := _aim(onward, enabled)):
        step, without = enabled[0]
        purpose = _enables(tactics, start, own, step, without)
        return replace(hint, purpose=purpose, aim="" if step is onward[-1] else aim)
    if enabled and not _can_wait(tactics, enabled[0][0]):
        return replace(hint, purpose=_enables(tactics, start, own, *enabled[0]))
    last = own[-1]
    if last.moves[-1].source != WASTE:
        return hint
    if not last.goes_up and (waiting := _waiting_for(tactics, last.card, end)):
        return replace(hint, purpose=_gives_a_place(tactics, start, waiting))
    if _can_wait(tactics, last) and (passing := _on_the_way(tactics, hint, last.result, onward)):
        return passing
    if len(own) == 1 and not same_step(tactics.rules, end, last):
        return replace(hint, purpose="it may not be playable later")
    if DRAW in hint.moves and tactics.is_spare(last):
        return _fetching(tactics, start, hint, last)
    return hint


def _aim(line: Line, blocked: _Blocked) -> str:
    """Name the turn-up that a line ends in, if it is among the steps that are blocked."""
    return f"to get under the {line[-1].card}" if line[-1].turns_up and blocked[-1][0] is line[-1] else ""


def _on_the_way(tactics: KlondikeTactics, hint: Hint, position: Position, onward: Line) -> Hint | None:
    """Give a hint the reason that its line needs a card from further on in the stock, if it does."""
    for place, step in enumerate(onward):
        if step.card in position.stock:
            blocked, _ = _blocked(tactics, position, onward[:place] + onward[place + 1 :])
            if not all(_can_wait(tactics, each) for each in (step, *(each for each, _ in blocked))):
                aim = _aim(onward, blocked) if blocked else ""
                return replace(hint, purpose=f"it lies on the way to the {step.card}", aim=aim)
    return None


def _fetching(tactics: KlondikeTactics, start: Position, hint: Hint, fetch: Plan) -> Hint:
    """Give a hint that draws to a card which no column needs the reason of what else comes of that."""
    rules, after = tactics.rules, fetch.result
    were_up, are_up = within_reach(rules, start), within_reach(rules, after)
    brought_up = [each for each in are_up if each not in were_up]
    if playable := next((each for each in brought_up if each in rules.wanted(after)), None):
        return replace(hint, purpose=f"brings the {playable} within reach")
    at_hand = {*are_up, *(cards[-1] for cards in after.columns if cards)}
    if fetch.card.rank < KING and (above := card(fetch.card.rank + 1, fetch.card.suit)) in at_hand:
        regroups = "and regroups the stock" if brought_up else ""
        return replace(hint, purpose=f"lets the {above} go up", aim=regroups)
    return replace(hint, purpose="brings other stock cards within reach") if brought_up else hint


def _gives_a_place(tactics: KlondikeTactics, start: Position, waiting: Card) -> str:
    if _has_a_place(tactics, start, waiting):
        return f"gives the {waiting} another place for later"
    return f"gives the {waiting} a place for later"


def _has_a_place(tactics: KlondikeTactics, position: Position, child: Card) -> bool:
    tops = (cards[-1] for cards in position.columns if cards)
    return any(tactics.rules.builds_on(child, top) for top in tops)


def _can_wait(tactics: KlondikeTactics, step: Plan) -> bool:
    """Return whether a line's step only sends up a card that hints leave alone until it is wanted."""
    move, options = step.moves[-1], tactics.rules.options
    if move.source == WASTE:
        return options.draw == 1 and not options.passes and tactics.is_spare(step)
    return step.goes_up and not tactics.gains(step.before, move)


def _waiting_for(tactics: KlondikeTactics, parent: Card, position: Position) -> Card | None:
    """Return a card that lies on face-down ones and could be built on `parent`, if there is one."""
    bases = (each for each in position.depths if each != UNSEEN)
    return next((each for each in bases if tactics.rules.builds_on(each, parent)), None)


def _without(line: Line, made: Line) -> Line:
    """Return the steps of a line that are left once some have been made, in whatever order."""
    left = list(line)
    for step in made:
        alike = [each for each in left if (each.card, each.goes_up) == (step.card, step.goes_up)]
        if alike:
            left.remove(alike[0])
    return tuple(left)


def _blocked(tactics: KlondikeTactics, position: Position, line: Line) -> tuple[_Blocked, Position]:
    """Try a line from another position. Return the steps that cannot be made, and the last position."""
    blocked = []
    for step in line:
        if again := same_step(tactics.rules, position, step):
            position = again.result
        else:
            blocked.append((step, position))
    return blocked, position


def _enables(tactics: KlondikeTactics, start: Position, own: Line, step: Plan, without: Position) -> str:
    """Say how a plan's `own` steps allow a later step, which cannot be made in the position `without`."""
    later, source = step.card, step.moves[-1].source
    if later.rank == KING and not step.goes_up and all(without.columns):
        return f"makes room for the {later}"
    if source == WASTE and later not in within_reach(tactics.rules, without):
        if later in within_reach(tactics.rules, own[-1].result):
            return f"brings the {later} within reach"
        return f"helps to bring the {later} within reach"
    parents = (each.card for each in own if not each.goes_up and not step.goes_up)
    is_placed = any(tactics.rules.builds_on(later, each) for each in parents)
    if is_placed and _has_a_place(tactics, start, later):
        return f"makes a second place for the {later}"
    if step.turns_up:
        return f"lets the {later} move off a hidden card"
    if is_placed:
        return f"makes a place for the {later}"
    return f"lets the {later} go up" if step.goes_up else f"lets the {later} go onto the {lands_on(step)}"
