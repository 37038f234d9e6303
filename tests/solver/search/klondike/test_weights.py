import json
import subprocess
import sys

import pytest

from dnieper_tui.engine.catalogue import title
from dnieper_tui.solver.search.klondike import weights
from dnieper_tui.solver.search.klondike.estimate import Estimate
from dnieper_tui.solver.search.klondike.move_order import MoveOrder
from scripts.training.tuning import KLONDIKE
from tests.support.builds import uncompiled_only
from tests.support.endgames import EVERY_RULES

every_style = pytest.mark.parametrize("rules", EVERY_RULES[::8] + EVERY_RULES[4::8], ids=title)


@uncompiled_only
@every_style
def test_the_move_order_has_a_weight_for_each_name(rules):
    """Compiled, a missing one would silently be 0."""
    assert weights.weights_for(rules.options).keys() == MoveOrder.__annotations__.keys()


@uncompiled_only
@every_style
def test_the_estimate_has_a_weight_for_each_name(rules):
    assert weights.weights_for(rules.options, "estimate.json").keys() == Estimate.__annotations__.keys()


@pytest.mark.parametrize(
    ("script", "shipped"),
    [
        ("move_order", "weights.json"),
        ("short_lines", "estimate.json"),
    ],
)
def test_a_tuning_script_refits_one_style_and_leaves_the_rest(tmp_path, script, shipped):
    output = tmp_path / "weights.json"
    options = ["--rounds", "1", "--rate", "10", "--check", "2", "--output", output]
    subprocess.run([sys.executable, "-m", f"scripts.training.{script}", "draw 1", *options], check=True)
    before, after = (json.loads(each.read_text()) for each in (KLONDIKE / shipped, output))
    assert after["draw 1"].keys() == before["draw 1"].keys()
    assert after.pop("draw 1") != before.pop("draw 1")
    assert after == before
