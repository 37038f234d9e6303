"""Judges a move on the seen cards: it is fine, it runs a named risk, or it is a mistake.

Hints, warnings, reviews and puzzles all ask here, so they cannot disagree.
"""

from collections.abc import Callable
from dataclasses import replace
from math import ceil

from ..engine.moves import DRAW, Move
from ..engine.position import Position
from ..engine.view import View
from .causes.comparison import Comparison
from .causes.risks import causes
from .causes.spoiled import MOST_REDEALS
from .coach import choice, opinion
from .coach.coach import Coach
from .families import Family, hints_for
from .hints import rule_of_thumb
from .hints.open_play import laid_open
from .hints.samples import blame_by_search
from .lines.decisions import decides, matters, opening, until_a_card_shows
from .lines.steps import moves_of
from .results.judgement import Cause, Judgement
from .results.verdict import Moves, Stop

# Gaps in the chance to win.
_WORTH_WEIGHING = 0.015  # by the network alone
_WORTH_A_RISK = 0.01  # in the race
_MISTAKE_WITH_NO_CAUSE = 0.08  # on fresh samples; with a cause, `choice.NOTICEABLE` is enough
_LINE_MAY_GIVE_BACK = 0.04

_LONGEST_TO_A_PAYOFF = 4  # in steps
_POSITIONS_FOR_A_RISK = 30  # in each search, where the move can be no worse than that
_MOST_RIVALS = 10
_DEALS_OF_THOUGHT = 20  # the budget for a position with nothing hidden, in units of `nodes_a_deal`


def judge(family: Family, view: View, move: Move, stop: Stop) -> Judgement:
    """Judge a legal move. The first hint is always fine, and no hint is a mistake. If stopped, discard it.

    >>> from dnieper_tui.engine.catalogue import GAMES
    >>> from dnieper_tui.engine.view import view_of
    >>> from dnieper_tui.solver.families import family_of
    >>> rules = GAMES["dnieper"]
    >>> position = rules.after(rules.deal(42421), DRAW)
    >>> judge(family_of(rules), view_of(position), rules.read_move(position, "w-f"), lambda: False).cause.harm
    'regrouped before a look'
    """
    if not matters(family.rules, view.known, move):
        return Judgement()
    if position := laid_open(family.rules, view):
        return _by_verdicts(family, view, position, move, stop)
    return (
        _by_the_coach(family.coach, view, move, stop)
        if family.coach
        else _by_search(family, view, move, stop)
    )


def suspicion(family: Family, view: View, move: Move, stop: Stop) -> float:
    """Guess quickly what a move costs, where there is a coach. At 0, `judge` cannot call it a mistake."""
    if not family.coach or not matters(family.rules, view.known, move):
        return 0
    gap = opinion.shortfall(family.coach, view.known, (move,), stop)
    return gap if gap >= _WORTH_WEIGHING else 0


def proved_mistake(family: Family, view: View, move: Move, better: Moves, stop: Stop) -> Judgement:
    """Describe a move that is proved to lose with nothing hidden, where the `better` moves keep the win."""
    if not (coach := family.coach):
        return Judgement("mistake", better)

    def is_sound(line: Moves) -> bool:
        return (
            opinion.shortfall(coach, view.known, until_a_card_shows(coach.rules, view.known, line), stop) <= 0
        )

    case = Comparison(coach.tactics, view.known, move, better, (), coach.budget.positions_a_cause)
    cause, better = _explained(case, is_sound)
    return Judgement("mistake", better, cause, (1, 0))


def _by_verdicts(family: Family, view: View, position: Position, move: Move, stop: Stop) -> Judgement:
    after = family.rules.after(position, move)
    outcome = family.prover.decide(after, _DEALS_OF_THOUGHT * family.nodes_a_deal, stop).outcome
    if outcome != "unwinnable":
        return Judgement(is_close=outcome == "unknown")
    hint = next(iter(hints_for(family, view, stop)), None)
    if not hint or hint.is_guess or hint.moves[0] == move:
        return Judgement()
    onward = (*hint.moves, *(each for later in hint.later for each in later.moves))
    return proved_mistake(family, view, move, opening(family.rules, position, onward), stop)


