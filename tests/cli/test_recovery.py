import os
import shutil
import sqlite3
import sys
import threading
from contextlib import closing
from datetime import date, timedelta
from itertools import count

import pytest

from dnieper_tui.play.errors import StorageError
from dnieper_tui.play.library import Library
from dnieper_tui.storage.file import backups, folder
from dnieper_tui.storage.file.folder import Folder
from tests.cli.running import objects, run
from tests.support.formats import old_file, rows
from tests.support.known_games import WINS
from tests.support.sessions import DNIEPER, export, give_up, lose, merge, play


@pytest.fixture
def today(monkeypatch, unhurried):
    now = [date(2030, 1, 31)]

    class Date(date):
        today = staticmethod(lambda: now[0])

    for module in (backups, folder):
        monkeypatch.setattr(module, "date", Date)
    monkeypatch.setattr(backups, "KEPT", 2)
    return now


def test_a_restore_brings_back_games_settings_and_keys_and_sets_the_present_ones_aside(
    library, home, tmp_path
):
    give_up(library, 1)
    library.change_settings(theme="claret")
    (home / "keys.toml").write_text('undo = "z"')
    then = rows(home / "dnieper.db")
    run("backup", backup := tmp_path / "my #1 copy%3F.db")
    lose(library)
    library.change_settings(theme="daylight")
    (home / "keys.toml").write_text('undo = "j"')
    now = rows(home / "dnieper.db")
    library.close()

    said = run("restore", backup).stdout
    [aside] = (home / "set-aside").iterdir()
    assert said == f"Restored 1 game and the settings.\nWhat was here before is now in {aside}\n"
    assert (rows(home / "dnieper.db"), (home / "keys.toml").read_text()) == (then, 'undo = "z"')
    assert (rows(aside / "dnieper.db"), (aside / "keys.toml").read_text()) == (now, 'undo = "j"')
    run("restore", aside / "dnieper.db")
    assert (rows(home / "dnieper.db"), (home / "keys.toml").read_text()) == (now, 'undo = "j"')


def test_taking_a_restore_back_removes_keys_that_the_restore_brought(library, home, tmp_path):
    (home / "keys.toml").write_text('undo = "z"')
    run("backup", tmp_path / "copy.db")
    (home / "keys.toml").unlink()
    library.close()
    run("restore", tmp_path / "copy.db")
    run("restore", *home.glob("set-aside/*/dnieper.db"))
    assert not (home / "keys.toml").exists()
    assert [path.read_text() for path in home.glob("set-aside/*/keys.toml")] == ['undo = "z"']


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_a_restore_that_is_killed_at_any_step_is_all_or_nothing(library, home, tmp_path, monkeypatch):
    monkeypatch.setattr("dnieper_tui.storage.file.housekeeping.QUIET_SECONDS", 600)
    (home / "keys.toml").write_text("then")
    give_up(library, 1)
    run("backup", backup := tmp_path / "copy.db")
    (home / "keys.toml").write_text("now")
    give_up(library, 2)
    shutil.copytree(home, crashed := tmp_path / "crashed")  # Its games are still in the log.
    library.close()
    outcomes = set()
    for last_step in count():
        shutil.rmtree(home), shutil.copytree(crashed, home)
        if not (child := os.fork()):
            steps = count()
            changes = ("os.rename", "os.remove", "os.rmdir", "os.mkdir", "shutil.copyfile")
            sys.addaudithook(lambda event, _: event in changes and next(steps) == last_step and os._exit(1))  # noqa: B023
            os._exit(run("restore", backup).exit_code * 2)
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        exported = len(run("export").stdout.splitlines())
        outcomes.add((exported, len(objects("games")), (home / "keys.toml").read_text()))
        assert not [*home.rglob("*.part"), *home.glob("replacing*")]
        assert exported == 2 or [len(rows(path)["games"]) for path in home.glob("set-aside/*/*.db")] == [2]
        if status != 1:
            break
    assert (status, outcomes) == (0, {(2, 2, "now"), (1, 1, "then")})


def test_a_backup_replaces_no_file(library, home, tmp_path):
    assert "nothing to back up" in run("backup", env={"DNIEPER_HOME": str(tmp_path / "new")}).stderr
    (taken := tmp_path / "taken").write_text("mine")
    for target in (taken, home / "dnieper.db", home / "dnieper.db-journal"):
        assert run("backup", target).exit_code == 2
    assert taken.read_text() == "mine"
    run("backup", tmp_path), run("backup", tmp_path)
    assert len(list(tmp_path.glob("dnieper-*.db"))) == 2
    assert "No such file" in run("backup", tmp_path / "nowhere/copy.db").stderr


