"""Lists the causes of a move, and names the needless risks that it ran. Each check looks for one risk."""

from collections.abc import Iterator
from dataclasses import replace

from ...engine.cards import DECK, KING, UNSEEN, Card
from ...engine.moves import DRAW, FOUNDATIONS, WASTE, Move
from ..lines.reach import coming_up
from ..lines.steps import lands_on, moves_of, steps_of
from ..results.judgement import Cause, Harm
from .comparison import Comparison
from .spoiled import MOST_REDEALS, aimed, foreseeable, makes_up_for_it, spoiled_lines, stopped, waiting_for

_LONGEST_TO_A_TURN_UP = 6  # in steps


def causes(case: Comparison) -> Iterator[Cause]:
    """Give all that is known to be wrong with a move: spoiled lines, then risks, and then last resorts."""
    far_off = []
    for found in spoiled_lines(case):
        if found.is_proved:
            yield found
        else:
            far_off.append(found)
    yield from _risks(case)
    yield from far_off
    if case.moved and (left_out := _rival_left_out(case)):
        yield left_out


def _risks(case: Comparison) -> Iterator[Cause]:
    """Give each risk that the move ran and the better plan does not, the likeliest to explain it first."""
    of_a_card_moved = (
        _deeper_rival,
        _built_on_later,
        _last_space,
        _taken_before_a_look,
        _sent_up_too_soon,
        _before_a_turn_up,
        _last_place,
        _built_for_nothing,
    )
    checks = (_passed_at_a_price, *(of_a_card_moved if case.moved else ()), _in_the_way_of_the_coach)
    return (_borne_out(case, found) for check in checks if (found := check(case)))


def _borne_out(case: Comparison, found: Cause) -> Cause:
    """Give a risk that has no line the coach's own, if that plays a card at stake."""
    played = [step.card for step in case.onward if step.card in found.needed and not step.goes_up]
    if found.line or found.kind == "covered" or not played:
        return found
    return _along_the_coachs_line(case, replace(found, needed=(played[0],))) or found


def _passed_at_a_price(case: Comparison) -> Cause | None:
    """Check whether a draw went by the card that the better plan plays, with few passes left."""
    if case.moved or case.better.moves[0].source != WASTE or not case.rules.redeals_left(case.played.result):
        return None
    missed = case.start.waste[-1]
    comes_round = missed in coming_up(case.rules, case.played.result)
    return Cause("passed", "costs a pass", None, (missed,)) if comes_round else None


def _deeper_rival(case: Comparison) -> Cause | None:
    """Check whether the better plan keeps or gives the same place for a card on more face-down cards."""
    own = case.depths.get(case.played.card, 0)
    for rival in sorted(_homeless_rivals(case), key=lambda each: -case.depths.get(each, 0)):
        if case.depths.get(rival, 0) > own and rival in case.served:
            steps = (case.tactics.taken(case.start, each) for each in case.tactics.candidates(case.start))
            line = next((step.moves for step in steps if step.card == rival and not step.goes_up), ())
            return replace(_of_a_place(case, "deeper twin", "deeper king", (rival,)), line=line)
    return None


def _built_on_later(case: Comparison) -> Cause | None:
    """Check whether the coach's line builds on the card sent up, with one that has no other place."""
    child = next((step.card for step in case.onward if lands_on(step) == case.moved), None)
    if child not in _homeless_children(case):
        return None
    return _along_the_coachs_line(case, Cause("sent up", "sent up", case.moved, (child,)))


def _before_a_turn_up(case: Comparison) -> Cause | None:
    """Check whether the move settled something, although it could have waited for a turn-up."""
    rivals = _waiting_rivals(case)
    if not (rivals or case.regroups) or not 0 < len(line := case.turn_up_instead) <= _LONGEST_TO_A_TURN_UP:
        return None
    if case.redeals(line) > MOST_REDEALS or not case.waits_through(moves := moves_of(line)):
        return None
    if rivals:
        found = _of_a_place(case, "place before a turn-up", "space before a turn-up", rivals[:2])
        return replace(found, kind="too soon", line=moves, freed=line[-1].card)
    were_up = (each for each in coming_up(case.rules, case.start) if each != case.moved)
    hidden = next((each for each in were_up if each not in coming_up(case.rules, case.played.result)), None)
    if not hidden or any(move.source == WASTE for move in moves):  # Such a line regroups the stock too.
        return None
    return Cause("too soon", "regrouped before a turn-up", case.moved, (hidden,), moves, freed=line[-1].card)


