"""A program in a real pseudo-terminal: keys go in, and the screen and its timing come out."""

import os
import re
import select
import signal
import sys
import time

import pexpect
import pyte

TRACKER = [sys.executable, "-m", "tracker"]
_KEYBOARD_PROTOCOL = re.compile(rb"\x1b\[[<>=][\d;]*u")  # pyte would print a part of it


class Terminal:
    def __init__(self, command, size=(120, 40), **variables):
        inherited = {
            k: v for k, v in os.environ.items() if k not in ("COLUMNS", "LINES", "NO_COLOR")
        }
        env = inherited | {"TERM": "xterm-256color", "COLORTERM": "truecolor", "LANG": "C.UTF-8"}
        self.screen = pyte.Screen(*size)
        self._stream = pyte.ByteStream(self.screen)
        self._unparsed = []  # parsing is slow, so it waits until the timing is over
        self.output = b""
        self.ended = False
        self.since = time.perf_counter()
        self.child = pexpect.spawn(
            str(command[0]),
            [str(word) for word in command[1:]],
            dimensions=size[::-1],
            env=env | {name: str(value) for name, value in variables.items()},
        )
        self.child.delaybeforesend = None
        self.child.ptyproc.delayafterclose = 0

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()
        self.child.close()

    def send(self, keys):
        self.since = time.perf_counter()
        self.child.send(keys)

    def listen(self, first=5.0, quiet=0.05):
        """Reads until it falls quiet. Gives the milliseconds to its last output, if any."""
        last, patience = None, first
        while not self.ended and select.select([self.child.child_fd], [], [], patience)[0]:
            try:
                data = os.read(self.child.child_fd, 1 << 16)
            except OSError:
                data = b""
            if not data:
                self.ended = True
                break
            last, patience = (time.perf_counter() - self.since) * 1000, quiet
            self._unparsed.append((last, data))
            self.output += data
        return last

    def wait(self, wanted, seconds=30):
        """The milliseconds from the last key, or the launch, until the text is on the screen."""
        deadline, when = time.monotonic() + seconds, 0.0
        while wanted not in self._display():
            if self._unparsed:
                when = self._parse_one()
            elif self.ended or time.monotonic() > deadline:
                raise AssertionError(f"{wanted!r} never showed:\n{self._display().rstrip()}")
            else:
                self.listen(0.2)
        return when

    def text(self):
        while self._unparsed:
            self._parse_one()
        return self._display()

    def _parse_one(self):
        when, data = self._unparsed.pop(0)
        self._stream.feed(_KEYBOARD_PROTOCOL.sub(b"", data))
        return when

    def _display(self):
        lines = (self.screen.buffer[y] for y in range(self.screen.lines))
        return "\n".join(
            "".join(line[x].data for x in range(self.screen.columns)) for line in lines
        )

    def resize(self, columns, lines):
        self.screen.resize(lines, columns)
        self.child.setwinsize(lines, columns)

    def exit_status(self, seconds=30):
        deadline = time.monotonic() + seconds
        while not self.ended and time.monotonic() < deadline:
            self.listen(0.2)
        assert self.ended, "the program is still running"
        self.child.wait()
        return self.child.exitstatus

    def hang_up(self, seconds=30):
        """Closes the terminal, as its window's button does. True if the program then ends."""
        with open(os.devnull) as nothing:
            os.dup2(nothing.fileno(), self.child.child_fd)
        deadline = time.monotonic() + seconds
        while self.child.isalive() and time.monotonic() < deadline:
            time.sleep(0.02)
        return not self.child.isalive()

    def megabytes(self):
        """Resident memory, where there is a /proc to ask."""
        with open(f"/proc/{self.child.pid}/status") as status:
            return int(re.search(r"VmRSS:\s+(\d+)", status.read())[1]) / 1024

    def kill(self):
        if self.child.isalive():
            self.child.kill(signal.SIGKILL)
            self.child.wait()
