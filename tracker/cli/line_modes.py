"""The line interfaces: plain text for people, JSON for programs."""

import select
import signal
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress

from msgspec import json

from tracker.cli.crash_report import STILL_SAVED
from tracker.commands.tokens import LONGEST_COMMAND
from tracker.engine.model.step import Line
from tracker.errors import Refused
from tracker.game.commands import execute
from tracker.game.game import QUIT, Game
from tracker.views.json_state import state_of
from tracker.views.plain import overview, situation

# Windows has no SIGHUP.
ENDINGS = [each for each in signal.Signals if each.name in ("SIGINT", "SIGTERM", "SIGHUP")]
Teller = Callable[[Game, Sequence[Line], str | None], None]


class _Stopped(BaseException):
    def __init__(self, number: int) -> None:
        self.signal = signal.Signals(number)


def _stop(number: int, _: object) -> None:
    raise _Stopped(number)


_put_off: list[_Stopped] = []


def _keep_stop(unraisable: "sys.UnraisableHookArgs") -> None:
    """Python drops what is raised inside a finalizer, so such a stop waits for the next read."""
    if isinstance(unraisable.exc_value, _Stopped):
        _put_off.append(unraisable.exc_value)
    else:
        sys.__unraisablehook__(unraisable)


def _stop_if_put_off(*_: object) -> None:
    if _put_off:
        raise _put_off.pop()


def play(game: Game, tell: Teller, prompt: str = "") -> None:
    """A signal ends it with the exit code that a shell expects."""
    sys.unraisablehook = _keep_stop
    try:
        for number in ENDINGS:
            if signal.getsignal(number) != signal.SIG_IGN:  # as under nohup
                signal.signal(number, _stop)
        tell(game, game.reply, None)
        for line in _commands(prompt, game.loading_ahead()):
            try:
                lines, error = execute(game, line), None
            except Refused as refusal:
                lines, error = [], str(refusal)
            tell(game, lines, error)
    except _Stopped as stop:
        with suppress(OSError):  # the terminal may be what has gone
            print(
                f"\ntracker: stopped by {stop.signal.name}. {STILL_SAVED}",
                file=sys.stderr,
                flush=True,
            )
        sys.exit(128 + stop.signal)


@contextmanager
def _nudged() -> Iterator[None]:
    """Python misses a signal that comes just as a read begins, until the read is interrupted."""
    if sys.platform == "win32":
        yield
        return
    signal.signal(signal.SIGALRM, _stop_if_put_off)
    signal.setitimer(signal.ITIMER_REAL, 0.2, 2)  # and again, in case that one is missed too
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)


def _nothing_to_read() -> bool:
    with suppress(OSError, ValueError):  # Windows cannot tell
        return not select.select([sys.stdin], [], [], 0)[0]
    return False


def _commands(prompt: str, ahead: Iterable[object]) -> Iterator[str]:
    """`ahead` is gone through until the first comes. Later ones may wait unseen in the buffer."""
    while sys.stdin:
        print(prompt, end="", flush=True)
        for _ in ahead if _nothing_to_read() else ():
            if not _nothing_to_read():
                break
        ahead = ()
        _stop_if_put_off()
        with _nudged():
            line = rest = sys.stdin.readline(LONGEST_COMMAND + 2)
        while rest and not rest.endswith("\n"):  # an overlong line is still one command
            rest = sys.stdin.readline(LONGEST_COMMAND)
        if not line and prompt:
            print()
        if not line or line.strip().lower() in QUIT:
            return
        yield line.removeprefix("\ufeff").removesuffix("\n")


def tell_json(game: Game | None, lines: Sequence[Line], error: str | None) -> None:
    reply = {
        "ok": error is None,
        **({} if error is None else {"error": error}),
        "text": [line.text for line in lines],
        "steps": len(game.steps) if game else 0,
        "state": state_of(game.fight) if game else None,
    }
    sys.stdout.buffer.write(json.encode(reply) + b"\n")
    sys.stdout.buffer.flush()


def play_plain(game: Game) -> None:
    told = [
        f"{game.fight.name}. 'help' lists the commands, and 'quit' leaves.",
        *overview(game.fight),
    ]
    print(*told, sep="\n")
    play(game, _tell_plain, "> " if sys.stdin and sys.stdin.isatty() else "")


def _tell_plain(game: Game, lines: Sequence[Line], error: str | None) -> None:
    if error:
        told = [f"Refused: {error}"]
    else:
        told = [*(line.text for line in lines), *situation(game.fight)]
    print(*told, sep="\n", flush=True)