def test_a_restore_is_refused_while_a_window_is_open(library, tmp_path):
    run("backup", tmp_path / "copy.db")
    session = play(library.deal(DNIEPER, 1), "d")
    assert "open in another window" in run("restore", tmp_path / "copy.db").stderr
    assert play(session, "d").game == library.load(1)[1]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: b"", "empty"),
        (lambda data: b'{"format": 1}\n' * 99, "dnieper import"),
        (lambda data: data[:20_000], "damaged"),
        (lambda data: data[:-8], "damaged"),
        (lambda data: data[:12288] + bytes(4096) + data[16384:], "damaged"),
        (lambda data: data.replace(b"alembic_version", b"alembic_versiom"), "not a Dnieper file"),
    ],
)
def test_what_is_not_a_sound_backup_is_refused_and_nothing_changes(library, home, tmp_path, spoil, cause):
    lose(library)
    run("backup", copy := tmp_path / "copy.db")
    library.close()
    copy.write_bytes(spoil(copy.read_bytes()))
    result = run("restore", copy)
    assert result.exit_code == 2
    assert cause in result.stderr
    assert not (home / "set-aside").exists()
    assert objects("stats")[0]["lost"] == 1


def test_a_backup_in_an_old_format_is_migrated_and_replaces_no_copy_from_an_earlier_upgrade(home, tmp_path):
    upgraded = rows(old_file(home, "0005"))
    run("games")
    run("restore", backup := old_file(tmp_path / "old", "0005"))
    with closing(sqlite3.connect(home / "dnieper.db")) as connection, connection:
        connection.execute("UPDATE games SET seconds = 99")
    assert [game["seconds"] for game in objects("games")] == [99] * len(rows(backup)["games"])
    first, second = Folder(home).copies_before_migrations()
    assert (first.name, rows(first)) == ("dnieper-format-0005.db", upgraded)
    assert rows(second)["games"][0]["seconds"] == 99


def test_there_is_one_automatic_backup_a_day_and_only_the_last_few_stay(home, today):
    for day in range(backups.KEPT + 2):
        today[0] -= timedelta(days=1)  # A clock that runs backwards must not cost the newest.
        for _ in range(2):
            with closing(Library(home)) as library:
                give_up(library, day + 1)
        run("backup")
    daily = [each for each in Folder(home).backups() if each.kind == "daily"]
    assert len(Folder(home).backups()) - len(daily) == backups.KEPT + 2
    assert [len(rows(each.path)["games"]) for each in daily] == [5, 7]


def test_a_move_does_not_wait_for_the_automatic_backup(library, monkeypatch):
    begun, may_end = threading.Event(), threading.Event()

    def slow_check(connection, *_):
        connection.execute("BEGIN").execute("SELECT * FROM games").fetchall()
        begun.set()
        may_end.wait(30)
        return connection.execute("COMMIT")

    monkeypatch.setattr("dnieper_tui.storage.file.housekeeping.QUIET_SECONDS", 0)
    monkeypatch.setattr("dnieper_tui.storage.file.connections.is_sound", slow_check)
    session = play(library.deal(DNIEPER, 1), "d")
    assert begun.wait(30)
    assert play(session, "d d").game == library.load(1)[1]
    may_end.set()


def test_lost_games_are_told_of_at_once_and_outlast_every_rotation(home, today):
    with closing(Library(home)) as library:
        give_up(library, 77), lose(library)
    (home / "dnieper.db").write_bytes(b"")
    [backup] = Folder(home).backups()
    for command in (["export"], ["backup"], ["stats"], ["games"], ["play", "--plain"]):
        said = run(*command, input="").stderr
        assert f"has 2 games: {backup.path}" in said
        assert "dnieper rescue" in said
    for day in range(backups.KEPT + 2):
        today[0] += timedelta(days=1)
        with closing(Library(home)) as library:
            give_up(library, day + 1)
    assert Folder(home).backups()[0] == backup
    assert f"has 2 games: {backup.path}" in run("games").stderr
    assert f"2 from the backup {backup.path.name}" in run("rescue").stdout
    assert not run("games").stderr
    assert {"lost": 1, "abandoned": 5}.items() <= objects("stats")[0].items()
    today[0] += timedelta(days=1)
    with closing(Library(home)) as library:
        give_up(library, 99)
    assert len(Folder(home).backups()) == backups.KEPT


def test_a_backup_with_moves_that_the_file_has_lost_is_not_rotated(home, today, tmp_path):
    with closing(Library(home)) as library:
        play(library.deal(DNIEPER, 1), "d")
    shutil.copy(home / "dnieper.db", tmp_path / "older.db")
    for day in range(backups.KEPT + 1):
        today[0] += timedelta(days=1)
        with closing(Library(home)) as library:
            play(library.deal(DNIEPER, day + 1), "d")
        if not day:
            shutil.copy(tmp_path / "older.db", home / "dnieper.db")
    assert [each.number for each in Folder(home).backups()] == [2, 3, 4]


