"""Install the project as a player would, outside the checkout, and see that it starts, migrates and saves.

    python -m scripts.release.check_install [--wheel FILE] [PYTHON ...]

By itself it installs the checkout and its git URL, with and without a C compiler. A wheel is installed with
no compiler, and on the oldest Python it is tried again with the lowest declared version of each dependency.
It needs the package index.
"""

import json
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import tomllib
from itertools import product
from pathlib import Path

import click

from install import OLDEST_PYTHON
from scripts import PROJECT
from tests.support.formats import old_file
from tests.support.window import Window


def output(*command, **variables):
    done = subprocess.run(list(map(str, command)), env=os.environ | variables, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def lowest_versions():
    declared = tomllib.loads((PROJECT / "pyproject.toml").read_text())["project"]["dependencies"]
    return ["==".join(re.match(r"([\w-]+)>=([\d.]+)", each).groups()) for each in declared]


def check_play(dnieper, folder):
    home = str(old_file(folder, "0001").parent)
    with Window(dnieper, DNIEPER_HOME=home) as window:
        window.shows("Moves 2")
        window.type("dv")
        window.shows("Moves 3(.|\n)*Winnable")
        window.ends(signal.SIGKILL)
    games = [json.loads(line) for line in output(dnieper, "games", "--json", DNIEPER_HOME=home).splitlines()]
    assert len(games) == 4
    assert games[0]["moves"] == ["d", "7-f", "d"]
    assert "Playing:" in output(dnieper, "--help")

    complete = 'eval "$(_DNIEPER_COMPLETE=bash_source dnieper)"; COMP_WORDS=(dnieper sol); COMP_CWORD=1; '
    complete += '_dnieper_completion dnieper; echo "$COMPREPLY"'
    assert output("bash", "-c", complete, PATH=f"{dnieper.parent}:{os.environ['PATH']}") == "solve\n"


def check(python, source, compiler, folder):
    """Install from a wheel, a folder or a URL with the README's script, and play."""
    os.chdir(folder)
    pip, dnieper = folder / ".venv/bin/pip", folder / ".venv/bin/dnieper"
    tools = {} if compiler else {"CC": "no-such-compiler"}
    # pip would otherwise reuse the wheel that it built for this commit, compiled or not.
    said = output(python, shutil.copy(PROJECT / "install.py", folder), source, PIP_NO_CACHE_DIR="1", **tools)
    assert said.endswith("To play, run .venv/bin/dnieper\n"), said
    is_wheel, version = str(source).endswith(".whl"), re.search("^dnieper .*", said, re.MULTILINE)[0]
    assert ("(compiled" in version) == (compiler or is_wheel), version

    check_play(dnieper, folder / "home")
    which_python = output(python, "--version").strip()
    how = f"{which_python}, with {'a' if compiler else 'no'} compiler, from {source}"
    print(f"{how}: {version} starts, migrates and saves")

    # The lowest versions came out before the later Pythons, and not all of them install there.
    if is_wheel and which_python.startswith("Python {}.{}.".format(*OLDEST_PYTHON)):
        output(pip, "install", *lowest_versions())
        output(pip, "check")
        check_play(dnieper, folder / "home-lowest")
        print(f"So it does with {', '.join(lowest_versions())}")


@click.command(help=__doc__)
@click.argument("pythons", nargs=-1)
@click.option("--wheel", type=click.Path(exists=True, resolve_path=True), help="A compiled one, ready built.")
def main(pythons, wheel):
    os.environ.pop("PYTHONPATH", None)
    ways = [(wheel, False)] if wheel else product((PROJECT, f"git+{PROJECT.as_uri()}"), (True, False))
    for python, way in product(pythons or [sys.executable], ways):
        with tempfile.TemporaryDirectory() as folder:
            check(python, *way, Path(folder))
            os.chdir(PROJECT)


if __name__ == "__main__":
    main()
