"""Running the program as a user would."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.forking import run_forked

ROOT = Path(__file__).parents[1]
PROGRAM = [sys.executable, "-m", "grundy_atlas"]
TINY = ["--game", "subtract:1,2", "--heaps", "6", "--depth", "40"]
TINY_SLUG = "subtract-1-2"
BASE_URL = "https://example.org/atlas/"


def run(*arguments, stdin=b"", cwd=None, program=None, **options):
    """Runs in an empty folder by default, so that no stray atlas.toml is read.

    Given a `program` or any option of `subprocess.run`, it starts a new interpreter.
    """
    arguments = list(map(str, arguments))
    with tempfile.TemporaryDirectory() as empty:
        common = {"cwd": cwd or empty, "timeout": 600}
        if program or options:
            command = [*(program or PROGRAM), *arguments]
            done = subprocess.run(command, input=stdin, capture_output=True, **common, **options)
        else:
            done = run_forked(arguments, stdin, **common)
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    assert "Traceback" not in done.stderr, done.stderr
    return done


def output(*arguments, **options):
    done = run(*arguments, **options)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def refusal(*arguments, **options):
    done = run(*arguments, **options)
    assert (done.returncode, done.stdout) == (2, "")
    return done.stderr


def start(*arguments, program=PROGRAM, **options):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "cwd": ROOT / "tests"}
    return subprocess.Popen([*program, *map(str, arguments)], **pipes | options)


def after(statements):
    """The program, started once these Python statements have run."""
    script = f"{statements}\nimport sys\nfrom grundy_atlas.cli.main import main\nsys.exit(main())"
    return [sys.executable, "-c", script]


def build(folder, *arguments, **options):
    output("build", "--out", folder, *arguments, **options)
    return folder


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.005)
