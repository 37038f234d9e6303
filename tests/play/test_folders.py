import sys
from contextlib import closing
from types import SimpleNamespace

import pytest

from dnieper_tui.play import folders
from dnieper_tui.play.library import Library
from tests.cli.running import objects, run
from tests.support.sessions import give_up

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs HOME")


@pytest.fixture
def mac(tmp_path, monkeypatch):
    """Give the two folders that a Mac with the XDG variables may have used."""
    monkeypatch.setattr(folders, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.delenv("DNIEPER_HOME")
    monkeypatch.setenv("HOME", str(tmp_path))
    for name in ("XDG_DATA_HOME", "XDG_CONFIG_HOME"):
        monkeypatch.setenv(name, str(tmp_path / "xdg"))
    return tmp_path / "Library/Application Support/dnieper", tmp_path / "xdg/dnieper"


def played_in(folder, deal, **settings):
    with closing(Library(folder)) as library:
        give_up(library, deal)
        library.change_settings(taught=True, **settings)


@pytest.mark.parametrize("used", [0, 1])
def test_on_a_mac_games_and_keys_are_found_in_whichever_folder_has_them(mac, used):
    assert (folders.data_folder(), folders.keys_file().parent) == (mac[0], mac[0])
    played_in(mac[used], 1)
    mac[1 - used].mkdir(parents=True)
    (keys := mac[1 - used] / "keys.toml").touch()
    assert ([game["deal"] for game in objects("games")], folders.keys_file()) == ([1], keys)
    run("backup")
    (mac[used] / "dnieper.db").unlink()
    assert "Saved games are missing" in run("stats").stderr


@pytest.mark.parametrize("command", ["games", "export", "backup"])
def test_on_a_mac_with_games_in_both_folders_they_are_joined_once(mac, command):
    played_in(mac[0], 1, theme="claret"), played_in(mac[1], 2, theme="daylight", motion=False)
    assert run(command).stderr == f"Added 1 game from {mac[1]} to those in {mac[0]}.\n"
    assert run(command).stderr == ""
    with closing(Library()) as library:
        assert (library.settings.theme, library.settings.motion) == ("claret", False)
    played_in(mac[1], 3)
    assert sorted(game["deal"] for game in objects("games")) == [1, 2, 3]
