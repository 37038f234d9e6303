"""Compile every module that has a `.pxd` beside it. Hatch runs this for a wheel.

    python -m scripts.release.build_hook FOLDER

That puts a compiled copy of the package in a folder, for `PYTHONPATH=FOLDER python -P`. Run again, it
compiles only what has changed.

With DNIEPER_ABI3=1, the wheel is one to hand out: it suits every later Python too, and must be compiled.
"""

import os
import platform
import shutil
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from Cython.Build import cythonize
from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from setuptools import Distribution, Extension
from setuptools.command.build_ext import build_ext
from setuptools.errors import CCompilerError, ExecError, PlatformError

PACKAGE = "dnieper_tui"
# Cython's own support code goes in this module. A copy in each module would take longer than all of ours.
RUNTIME = f"{PACKAGE}.solver._cython_runtime"
# A wheel that could not be compiled has the reason in this file, for `cli/uncompiled.py`.
WHY_UNCOMPILED = f"{PACKAGE}/why_uncompiled.txt"
DIRECTIVES = {
    "language_level": 3,
    # The .pxd files and inference give the C types; the annotations are for mypy.
    "annotation_typing": False,
    "infer_types": True,
    "boundscheck": False,
    "wraparound": False,
    "initializedcheck": False,
    "cdivision": True,
    # Nothing compiled is pickled or inspected, and the code for that is slow to compile.
    "auto_pickle": False,
    "binding": False,
}
# -O3 takes twice as long as -O1, so it is only for the modules of `solver` where most of the time goes.
HOT_MODULES = {
    *(f"coach.network.{name}" for name in ("network", "features", "forecast")),
    *(f"search.klondike.{name}" for name in ("bits", "transpositions")),
}
ABI3 = os.environ.get("DNIEPER_ABI3") == "1"
NO_COMPILER = (CCompilerError, ExecError, PlatformError)


def flags_for(module: str, compiler_type: str) -> list[str]:
    """Give a module's compiler flags. They follow those that Python was built with, and so overrule them."""
    if compiler_type == "msvc":
        # Its /O1 is for size. A module is one file, so optimising again when linking would gain nothing.
        return ["/O2", "/GL-"]
    is_hot = ABI3 or module.partition("solver.")[2] in HOT_MODULES
    return ["-O3" if is_hot else "-O1", "-g0", "-fwrapv", "-DNDEBUG"]


def modules_in(folder: Path) -> list[str]:
    declared = sorted((folder / PACKAGE).rglob("*.pxd"))
    return [RUNTIME, *(".".join(pxd.relative_to(folder).with_suffix("").parts) for pxd in declared)]


def c_file(folder: Path, module: str) -> Path:
    return folder / f"{module.replace('.', '/')}.c"


def write_c(folder: Path, module: str) -> None:
    """Translate a module of the package in a folder into C, unless that is up to date."""
    source = c_file(folder, module).with_suffix(".c" if module == RUNTIME else ".py")
    cythonize(
        Extension(module, [str(source)]),
        include_path=[str(folder)],
        compiler_directives=DIRECTIVES,
        shared_utility_qualified_name=RUNTIME,
        quiet=True,
    )


class BuildModules(build_ext):
    """This command compiles each module while Cython translates the next, and says how far it has got."""

    def build_extensions(self) -> None:
        folder = Path(self.build_lib)
        # Find out at once if there is no compiler, or if Python's headers are missing.
        (trial := folder / "trial.c").write_text("#include <Python.h>\n")
        self.compiler.compile([str(trial)], self.build_temp)
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            jobs = []
            for number, each in enumerate(self.extensions, 1):
                print(f"Translating the solver: {number} of {len(self.extensions)}", flush=True)
                write_c(folder, each.name)
                each.extra_compile_args = flags_for(each.name, self.compiler.compiler_type)
                jobs.append(pool.submit(self.build_extension, each))
            for number, job in enumerate(jobs, 1):
                print(f"Compiling the solver: {number} of {len(jobs)}", flush=True)
                job.result()


def copy_package(project: Path, folder: Path) -> None:
    """Bring a copy of the package up to date. A module that has since been moved must not be left in it."""
    for old in [*(folder / PACKAGE).rglob("*.py"), *(folder / PACKAGE).rglob("*.pxd")]:
        if not (project / old.relative_to(folder)).exists():
            old.unlink()
    ignored = shutil.ignore_patterns("__pycache__")
    shutil.copytree(project / PACKAGE, folder / PACKAGE, ignore=ignored, dirs_exist_ok=True)


def compile_copy(project: Path, folder: Path) -> list[Path]:
    """Copy the package into a folder, compile it there, and give the compiled files."""
    copy_package(project, folder)
    if sys.platform == "darwin":  # Python from python.org would compile everything for two processors.
        os.environ.setdefault("ARCHFLAGS", f"-arch {platform.machine()}")
    macros = [("Py_LIMITED_API", hex(sys.hexversion & 0xFFFF0000))] if ABI3 else []
    modules = [
        Extension(name, [str(c_file(folder, name))], define_macros=macros, py_limited_api=ABI3)
        for name in modules_in(folder)
    ]
    command = BuildModules(Distribution({"ext_modules": modules}))
    command.build_lib, command.build_temp = str(folder), str(folder / "objects")
    command.ensure_finalized()
    command.run()
    return [Path(output) for output in command.get_outputs()]


class CompileSolver(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # An old pip would look at this only after it had compiled, and had failed to find the libraries.
        if not self.metadata.core.python_constraint.contains(
            python := platform.python_version().rstrip("+"), prereleases=True
        ):
            needed = self.metadata.core.requires_python.removeprefix(">=")
            sys.exit(f"Dnieper needs Python {needed} or later, and this is {python}.")
        self.scratch = tempfile.TemporaryDirectory()
        if version == "editable":
            return  # A stale binary would hide edits.
        folder = Path(self.scratch.name)
        try:
            binaries = compile_copy(Path(self.root), folder)
        except NO_COMPILER as error:
            if ABI3:
                raise
            self.app.display_warning(f"The solver is not compiled, so the coach will be weaker: {error}")
            (folder / WHY_UNCOMPILED).write_text(str(error), "utf-8")
            build_data["force_include"][str(folder / WHY_UNCOMPILED)] = WHY_UNCOMPILED
            return
        build_data["force_include"] |= {str(each): each.relative_to(folder).as_posix() for each in binaries}
        build_data.update(pure_python=False, infer_tag=True)
        if ABI3:
            python_tag, _, platform_tag = self.build_config.builder.get_best_matching_tag().split("-")
            build_data["tag"] = f"{python_tag}-abi3-{platform_tag}"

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
