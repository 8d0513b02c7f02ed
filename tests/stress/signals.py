"""SIGHUP, SIGTERM and Ctrl-C in the line modes: nothing is lost, and the terminal is as it was."""

import json
import os
import signal
import termios
import time
from random import Random

from tests.stress.program import Program, commands_in, played

SIGNALS = (signal.SIGHUP, signal.SIGTERM, signal.SIGINT)


def trial(folder, seed):
    path, number = played(folder, seed).save.path, SIGNALS[seed % 3]
    earlier = commands_in(path)
    program, seen = _at_a_terminal(number) if seed % 2 else _in_a_burst(number, Random(seed))
    assert program.code == 128 + number, (program.code, program.errors)
    assert number.name in program.errors and "tracker resume" in program.errors
    assert commands_in(path)[: len(earlier) + len(seen)] == earlier + seen
    return {number.name: 1}


def _in_a_burst(number, chance):
    with Program("resume", "--json") as program:
        program.reply()
        program.write(*(f"note {each}" for each in range(300)))
        time.sleep(chance.random() * 0.03)
        program.signal(number)
        lines = [line for line in program.replies.readlines() if line.endswith(b"\n")]
        program.wait()
    return program, [f"note {json.loads(line)['text'][0]}" for line in lines]


def _at_a_terminal(number):
    ours, theirs = os.openpty()
    try:
        settings = termios.tcgetattr(theirs)
        with Program("resume", "--plain", terminal=theirs) as program:
            os.write(ours, b"note typed\n")
            screen = b""
            while screen.count(b"\n> ") < 2:
                screen += os.read(ours, 65536)
            program.signal(number)
            program.wait()
        assert termios.tcgetattr(theirs) == settings and b"\x1b" not in screen
    finally:
        os.close(ours)
        os.close(theirs)
    return program, ["note typed"]
