import random
import shutil
import sqlite3
from contextlib import closing

import pytest

from dnieper_tui.play.library import Library
from dnieper_tui.play.session import Session
from tests.cli.running import objects, run
from tests.support.formats import old_file, rows
from tests.support.sessions import DNIEPER, give_up, lose, play, reviewed, win

PAGE = 4096


def overwrite(path, place, data):
    with path.open("r+b") as file:
        file.seek(place)
        file.write(data)


def change(home, statement):
    with closing(sqlite3.connect(home / "dnieper.db")) as connection, connection:
        connection.execute(statement)


def everything(home):
    found = rows(home / "dnieper.db")
    found["games"] = [game | {"version": 0} for game in found["games"]]
    return found | {"streaks": None}, objects("stats")


@pytest.fixture(scope="module")
def played_in(tmp_path_factory):
    """Store three games that the day's backup has, and then two more and a move that it has not."""
    with closing(Library(folder := tmp_path_factory.mktemp("history"))) as library:
        reviewed(library), win(library), play(library.deal(DNIEPER, 1), "d")
        library.close()
        shutil.rmtree(folder / "backups", ignore_errors=True)  # A slow machine may not have finished it.
        library.database.backups.add("daily")
        play(library.resume(3), "d"), lose(library), give_up(library, 2)
        library.change_settings(theme="claret")
    return folder


@pytest.fixture
def history(home, played_in):
    shutil.copytree(played_in, home)
    return everything(home)


@pytest.mark.parametrize("page", [0, 4, 11], ids=["start", "an index", "streaks"])
def test_a_rescue_brings_back_everything_that_the_damage_missed(home, history, page):
    overwrite(home / "dnieper.db", page * PAGE, b"x" * PAGE)
    damaged, backups = (home / "dnieper.db").read_bytes(), sorted(home.glob("backups/*"))
    assert "run: dnieper rescue" in run("stats").stderr
    said = run("rescue").stdout
    [aside] = home.glob("set-aside/*")
    assert said == (
        "Recovered 5 games and 1 puzzle:\n  5 from the damaged file\n"
        f"No game was lost.\nThe old file is kept in {aside}\n"
    )
    assert everything(home) == history
    assert (aside / "dnieper.db").read_bytes() == damaged
    assert sorted(home.glob("backups/*")) == backups


def test_a_rescue_names_the_games_that_only_a_backup_had_and_those_that_none_did(home, history):
    change(home, "UPDATE moves SET move = '1-1' WHERE game_id IN (2, 3, 4)")
    said = run("rescue").stdout
    assert "2 from the backup 0001-daily" in said
    assert "Only a backup had game 3, so any later moves are missing." in said
    assert "Could not be recovered: game 4." in said
    games = {game["id"]: (game["status"], len(game["moves"])) for game in objects("games")}
    assert (games.keys(), games[2][0], games[3]) == ({1, 2, 3, 5}, "won", ("playing", 1))


def test_with_nothing_left_of_the_file_the_newest_sound_backup_is_used(home, history):
    run("backup")
    (home / "dnieper.db").write_bytes(random.Random(1).randbytes(90_000))
    overwrite(newest := max(home.glob("backups/*")), 0, bytes(20 * PAGE))
    said = run("rescue").stdout
    assert f"The backup {newest} is damaged" in said
    assert "Anything else played since" in said
    assert len(objects("games")) == 3


