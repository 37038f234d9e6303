"""Marks and sample sizes for the two builds of the solver. CI runs the solver's tests on both."""

import os

import pytest

from dnieper_tui.solver.search.klondike import COMPILED

IN_CI = "DNIEPER_COMPILED" in os.environ  # It names the wheel that `.ci/run` has built.
uncompiled_only = pytest.mark.skipif(COMPILED, reason="compiled, these parts cannot be reached from Python")
compiled_only = pytest.mark.skipif(not COMPILED, reason="uncompiled, this would take minutes")


def sample_size(uncompiled, compiled):
    """Give how many cases to try. The compiled solver is quick enough for more."""
    return compiled if COMPILED else uncompiled
