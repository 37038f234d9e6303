"""Puzzles through backups, exports, damage and two machines."""

import json
import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import timedelta

import pytest

from dnieper_tui.engine.errors import BadInput
from dnieper_tui.engine.view import view_of
from dnieper_tui.play.history.statistics import Scope, Statistics
from dnieper_tui.play.library import Library
from dnieper_tui.play.puzzles.schedule import after_a_try, next_due
from dnieper_tui.play.reviews.reviewer import Reviewer
from dnieper_tui.play.saving_puzzles import restored_puzzle, unsaved_puzzle
from dnieper_tui.solver.puzzles.build import from_stored
from dnieper_tui.solver.results.puzzle import Puzzle
from tests.cli.running import run
from tests.support.formats import DUMPS, old_file
from tests.support.known_games import played
from tests.support.puzzles import two_kings
from tests.support.sessions import DNIEPER, export, lose, merge, reviewed

PAGE = 4096


@pytest.fixture
def elsewhere(tmp_path):
    with closing(Library(tmp_path / "elsewhere")) as opened:
        yield opened


def miss(library, saved):
    library.puzzles.save_try(saved, after_a_try(saved, right=False))


def due(library):
    return sorted(library.puzzles.due("9999-01-01", 999), key=lambda each: each.key)


def miss_a_fresh_one(library, deal=1):
    moves = DNIEPER.legal_moves(position := DNIEPER.deal(deal))
    puzzle = Puzzle(DNIEPER, view_of(position).known, (moves[0],), (moves[-1],))
    miss(library, unsaved_puzzle(puzzle))


def test_an_export_keeps_every_puzzle_with_one_game_to_a_line(library, elsewhere):
    reviewed(library), lose(library), miss_a_fresh_one(library)
    lines = [json.loads(line) for line in export(library).splitlines()]
    assert [(line["deal"], len(line["puzzles"])) for line in lines] == [(52, 1), (10, 1)]
    assert merge(elsewhere, export(library)).puzzles == 2
    assert due(elsewhere) == due(library)
    assert export(elsewhere) == export(library)
    assert merge(elsewhere, export(library)).puzzles == 0


def test_a_backup_keeps_them(library, tmp_path, monkeypatch):
    reviewed(library), miss_a_fresh_one(library)
    run("backup", tmp_path / "copy.db")
    monkeypatch.setenv("DNIEPER_HOME", str(tmp_path / "new"))
    run("restore", tmp_path / "copy.db")
    with closing(Library()) as restored:
        assert due(restored) == due(library)


def test_two_machines_agree_on_the_later_try_and_make_no_second_copy(library, elsewhere, calendar):
    reviewed(library), reviewed(elsewhere)
    miss(library, due(library)[0])
    calendar[0] += timedelta(days=5)
    there = due(elsewhere)[0]
    later = elsewhere.puzzles.save_try(there, after_a_try(replace(there, wait=1), right=True))
    ours, theirs = export(library), export(elsewhere)
    merge(library, theirs), merge(elsewhere, ours)
    assert due(library) == [later]
    assert due(elsewhere) == [later]


def test_two_machines_agree_on_one_that_neither_has_tried(library, elsewhere):
    reviewed(library), reviewed(elsewhere)
    ours, theirs = export(library), export(elsewhere)
    merge(library, theirs), merge(elsewhere, ours)
    assert due(library) == due(elsewhere)


def test_the_puzzle_of_a_game_that_cannot_be_read_is_still_exported(library, home):
    reviewed(library), lose(library)
    with closing(sqlite3.connect(home / "dnieper.db")) as connection, connection:
        connection.execute("UPDATE games SET pack = 'x' WHERE id = 1")
    assert json.loads(run("export").stdout)["puzzles"][0]["kind"] == "passed"


