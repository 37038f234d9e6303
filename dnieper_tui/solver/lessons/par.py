"""How a deal goes in other hands: the coach's, and the solver's."""

from ...engine.position import Position
from ...engine.rules.base import Rules
from ..lesson import Par
from ..self_play import by_hints
from ..solve import solve
from ..verdict import Stop, never

_SECONDS = 2.0


def par_for(rules: Rules, deal: Position, stop: Stop = never) -> Par:
    """Not to be used once `stop` has said so."""
    verdict = solve(rules, deal, seconds=_SECONDS, stop=stop)
    if verdict.outcome == "unwinnable":
        return Par(coach_won=False, shortest=None)
    position, moves = deal, 0
    for hint in by_hints(rules, deal, stop):
        position, moves = rules.after(position, hint.moves[0]), moves + 1
    lengths = [len(verdict.moves)] if verdict.outcome == "winnable" else []
    return Par(position.won, min([*lengths, moves] if position.won else lengths, default=None))
