import subprocess
import sys


def test_what_the_board_needs_at_start_up_loads_no_search():
    script = "import sys, dnieper_tui.solver.hint, dnieper_tui.solver.verdict; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    loaded = {name for name in modules if name.startswith("dnieper_tui.solver.")}
    assert loaded == {"dnieper_tui.solver.hint", "dnieper_tui.solver.verdict"}
