import signal

import pytest

from dnieper_tui.cli.progress import Terminated, progress_bar


def test_sigterm_unwinds_a_command_while_its_bar_is_up_and_only_then():
    before = signal.getsignal(signal.SIGTERM)
    with pytest.raises(Terminated) as raised, progress_bar("Importing"):
        signal.raise_signal(signal.SIGTERM)
    assert raised.value.code == 143
    assert signal.getsignal(signal.SIGTERM) == before
