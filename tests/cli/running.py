import json
import subprocess
import sys

TRACKER = (sys.executable, "-m", "tracker")


def run(*args, feed=b"", code=0, **options):
    """The real command. Its output comes as text, and has no traceback in it."""
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options
    done = subprocess.run([*TRACKER, *map(str, args)], input=feed, timeout=120, **options)
    done.stdout, done.stderr = (done.stdout or b"").decode(), done.stderr.decode()
    assert done.returncode == code and "Traceback" not in done.stderr, done.stderr
    return done


def replies(*args, **options):
    return [json.loads(line) for line in run(*args, "--json", **options).stdout.splitlines()]
