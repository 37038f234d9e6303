import ast
import json
import os
import re
import runpy
import shutil
import subprocess
import sys
import tomllib
import zipfile
from pathlib import Path
from unittest import mock

import pytest
from hatchling.builders.wheel import WheelBuilder

from dnieper_tui.engine.catalogue import GAMES
from dnieper_tui.engine.position_file import to_record
from scripts import PROJECT
from scripts.release import build_hook
from scripts.release.build_hook import HOT_MODULES, c_file, copy_package, modules_in, write_c
from tests.support.builds import IN_CI
from tests.support.following import rearranged
from tests.support.known_games import THROWN_AWAY
from tests.support.tables import random_game

NO_COMPILER = "The solver is not compiled"
# On Windows the second has the compiler looked for only on the path, where it is not.
WITHOUT_COMPILER = {"CC": "no-such-compiler", "DISTUTILS_USE_SDK": "1"}
ANSWERS = """
import os
import random
from dnieper_tui.engine.catalogue import GAMES
from dnieper_tui.engine.view import view_of
from dnieper_tui.solver.advice import advise
from dnieper_tui.solver.budget import FULL, SMALL
from dnieper_tui.solver.families import family_of
from dnieper_tui.solver.coach.race import trial
from dnieper_tui.solver.deals import grade
from dnieper_tui.solver.search.klondike import COMPILED
from dnieper_tui.solver.search.klondike.cards import WON
from dnieper_tui.solver.search.klondike.positions import Layout
from dnieper_tui.solver.search.klondike.search import DiveSearch
from dnieper_tui.solver.search.klondike.short_lines import short_line
from dnieper_tui.solver.solve import solve
from dnieper_tui.solver.results.verdict import never
from endgames import EVERY_RULES, FEW_RULES, endgame

print(COMPILED)
rng = random.Random(1)
for number, rules in enumerate(EVERY_RULES if "DNIEPER_COMPILED" in os.environ else FEW_RULES, 1):
    for position in (rules.deal(number), endgame(rules, rng), endgame(rules, rng)):
        search = DiveSearch(rules.options)
        search.load(Layout(position))
        print(search.run(2000), search.nodes, search.result == WON and search.steps(Layout(position)))
    print(grade(rules, number), solve(rules, position, nodes=200))
    if win := solve(rules, position, nodes=200).moves:
        print(short_line(rules.options, position, win, never, nodes=2000))
    if number % 3 == 0:
        print(trial(family_of(rules, SMALL).coach, view_of(rules.deal(number)).known, number))
    if number % 5 == 0:
        print(advise(rules, view_of(position), budget=SMALL))
for budget in FULL, SMALL:
    print(solve(GAMES["dnieper"], GAMES["dnieper"].deal(8), budget=budget))
for rules in GAMES["dnipro"], GAMES["nation"]:
    for number in range(1, 7):
        print(solve(rules, rules.deal(number), nodes=5000))
"""


def unpacked_wheel(folder, **environment):
    command = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", folder]
    env = os.environ | environment
    said = subprocess.check_output(command, cwd=PROJECT, env=env, stderr=subprocess.STDOUT, text=True)
    (wheel,) = folder.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(folder)
    assert (NO_COMPILER in said) == wheel.name.endswith("none-any.whl")
    return wheel.name


def python_in(folder, *arguments):
    env = os.environ | {"PYTHONPATH": str(PROJECT / "tests/support"), "PYTHONIOENCODING": "utf-8"}
    return subprocess.check_output([sys.executable, *arguments], cwd=folder, env=env, encoding="utf-8")


@pytest.fixture(scope="module")
def translated(tmp_path_factory):
    """A folder with a copy of the package, and the C that Cython makes of it."""
    copy_package(PROJECT, folder := tmp_path_factory.mktemp("translated"))
    for module in modules_in(folder):
        write_c(folder, module)
    return folder


@pytest.fixture(scope="module")
def compiled(translated):
    """A folder with a compiled copy of the package: CI's wheel, or else one that is not optimised."""
    if ready := os.environ.get("DNIEPER_COMPILED"):
        return Path(ready)
    flags_for = build_hook.flags_for

    def quick_flags(*module_and_compiler):
        return [{"-O1": "-O0", "-O3": "-O1"}.get(flag, flag) for flag in flags_for(*module_and_compiler)]

    with mock.patch.object(build_hook, "flags_for", quick_flags):
        try:
            build_hook.compile_copy(PROJECT, translated)
        except build_hook.NO_COMPILER:
            pytest.skip("no compiler")
    return translated


def test_compiled_and_uncompiled_builds_agree_node_for_node(compiled):
    fast, slow = (python_in(folder, "-c", ANSWERS).splitlines() for folder in (compiled, PROJECT))
    assert fast[0] == "True"
    assert slow[0] == "False"
    assert fast[1:] == slow[1:]
    assert "(compiled" in python_in(compiled, "-m", "dnieper_tui", "--version")
    assert not [each for each in (PROJECT / "dnieper_tui").rglob("*") if each.suffix in (".c", ".so")]


@pytest.mark.parametrize("seed", range(4 if IN_CI else 2))
def test_the_installed_coach_gives_the_same_hint_however_the_unseen_cards_lie(compiled, tmp_path, seed):
    game, file = ("dnieper", "nationale")[seed % 2], tmp_path / "position.json"
    played, hints = random_game(GAMES[game], seed + 1, 12 * seed), []
    for position in (played.position, rearranged(played.position, seed)):
        file.write_text(json.dumps(to_record(played.rules, position)))
        hints.append(python_in(compiled, "-m", "dnieper_tui", "hint", game, "--file", file, "--json"))
    assert hints[0] == hints[1]
    assert json.loads(hints[0])["chance"] is not None