def test_whichever_page_is_damaged_the_rescued_file_is_sound_and_has_what_was_backed_up(
    home, history, tmp_path
):
    good, chance = shutil.copytree(home, tmp_path / "good"), random.Random(1)
    for page in range((home / "dnieper.db").stat().st_size // PAGE):
        shutil.rmtree(home), shutil.copytree(good, home)
        overwrite(home / "dnieper.db", page * PAGE + chance.choice([0, 8, PAGE - 300]), chance.randbytes(300))
        assert run("rescue").exit_code == 0
        assert {1, 2, 3} <= {game["id"] for game in objects("games")}


def test_a_damaged_file_that_a_restore_has_set_aside_is_rescued_too(home, history):
    overwrite(home / "dnieper.db", 0, bytes(PAGE))
    run("restore", *home.glob("backups/*"))
    assert "from the file that was set aside in 0001" in run("rescue").stdout
    assert objects("stats") == history[1]
    assert "nothing to rescue" in run("rescue").stdout


def test_a_file_that_never_held_games_is_replaced_and_no_loss_is_made_up(home):
    home.mkdir()
    (home / "dnieper.db").write_text("hello")
    assert "Could not be recovered" not in run("rescue").stdout
    assert objects("games") == []


def test_a_file_in_an_old_format_is_rescued(home):
    overwrite(old_file(home, "0001"), 4 * PAGE, bytes(PAGE))
    assert "Recovered 4 games" in run("rescue").stdout
    assert objects("stats")[0]["won"] == 1


def test_a_sound_file_is_left_alone_and_an_open_one_is_refused(home, history):
    before = (home / "dnieper.db").read_bytes()
    assert "nothing to rescue" in run("rescue").stdout
    assert (home / "dnieper.db").read_bytes() == before
    assert not (home / "set-aside").exists()
    with closing(Library(home)):
        assert "open in another window" in run("rescue").stderr


def test_the_files_own_settings_stand_and_then_the_newest_backups(library, home):
    give_up(library, 1)
    for theme, motion in (("daylight", True), ("claret", False)):
        library.change_settings(theme=theme, motion=motion, auto_play="aces"), run("backup")
    library.close()
    (home / "dnieper.db").unlink()
    with closing(Library(home)) as afresh:
        afresh.change_settings(auto_play="safe")
    run("rescue")
    with closing(Library(home)) as rescued:
        settings = rescued.settings
    assert (settings.theme, settings.motion, settings.auto_play) == ("claret", False, "safe")


def test_games_that_the_wrong_backup_replaced_come_back_and_no_loss_is_made_up(home, history):
    run("backup")
    with closing(Library(home)) as library:
        play(library.resume(3), "d"), give_up(library, 3)
    before = everything(home)
    run("restore", min(home.glob("backups/*")))
    [aside] = home.glob("set-aside/*")
    assert run("rescue").stdout.splitlines()[:-1] == [
        "Recovered 6 games and 1 puzzle:",
        "  2 from the saved games file",
        f"  4 from the file that was set aside in {aside.name}",
    ]
    assert (everything(home)[0]["moves"], objects("stats")) == (before[0]["moves"], before[1])
    assert "nothing to rescue" in run("rescue").stdout


def test_a_game_of_another_history_is_not_taken_for_a_lost_one_with_its_id(library, elsewhere, home):
    give_up(library, 1), give_up(library, 2), give_up(elsewhere, 3), give_up(elsewhere, 4)
    library.close()
    shutil.rmtree(home / "backups", ignore_errors=True)
    shutil.copytree(elsewhere.database.backups.add("manual").parent, home / "backups")
    change(home, "DELETE FROM moves WHERE game_id = 2")
    assert "Could not be recovered: game 2." in run("rescue").stdout


@pytest.mark.parametrize("restored", [False, True])
@pytest.mark.parametrize("no_trace", ["an earlier release", "too many undone"])
def test_moves_that_were_undone_with_no_trace_are_no_loss_and_no_second_game(
    library, home, monkeypatch, no_trace, restored
):
    for module in ("play.session", "storage.saved"):
        monkeypatch.setattr(f"dnieper_tui.{module}.MOST_UNDONE", 1)
    if no_trace == "an earlier release":
        monkeypatch.setattr("dnieper_tui.play.clock.zone", lambda: None)
        monkeypatch.setattr(Session, "_with_history", lambda _, saved, kept: saved)
    session = play(library.deal(DNIEPER, 1), "d d")
    backup = library.database.backups.add("manual")
    session.undo(), play(session, "7-f").undo(), play(session, "6-f")
    library.close()
    if restored:
        run("restore", backup)
    assert ("nothing to rescue" in run("rescue").stdout) != restored
    assert [game["moves"] for game in objects("games")] == [["d", "6-f"]]


def test_a_restored_file_is_rescued_from_damage_to_its_start(home, history):
    run("backup"), run("restore", max(home.glob("backups/*")))
    overwrite(home / "dnieper.db", 0, bytes(PAGE))
    assert "5 from the damaged file" in run("rescue").stdout
