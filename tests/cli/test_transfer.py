import csv
import json
import os
import random
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from uuid import uuid4

import pytest

from dnieper_tui.play.errors import StorageError
from dnieper_tui.play.library import Library
from dnieper_tui.play.saving import as_log
from dnieper_tui.play.transfer.importing import MERGE_RULES
from dnieper_tui.storage.file import connections
from dnieper_tui.storage.saved import Copy
from dnieper_tui.storage.stores.merging import merging
from tests.cli.running import objects, run
from tests.support.formats import old_file
from tests.support.known_games import HOPELESS
from tests.support.permissions import read_only
from tests.support.sessions import DNIEPER, export, give_up, lose, merge, play, win

PAGE = 4096


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_an_export_to_a_full_disk_says_so(library):
    lose(library)
    with Path("/dev/full").open("w") as full:
        done = subprocess.run(
            [sys.executable, "-m", "dnieper_tui", "export"], stdout=full, stderr=subprocess.PIPE
        )
    assert done.returncode != 0
    assert b"Error: No space left" in done.stderr
    assert b"Traceback" not in done.stderr


def test_the_results_table_has_a_row_for_each_game(library):
    lose(library), win(library, "nation")
    rows = list(csv.DictReader(run("export", "--csv").stdout.splitlines()))
    assert [(row["game"], row["passes"], row["status"]) for row in rows] == [
        ("dnieper", "unlimited", "lost"),
        ("nation", "", "won"),
    ]
    assert "without --csv" in run("import", "-", input=run("export", "--csv").stdout).stderr


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_a_byte_order_mark_utf_16_crlf_and_blank_lines_read_the_same(
    library, tmp_path, monkeypatch, encoding
):
    give_up(library, 1), lose(library)
    clean = run("export").stdout
    (tmp_path / "saved.jsonl").write_bytes(clean.replace("\n", "\r\n \r\n").encode(encoding))
    monkeypatch.setenv("DNIEPER_HOME", str(tmp_path / "new"))
    assert run("import", tmp_path / "saved.jsonl").stdout == "2 games added, 0 updated, 0 already here.\n"
    assert run("export").stdout == clean
    assert "not UTF-8" in run("import", "-", input=b"{\xe9}").stderr


def test_a_pipe_is_imported_like_a_file_and_an_endless_one_is_refused(elsewhere, monkeypatch):
    monkeypatch.setattr("dnieper_tui.play.transfer.importing.LINE_LIMIT", 100_000)
    lose(elsewhere)
    for code, said in [
        (f"print({export(elsewhere)!r})", "1 game added"),
        ("while True: print('x' * 9999, end='')", "Line 1: longer than the limit"),
    ]:
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        with subprocess.Popen([sys.executable, "-S", "-c", code], **pipes) as source:
            assert said in run("import", "-", input=source.stdout).output


def test_a_long_deal_number_is_text_to_a_spreadsheet_and_can_be_dealt_again(library):
    give_up(library, 12345678901234567891), give_up(library, 999_999_999)
    long, short = (row["deal"] for row in csv.DictReader(run("export", "--csv").stdout.splitlines()))
    assert (long, short) == ("12_345_678_901_234_567_891", "999999999")
    assert objects("show", "dnieper", "--deal", long) == objects("show", "dnieper", "--deal", int(long))


def test_a_file_named_without_output_must_be_new(library, tmp_path):
    give_up(library, 1)
    run("export", target := tmp_path / "games.jsonl")
    assert (written := target.read_text()) == run("export").stdout
    lose(library)
    assert "already exists" in run("export", target).stderr
    assert "not both" in run("export", tmp_path / "one", "--output", target).stderr
    assert target.read_text() == written


def test_output_writes_a_file_but_never_the_saved_games(library, home, tmp_path):
    target = tmp_path / "games.jsonl"
    target.write_text("older")
    assert "no games" in run("export", "--output", target).stderr
    assert target.read_text() == "older"
    lose(library)
    assert run("export", "--output", target).stdout == ""
    assert target.read_text() == run("export").stdout
    assert run("export", "--output", home / "dnieper.db").exit_code == 2
    assert "no folder" in run("export", "--output", tmp_path / "nowhere/games.jsonl").stderr


