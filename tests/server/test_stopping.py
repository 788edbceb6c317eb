"""However the server ends, it leaves no process behind."""

import os
import signal
import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(os.name != "posix", reason="it needs signals and named pipes")


@pytest.fixture
def parent():
    """Stands in for the editor's process."""
    with subprocess.Popen(["sleep", "600"]) as process:
        yield process
        process.kill()


@pytest.mark.parametrize("cause", ["SIGTERM", "SIGINT", "SIGHUP", "exit", "parent"])
def test_the_verifier_ends_with_the_server(editor, parent, cause):
    os.mkfifo(pipe := editor.folder / "pipe")
    verifier = "import time; pipe = open('pipe', 'w'); time.sleep(120); print('alive', file=pipe, flush=True)"
    editor.open("module {}", {"verifier": [sys.executable, "-c", verifier]}, processId=parent.pid)
    with pipe.open() as held_by_verifier:
        if cause == "exit":
            editor.send(method="exit")
        elif cause == "parent":
            parent.kill()
            parent.wait()
        else:
            editor.process.send_signal(getattr(signal, cause))
        assert editor.process.wait(60) == 1
        assert held_by_verifier.read() == ""
    assert editor.log.read_text() == ""


def test_a_process_id_from_outside_a_container_is_ignored(editor, parent):
    parent.kill()
    parent.wait()
    editor.open("module {}", processId=parent.pid)
    assert editor.pushed() == []
