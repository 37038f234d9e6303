import random
from functools import reduce

import pytest

from dnieper_tui.engine.catalogue import title
from dnieper_tui.engine.view import view_of
from dnieper_tui.solver.coach.rated_lines import lines_from
from dnieper_tui.solver.coach.standings import FirstPlans, plans_from
from dnieper_tui.solver.families import family_of
from dnieper_tui.solver.search.klondike.cards import CROSSED, STRAIGHT, number
from tests.support.endgames import EVERY_RULES, endgame
from tests.support.following import plan_of
from tests.support.tables import rules_from, table


@pytest.mark.parametrize("rules", EVERY_RULES[1::2], ids=title)
def test_every_line_starts_with_a_legal_plan_however_far_its_gain(rules):
    rng, tactics, checked = random.Random(6), family_of(rules).tactics, 0
    for _ in range(4):
        position = endgame(rules, rng)._replace(pass_number=rules.options.passes or 2)
        known = view_of(position).known
        if sum(known.down) < 2 or (known.pass_number == 1 and known.stock):
            continue
        for plans in plans_from(tactics, known), []:
            for line in lines_from(family_of(rules).coach, known):
                if plan := FirstPlans(tactics, known, plans).of(line.steps):
                    assert view_of(reduce(rules.play, plan.moves, position)).known.down == plan.result.down
                    checked += 1
                else:
                    assert line.result.down == known.down
    assert checked or rules.options.passes == 1


def step_onto(card, parent):
    return (STRAIGHT if number(parent) == number(card) + 4 else CROSSED) | number(card)


def test_a_shift_is_kept_that_could_not_be_made_after_the_gain():
    """Runs move whole, so the Nine can cross to the other Ten only while nothing lies on it."""
    rules = rules_from("nationale")
    position = table("<JH> <QH> TS 9H", "JD TC", waste="JC JS 8S", foundations=(6, 5, 5, 6), pass_number=2)
    tactics, known = family_of(rules).tactics, view_of(position).known
    nine, ten, eight = known.columns[0][-1], known.columns[1][-1], known.waste[-1]
    first_plans = FirstPlans(tactics, known, plans_from(tactics, known))
    assert plan_of(first_plans.of((step_onto(eight, nine),))) == "w-1"
    assert plan_of(first_plans.of((step_onto(nine, ten), step_onto(eight, nine)))) == "1-2 w-2"
