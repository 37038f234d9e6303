"""The shipped networks, and the refusal of any file that does not fit."""

import os
import random
import shutil
import subprocess
import sys
import zlib
from array import array
from statistics import fmean, pstdev

import pytest

from dnieper_tui.engine.view import view_of
from dnieper_tui.solver.coach.coach import sampler_for
from dnieper_tui.solver.coach.network.files import (
    FINGERPRINT,
    BadNetwork,
    file_of,
    read_weights,
    write_weights,
)
from dnieper_tui.solver.coach.rated_lines import rating
from dnieper_tui.solver.families import family_of
from dnieper_tui.solver.search.klondike.positions import Layout
from scripts import PROJECT
from tests.support.endgames import EVERY_RULES
from tests.support.tables import random_game, rules_from

SHIPPED = file_of("draw 3").read_bytes()


@pytest.fixture
def path(tmp_path):
    return tmp_path / "draw-3.network"


@pytest.mark.parametrize(
    ("game", "flags", "least", "most"),
    [
        ("dnieper", "", 0.42, 0.6),
        ("dnieper", "--passes 3", 0.1, 0.2),
        ("nationale", "", 0.62, 0.8),
        ("nationale", "--passes 1", 0.02, 0.12),
    ],
)
def test_each_network_rates_deals_as_they_turn_out(game, flags, least, most):
    rules = rules_from(game, flags)
    ratings = [rating(family_of(rules).coach, view_of(rules.deal(deal)).known) for deal in range(1, 41)]
    assert least < fmean(ratings) < most
    assert pstdev(ratings) > least / 10


def test_the_features_pick_the_rows_that_they_did_in_training():
    """A file's fingerprint covers the tables but not how they are filled in. If this fails, train again."""
    rows, used = array("H", [0]) * 100_000, 0
    for deal, rules in enumerate(EVERY_RULES, 1):
        ahead = sampler_for(rules.options, turns=2).lookahead
        for position in random_game(rules, deal, 60).positions[::20]:
            ahead.load(Layout(position), 0)
            if ahead.ratings.features.read(ahead.branch(0)):
                used = ahead.ratings.features.copy_rows(rows, used)
    assert (used, sum(place * row for place, row in enumerate(rows[:used]))) == (67_443, 5_888_481_951_332)


def test_a_file_gives_back_its_weights_and_has_its_recipe_in_its_first_line(path):
    write_weights(path, "draw 3", b"\n\x00\n", command="train")
    assert read_weights(path, "draw 3") == b"\n\x00\n"
    assert b'"command": "train"' in path.read_bytes().splitlines()[0]


@pytest.mark.parametrize("size", [0, 20, SHIPPED.index(b"\n"), SHIPPED.index(b"\n") + 1, 100_000, -1])
def test_a_file_that_is_cut_short_is_refused(path, size):
    path.write_bytes(SHIPPED[:size])
    with pytest.raises(BadNetwork, match=r"draw-3\.network is damaged or cut short\. Install Dnieper again"):
        read_weights(path, "draw 3")


def test_a_file_with_a_wrong_weight_is_refused(path):
    for place in random.Random(1).sample(range(SHIPPED.index(b"\n"), len(SHIPPED)), 10):
        path.write_bytes(SHIPPED[:place] + bytes([SHIPPED[place] ^ 16]) + SHIPPED[place + 1 :])
        with pytest.raises(BadNetwork, match="is damaged"):
            read_weights(path, "draw 3")


@pytest.mark.parametrize("header", [b"", b"[]", b"{}", b"7", b"\xff\xfe\xff"])
def test_a_file_that_does_not_name_its_features_is_refused(path, header):
    path.write_bytes(header + b"\n" + zlib.compress(b"weights"))
    with pytest.raises(BadNetwork, match="is damaged"):
        read_weights(path, "draw 3")


def test_a_file_for_other_rules_is_refused():
    with pytest.raises(BadNetwork, match="was trained for draw 1, and not for draw 3"):
        read_weights(file_of("draw 1"), "draw 3")


def test_a_missing_file_is_refused(path):
    with pytest.raises(BadNetwork, match=r"cannot be read \(No such file"):
        read_weights(path, "draw 3")


def hint_from_a_copy(folder, file, change):
    """Run `dnieper hint` from a copy of the package, in which one of the network's files is changed."""
    package = shutil.copytree(PROJECT / "dnieper_tui", folder / "dnieper_tui")
    changed = package / "solver/coach/network" / file
    changed.write_bytes(change(changed.read_bytes()))
    command = [sys.executable, "-Pm", "dnieper_tui", "hint", "dnieper", "--deal", "1"]
    done = subprocess.run(
        command,
        env=os.environ | {"PYTHONPATH": str(folder)},
        capture_output=True,
    )
    assert done.returncode == 1
    assert b"Traceback" not in done.stderr
    return done.stderr.decode()


@pytest.mark.parametrize(
    ("file", "before", "after"),
    [
        ("features.py", b"child_need=9, twin_need=9", b"twin_need=9, child_need=9"),
        ("features.py", b"unseen_wanted=6", b"unseen_wanted=7"),
        ("network.py", b"HEADS, UNITS = 15, 16", b"HEADS, UNITS = 15, 8"),
    ],
)
def test_after_a_change_to_a_table_or_the_architecture_the_files_are_refused(tmp_path, file, before, after):
    said = hint_from_a_copy(tmp_path, file, lambda source: source.replace(before, after))
    assert f"was trained on features {FINGERPRINT}, but this version has" in said


def test_a_command_names_the_damaged_file(tmp_path):
    said = hint_from_a_copy(tmp_path, "trained/draw-3.network", lambda whole: whole[:1000])
    assert "draw-3.network is damaged or cut short" in said
