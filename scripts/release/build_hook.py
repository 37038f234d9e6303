"""Compile every module that has a `.pxd` beside it. Hatch runs this for a wheel.

    python -m scripts.release.build_hook FOLDER

That puts a compiled copy of the package in a folder, for `PYTHONPATH=FOLDER python -P`. Run again, it
compiles only what has changed.
"""

import shutil
import sys
import tempfile
from pathlib import Path
from typing import Any

from Cython.Build import cythonize
from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from setuptools import Distribution, Extension
from setuptools.errors import CCompilerError, ExecError, PlatformError

PACKAGE = "dnieper_tui"
DIRECTIVES = {
    "language_level": 3,
    # The .pxd files and inference give the C types; the annotations are for mypy.
    "annotation_typing": False,
    "infer_types": True,
    "boundscheck": False,
    "wraparound": False,
    "initializedcheck": False,
    "cdivision": True,
    "auto_pickle": False,  # Nothing compiled is pickled, and the code for it is slow to compile.
}
# Debugging symbols would double the time to install.
FLAGS = [] if sys.platform == "win32" else ["-g0"]
NO_COMPILER = (CCompilerError, ExecError, PlatformError)


def compile_copy(project: Path, folder: Path) -> list[Path]:
    """Copy the package into a folder, compile it there, and give the compiled files."""
    shutil.copytree(
        project / PACKAGE, folder / PACKAGE, ignore=shutil.ignore_patterns("__pycache__"), dirs_exist_ok=True
    )
    modules = [
        Extension(
            ".".join(pxd.relative_to(folder).with_suffix("").parts),
            [str(pxd.with_suffix(".py"))],
            extra_compile_args=FLAGS,
        )
        for pxd in sorted((folder / PACKAGE).rglob("*.pxd"))
    ]
    modules = cythonize(modules, include_path=[str(folder)], compiler_directives=DIRECTIVES, quiet=True)
    command = Distribution({"ext_modules": modules}).get_command_obj("build_ext")
    command.build_lib, command.build_temp = str(folder), str(folder / "objects")
    command.parallel = True
    command.ensure_finalized()
    command.run()
    return [Path(output) for output in command.get_outputs()]


class CompileSolver(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self.scratch = tempfile.TemporaryDirectory()
        if version == "editable":
            return  # A stale binary would hide edits.
        folder = Path(self.scratch.name)
        try:
            binaries = compile_copy(Path(self.root), folder)
        except NO_COMPILER as error:
            self.app.display_warning(f"The solver is not compiled, so it will be slower: {error}")
            return
        build_data["force_include"] |= {str(each): each.relative_to(folder).as_posix() for each in binaries}
        build_data.update(pure_python=False, infer_tag=True)

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.scratch.cleanup()


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    project, target = Path(__file__).resolve().parents[2], Path(sys.argv[1]).resolve()
    if target.is_relative_to(project):
        sys.exit("Choose a folder outside the project, where binaries cannot hide edits.")
    compile_copy(project, target)
    shutil.copytree(project / "migrations", target / "migrations", dirs_exist_ok=True)
