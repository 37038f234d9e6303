import json
import os
import random
import subprocess
import sys
from pathlib import Path

import pytest

from dnieper_tui.engine.catalogue import GAMES
from dnieper_tui.engine.rules.dnipro import Dnipro
from dnieper_tui.engine.rules.klondike import Klondike
from dnieper_tui.engine.rules.nation import Nation
from dnieper_tui.engine.view import view_of
from dnieper_tui.solver.advice import advise, blame
from dnieper_tui.solver.deals import find_winnable, grade
from dnieper_tui.solver.families import family_of
from dnieper_tui.solver.hints.tactics.base import Tactics
from dnieper_tui.solver.search.generic.guide import Guide
from dnieper_tui.solver.solve import solve
from tests.support.following import followed, plan_of, wins
from tests.support.tables import table
from tests.support.toy_games import CASTLE, OPEN_SPACES

PROJECT = Path(__file__).parents[2]
WITH_CASTLE = """
from dnieper_tui.engine.catalogue import GAMES
from tests.support.toy_games import CASTLE
GAMES[CASTLE.id] = CASTLE
from dnieper_tui.cli.main import main
main()
"""
toy_games = pytest.mark.parametrize("rules", [OPEN_SPACES, CASTLE], ids=lambda rules: rules.id)


def test_a_variant_of_klondike_gets_no_proof_from_klondikes_search():
    deal = OPEN_SPACES.deal(23)
    assert solve(GAMES["dnieper"], deal).outcome == "unwinnable"
    verdict = solve(OPEN_SPACES, deal)
    assert verdict.outcome == "winnable"
    assert wins(OPEN_SPACES, deal, verdict.moves)


@pytest.mark.parametrize(("known", "game"), [(Klondike, "dnieper"), (Dnipro, "dnipro"), (Nation, "nation")])
def test_no_subclass_inherits_the_prunings_or_tactics_of_its_parent(known, game):
    usual = GAMES[game]
    variant = type("Variant", (known,), {})(usual.id, usual.name, usual.summary, usual.options)
    assert type(family_of(usual).tactics) is not Tactics
    assert type(family_of(variant).tactics) is Tactics
    assert type(family_of(variant).tactics.guide) is Guide


@toy_games
def test_a_new_game_gets_winnable_deals_with_their_grades(rules):
    number, found = find_winnable(rules, random.Random(1))
    assert wins(rules, rules.deal(number), solve(rules, rules.deal(number), nodes=50_000).moves)
    assert grade(rules, number) == found


@toy_games
def test_a_new_game_gets_hints_that_end_and_sometimes_win(rules):
    ends = [followed(rules, rules.deal(number), lambda view: advise(rules, view)) for number in range(1, 7)]
    assert any(end.won for end in ends)


def test_a_new_games_hints_use_its_own_rules_and_go_round_the_stock():
    position = table("<2C> 6S", stock="9C 9D 9H 3C 3D 7H", waste="KC KD 5S", pass_number=2)
    assert plan_of(advise(OPEN_SPACES, view_of(position))[0]) == "1-2"
    full = table("8S", *["2C"] * 6, stock="9C 9D 9H 3C 3D 7H", pass_number=2)
    assert plan_of(advise(OPEN_SPACES, view_of(full))[0]) == "d d w-1"


def test_a_new_game_gets_no_hint_to_draw_when_it_may_not():
    class NoDraws(Klondike):
        def _draw_refusal(self, position):
            return "Not yet"

    rules = NoDraws("none", "No Draws", "", OPEN_SPACES.options)
    assert advise(rules, view_of(table("8S", stock="7H"))) == []


def test_a_new_game_gets_blame():
    position = table("<QS> KH", "<KS> QH", "KC", foundations=(12, 13, 11, 11), width=10)
    assert blame(CASTLE, view_of(position), CASTLE.read_move(position, "3-f")) == "bad luck"


def run(*arguments, typed=""):
    command = [sys.executable, "-c", WITH_CASTLE, *arguments]
    env = os.environ | {"PYTHONPATH": str(PROJECT), "PYTHONUTF8": "1"}
    return subprocess.check_output(command, input=typed, env=env, encoding="utf-8")


def test_a_game_needs_only_its_line_in_the_catalogue_to_be_solved_played_and_saved():
    number, _ = find_winnable(CASTLE, random.Random(1))
    line = json.loads(run("solve", "castle", "--deal", str(number), "--json"))["moves"]
    run("play", "castle", "--deal", str(number), "--plain", typed=f"{line[0]}\n")
    (saved,) = map(json.loads, run("games", "--json").splitlines())
    assert saved["game"] == "castle"
    assert saved["moves"][0] == line[0]