def test_a_game_that_cannot_be_read_is_named_with_status_1_and_an_earlier_export_is_kept(
    library, home, tmp_path
):
    give_up(library, 1), lose(library)
    run("export", "--output", target := tmp_path / "games.jsonl")
    with closing(sqlite3.connect(home / "dnieper.db")) as connection, connection:
        connection.execute("UPDATE games SET started_at = 1e300 WHERE id = 1")
    result = run("export", "--output", target)
    assert result.exit_code == 1
    assert "Left out: Game 1" in result.stderr
    assert len(target.read_text().splitlines()) == 2
    assert json.loads((tmp_path / "games-partial.jsonl").read_text())["status"] == "lost"


def many_games(library, count):
    session = lose(library)
    for first in range(1, count, 20):  # A few at a time, so that games and moves lie mixed, as after play.
        with merging(library.database, MERGE_RULES, session.saved.ended_at) as merge:
            for _ in range(first, min(first + 20, count)):
                merge.offer(
                    Copy(session.saved._replace(id=None, uuid=str(uuid4())), as_log(session.game.log))
                )
            merge.finish()
    library.close()


def test_a_few_bad_bytes_anywhere_cost_only_the_games_near_them(library, home, tmp_path, monkeypatch):
    many_games(library, 60)
    whole, good = run("export").stdout.splitlines(), (home / "dnieper.db").read_bytes()
    chance, kept = random.Random(1), []
    for page in range(1, len(good) // PAGE):
        monkeypatch.setenv("DNIEPER_HOME", str(folder := tmp_path / str(page)))
        place = (page + 1) * PAGE - chance.randrange(64, 900)
        folder.mkdir()
        (folder / "dnieper.db").write_bytes(bad := good[:place] + chance.randbytes(64) + good[place + 64 :])
        result = run("export")
        kept.append(len(lines := result.stdout.splitlines()))
        assert result.exit_code == (0 if len(lines) == len(whole) else 1)
        assert result.stderr.count("Left out") == len(whole) - len(lines)
        assert (folder / "dnieper.db").read_bytes() == bad
    assert len(whole) - 3 <= min(kept) < len(whole)


@pytest.mark.parametrize("sqlite", ["usual", "Apple's"])
def test_a_file_that_was_cut_short_gives_what_is_left_and_that_imports(
    library, home, tmp_path, monkeypatch, sqlite
):
    def ignoring_writable_schema(path, connect=connections.for_reading):
        (connection := connect(path)).set_authorizer(
            lambda _, name, *__: sqlite3.SQLITE_IGNORE if name == "writable_schema" else sqlite3.SQLITE_OK
        )
        return connection

    if sqlite == "Apple's":
        monkeypatch.setattr(connections, "for_reading", ignoring_writable_schema)
    many_games(library, 200)
    os.truncate(home / "dnieper.db", (home / "dnieper.db").stat().st_size // PAGE * 3 // 4 * PAGE)
    result = run("export")
    assert result.exit_code == 1
    assert len(result.stdout.splitlines()) > 100
    monkeypatch.setenv("DNIEPER_HOME", str(tmp_path / "new"))
    assert run("import", "-", input=result.stdout).exit_code == 0


def test_a_long_history_is_exported_in_order_on_several_cores(library, monkeypatch):
    many_games(library, 30)
    whole = run("export").stdout
    for name in ("_FIRST_BATCH", "_BATCH"):
        monkeypatch.setattr(f"dnieper_tui.play.transfer.salvaging.{name}", 4)
    assert run("export").stdout == whole
    assert [json.loads(line)["uuid"] for line in whole.splitlines()] == [
        library.load(number)[0].uuid for number in range(1, 31)
    ]


def test_a_long_import_on_several_cores_keeps_its_order_and_is_all_or_nothing(library, monkeypatch, tmp_path):
    many_games(library, 60)
    lines = run("export").stdout.splitlines(keepends=True)
    monkeypatch.setattr("dnieper_tui.play.transfer.importing._GAMES_WORTH_A_PROCESS", 5)
    monkeypatch.setattr("dnieper_tui.play.transfer.importing._BATCH_CHARACTERS", 3000)
    monkeypatch.setenv("DNIEPER_HOME", str(tmp_path / "new"))
    refused = run("import", "-", input="".join([*lines[:41], "{}\n", *lines[41:], "[]\n"]))
    assert "Line 42: Object missing required field `format`" in refused.stderr
    assert run("games", "--json").stdout == ""
    assert run("import", "-", input="".join(lines)).exit_code == 0
    assert run("export").stdout == "".join(lines)


def test_a_file_that_is_no_database_says_so(home):
    home.mkdir()
    (home / "dnieper.db").write_text("Dear diary" * 999)
    result = run("export")
    assert result.exit_code == 1
    assert "No game can be read" in result.stderr


def test_damage_found_by_one_run_keeps_the_next_from_writing(library, home, monkeypatch):
    monkeypatch.setattr("dnieper_tui.storage.file.damage._ALWAYS_CHECKED", 0)
    many_games(library, 60)
    path = home / "dnieper.db"
    good = path.read_bytes()
    page = good.rindex(" ".join(card.code for card in DNIEPER.pack(HOPELESS[0])).encode()) // PAGE * PAGE
    path.write_bytes(bad := good[:page] + bytes(PAGE) + good[page + PAGE :])
    with closing(Library(home)) as first, pytest.raises(StorageError, match="damaged"):
        list(first.history())
    assert "damaged" in run("play", "--plain", input="d\n").stderr
    assert path.read_bytes() == bad
    path.write_bytes(good)
    assert run("play", "--plain", input="d\n").exit_code == 0


@pytest.mark.parametrize("left_by_a_crash", [[], ["-wal"], ["-wal", "-shm"]])
def test_a_read_only_folder_is_exported_whole(library, home, monkeypatch, left_by_a_crash):
    monkeypatch.setattr("dnieper_tui.storage.file.housekeeping.QUIET_SECONDS", 600)
    lose(library)
    whole = run("export").stdout
    if not left_by_a_crash:
        library.close()
    with read_only([home / f"dnieper.db{ending}" for ending in ("", *left_by_a_crash)]) as folder:
        monkeypatch.setenv("DNIEPER_HOME", str(folder))
        result = run("export")
    assert (result.exit_code, result.stdout) == (0, whole)


def test_games_on_a_full_disk_are_exported_to_a_pipe(library):
    resource = pytest.importorskip("resource")
    win(library)
    library.close()
    done = subprocess.run(
        [sys.executable, "-m", "dnieper_tui", "export"],
        capture_output=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0)),
    )
    assert (done.returncode, json.loads(done.stdout)["status"]) == (0, "won")


