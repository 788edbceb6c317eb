"""A signal leaves no draft, worker or verifier behind."""

import os
import shlex
import signal
import subprocess
import sys

import pytest

from tests.support.command import FILL

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs forked workers")

# Both stand still at the worst moment, and hold a pipe open for as long as they live.
STALL = """
import os, time
def stall(*_):
    with open("alive", "wb", buffering=0) as alive:
        alive.write(b".")
        time.sleep(100)
        alive.write(b"outlived")
"""
COMMAND_THAT_STALLS_IN_A_WRITE = f"""{STALL}
os.fsync, os.sched_getaffinity = stall, lambda _: range(2)
from mlir_lsp.cli.main import main
main()
"""
VERIFIER = shlex.join([sys.executable, "-c", f"{STALL}stall()"])
UNTIDY = f"  {FILL}" + "// enough text to be worth a worker\n" * 1_000


@pytest.mark.parametrize(
    ("words", "processes", "name"),
    [
        (["format"], 1, "SIGTERM"),
        (["check", "--fix", "0.mlir"], 1, "SIGHUP"),
        (["check", "--verifier", VERIFIER, "0.mlir"], 1, "SIGTERM"),
        (["check", "--verifier", VERIFIER], 2, "SIGTERM"),
        *((["check", "--fix"], 2, name) for name in ("SIGTERM", "SIGINT", "SIGKILL")),
    ],
)
def test_all_work_ends_with_the_command(folder, words, processes, name):
    files = [folder.write(f"{n}.mlir", UNTIDY) for n in range(12)]
    os.mkfifo(pipe := folder.path / "alive")
    number = getattr(signal, name)

    def heed_signals():
        for each in (signal.SIGINT, signal.SIGHUP):
            signal.signal(each, signal.SIG_DFL)

    command = [sys.executable, "-c", COMMAND_THAT_STALLS_IN_A_WRITE, *words]
    # As its output, the pipe also tells of a command that ends too soon.
    with pipe.open("r+b", buffering=0) as output:
        alive = pipe.open("rb")
        process = subprocess.Popen(
            command,
            cwd=folder.path,
            stdout=output,
            stderr=subprocess.PIPE,
            text=True,
            preexec_fn=heed_signals,
        )
    with alive:
        assert alive.read(processes) == b"." * processes
        process.send_signal(number)
        _, said = process.communicate(timeout=120)
        assert alive.read() == b""
    assert (process.returncode, said.strip()) == (
        (1, "Aborted!") if name == "SIGINT" else (-number, "")
    )
    assert set(folder.path.iterdir()) == {pipe, *files}
    assert {file.read_text() for file in files} == {UNTIDY}
