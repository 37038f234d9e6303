"""The coach's opinion of moves that were played."""

from functools import reduce

from ...engine.position import Position
from ...engine.view import View, shows_unseen
from ..hints.blame import NO_LOSS, Loss
from ..hints.tactics.klondike import KlondikeTactics
from ..results.verdict import Moves, Stop
from ..search.klondike import COMPILED
from .chances import chance_from
from .choice import hints
from .lines import lines_from, rating
from .race import Runner, race
from .standings import all_is_known, plans_from, standings

# For each of the races that weigh one decision, and for comparing their winners.
_NODES_TO_CHOOSE, _NODES_TO_COMPARE = (8_000, 12_000) if COMPILED else (0, 1_000)
_NODES_TO_RATE = 1_000 if COMPILED else 0  # one point of a graph
# A move is about as good as the best if it is within this of its chance, and within this share of it.
_ABOUT_AS_GOOD, _SHARE_OF_BEST = 0.03, 1 / 4
# Past any batch that a race reaches. Samples that chose the best line would flatter it.
# Uncompiled there is no race, and the first batches are small enough to keep to the budget.
_FIRST_FRESH_BATCH = 1_000_000 if COMPILED else 0


def chance(tactics: KlondikeTactics, position: Position, stop: Stop) -> float:
    """To win with the best line from a view's position, which may have an unseen card face up."""
    if position.won:
        return 1
    runner = _best_from(tactics, position, 0, stop)
    _run_afresh([runner], _NODES_TO_RATE, stop)
    return chance_from(tactics.rules, position, runner.chance)


def loss(
    tactics: KlondikeTactics, view: View, played: Moves, stop: Stop, nodes: int = _NODES_TO_CHOOSE
) -> Loss | None:
    """How much lower the chance is with the best line after these moves than with the best of all.

    None if stopped.
    """
    position, rules = view.known, tactics.rules
    if any(hint.moves[: len(played)] == played for hint in hints(tactics, view, stop, nodes)[:1]):
        return NO_LOSS
    raced = standings(tactics, position, plans_from(tactics, position), nodes, stop)
    actual = _best_from(tactics, reduce(rules.after, played, position), nodes, stop)
    if not raced:
        return None if stop() else NO_LOSS
    # A safe card decides nothing, so it is no answer to the question of what was best.
    leaders = [each for each in raced if each.share == raced[0].share]
    plan, result, rated, _ = min(leaders, key=lambda each: (tactics.is_safe(each.plan), len(each.plan.moves)))
    best = Runner(rules, result, rated)
    if not stop() and (plan.moves[: len(played)] == played or best.position == actual.position):
        return NO_LOSS
    _run_afresh([best, actual], _NODES_TO_COMPARE, stop)
    if stop():
        return None
    lost, harmless = best.chance - actual.chance, min(_ABOUT_AS_GOOD, _SHARE_OF_BEST * best.chance)
    return Loss(lost, lost, harmless, actual.doubt(best), plan.moves)


def _best_from(tactics: KlondikeTactics, position: Position, nodes: int, stop: Stop) -> Runner:
    """A runner for the line that wins the race, which has yet to start."""
    rules = tactics.rules
    if all_is_known(tactics, position):
        return Runner(rules, position, 0)
    if shows_unseen(position) or not (lines := lines_from(rules, position)):
        return Runner(rules, position, rating(rules, position))
    shares = race([Runner(rules, line.result, line.rating) for line in lines], nodes, stop)
    best = lines[shares.index(max(shares))]
    return Runner(rules, best.result, best.rating)


def _run_afresh(runners: list[Runner], nodes: int, stop: Stop) -> None:
    batch = 0
    while nodes > 0 and not runners[0].complete and not stop():
        nodes -= sum(runner.run(_FIRST_FRESH_BATCH + batch) for runner in runners)
        batch += 1
