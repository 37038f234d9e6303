import multiprocessing
import os
import platform
import re
import sqlite3
import subprocess
import sys
import tempfile
import threading
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import event
from sqlalchemy.engine import Engine

from dnieper_tui.engine.moves import DRAW
from dnieper_tui.play.errors import StorageError
from dnieper_tui.play.history.statistics import Scope, Statistics
from dnieper_tui.play.library import Library
from dnieper_tui.storage.file import connections, formats, housekeeping, locks
from dnieper_tui.storage.file.formats import REVISION, alembic_config
from dnieper_tui.storage.models import Base
from tests.cli.running import run
from tests.support.formats import kept_whole, old_file, rows
from tests.support.sessions import DNIEPER, lose, play, reviewed, stored
from tests.support.shortcuts import for_writing, migrate

REVISIONS = [script.revision for script in ScriptDirectory.from_config(alembic_config()).walk_revisions()]


def test_the_revision_constant_is_the_newest_migration():
    assert REVISIONS[0] == REVISION


def test_the_migrations_build_what_the_models_describe(library):
    with library.database.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), Base.metadata) == []


def test_an_ordinary_start_imports_neither_alembic_nor_msgspec(library):
    play(library.deal(DNIEPER, 1), "d d")
    code = (
        "import sys, dnieper_tui.cli.play, dnieper_tui.ui.app.application as app;"
        "print(app.Library().last_played()[0].game.index, *{'alembic', 'msgspec'} & sys.modules.keys())"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "2"


@pytest.mark.parametrize("revision", REVISIONS)
def test_data_from_every_format_opens_whole(home, revision):
    before = rows(old_file(home, revision))
    with closing(Library(home)) as library:
        assert kept_whole(before, rows(home / "dnieper.db"))
        assert [library.load(n)[0].status for n in (1, 2, 3, 4)] == ["abandoned", "lost", "won", "playing"]
        assert (library.settings.theme, Statistics(library).current_and_best(None)) == ("claret", (1, 1))
        assert Statistics(library).tally(Scope()).winnable_rate == 1
        session = library.last_played()[0]
        session.redo()
        assert [str(move) for move in session.game.moves] == ["d", "7-f", "6-f"]


def test_a_review_that_was_stored_without_its_mistakes_gets_them_and_is_to_be_worked_out_again(home):
    [before] = rows(old_file(home, "0008", dump="unsifted"))["reviews"]
    Library(home).close()
    assert rows(home / "dnieper.db")["reviews"] == [before | {"lesson": None, "mistakes": '["regrouped"]'}]


@pytest.mark.parametrize("revision", REVISIONS[1:])
def test_the_choice_of_any_winnable_deal_becomes_medium(home, revision):
    with closing(sqlite3.connect(old_file(home, revision))) as connection, connection:
        connection.execute("INSERT OR REPLACE INTO settings VALUES ('deals', ?)", ['"winnable"'])
    with closing(Library(home)) as library:
        assert library.settings.deals == "medium"


def test_new_players_start_on_easy_and_earlier_ones_keep_their_deals(library, tmp_path):
    assert library.settings.deals == "easy"
    with closing(Library(old_file(tmp_path / "old", "0005").parent)) as earlier:
        assert earlier.settings.deals == "random"


def test_the_file_is_backed_up_before_a_migration(home):
    before = rows(old_file(home, "0001"))
    Library(home).close()
    assert rows(home / "dnieper-format-0001.db") == before


def test_a_migration_that_fails_leaves_the_file_as_it_was(home):
    before = rows(old_file(home, "0001"))

    def fail(connection, cursor, statement, *_):
        if statement.startswith("CREATE INDEX games_by_result"):
            raise sqlite3.OperationalError("out of luck")

    event.listen(Engine, "before_cursor_execute", fail)
    try:
        with pytest.raises(StorageError):
            Library(home)
    finally:
        event.remove(Engine, "before_cursor_execute", fail)
    assert rows(home / "dnieper.db") == before
    assert stored(home, 3)[0].verdict == "winnable"
    assert [path.name for path in home.glob("dnieper-format*")] == ["dnieper-format-0001.db"]


def start_and_play(together, deal):
    formats.migrate = migrate  # The shortcut is not safe from another window.
    together.wait()
    play(Library().deal(DNIEPER, deal), "d " * 20)


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_several_first_starts_at_once_all_work(home):
    processes = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
    together = processes.Barrier(3)
    windows = [processes.Process(target=start_and_play, args=(together, deal)) for deal in (1, 2, 3)]
    for window in windows:
        window.start()
    assert [(window.join(), window.exitcode)[1] for window in windows] == [0, 0, 0]
    assert [stored(home, n)[1].move_count for n in (1, 2, 3)] == [20, 20, 20]


def test_no_statement_needs_a_recent_sqlite(home, tmp_path, monkeypatch):
    def traced(*arguments, connect=sqlite3.connect, **options):
        (connection := connect(*arguments, **options)).set_trace_callback(statements.append)
        return connection

    statements = []
    monkeypatch.setattr(sqlite3, "connect", traced)
    old_file(home, "0001")
    with closing(Library(home)) as library:
        reviewed(library)
    older = run("export").stdout
    run("backup", backup := tmp_path / "copy.db"), run("play", "dnieper", "--deal", 1, "--plain", input="d\n")
    later = run("export").stdout
    assert run("restore", backup).exit_code == 0
    assert "backed up" in run("import", "-", input=older + later).stdout
    assert [run(command).exit_code for command in ("stats", "games", "rescue")] == [0, 0, 0]
    assert any(each.startswith("INSERT INTO games") for each in statements)
    since_3_26 = r"VACUUM INTO|RETURNING|FILTER \(|NULLS |DROP COLUMN|DISTINCT FROM|iif\(|sqlite_schema"
    assert not [each for each in statements if re.search(since_3_26, each)]


def test_commits_are_flushed_all_the_way(home, monkeypatch):
    monkeypatch.setattr(connections, "for_writing", for_writing)
    with closing(Library(home)) as library, library.database.reading() as connection:
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2
        assert connection.exec_driver_sql("PRAGMA fullfsync").scalar() == 1


def test_a_folder_that_another_computer_has_open_is_refused_until_it_is_closed(library, home, monkeypatch):
    monkeypatch.setattr(locks, "this_computer", lambda: "laptop")
    with pytest.raises(StorageError, match=f"another computer, {platform.node()}"):
        Library(home)
    library.close()
    with closing(Library(home)) as there:
        assert lose(there).status == "lost"


@pytest.mark.skipif(sys.platform == "win32", reason="Windows changes its name only when it restarts")
def test_a_computer_that_has_changed_its_name_is_not_another_one(library, home, monkeypatch):
    monkeypatch.setattr(platform, "node", lambda: "cafe-wifi-17")
    with closing(Library(home)) as second:
        assert lose(second).status == "lost"


def test_no_window_can_commit_during_a_checkpoint_and_sqlite_makes_none_itself(library, home, monkeypatch):
    monkeypatch.setattr(housekeeping, "QUIET_SECONDS", 600)
    play(library.deal(DNIEPER, 1), "d")
    connect, commits = connections.for_writing, []

    def try_to_commit(statement):
        if "wal_checkpoint" in statement:
            code = "import sqlite3, sys; sqlite3.connect(sys.argv[1], 0).execute('BEGIN IMMEDIATE')"
            done = subprocess.run([sys.executable, "-c", code, home / "dnieper.db"], capture_output=True)
            commits.append(b"database is locked" not in done.stderr)

    def watched(*arguments, **options):
        (connection := connect(*arguments, **options)).set_trace_callback(try_to_commit)
        return connection

    monkeypatch.setattr(connections, "for_writing", watched)
    assert housekeeping.checkpoint(home / "dnieper.db")
    assert commits == [False]
    with library.database.reading() as connection:
        assert connection.exec_driver_sql("PRAGMA wal_autocheckpoint").scalar() == 0


def test_play_that_never_pauses_gets_a_checkpoint_all_the_same(library, monkeypatch):
    done = threading.Event()
    monkeypatch.setattr(housekeeping, "MOST_WRITES", 5)
    monkeypatch.setattr(housekeeping, "checkpoint", lambda _: done.set() or True)
    session = library.deal(DNIEPER, 1)
    for _ in range(300):
        session.use("hint"), session.save_clock()
        if done.wait(housekeeping.QUIET_SECONDS / 10):
            break
    assert done.is_set()


def _newer(path):
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")


def _foreign(path):
    path.unlink()
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("CREATE TABLE recipes (name)")


def _scribbled(path):
    data = path.read_bytes()
    path.write_bytes(data[:8192] + b"\xff" * 8192 + data[16384:])


@pytest.mark.parametrize(
    ("harm", "cause"),
    [
        (lambda path: path.write_text("Dear diary" * 100), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:20000]), "damaged"),
        (_scribbled, "damaged"),
        (_newer, "newer release"),
        (_foreign, "not a Dnieper file"),
    ],
)
def test_a_file_that_cannot_be_used_is_named_and_left_alone(library, home, harm, cause):
    lose(library)
    library.close()
    path = home / "dnieper.db"
    harm(path)
    before = path.read_bytes()
    with pytest.raises(StorageError, match=cause) as error:
        Library(home)
    assert str(path) in str(error.value)
    assert path.read_bytes() == before