def test_a_damaged_page_costs_only_its_own_puzzles_and_that_is_said(library, home):
    lose(library)
    for deal in range(1, 60):
        if len(DNIEPER.legal_moves(DNIEPER.deal(deal))) > 1:
            miss_a_fresh_one(library, deal)
    stored, path = due(library), home / "dnieper.db"
    library.close()
    good = path.read_bytes()
    page = good.index(stored[0].position.encode()) // PAGE * PAGE
    path.write_bytes(good[:page] + bytes(PAGE) + good[page + PAGE :])
    result = run("export")
    kept = len(json.loads(result.stdout)["puzzles"])
    assert len(stored) - 10 <= kept < len(stored)
    assert result.stderr.count("Left out: A puzzle") == len(stored) - kept
    assert result.exit_code == 1


@pytest.mark.parametrize(
    "name", ["game", "options", "position", "played", "better", "kind", "source", "made_on", "due_on", "wait"]
)
def test_a_puzzle_with_a_wrong_field_is_named_and_nothing_is_imported(library, elsewhere, name):
    reviewed(library)
    line = json.loads(export(library))
    for wrong in ("x", -1, [[]], ["9-9"], {"x": 1}, 1.5):
        with pytest.raises(BadInput, match="Line 1: puzzle 1 cannot be used"):
            merge(elsewhere, json.dumps(line | {"puzzles": [line["puzzles"][0] | {name: wrong}]}))
    assert elsewhere.page() == []


def test_a_puzzle_that_shows_a_hidden_card_is_refused(library, elsewhere):
    reviewed(library)
    line = json.loads(export(library))
    whole = json.loads(run("show", "dnieper", "--deal", 1, "--json").stdout)
    line["puzzles"][0] |= {"position": whole, "played": ["d"], "better": ["7-f"]}
    with pytest.raises(BadInput, match="shows a card that had not been seen"):
        merge(elsewhere, json.dumps(line))


def test_the_puzzles_and_the_review_of_format_0004_open(home):
    old_file(home, "0004")
    with closing(Library(home)) as library:
        assert next_due(library)[1].played == tuple(played(DNIEPER, 1, "d").moves)
        assert Reviewer(library, *library.load(2)).report.coach_won is False


@pytest.mark.parametrize(
    ("lesson", "kinds"),
    [
        ('{"moments":[[1,{"cause":{"kind":"passed"}}],[2,null],[3,{"cause":null}]]}', ["passed", None]),
        ('{"mom', []),
        ("[7]", []),
    ],
)
def test_the_mistakes_of_format_0004_are_read_from_its_lessons(home, lesson, kinds):
    with closing(sqlite3.connect(old_file(home, "0004"))) as connection, connection:
        connection.execute("UPDATE reviews SET lesson = ?", [lesson])
    with closing(Library(home)) as library:
        assert [each.mistakes for each in Statistics(library).reviewed(Scope())] == [kinds]


@pytest.mark.parametrize("name", ["export_3", "export_4", "export_5"])
def test_the_puzzles_of_every_export_format_import_with_their_schedules_and_open(library, name):
    text = (DUMPS / f"{name}.jsonl").read_text()
    records = [each for line in text.splitlines() for each in json.loads(line).get("puzzles", [])]
    assert merge(library, text).puzzles == len(records) > 0
    waiting = sorted((each["due_on"], each["wait"]) for each in records if each["due_on"])
    assert sorted((each.due_on, each.wait) for each in due(library)) == waiting
    for saved in due(library):
        assert from_stored(restored_puzzle(saved)).solution


def test_one_with_a_goal_and_no_mistake_goes_through_an_export_unless_its_solution_falls_short(
    library, elsewhere
):
    miss(library, unsaved_puzzle(two_kings()))
    line = json.loads(export(library))
    line["puzzles"][0]["better"].pop()
    with pytest.raises(BadInput, match="a solution that reaches its goal"):
        merge(elsewhere, json.dumps(line))
    merge(elsewhere, export(library))
    assert restored_puzzle(due(elsewhere)[0]).solution == two_kings().solution