def _last_space(case: Comparison) -> Cause | None:
    return None if case.covered else _last_place(case)


def _last_place(case: Comparison) -> Cause | None:
    """Check whether a card took the last place that a rival may need, for nothing or before a look."""
    rivals = _homeless_rivals(case)
    # In draw three, which of two twins to take is a question of how each regroups the stock.
    stock = case.start.stock + case.start.waste if case.regroups else ()
    stranded = tuple(each for each in rivals if _is_stranded(case, each) and each not in stock)
    needed = tuple(each for each in rivals if each in case.unseen) or stranded
    if not needed or case.rules.wanted(case.better.result).isdisjoint(needed):
        return None
    waits, draws_on = case.waits_through(case.better.moves), case.better.moves == (DRAW,)
    # If the rival is in sight and the coach still looks first, the look is the lesson.
    is_seen = needed[0] not in case.unseen and case.tactics.can_look_ahead(case.start)
    if (waits or draws_on) and not case.helps and not (is_seen and waits and draws_on):
        return _of_a_place(case, "only place", "last space", needed)
    if not case.covered and any(waiting_for(case, each) in case.depths for each in stranded):
        return _rival_left_out(case)
    if waits and draws_on and UNSEEN in case.start.stock:
        if case.covered and case.depths.get(needed[0], 0) > case.depths.get(case.played.card, 0):
            return Cause("too soon", "deeper twin before a look", case.moved, needed)
        return replace(
            _of_a_place(case, "place before a look", "space before a look", needed), kind="too soon"
        )
    return None


def _taken_before_a_look(case: Comparison) -> Cause | None:
    """Check whether a card was taken in draw three while a look at the whole stock was still free."""
    if not case.regroups or case.rules.options.passes or UNSEEN not in case.played.result.stock:
        return None
    if not case.waits_through(case.better.moves) or any(each.source == WASTE for each in case.better.moves):
        return None  # To leave it would change the next pass as well.
    return Cause("too soon", "regrouped before a look", case.moved)


def _sent_up_too_soon(case: Comparison) -> Cause | None:
    """Check whether a card that could have lain on the one sent up is left with nowhere to go."""
    homeless = _homeless_children(case)
    needed = [each for each in homeless if _is_stranded(case, each)]
    needed = needed or [each for each in homeless if each in case.unseen]
    goes_up_anyway = any(
        step.goes_up and step.card == case.moved
        for step in steps_of(case.rules, case.start, case.better.moves)
    )
    if case.move.source == WASTE and not any(
        case.rules.builds_on(case.played.card, cards[-1] if cards else None) for cards in case.start.columns
    ):
        return None  # It had no place in a column.
    harm: Harm = "never built" if case.move.source == WASTE else "no place"
    return Cause("sent up", harm, case.moved, tuple(needed)) if needed and not goes_up_anyway else None


def _built_for_nothing(case: Comparison) -> Cause | None:
    """Check whether a card that was at hand in the stock was put on another, to no purpose."""
    at_hand = case.move.source == WASTE and not case.regroups and not case.rules.options.passes
    left_alone = case.better.moves[0] == DRAW and case.waits_through(case.better.moves)
    if at_hand and left_alone and (covered := case.covered) and not case.helps:
        return Cause("covered", "for nothing", case.moved, (covered,))
    return None