def test_an_old_format_is_exported_as_it_is(home, tmp_path, monkeypatch):
    before = old_file(home, "0001").read_bytes()
    exported = run("export").stdout
    assert (home / "dnieper.db").read_bytes() == before
    monkeypatch.setenv("DNIEPER_HOME", str(tmp_path / "new"))
    assert run("import", "-", input=exported).stdout.startswith("4 games added")


def test_sigterm_during_an_import_gives_the_cursor_back_and_imports_nothing(library, tmp_path):
    window = pytest.importorskip("tests.support.window")
    lose(library)
    (file := tmp_path / "games.jsonl").write_text(run("export").stdout * 5000)
    with window.Window(*window.DNIEPER, "import", file, DNIEPER_HOME=tmp_path / "new") as terminal:
        terminal.shows(r"[1-9]\d*/5000")
        assert terminal.ends(signal.SIGTERM) == -signal.SIGTERM
        assert not terminal.screen.cursor.hidden
    with closing(Library(tmp_path / "new")) as new:
        assert new.page() == []


def test_an_import_says_what_became_of_a_game_played_in_two_places(library, elsewhere):
    here = play(library.deal(DNIEPER, 1), "d")
    merge(elsewhere, export(library))
    play(here, "7-f 6-f"), play(elsewhere.resume(1), "d")
    assert run("import", "-", input=export(elsewhere)).stdout.splitlines()[:3] == [
        "1 game added, 0 updated, 0 already here.",
        "Deal 1 (Dnieper · draw 3) was played separately in two places.",
        "  Both copies are kept: game 1 (unfinished, 3 moves) counts, "
        "and game 2 (unfinished, 2 moves) is practice.",
    ]