def refused_then_recovers(session, home, cause, cure):
    before = session.game
    with pytest.raises(StorageError, match=cause):
        session.play(DRAW)
    assert session.game is before
    cure()
    session.play(DRAW)
    assert stored(home)[1] == session.game


def test_a_locked_file_refuses_the_move_until_it_is_free(library, home):
    session = play(library.deal(DNIEPER, 1), "d")
    other = sqlite3.connect(home / "dnieper.db", isolation_level=None)
    other.execute("BEGIN IMMEDIATE")
    refused_then_recovers(session, home, "locked", other.close)


def test_a_full_disk_refuses_the_move_until_there_is_room(library, home, monkeypatch):
    resource = pytest.importorskip("resource")
    monkeypatch.setattr(housekeeping, "QUIET_SECONDS", 600)  # A checkpoint would make room in the log.
    session = play(library.deal(DNIEPER, 1), "d")
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, ((home / "dnieper.db-wal").stat().st_size, usual[1]))
    try:
        refused_then_recovers(
            session, home, "disk is full", lambda: resource.setrlimit(resource.RLIMIT_FSIZE, usual)
        )
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX permissions")
def test_a_read_only_folder_refuses_the_move_until_it_is_writable():
    with tempfile.TemporaryDirectory() as name, closing(Library(Path(name))) as library:
        home, root = Path(name), os.geteuid() == 0
        session = play(library.deal(DNIEPER, 1), "d")
        library.close()
        home.chmod(0o555)

        def cure():
            if root:
                os.seteuid(0)
            home.chmod(0o755)

        if root:  # Permissions do not bind root.
            os.seteuid(65534)
        try:
            refused_then_recovers(session, home, "read-only", cure)
        finally:
            cure()