def _by_the_coach(coach: Coach, view: View, move: Move, stop: Stop) -> Judgement:
    """Ask the network, then the hint's own race, and then fresh samples, as long as each finds fault."""
    known = view.known
    is_suspect = opinion.shortfall(coach, known, (move,), stop) >= _WORTH_WEIGHING
    # While a look through the stock is free, it is right by rule, and not because it won a race.
    looks = coach.tactics.can_look_ahead(known)
    if not (is_suspect or looks) or not (beside := choice.beside_the_hint(coach, view, move, stop)):
        return Judgement()
    if beside.gap < _WORTH_A_RISK and not looks:
        return Judgement()

    def is_sound(line: Moves) -> bool:
        line = until_a_card_shows(coach.rules, known, line)
        first = opening(coach.rules, known, line)
        if first != beside.plan and opinion.shortfall(coach, known, first, stop) >= _WORTH_WEIGHING:
            return line[: len(beside.plan)] == beside.plan
        return opinion.shortfall(coach, known, line, stop) <= max(_LINE_MAY_GIVE_BACK, beside.gap / 2)

    may_be_a_mistake = is_suspect and beside.gap >= choice.NOTICEABLE and not beside.is_offered
    positions = coach.budget.positions_a_cause if may_be_a_mistake else _POSITIONS_FOR_A_RISK
    cause, better = _explained(
        Comparison(coach.tactics, known, move, beside.plan, beside.onward, positions), is_sound
    )
    if looks and better == (DRAW,):
        better *= ceil(len(known.stock) / coach.rules.fan)
    judged = Judgement("risk", better, cause) if cause else Judgement()
    if not may_be_a_mistake:
        return judged
    measured = opinion.cost(coach, known, beside.best, (move,), stop)
    cost, least = measured.before - measured.after, choice.NOTICEABLE if cause else _MISTAKE_WITH_NO_CAUSE
    chances = in_hundredths(measured.before), in_hundredths(measured.after)
    if cost < max(measured.doubt, least):
        return replace(judged, chances=chances, is_close=cost >= choice.NOTICEABLE)
    if not (cause and cause.is_proved) and opinion.cost_at_length(coach, measured, stop) < cost / 2:
        return replace(judged, is_close=True)
    return Judgement("mistake", better, cause, chances)


def in_hundredths(chance: float) -> float:
    """Round a chance, but never to a certainty."""
    return chance if chance in (0, 1) else min(0.99, max(0.01, round(chance, 2)))


def _explained(case: Comparison, is_sound: Callable[[Moves], bool]) -> tuple[Cause | None, Moves]:
    """Return a move's first sound cause, and the moves to show in its place.

    The shortest line to a card can be worse than the move that spoiled it, so the coach checks each.
    """
    plan = case.better.moves
    cause = next((each for each in causes(case) if not each.line or is_sound(each.line)), None)
    if cause and (cause.line or plan == (DRAW,)):
        return cause, cause.line or plan
    payoff = case.turn_up_instead
    is_near = 0 < len(payoff) <= _LONGEST_TO_A_PAYOFF and case.redeals(payoff) <= MOST_REDEALS
    return cause, moves_of(payoff) if is_near and is_sound(moves_of(payoff)) else plan


def _by_search(family: Family, view: View, move: Move, stop: Stop) -> Judgement:
    """Judge a move where there is no coach. The better one is the first hint or move that is clearly fine."""
    rules, search = family.rules, family.prover.decide
    hinted = [hint.moves for hint in rule_of_thumb.hints(family.tactics, view)]
    blame = blame_by_search(rules, search, view, (move,), stop)
    if blame != "mistake" or any(moves[0] == move for moves in hinted[:1]):
        return Judgement(is_close=blame != "bad luck")
    others = [(each,) for each in rules.legal_moves(view.known) if decides(rules, view.known, each)]
    rivals = (each for each in list(dict.fromkeys(hinted + others))[:_MOST_RIVALS] if each[0] != move)
    harmless = (each for each in rivals if blame_by_search(rules, search, view, each, stop) == "bad luck")
    return Judgement("mistake", next(harmless, ()))
