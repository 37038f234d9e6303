import subprocess
import sys
import venv

import pytest

import install


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """Give an environment with a file in it. Its pip is a stand-in, for the real one takes seconds."""
    folder = tmp_path / ".venv"
    venv.create(folder, symlinks=sys.platform != "win32")
    monkeypatch.setattr(install, "PROGRAMS", folder / install.PROGRAMS.name)
    monkeypatch.setattr(install, "VENV", folder)
    monkeypatch.setattr(
        install, "run", lambda *command: subprocess.run([*command, "--without-pip"], check=True)
    )
    (install.PROGRAMS / ("pip.exe" if sys.platform == "win32" else "pip")).touch(0o755)
    (folder / "installed").touch()
    return folder


def test_an_environment_that_works_is_kept(folder):
    install.make_venv()
    assert (folder / "installed").exists()


@pytest.mark.skipif(sys.platform == "win32", reason="there, an environment has no links")
def test_an_environment_whose_python_has_gone_is_made_again(folder):
    for link in install.PROGRAMS.glob("python*"):
        link.unlink()
        link.symlink_to(folder.parent / "gone")
    install.make_venv()
    subprocess.run([install.PROGRAMS / "python", "-c", ""], check=True)
    assert not (folder / "installed").exists()
