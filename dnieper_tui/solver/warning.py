"""Decides when the coach speaks up, and what it says. It is given views, so it cannot peek."""

from dataclasses import replace
from functools import reduce

from ..engine.moves import DRAW
from ..engine.position import moved_card
from ..engine.view import View
from .causes.spoiled import MOST_REDEALS
from .coach.opinion import chance
from .coach.rated_lines import rating
from .families import Family, hints_for
from .judgement import judge, suspicion
from .lines.decisions import shows_a_card
from .lines.steps import moves_of, steps_of
from .results.cause_words import cause_in_words, overlooked_in_words
from .results.judgement import Cause, CoachWarning, Judgement
from .results.verdict import Moves, Stop

_NEXT_TO_NO_CHANCE = 0.02
_MOST_PLANS_AHEAD = 3


def warning(
    family: Family, views: tuple[View, ...], moves: Moves, went_round: bool, stop: Stop
) -> CoachWarning | None:
    """Return what the coach has to say of some moves, if anything. If stopped, discard the answer.

    `views` are those before each move, and then the present one. The player `went_round` if the moves end a
    whole pass through the seen stock with no card moved, or if there are none, by trying to draw in vain.
    """
    if not (coach := family.coach):
        return None
    for count, (view, move) in enumerate(zip(views, moves, strict=False)):
        if suspicion(family, view, move, stop):
            judged = judge(family, view, move, stop)
            if judged.cause and judged.has_a_lesson:
                # A card that turns up can change what is best.
                steps = steps_of(family.rules, view.known, judged.better)
                turn_up = next((at for at, step in enumerate(steps, 1) if step.turns_up), None)
                better = moves[:count] + (moves_of(steps[:turn_up]) if turn_up else judged.better)
                return CoachWarning("mistake", cause_in_words(judged.cause), better, judged.cause)
    now = views[-1]
    if now.known.won or not (went_round or rating(coach, now.known) < _NEXT_TO_NO_CHANCE):
        return None
    if went_round and (found := overlooked(family, now, stop)):
        missed = overlooked_in_words(family.rules, now.known, found)
        sentence = f"You have gone round the stock past a move that helps: {missed}."
        if not moves:
            sentence = f"There is nothing to draw, but there is a move that helps: {missed}."
        elif moves[-1] != DRAW:
            sentence = f"That only goes to and fro, but there is a move that helps: {missed}."
        return CoachWarning("overlooked", sentence, found.better, found.cause)
    if _is_hopeless(family, now, stop):
        return CoachWarning("hopeless", "On the cards that you have seen, next to no chance is left.")
    return None


def _is_hopeless(family: Family, view: View, stop: Stop) -> bool:
    hint = next(iter(hints_for(family, view, stop)), None)
    if hint and hint.outlook:
        return hint.is_guess
    if hint and hint.chance is not None:
        return hint.chance < _NEXT_TO_NO_CHANCE
    # The rule of thumb has answered, or nothing has.
    return not family.coach or chance(family.coach, view.known, stop) < _NEXT_TO_NO_CHANCE


def overlooked(family: Family, view: View, stop: Stop) -> Judgement | None:
    """Judge making no move, where the hint moves a card. Its moves go on to a turn-up, if that is near."""
    rules, hints = family.rules, hints_for(family, view, stop)
    if not (family.coach and hints) or _is_hopeless(family, view, stop) or hints[0].moves[-1] == DRAW:
        return None
    first = steps_of(rules, view.known, hints[0].moves)[0]
    cause, first_plan = Cause("overlooked", "overlooked", needed=(first.card,)), hints[0].moves
    moves, position = Moves(), view.known
    for _ in range(_MOST_PLANS_AHEAD):
        if not hints or hints[0].moves[-1] == DRAW:
            break
        *leading, last = plan = hints[0].moves
        moves, before = moves + plan, reduce(rules.after, leading, position)
        if before.pass_number > view.known.pass_number + MOST_REDEALS:
            break
        if shows_a_card(rules, before, last):
            return Judgement("mistake", moves, replace(cause, freed=moved_card(before, last)))
        hints = hints_for(family, View(position := rules.after(before, last)), stop)
    return Judgement("mistake", first_plan, cause)
