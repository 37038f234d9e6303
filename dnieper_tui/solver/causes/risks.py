"""Names the needless risk that a move took, where it spoiled no line. Each check looks for one risk."""

from collections.abc import Iterator

from ...engine.cards import DECK, KING, UNSEEN, Card
from ...engine.moves import DRAW, FOUNDATIONS, WASTE, Move
from ..lines.reach import coming_up
from ..lines.steps import lands_on, moves_of
from ..results.judgement import Kind
from ..results.review import Cause
from .comparison import Comparison

_LONGEST_TO_A_TURN_UP = 8  # in card moves
_MOST_NAMED = 3


def risks(case: Comparison) -> Iterator[Cause]:
    """Give each risk that the mistake took, those that most likely explain it first."""
    of_a_card_moved = (
        _deeper_rival,
        _before_a_turn_up,
        _last_space,
        _taken_before_a_look,
        _sent_up_too_soon,
        _last_place,
        _built_for_nothing,
    )
    checks = (_passed_at_a_price, *(of_a_card_moved if case.moved else ()))
    return (found for check in checks if (found := check(case)))


def _passed_at_a_price(case: Comparison) -> Cause | None:
    """Check whether draws went by the card that the better plan plays, with few passes left."""
    passed = case.played.moves[0] == DRAW and case.better.moves[0].source == WASTE
    if not passed or not case.rules.redeals_left(case.after_draws):
        return None
    missed = case.start.waste[-1]
    comes_round = missed in coming_up(case.rules, case.after_draws)
    return Cause("passed", "costs a pass", (missed,)) if comes_round else None


def _deeper_rival(case: Comparison) -> Cause | None:
    """Check whether the better plan gives the same place to a card that lies on more face-down cards."""
    rival = case.better.card if case.better.turns_up else None
    if rival not in _homeless_rivals(case):
        return None
    deeper = case.depths[rival] > case.depths.get(case.played.card, 0)
    return Cause(_kind_of_place(case), "deeper rival", (rival,)) if deeper else None


def _before_a_turn_up(case: Comparison) -> Cause | None:
    """Check whether the move settled something while the better plan leads to a turn-up without it."""
    unseen = tuple(each for each in _homeless_rivals(case) + _homeless_children(case) if each in case.unseen)
    if not (unseen or case.regroups):
        return None
    if not (way := case.turn_up_instead) or len(way) > _LONGEST_TO_A_TURN_UP:
        return None
    could_wait = case.waits_through(instead := moves_of(way))
    buried = () if unseen else _buried_by_regrouping(case)
    if not could_wait and (case.helps or not (unseen or buried)):
        return None
    return Cause("too soon", "before a turn-up", buried, None, unseen, instead, could_wait, bool(case.helps))


def _buried_by_regrouping(case: Comparison) -> tuple[Card, ...]:
    """List the first few cards that draws brought up, and that nothing brings up after the mistake."""
    were_up = coming_up(case.rules, case.start) if case.kept.complete else []
    return tuple(each for each in were_up if each != case.moved and each not in case.kept.comes_up)[
        :_MOST_NAMED
    ]


def _last_space(case: Comparison) -> Cause | None:
    return None if case.covered else _last_place(case)


def _last_place(case: Comparison) -> Cause | None:
    """Check whether a card took the last place that a rival may need, for nothing or before a look."""
    rivals = _homeless_rivals(case)
    unseen = tuple(each for each in rivals if each in case.unseen)
    # In draw three, which of two twins to take is a question of how each regroups the stock.
    stock = case.start.stock + case.start.waste if case.regroups else ()
    seen = () if unseen else tuple(each for each in rivals if _is_stranded(case, each) and each not in stock)
    if not (unseen or seen):
        return None
    could_wait, draws_on = case.waits_through(case.better.moves), case.better.moves == (DRAW,)
    if (could_wait or draws_on) and not case.helps:
        return Cause("too soon", "rival", seen, unseen=unseen, could_wait=could_wait)
    if could_wait and draws_on and unseen:
        return Cause("too soon", "rival before a look", (), unseen=unseen, could_wait=True, helps=True)
    return None


def _taken_before_a_look(case: Comparison) -> Cause | None:
    """Check whether a card was taken in draw three while a look at the whole stock was still free."""
    if not case.regroups or case.rules.options.passes or UNSEEN not in case.played.result.stock:
        return None
    if not case.waits_through(case.better.moves):
        return None  # To leave it would change the next pass as well.
    return Cause("too soon", "before a look", (), could_wait=True)


def _sent_up_too_soon(case: Comparison) -> Cause | None:
    """Check whether a card that could have lain on the one sent up is left with nowhere to go."""
    homeless, moved = _homeless_children(case), case.played.card
    if lands_on(case.better) == moved:  # The better plan shows which card it is kept for.
        homeless = [each for each in homeless if each == case.better_card]
    if seen := tuple(each for each in homeless if _is_stranded(case, each)):
        return Cause("sent up", "no place", seen)
    if unseen := tuple(each for each in homeless if each in case.unseen):
        return Cause("sent up", "no place", (), unseen=unseen)
    return None


def _built_for_nothing(case: Comparison) -> Cause | None:
    """Check whether a card that was at hand in the stock was put on another, to no purpose."""
    at_hand = case.takes and not case.regroups and not case.rules.options.passes
    left_alone = case.better.moves[0] == DRAW and case.waits_through(case.better.moves)
    if at_hand and left_alone and (covered := case.covered) and not case.helps:
        return Cause("too soon", "for nothing", (covered,), could_wait=True)
    return None


def _homeless_rivals(case: Comparison) -> list[Card]:
    """List the cards that could have had the place which the mistake took, and have no other."""
    result, rules = case.played.result, case.rules
    shifts = (each.move for each in case.tactics.candidates(result) if each.move.source.is_column)
    # A King that lets a whole column move onto it has given the space back.
    nearby = [result, *(rules.after(result, move) for move in shifts if not case.covered)]
    return [each for each in case.rivals if all(each not in rules.wanted(position) for position in nearby)]


def _homeless_children(case: Comparison) -> list[Card]:
    """List the cards that could have lain on the one which the mistake sent up, and have no other place."""
    rules, moved, result = case.rules, case.played.card, case.played.result
    if not case.played.goes_up or rules.is_safe(result, Move(rules.foundations[moved.suit], FOUNDATIONS)):
        return []
    return [each for each in DECK if rules.builds_on(each, moved) and each not in rules.wanted(result)]


def _is_stranded(case: Comparison, card: Card) -> bool:
    """Return whether a seen card is in the stock or heads a column, and is not known to get out."""
    heads = [cards[0] for cards in case.start.columns if cards and cards[0].rank != KING]
    waiting = (*case.depths, *heads, *case.start.stock, *case.start.waste)
    return card in waiting and card not in case.kept.freed


def _kind_of_place(case: Comparison) -> Kind:
    return "wrong twin" if case.covered else "wrong king"
