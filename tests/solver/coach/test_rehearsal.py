import pytest

from dnieper_tui.engine.catalogue import GAMES
from dnieper_tui.engine.moves import parse_move
from dnieper_tui.solver.coach import choice
from dnieper_tui.solver.families import family_of
from dnieper_tui.solver.hints.tactics.base import Plan
from dnieper_tui.solver.results.verdict import never
from tests.support.tables import table


@pytest.mark.parametrize(
    ("best_plans", "gains"),
    [(["1-2 2-f", "2-f"], True), (["1-2 2-f", "2-1 1-f", "1-f"], False), (["1-2 2-f"], False)],
    ids=["to a gain", "in a circle", "giving out"],
)
def test_only_hints_that_reach_a_gain_pass_the_rehearsal(monkeypatch, best_plans, gains):
    """The 7 of hearts can hop between two Eights."""
    position = table("8S 7H", "8C", foundations=(0, 0, 6, 0))
    plans = (Plan(tuple(parse_move(text)[0] for text in each.split()), None, None) for each in best_plans)
    monkeypatch.setattr(choice, "_best", lambda *_: next(plans, None))
    assert choice._leads_to_gain(family_of(GAMES["dnieper"]).coach, position, never) == gains