@pytest.mark.parametrize("played_on", ["", "d"])
def test_a_win_that_a_stale_copy_has_replaced_stays_in_its_backup_until_it_is_rescued(home, today, played_on):
    deal, line = WINS["dnieper"]
    with closing(Library(home)) as library:
        session = play(library.deal(DNIEPER, deal), line.split()[0])
        stale = export(library)
        play(session, line.partition(" ")[2])
    (home / "dnieper.db").unlink()
    for day in range(backups.KEPT + 1):
        today[0] += timedelta(days=1)
        with closing(Library(home)) as library:
            if not day:
                merge(library, stale), play(library.resume(1), played_on)
            give_up(library, day + 100)
    assert "1 from the backup 0001" in run("rescue").stdout
    assert objects("stats")[0]["won"] == 1
    assert "nothing to rescue" in run("rescue").stdout


def test_a_file_that_is_emptied_during_play_is_not_begun_afresh_under_the_window(library, home):
    session = play(library.deal(DNIEPER, 1), "d")
    os.truncate(home / "dnieper.db", 0)
    # On Windows, SQLite cannot remove the log that the window holds, and takes that for a fault of the disk.
    assert ("The disk" if sys.platform == "win32" else "has gone") in run("stats").stderr
    with pytest.raises(StorageError, match="dnieper rescue"):
        play(session, "d")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot delete an open file")
@pytest.mark.parametrize(
    ("deleted", "then"),
    [("*.db", "a move"), ("*.db", "quitting"), ("*.db", "another file"), ("*.db*", "a kill")],
)
def test_a_file_that_is_deleted_during_play_takes_no_more_moves_and_loses_none(
    library, home, tmp_path, monkeypatch, deleted, then
):
    session = play(library.deal(DNIEPER, 1), "d")
    run("backup", older := tmp_path / "older.db")
    play(session, "d d")
    for path in home.glob(deleted):
        path.unlink()
    assert "has gone" in run("stats").stderr
    assert not (home / "dnieper.db").exists()
    if then == "another file":
        shutil.copy(older, home / "dnieper.db")
    if then == "a kill":
        session.catch_up()  # The board does this every second.
        monkeypatch.setenv("DNIEPER_HOME", str(shutil.copytree(home, tmp_path / "killed")))
    elif then != "quitting":
        with pytest.raises(StorageError, match="dnieper rescue"):
            play(session, "d")
    library.close()
    assert then != "another file" or (home / "dnieper.db").read_bytes() == older.read_bytes()
    said = run("rescue").stdout
    assert "could not be recovered" not in said and "damaged" not in said
    assert ("The old file is kept" in said) == (then == "another file")
    assert [game["moves"] for game in objects("games")] == [["d"] * 3]


@pytest.mark.parametrize("form", [[], ["--csv"]])
def test_while_games_are_missing_an_export_replaces_no_earlier_one(library, home, tmp_path, form):
    lose(library), give_up(library, 1)
    run("backup"), run("export", *form, "--output", target := tmp_path / "games.txt")
    whole = target.read_text()
    library.close()
    (home / "dnieper.db").unlink()
    assert (run("export", *form, "--output", target).exit_code, target.read_text()) == (1, whole)
    run("play", "dnieper", "--deal", 777, "--plain", input="d\n")
    assert (run("export", *form, "--output", target).exit_code, target.read_text()) == (1, whole)
    assert "777" in (tmp_path / "games-partial.txt").read_text()
    run("rescue")
    assert run("export", *form, "--output", target).exit_code == 0
    assert target.read_text().count("\n") == whole.count("\n") + 1


def test_games_are_not_called_missing_after_another_machines_backup_is_restored(library, elsewhere, home):
    lose(library), give_up(elsewhere, 1), run("backup")
    library.close()
    run("restore", elsewhere.database.backups.add("manual"))
    assert [run(command).stderr for command in ("stats", "export", "backup")] == ["", "", ""]
    (home / "dnieper.db").unlink()
    assert "Saved games are missing" in run("stats").stderr


@pytest.mark.parametrize("names", [["dnieper.db"], ["dnieper.db", "keys.toml"], ["keys.toml"]])
def test_a_restore_over_an_empty_file_or_none_can_be_taken_back(home, tmp_path, names):
    home.mkdir()
    for name in names:
        (home / name).touch()
    run("restore", old_file(tmp_path / "old", "0008"))
    (home / "keys.toml").write_text('undo = "z"')
    assert run("restore", *home.glob("set-aside/*/dnieper.db")).exit_code == 0
    assert objects("games") == []
    assert [path.read_text() for path in home.glob("keys.toml")] == [""] * names.count("keys.toml")


def test_a_backup_copied_in_by_hand_is_not_spoiled_by_the_log_of_a_crash(
    library, home, tmp_path, monkeypatch
):
    monkeypatch.setattr("dnieper_tui.storage.file.housekeeping.QUIET_SECONDS", 600)
    lose(library)
    (crashed := tmp_path / "crashed").mkdir()
    run("backup", crashed / "dnieper.db")
    then = rows(crashed / "dnieper.db")
    give_up(library, 1)
    shutil.copy(home / "dnieper.db-wal", crashed)
    Library(crashed).close()
    assert rows(crashed / "dnieper.db") == then
    assert len(list(crashed.glob("set-aside/*/dnieper.db-wal"))) == 1
