"""Install Dnieper in the folder .venv beside this file, or upgrade it there.

    python3 install.py [WHEEL]

It builds this checkout, unless it is given a wheel, or anything else that pip installs.
"""

# An old Python must be able to read this file, so that it can say what is needed.
import shutil
import subprocess
import sys
from pathlib import Path

OLDEST_PYTHON = (3, 11)
PROJECT = Path(__file__).resolve().parent
VENV = PROJECT / ".venv"
PROGRAMS = VENV / ("Scripts" if sys.platform == "win32" else "bin")
STEPS = ("Translating the solver", "Compiling the solver", "Collecting", "Installing")


def show(status):
    """Write a status over the last one. In a file or a pipe, each gets a line."""
    if sys.stdout.isatty():
        width = shutil.get_terminal_size().columns - 1
        print(f"{status:{width}.{width}}", end="\r", flush=True)
    elif status:
        print(status, flush=True)


def run(*command):
    """Run a command, showing the steps that it names. All that it said is printed only if it fails."""
    said = []
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, errors="replace"
    ) as child:
        for line in child.stdout:
            said.append(line)
            if line.strip().startswith(STEPS):
                show(line.strip().partition(" (")[0])
    show("")
    if child.returncode:
        sys.exit("".join(said) + "\nDnieper could not be installed. The reason is above.")


def has_this_python():
    """Tell whether the environment's Python still runs, and is of the same version as this one."""
    check = f"import sys; sys.exit(sys.version_info[:2] != {sys.version_info[:2]})"
    try:
        return subprocess.run([PROGRAMS / "python", "-c", check], capture_output=True).returncode == 0
    except OSError:  # It links to a Python that has gone.
        return False


def make_venv():
    """Make the environment if need be. One of another Python, such as a first try leaves, is emptied."""
    is_another_pythons = (VENV / "pyvenv.cfg").exists() and not has_this_python()
    if is_another_pythons or not shutil.which("pip", path=PROGRAMS):
        show("Making that folder")
        run(sys.executable, "-m", "venv", *(["--clear"] if is_another_pythons else []), VENV)


def install(source):
    print(f"Installing Dnieper in {VENV}", flush=True)
    make_venv()
    # pip passes on what a build says only if it is verbose.
    run(PROGRAMS / "python", "-m", "pip", "install", "--verbose", source)
    dnieper = PROGRAMS / "dnieper"
    subprocess.run([dnieper, "--version"], check=True)  # If the solver is not compiled, this says why.
    print(f"To play, run {dnieper.relative_to(PROJECT) if Path.cwd().samefile(PROJECT) else dnieper}")


if __name__ == "__main__":
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(
            "Dnieper needs Python {}.{} or later, and this is {}.{}.\n".format(
                *OLDEST_PYTHON, *sys.version_info
            )
            + "Install a newer one, from https://www.python.org/downloads/ or with your package manager.\n"
            + "Then open a new terminal, and run this again."
        )
    if sys.argv[2:] or "".join(sys.argv[1:]).startswith("-"):
        sys.exit(__doc__)
    try:
        install(sys.argv[1] if sys.argv[1:] else PROJECT)
    except KeyboardInterrupt:
        sys.exit("\nStopped. Run this again to finish installing.")
