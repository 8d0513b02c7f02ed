"""A signal stops the line modes wherever it lands."""

import signal
import subprocess
import sys

IN_A_FINALIZER = """
import signal
from types import SimpleNamespace
from tracker.cli.line_modes import play

class Litter:
    def __del__(self):
        signal.raise_signal(signal.SIGTERM)

play(SimpleNamespace(reply=[], loading_ahead=list), lambda *_: Litter())
"""


def test_a_signal_that_lands_in_a_finalizer_still_stops_the_program():
    command = [sys.executable, "-c", IN_A_FINALIZER]
    done = subprocess.run(command, input="", capture_output=True, text=True, check=False)
    assert done.returncode == 128 + signal.SIGTERM
    assert "stopped by SIGTERM" in done.stderr and "Traceback" not in done.stderr