def test_the_installed_coach_does_not_move_a_card_to_and_fro(compiled):
    """Here a plan can start with 3-7, and one from there with 7-3."""
    line = f"2-f 7-f 7-3 5-1 7-2 {'d ' * 8}1-4x2 w-f {'d ' * 6}w-1 {'d ' * 9}w-f {'d ' * 10}w-2 5-2 6-1"
    position = ["dnieper", "--runs", "whole", "--take-back", "--deal", "4", "--moves"]
    first = python_in(compiled, "-m", "dnieper_tui", "hint", *position, line).split()[0]
    second = python_in(compiled, "-m", "dnieper_tui", "hint", *position, f"{line} {first}").split()[0]
    assert second.split("-") != first.split("-")[::-1]


def test_the_installed_coach_does_not_draw_past_a_card_that_would_not_come_up_again(compiled):
    deal, line = THROWN_AWAY
    position = ["dnieper", "--deal", str(deal), "--moves", " ".join(line.split()[:17])]
    assert python_in(compiled, "-m", "dnieper_tui", "hint", *position).startswith("w-3  J♣ onto Q♦")


def test_without_a_compiler_the_same_source_installs_and_runs_and_the_player_is_told(tmp_path):
    def told(*arguments):
        command = [sys.executable, "-m", "dnieper_tui", *arguments]
        return subprocess.run(command, cwd=tmp_path, input="", capture_output=True, encoding="utf-8").stderr

    assert unpacked_wheel(tmp_path, **WITHOUT_COMPILER).endswith("py3-none-any.whl")
    assert "uncompiled" in python_in(tmp_path, "-m", "dnieper_tui", "--version")
    assert python_in(tmp_path, "-m", "dnieper_tui", "solve", "dnieper", "--deal", "4").startswith("Winnable")
    assert "hints are weaker" in told("play", "--deal", "1", "--plain")
    assert not told("--plain")
    assert re.search("hints are weaker.*The build said: .", told("--version"), re.DOTALL)


def test_a_wheel_to_hand_out_is_never_left_uncompiled(tmp_path):
    with pytest.raises(subprocess.CalledProcessError):
        unpacked_wheel(tmp_path, DNIEPER_ABI3="1", **WITHOUT_COMPILER)
    assert not list(tmp_path.glob("*.whl"))


def test_each_hot_module_is_one_that_is_compiled():
    assert HOT_MODULES.issubset(name.partition("solver.")[2] for name in modules_in(PROJECT))


def test_the_hot_functions_keep_no_python_objects(translated):
    """Where Cython cannot infer a type it boxes the number, silently, and the search is five times slower."""
    _runtime, *modules = modules_in(translated)
    assert modules
    for module in modules:
        source = c_file(translated, module)
        code = source.read_text("utf-8")
        # For a comprehension outside a function, Cython drops a reference to None, and Python may abort.
        assert not re.search(r"DECREF_SET\(__pyx_\d+genexpr.*Py_None", code), module
        for name in re.findall(r"(\w+)\([^()]*\) noexcept", source.with_suffix(".pxd").read_text()):
            body = re.search(rf"^\w.* __pyx_f_\w+_{name}\(.*{{$(?s:.*?)^}}", code, re.M)[0]
            assert "  PyObject *__pyx_v_" not in body, name


def test_an_editable_install_does_not_try_to_compile():
    command = [sys.executable, "-m", "hatchling", "build", "--hooks-only", "--target", "wheel:editable"]
    env = os.environ | WITHOUT_COMPILER
    said = subprocess.check_output(command, cwd=PROJECT, env=env, stderr=subprocess.STDOUT, text=True)
    assert NO_COMPILER not in said


def test_on_an_old_python_the_first_thing_said_is_which_one_is_needed(tmp_path, monkeypatch, capsys):
    needed = tomllib.loads((PROJECT / "pyproject.toml").read_text())["project"]["requires-python"]
    said = f"^Dnieper needs Python {needed.removeprefix('>=')} or later, and this is 3.9"
    ast.parse((PROJECT / "install.py").read_text(), feature_version=(3, 6))
    with monkeypatch.context() as old, pytest.raises(SystemExit, match=said):
        old.setattr(sys, "version_info", (3, 9, 6))
        runpy.run_path(shutil.copy(PROJECT / "install.py", tmp_path), run_name="__main__")
    monkeypatch.setattr("platform.python_version", lambda: "3.9.6")
    with pytest.raises(SystemExit, match=said):
        next(WheelBuilder(str(PROJECT)).build(directory=str(tmp_path)))
    assert capsys.readouterr() == ("", "")
    assert [path.name for path in tmp_path.iterdir()] == ["install.py"]


def test_a_copy_loses_the_modules_that_have_moved_and_keeps_what_was_compiled(tmp_path):
    project, copy = (tmp_path / each / "dnieper_tui" for each in ("project", "copy"))
    for path in project / "new.py", copy / "old.py", copy / "old.pxd", copy / "new.c":
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()
    build_hook.copy_package(project.parent, copy.parent)
    assert {each.name for each in copy.iterdir()} == {"new.py", "new.c"}
