import subprocess
import sys


def test_what_the_board_needs_at_start_up_loads_no_search():
    script = "import sys, dnieper_tui.solver.jobs; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    folders = {name.split(".")[2] for name in modules if name.startswith("dnieper_tui.solver.")}
    assert folders == {"jobs", "results"}