def _in_the_way_of_the_coach(case: Comparison) -> Cause | None:
    """Check whether the move stops the coach's own line, although no search proves a card lost."""
    if not (found := stopped(case, case.onward)):
        return None
    (needed,), last = found.needed, case.onward[-1]
    stays_in_the_stock = needed in case.start.stock + case.start.waste and needed not in case.kept.freed
    stays_covered = last.turns_up and last.card not in case.kept.freed
    is_lost = stays_in_the_stock or (stays_covered and makes_up_for_it(case, case.onward))
    if is_lost or not (needed in case.rivals and last.turns_up) or case.helps:
        return _along_the_coachs_line(case, found) if is_lost else None
    # The turn-up can still be had, but only by a dearer line.
    dearer = _along_the_coachs_line(case, _of_a_place(case, "twin may need", "king may need", (needed,)))
    return dearer and replace(dearer, aim="turn-up" if needed == last.card else "gets under", freed=last.card)


def _rival_left_out(case: Comparison) -> Cause | None:
    """Check whether the move took a rival's only place, whatever it gained, and the better plan does not."""
    rivals = _waiting_rivals(case)
    for king in () if case.covered else rivals:
        if king not in case.unseen and (queen := waiting_for(case, king)) in case.depths:
            return Cause("wrong king", "king may need", case.moved, (king,), aim="gets under", freed=queen)
    return _of_a_place(case, "twin may need", "king may need", rivals) if rivals else None


def _along_the_coachs_line(case: Comparison, found: Cause) -> Cause | None:
    """Give a cause the coach's line, cut down to its last step and to the needed card, and what it is for."""
    last, (needed,) = case.onward[-1], found.needed
    kept = {
        (step.card, step.goes_up, step.turns_up)
        for step in case.onward
        if step is last or step.card == needed
    }
    line = case.pruned(
        case.onward, lambda each: kept <= {(step.card, step.goes_up, step.turns_up) for step in each}
    )
    if not (near := foreseeable(case, found, line)):
        return None
    found = replace(found, line=moves_of(near))
    if last.turns_up and last.card not in case.kept.freed:
        return aimed(case, found, line, "turn-up", last.card)
    is_stuck = needed in case.start.stock + case.start.waste and needed not in case.kept.freed
    return aimed(case, found, line, "gets out", needed) if is_stuck else found


def _of_a_place(case: Comparison, of_a_twin: Harm, of_a_king: Harm, rivals: tuple[Card, ...]) -> Cause:
    if case.covered:
        return Cause("wrong twin", of_a_twin, case.moved, rivals)
    return Cause("wrong king", of_a_king, case.moved, rivals)


def _waiting_rivals(case: Comparison) -> tuple[Card, ...]:
    """List the rivals that the move leaves with no way out, and the better plan does not."""
    waiting = (each for each in _homeless_rivals(case) if each in case.unseen or _is_stranded(case, each))
    return tuple(each for each in waiting if each in case.served)


def _homeless_rivals(case: Comparison) -> list[Card]:
    """List the cards that could have had the place which the move took, and have no other."""
    result, rules = case.played.result, case.rules
    shifts = (each.move for each in case.tactics.candidates(result) if each.move.source.is_column)
    # A King that lets a whole column move onto it has given the space back.
    nearby = [result, *(rules.after(result, move) for move in shifts if not case.covered)]
    return [each for each in case.rivals if all(each not in rules.wanted(position) for position in nearby)]


def _homeless_children(case: Comparison) -> list[Card]:
    """List the cards that could have lain on the one which the move sent up, and have no other place."""
    rules, moved, result = case.rules, case.played.card, case.played.result
    if not case.played.goes_up or rules.is_safe(result, Move(rules.foundations[moved.suit], FOUNDATIONS)):
        return []
    return [each for each in DECK if rules.builds_on(each, moved) and each not in rules.wanted(result)]


def _is_stranded(case: Comparison, card: Card) -> bool:
    """Return whether a seen card is in the stock or heads a column, and is not known to get out."""
    heads = [cards[0] for cards in case.start.columns if cards and cards[0].rank != KING]
    waiting = (*case.depths, *heads, *case.start.stock, *case.start.waste)
    return card in waiting and card not in case.kept.freed
